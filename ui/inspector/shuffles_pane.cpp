#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

void explain_hidden_order(const InspectorContext& context) {
    Sandbox* sandbox = context.inspection.subject().sandbox;
    context.widgets.note("shuffles.hidden");
    if (sandbox == nullptr || sandbox->rights().sees_all) return;
    if (context.widgets.button("sandbox.sees_all"))
        sandbox->take({true, sandbox->rights().plays_all});
}

}  // namespace

void ShufflesPane::draw_shuffle(const InspectorContext& context, const Shuffle& shuffle) {
    const InspectorWidgets& widgets = context.widgets;
    const std::size_t size = shuffle.before.size();
    const auto count = static_cast<int>(shuffle.swaps.size());
    const int was = swaps_;
    if (widgets.button("shuffles.back", swaps_ > 0)) --swaps_;
    ImGui::SameLine(0, 2);
    if (widgets.button("shuffles.on", swaps_ < count)) ++swaps_;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(200);
    ImGui::SliderInt("##swaps", &swaps_, 0, count, "");
    swaps_ = std::clamp(swaps_, 0, count);
    const auto done = static_cast<std::size_t>(swaps_);
    // Places are shown from the top of the pile, which the engine keeps last.
    const auto [one, other] = done > 0 ? shuffle.swaps[done - 1] : std::pair(size, size);
    ImGui::SameLine();
    widgets.text("shuffles.swap", widgets.say(done > 0 ? "shuffles.swap" : "shuffles.no_swap",
                                              {{"swap", std::to_string(done)},
                                               {"swaps", std::to_string(count)},
                                               {"one", std::to_string(size - one)},
                                               {"other", std::to_string(size - other)}}));

    const std::array orders{shuffle.before, shuffle.after(done),
                            shuffle.after(shuffle.swaps.size())};
    constexpr std::array keys{"shuffles.before", "shuffles.now", "shuffles.after"};
    if (!ImGui::BeginTable("orders", 3,
                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchSame))
        return;
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const char* key : keys) {
        ImGui::TableNextColumn();
        widgets.text(key, widgets.say(key), inks::heading);
    }
    for (std::size_t place = size; place-- > 0;) {
        for (std::size_t i = 0; i < orders.size(); ++i) {
            ImGui::TableNextColumn();
            const bool is_swapped = i == 1 && (place == one || place == other);
            static_cast<void>(widgets.row(std::string(keys.at(i)) + ".card", place,
                                          {.text = orders.at(i)[place],
                                           .tag = std::to_string(size - place),
                                           .tag_width = 22,
                                           .is_selected = is_swapped}));
            if (is_swapped && place == one && swaps_ != was) ImGui::SetScrollHereY();
        }
    }
    ImGui::EndTable();
}

void ShufflesPane::draw(InspectorContext& context) {
    const Inspection& inspection = context.inspection;
    if (std::exchange(revision_, inspection.revision()) != inspection.revision()) {
        shuffles_.clear();
        for (std::size_t step = 0; step < inspection.log().size(); ++step) {
            for (std::size_t i = 0; i < inspection.log()[step].entries.size(); ++i) {
                if (inspection.entry({step, i}).kind == EntryKind::shuffle)
                    shuffles_.push_back({step, i});
            }
        }
    }
    if (shuffles_.empty()) return context.widgets.note("shuffles.none");
    shown_ = std::min(shown_, shuffles_.size() - 1);
    context.widgets.column("shuffles", 240, [&] {
        InspectorWidgets::rows(shuffles_.size(), [&](std::size_t i) {
            const InspectorWidgets::Row row{.text = inspection.entry(shuffles_[i]).text,
                                            .tag = context.turn_of(shuffles_[i]),
                                            .is_selected = i == shown_};
            if (!context.widgets.row("shuffle", i, row).is_clicked) return;
            shown_ = i;
            swaps_ = 0;
        });
    });
    context.widgets.column("shuffle", 0, [&] {
        const std::optional<Shuffle>& shuffle = inspection.entry(shuffles_[shown_]).shuffle;
        shuffle ? draw_shuffle(context, *shuffle) : explain_hidden_order(context);
    });
}

}  // namespace cardhall::ui::inspect
