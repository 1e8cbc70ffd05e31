#include "ui/tools/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

std::string point_text(const Bench& bench, Instant at) {
    return bench.kit.say(at.entry == Instant::end ? "changes.after" : "changes.during",
                         {{"turn", bench.turn_of(at)},
                          {"move", std::to_string(at.step)},
                          {"text", bench.inspection.entry(at).text}});
}

}  // namespace

void ChangesPane::draw(Bench& bench) {
    const Kit& kit = bench.kit;
    Inspection& inspection = bench.inspection;
    const Instant at = inspection.at();
    if (kit.button("changes.mark")) inspection.mark = at;
    ImGui::SameLine(0, 2);
    if (kit.button("changes.unmark", inspection.mark.has_value())) inspection.mark.reset();
    ImGui::SameLine();
    kit.note(inspection.mark ? "changes.marked" : "changes.hint");

    const Instant other = inspection.mark.value_or(Instant{at.step > 0 ? at.step - 1 : 0});
    const Instant from = std::min(other, at);
    const Instant to = std::max(other, at);
    if (const std::tuple wanted(from, to, inspection.revision());
        std::exchange(compared_, wanted) != wanted) {
        lines_ = changes_between(inspection.study().still(from), inspection.study().still(to),
                                 kit.catalogue());
    }
    ImGui::Separator();
    Kit::column("points", 240, [&] {
        kit.heading("changes.from");
        kit.text("changes.point", point_text(bench, from));
        kit.heading("changes.to");
        kit.text("changes.point", point_text(bench, to));
    });
    Kit::column("lines", 0, [&] {
        if (lines_.empty()) kit.note("changes.none");
        Kit::rows(lines_.size(),
                  [&](std::size_t i) { static_cast<void>(kit.row("change", i, {lines_[i]})); });
    });
}

}  // namespace cardhall::ui::inspect
