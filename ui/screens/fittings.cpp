#include "ui/screens/fittings.hpp"

#include "ui/platform/clipboard.hpp"
#include "ui/screens/title_picture.hpp"

namespace cardhall::ui {
namespace {

TextStyle style_of(const Ink& ink) {
    return {.font = ink.is_bold ? Font::menu_bold : Font::menu,
            .size = ink.size,
            .colour = ink.colour,
            .align = ink.align,
            .min_size = std::max(10.F, std::round(ink.size * 0.8F))};
}

class QuestionDialog final : public Dialog {
public:
    QuestionDialog(Hall& hall, Question question) : hall_(hall), question_(std::move(question)) {}

    bool draw(Time now) override { return draw_question(hall_, now, question_); }

private:
    Hall& hall_;
    Question question_;
};

}  // namespace

void write_line(Hall& hall, std::string_view text, Rect box, const Ink& ink) {
    TextStyle style = style_of(ink);
    style.wrap = false;
    hall.easel.canvas.text(text, box, style);
}

void write_text(Hall& hall, std::string_view text, Rect box, const Ink& ink) {
    TextStyle style = style_of(ink);
    style.vertical = Align::start;
    style.line_height = 1.3F;
    hall.easel.canvas.text(text, box, style);
}

void write_empty(Hall& hall, std::string_view glyph, const std::string& key, Rect area) {
    const Point middle = area.centre();
    hall.easel.canvas.glyph(glyph, {middle.x, middle.y - 50}, 64, colours::gold.faded(0.55F));
    write_text(hall, hall.say(key), {area.x + 50, middle.y - 4, area.width - 100, 90},
               {16, inks::soft, Align::centre});
}

Rect cut_top(Rect& rect, float height, float gap) {
    const Rect strip{rect.x, rect.y, rect.width, height};
    rect.y += height + gap;
    rect.height -= height + gap;
    return strip;
}

Rect cut_bottom(Rect& rect, float height, float gap) {
    const Rect strip{rect.x, rect.bottom() - height, rect.width, height};
    rect.height -= height + gap;
    return strip;
}

Rect cut_left(Rect& rect, float width, float gap) {
    const Rect strip{rect.x, rect.y, width, rect.height};
    rect.x += width + gap;
    rect.width -= width + gap;
    return strip;
}

Rect cut_right(Rect& rect, float width, float gap) {
    const Rect strip{rect.right() - width, rect.y, width, rect.height};
    rect.width -= width + gap;
    return strip;
}

Rect with_height(Rect rect, float height) {
    return Rect::around(rect.centre(), {rect.width, height});
}

Rect draw_row(Hall& hall, Rect row, bool is_lit) {
    row.height -= 4;
    hall.easel.canvas.fill(row, 7, rgb(0x7c9cf0, is_lit ? 0.26F : 0.1F));
    return {row.x + 10, row.y, row.width - 18, row.height};
}

void draw_progress(Hall& hall, Rect rect, float part, std::string_view label) {
    Canvas& canvas = hall.easel.canvas;
    canvas.fill(rect, 6, rgb(0x060912));
    Rect filled = rect;
    filled.width = std::round(rect.width * clamp_unit(part));
    // Clipped, since each width of a shape would be a new picture.
    canvas.clipped(filled, [&] { canvas.fill(rect, 6, {rgb(0x3c64b4), rgb(0x203a74)}); });
    canvas.stroke(rect, 6, 1, colours::gold.faded(0.5F));
    write_line(hall, label, {rect.x + 6, rect.y, rect.width - 12, rect.height},
               {13, colours::ivory, Align::centre, true});
}

void draw_backdrop(Hall& hall) {
    hall.easel.painter.draw(title_picture());
    draw_veil(hall.easel.canvas, 0.66F);
}

void add_to_list(const Catalogue& catalogue, std::string& list, const std::string& item,
                 std::string_view key) {
    if (!list.empty()) list += catalogue.say(key);
    list += item;
}

bool draw_question(Hall& hall, Time now, const Question& question) {
    constexpr float width = 660;
    constexpr float step = 60;
    const TextStyle style{
        .size = 17, .align = question.align, .min_size = 11, .line_height = 1.35F};
    const std::size_t count = question.answers.size();
    const std::size_t across = count > 3 ? 2 : count;
    const std::size_t lines = (count + across - 1) / across;
    const float text_height = std::clamp(
        std::ceil(hall.easel.canvas.measure(question.text, style, width - 96).height / 24) * 24,
        48.F, 408.F);
    const Rect frame =
        Rect::around({640, 360}, {width, 140 + text_height + step * static_cast<float>(lines)});
    Sheet sheet = open_dialog(hall, now, frame, question.heading, question.colour);
    hall.easel.canvas.text(question.text, {frame.x + 48, frame.y + 88, width - 96, text_height},
                           style);

    const float pitch = std::min(280.F, 594 / static_cast<float>(across));
    const Answer* given = nullptr;
    for (std::size_t i = 0; i < count; ++i) {
        const Answer& answer = question.answers[i];
        const std::size_t line = i / across;
        const std::size_t in_line = std::min(across, count - line * across);
        const Rect rect{
            646 + pitch * (static_cast<float>(i % across) - static_cast<float>(in_line) / 2),
            frame.y + 114 + text_height + step * static_cast<float>(line), pitch - 12, 50};
        if (sheet.button(answer.key, hall.say(answer.key, answer.values), rect, answer.emphasis))
            given = &answer;
    }
    if (given != nullptr && given->act) given->act();
    return given == nullptr;
}

void draw_covered(Hall& hall, bool is_covered, const std::function<void()>& draw) {
    const bool was_covered = hall.is_behind_panel;
    hall.is_behind_panel = was_covered || is_covered;
    draw();
    hall.is_behind_panel = was_covered;
}

void Foreground::ask(Question question) {
    open(std::make_unique<QuestionDialog>(hall_, std::move(question)));
}

void Foreground::complain(const std::string& key, const Error& error) {
    ask({hall_.say(key), error.text, {{"control.close", {}, Emphasis::primary}}, inks::alarm});
}

void Foreground::tell_of_export(const Path& file) {
    ask({hall_.say("editing.exported"),
         file.string(),
         {{"editing.copy_path", [file] { copy_to_clipboard(file.string()); }},
          {"control.close", {}, Emphasis::primary}}});
}

void Foreground::draw(Time now, const std::function<void()>& draw_behind) {
    // Held here, as an answer may open the next one.
    std::unique_ptr<Dialog> shown = std::move(dialog_);
    draw_covered(hall_, shown != nullptr, draw_behind);
    if (shown && shown->draw(now) && !dialog_) dialog_ = std::move(shown);
}

}  // namespace cardhall::ui
