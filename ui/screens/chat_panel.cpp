#include "ui/screens/chat_panel.hpp"

#include "engine/core/unicode.hpp"

namespace cardhall::ui {

void ChatPanel::draw(Sheet& sheet, Rect area) {
    draw_panel(hall_.easel.canvas, area);
    const Rect inner = area.inset(10);
    const Rect foot{inner.x, inner.bottom() - 34, inner.width, 34};
    const std::size_t across = inner.width < 260 ? 2 : 3;
    const std::size_t rows = (enum_count<Emote> + across - 1) / across;
    const float emotes_height = 31 * static_cast<float>(rows) - 4;
    const Rect emotes{inner.x, foot.y - emotes_height - 6, inner.width, emotes_height};
    // First, so that the whole panel keeps gestures from a table behind it.
    if (!hall_.is_behind_panel) hall_.desk.add_scroller("chat", area);
    draw_lines(sheet, {inner.x + 2, inner.y, inner.width - 2, emotes.y - inner.y - 6});
    draw_emotes(sheet, emotes, across);

    const bool has_draft = !clean_line(draft_, max_chat_length).empty();
    const bool is_entered = sheet.field(
        "chat.text", {foot.x, foot.y, foot.width - 72, foot.height}, draft_, max_chat_length,
        std::exchange(takes_keyboard_, false), {.hint = hall_.say("chat.hint")});
    const bool is_pressed = sheet.button("chat.send", {foot.right() - 66, foot.y, 66, foot.height},
                                         has_draft ? Emphasis::plain : Emphasis::inert);
    if (is_entered || is_pressed) send();
}

/// Enter on an empty line gives the keys back. What cannot be sent yet stays in the field.
void ChatPanel::send() {
    std::string text = clean_line(draft_, max_chat_length);
    takes_keyboard_ = !text.empty();
    if (text.empty() || visit_.status.connection != Connection::open) return;
    visit_.authority->ask(request::Say{.text = std::move(text)});
    draft_.clear();
    is_at_end_ = true;
}

Spans ChatPanel::wording_of(const RoomVisit::Line& line) const {
    const Catalogue& catalogue = hall_.easel.catalogue;
    if (line.news) return {{catalogue.say(*line.news)}};
    return {{hall_.say("chat.speaker", {{"name", line.said.name}}), true},
            {line.said.emote ? catalogue.name("chat.emote", *line.said.emote) : line.said.text}};
}

void ChatPanel::draw_lines(Sheet& sheet, Rect area) {
    struct Laid {
        Spans spans;
        TextStyle style;
        float height = 0;
    };
    Canvas& canvas = hall_.easel.canvas;
    const float width = area.width - 32;  // leaves room for the bar, so that it rewraps nothing
    std::vector<Laid> lines;
    lines.reserve(visit_.chat.size());
    float height = 0;
    for (const RoomVisit::Line& line : visit_.chat) {
        Laid& laid = lines.emplace_back(
            Laid{wording_of(line),
                 {.size = line.news ? 13.F : 14.F,
                  .colour = line.news         ? rgb(0xa3aec6)
                            : line.said.emote ? rgb(0xb4e6b8)
                                              : colours::ivory,
                  .align = Align::start,
                  .vertical = Align::start,
                  .bold_colour = line.said.from == visit_.you ? rgb(0x8cc8ff) : colours::gold}});
        laid.height = std::ceil(canvas.measure(laid.spans, laid.style, width).height) + 4;
        height += laid.height;
    }
    const float most = std::max(0.F, height - area.height);
    if (is_at_end_) offset_ = most;
    sheet.scroller("chat", area, height, offset_);
    is_at_end_ = offset_ >= most;
    canvas.clipped(area, [&] {
        float top = area.y - std::round(offset_);
        for (const Laid& line : lines) {
            if (top + line.height > area.y && top < area.bottom())
                canvas.text(line.spans, {area.x, top, width, line.height}, line.style);
            top += line.height;
        }
    });
}

void ChatPanel::draw_emotes(Sheet& sheet, Rect area, std::size_t across) const {
    const float step = (area.width + 4) / static_cast<float>(across);
    for (const Emote emote : enum_values<Emote>) {
        const std::size_t row = index_of(emote) / across;
        const Rect rect{area.x + step * static_cast<float>(index_of(emote) % across),
                        area.y + 31 * static_cast<float>(row), step - 4, 27};
        if (sheet.button("chat.emote." + std::string(name_of(emote)), rect))
            visit_.authority->ask(request::Say{.emote = emote});
    }
}

}  // namespace cardhall::ui
