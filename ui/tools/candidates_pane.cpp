#include <fmt/format.h>

#include "ui/tools/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

constexpr float chance_width = 150;
constexpr float worlds_width = 70;

/// A bar, with its figure at its left.
void draw_chance(const Kit& kit, double value, Colour colour) {
    constexpr float figure_width = 56;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float bottom = at.y + ImGui::GetTextLineHeight() - 3;
    const ImVec2 from{at.x + figure_width, at.y + 4};
    const float length = chance_width - figure_width - 8;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(from, {from.x + length, bottom}, packed(colours::raised));
    list.AddRectFilled(from, {from.x + length * clamp_unit(static_cast<float>(value)), bottom},
                       packed(colour));
    kit.text("candidate.chance", fmt::format("{:.1f}%", 100 * value), colour);
}

}  // namespace

void CandidatesPane::open(const Bench& bench, std::size_t step) {
    const Subject& subject = bench.inspection.subject();
    const std::optional<Update> update = bench.inspection.study().decision_after(step);
    if (!update) return;
    const auto words =
        subject.ruleset->word_actions(*update, {bench.kit.catalogue(), subject.names});
    if (!words) return;
    decision_ = {*update, *words,
                 subject.thinkers->ask(advice_on(subject.ruleset, *update, subject.allowance))};
}

bool CandidatesPane::tick(const Bench& bench, bool is_shown) {
    const Inspection& inspection = bench.inspection;
    const Subject& subject = inspection.subject();
    if (!is_shown || !subject.thinkers || inspection.log().empty()) {
        *this = {};
        return false;
    }
    const std::size_t step = inspection.resting_step();
    const std::span<const RecordedStep> steps = subject.recording->steps();
    played_ = step + 1 < steps.size() ? std::optional(steps[step + 1].action) : std::nullopt;
    is_over_ = !played_ && subject.recording->outcome();
    const std::pair wanted(step, inspection.edition());
    const bool is_other = std::exchange(opened_for_, wanted) != wanted;
    if (is_other) {
        decision_.reset();
        open(bench, step);
    }
    const bool is_answered = decision_ && decision_->thinking.answer() != nullptr;
    return (is_answered && !std::exchange(decision_->is_answered, true)) || is_other;
}

void CandidatesPane::explain_absence(const Bench& bench) const {
    const Inspection& inspection = bench.inspection;
    if (is_over_) return bench.kit.note("candidates.over");
    if (!inspection.log()[inspection.resting_step()].is_traced)
        return bench.kit.note("candidates.untraced");
    bench.kit.note("candidates.hidden");
    Sandbox* sandbox = inspection.subject().sandbox;
    if (sandbox == nullptr || sandbox->liberties().sees_all) return;
    if (bench.kit.button("sandbox.sees_all")) sandbox->take({true, sandbox->liberties().plays_all});
}

void CandidatesPane::draw_candidates(const Bench& bench, const Thought& thought) const {
    const Kit& kit = bench.kit;
    const auto draw_move = [&](std::size_t action) {
        const bool was_played = played_ == decision_->update.actions.at(action);
        static_cast<void>(kit.row("candidate", action,
                                  {.text = decision_->words.at(action),
                                   .aside = was_played ? kit.say("candidates.played") : "",
                                   .is_selected = action == thought.pick}));
    };
    if (thought.candidates.empty()) {
        kit.note(decision_->words.size() == 1 ? "candidates.forced" : "candidates.plain");
        return draw_move(thought.pick);
    }
    if (!ImGui::BeginTable("candidates", 3, ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, chance_width);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, worlds_width);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const char* key : {"candidates.chance", "candidates.trials", "candidates.move"}) {
        ImGui::TableNextColumn();
        kit.text(key, kit.say(key), inks::heading);
        Kit::tip(kit.say(std::string(key) + ".tip"));
    }
    for (const Candidate& one : thought.candidates) {
        ImGui::TableNextColumn();
        draw_chance(kit, one.value, one.action == thought.pick ? inks::running : inks::cool);
        ImGui::TableNextColumn();
        kit.text("candidate.trials", std::to_string(one.trials), inks::faint);
        ImGui::TableNextColumn();
        draw_move(one.action);
    }
    ImGui::EndTable();
}

void CandidatesPane::draw(Bench& bench) const {
    if (!opened_for_) return;
    if (!decision_) return explain_absence(bench);
    const Kit& kit = bench.kit;
    const Voice voice{kit.catalogue(), bench.inspection.subject().names};
    kit.note("candidates.about", {{"player", voice.name(decision_->update.to_act.value())},
                                  {"count", std::to_string(decision_->words.size())}});
    if (!decision_->is_answered) return kit.note("candidates.thinking");
    const Result<Thought>& thought = *decision_->thinking.answer();
    thought ? draw_candidates(bench, *thought)
            : kit.text("candidates.failed", thought.error().text, inks::bad);
}

}  // namespace cardhall::ui::inspect
