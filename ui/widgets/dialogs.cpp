#include "ui/widgets/dialogs.hpp"

#include <algorithm>
#include "ui/platform/clipboard.hpp"

namespace cardhall::ui {
namespace {

class QuestionDialog final : public Dialog {
public:
    QuestionDialog(WidgetContext& context, Question question)
        : context_(context), question_(std::move(question)) {}

    bool draw(Time now) override { return draw_question(context_, now, question_); }

private:
    WidgetContext& context_;
    Question question_;
};

}  // namespace

Widgets open_dialog(WidgetContext& context, Time now, const DialogLayout& dialog,
                    const std::string& heading, Colour colour) {
    draw_veil(context.drawing.canvas, 0.7F);
    draw_frame(context.drawing, dialog.frame);
    draw_heading(context.drawing.canvas, dialog.heading, heading, 36, colour);
    return Widgets(context, now);
}

bool draw_question(WidgetContext& context, Time now, const Question& question) {
    constexpr float width = 660;
    constexpr float text_width = 564;
    constexpr float step = 60;
    const TextStyle style{
        .size = 17, .align = question.align, .min_size = 11, .line_height = 1.35F};
    const std::size_t count = question.answers.size();
    const std::size_t across = count > 3 ? 2 : count;
    const std::size_t lines = (count + across - 1) / across;
    const float text_height = std::clamp(
        std::ceil(context.drawing.canvas.measure(question.text, style, text_width).height / 24) *
            24,
        48.F, 408.F);
    const float answers_height = step * static_cast<float>(lines);
    const DialogLayout dialog = centred_dialog({width, 140 + text_height + answers_height});
    Widgets widgets = open_dialog(context, now, dialog, question.heading, question.colour);
    context.drawing.canvas.text(question.text,
                                with_width(top_strip(dialog.body, text_height), text_width), style);

    const GridLayout rows{
        bottom_strip(dialog.content(), answers_height - 6), 1, 50, {0, step - 50}};
    const float button_width = std::min(280.F, 594 / static_cast<float>(across)) - 12;
    const Answer* given = nullptr;
    for (std::size_t i = 0; i < count; ++i) {
        const Answer& answer = question.answers[i];
        const std::size_t line = i / across;
        const std::size_t in_line = std::min(across, count - line * across);
        const Rect rect = centred_column(rows.cell(line), i % across, in_line, button_width, 12);
        if (widgets.button(answer.key, context.say(answer.key, answer.values), rect,
                           answer.emphasis))
            given = &answer;
    }
    if (given != nullptr && given->act) given->act();
    return given == nullptr;
}

void draw_covered(WidgetContext& context, bool is_covered, const std::function<void()>& draw) {
    const bool was_covered = context.is_behind_panel;
    context.is_behind_panel = was_covered || is_covered;
    draw();
    context.is_behind_panel = was_covered;
}

void DialogHost::ask(Question question) {
    open(std::make_unique<QuestionDialog>(context_, std::move(question)));
}

void DialogHost::show_error(const std::string& key, const Error& error) {
    ask({context_.say(key),
         context_.explain(error),
         {{"control.close", {}, Emphasis::primary}},
         inks::alarm});
}

void DialogHost::tell_of_export(const Path& file) {
    ask({context_.say("editing.exported"),
         file.string(),
         {{"editing.copy_path", [file] { copy_to_clipboard(file.string()); }},
          {"control.close", {}, Emphasis::primary}}});
}

void DialogHost::draw(Time now, const std::function<void()>& draw_behind) {
    // Held here, as an answer may open the next one.
    std::unique_ptr<Dialog> shown = std::move(dialog_);
    draw_covered(context_, shown != nullptr, draw_behind);
    if (shown && shown->draw(now) && !dialog_) dialog_ = std::move(shown);
}

}  // namespace cardhall::ui
