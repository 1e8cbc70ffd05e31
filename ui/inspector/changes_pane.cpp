#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

std::string point_text(const InspectorContext& context, Instant at) {
    return context.widgets.say(at.entry == Instant::end ? "changes.after" : "changes.during",
                               {{"turn", context.turn_of(at)},
                                {"move", std::to_string(at.step)},
                                {"text", context.inspection.entry(at).text}});
}

}  // namespace

void ChangesPane::draw(InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    Inspection& inspection = context.inspection;
    const Instant at = inspection.at();
    if (widgets.button("changes.mark")) inspection.mark = at;
    ImGui::SameLine(0, 2);
    if (widgets.button("changes.unmark", inspection.mark.has_value())) inspection.mark.reset();
    ImGui::SameLine();
    widgets.note(inspection.mark ? "changes.marked" : "changes.hint");

    const Instant other = inspection.mark.value_or(Instant{at.step > 0 ? at.step - 1 : 0});
    const Instant from = std::min(other, at);
    const Instant to = std::max(other, at);
    if (const std::tuple wanted(from, to, inspection.revision());
        std::exchange(compared_, wanted) != wanted) {
        lines_ = changes_between(inspection.trace().snapshot(from), inspection.trace().snapshot(to),
                                 widgets.catalogue());
    }
    ImGui::Separator();
    context.widgets.column("points", 240, [&] {
        widgets.heading("changes.from");
        widgets.text("changes.point", point_text(context, from));
        widgets.heading("changes.to");
        widgets.text("changes.point", point_text(context, to));
    });
    context.widgets.column("lines", 0, [&] {
        if (lines_.empty()) widgets.note("changes.none");
        InspectorWidgets::rows(lines_.size(), [&](std::size_t i) {
            static_cast<void>(widgets.row("change", i, {lines_[i]}));
        });
    });
}

}  // namespace cardhall::ui::inspect
