#include <fmt/format.h>

#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

constexpr float chance_width = 150;
constexpr float worlds_width = 70;

/// A bar, with its figure at its left.
void draw_chance(const InspectorWidgets& widgets, double value, Colour colour) {
    constexpr float figure_width = 56;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float bottom = at.y + ImGui::GetTextLineHeight() - 3;
    const ImVec2 from{at.x + figure_width, at.y + 4};
    const float length = chance_width - figure_width - 8;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(from, {from.x + length, bottom}, packed(colours::raised));
    list.AddRectFilled(from, {from.x + length * clamp_unit(static_cast<float>(value)), bottom},
                       packed(colour));
    widgets.text("candidate.chance", fmt::format("{:.1f}%", 100 * value), colour);
}

/// Candidates that read the same, such as the plays of two copies of a card. The best is first.
std::vector<std::vector<Candidate>> alike_among(std::span<const Candidate> candidates,
                                                const std::vector<std::string>& words) {
    std::vector<std::vector<Candidate>> groups;
    for (const Candidate& one : candidates) {
        const auto same = std::ranges::find_if(groups, [&](const std::vector<Candidate>& group) {
            return words.at(group.front().action) == words.at(one.action);
        });
        (same == groups.end() ? groups.emplace_back() : *same).push_back(one);
    }
    return groups;
}

}  // namespace

void CandidatesPane::open(const InspectorContext& context, std::size_t step) {
    const InspectedMatch& subject = context.inspection.subject();
    const std::optional<Update> update = context.inspection.trace().decision_after(step);
    if (!update) return;
    const auto words =
        subject.ruleset->word_actions(*update, {context.widgets.catalogue(), subject.names});
    if (!words) return;
    if (subject.sandbox != nullptr) subject.sandbox->note_hint();
    decision_ = {*update, *words,
                 subject.bot_threads->ask(advice_on(subject.ruleset, *update, subject.budget))};
}

bool CandidatesPane::tick(const InspectorContext& context, bool is_shown) {
    const Inspection& inspection = context.inspection;
    const InspectedMatch& subject = inspection.subject();
    if (!is_shown || !subject.bot_threads || inspection.log().empty()) {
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
        open(context, step);
    }
    const bool is_answered = decision_ && decision_->task.answer() != nullptr;
    return (is_answered && !std::exchange(decision_->is_answered, true)) || is_other;
}

void CandidatesPane::explain_absence(const InspectorContext& context) const {
    const Inspection& inspection = context.inspection;
    if (is_over_) return context.widgets.note("candidates.over");
    if (!inspection.log()[inspection.resting_step()].is_traced)
        return context.widgets.note("candidates.untraced");
    context.widgets.note("candidates.hidden");
    Sandbox* sandbox = inspection.subject().sandbox;
    if (sandbox == nullptr || sandbox->rights().sees_all) return;
    if (context.widgets.button("sandbox.sees_all"))
        sandbox->take({true, sandbox->rights().plays_all});
}

void CandidatesPane::draw_candidates(const InspectorContext& context,
                                     const BotDecision& answer) const {
    const InspectorWidgets& widgets = context.widgets;
    const std::vector<RawJson>& actions = decision_->update.actions;
    const auto played = played_ ? std::ranges::find(actions, *played_) : actions.end();
    const auto draw_move = [&](std::size_t action, std::size_t alike) {
        std::string aside =
            alike > 1 ? widgets.say("candidates.alike", {{"count", std::to_string(alike)}}) : "";
        if (played != actions.end() &&
            decision_->words.at(static_cast<std::size_t>(played - actions.begin())) ==
                decision_->words.at(action))
            aside += (aside.empty() ? "" : " · ") + widgets.say("candidates.played");
        static_cast<void>(widgets.row("candidate", action,
                                      {.text = decision_->words.at(action),
                                       .aside = aside,
                                       .is_selected = action == answer.pick}));
    };
    if (answer.candidates.empty()) {
        widgets.note(decision_->words.size() == 1 ? "candidates.forced" : "candidates.plain");
        return draw_move(answer.pick, 1);
    }
    if (!ImGui::BeginTable("candidates", 3, ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, chance_width);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, worlds_width);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const char* key : {"candidates.chance", "candidates.trials", "candidates.move"}) {
        ImGui::TableNextColumn();
        widgets.text(key, widgets.say(key), inks::heading);
        InspectorWidgets::tip(widgets.say(std::string(key) + ".tip"));
    }
    for (const std::vector<Candidate>& alike : alike_among(answer.candidates, decision_->words)) {
        const Candidate& one = alike.front();
        ImGui::TableNextColumn();
        draw_chance(widgets, one.value, one.action == answer.pick ? inks::running : inks::cool);
        ImGui::TableNextColumn();
        widgets.text("candidate.trials", std::to_string(one.trials), inks::faint);
        ImGui::TableNextColumn();
        draw_move(one.action, alike.size());
        if (alike.size() == 1) continue;
        std::string chances;
        for (const Candidate& other : alike)
            chances += fmt::format("{}{:.1f}%", chances.empty() ? "" : " · ", 100 * other.value);
        InspectorWidgets::tip(widgets.say("candidates.alike.tip", {{"chances", chances}}));
    }
    ImGui::EndTable();
}

void CandidatesPane::draw(InspectorContext& context) const {
    if (!opened_for_) return;
    if (!decision_) return explain_absence(context);
    const InspectorWidgets& widgets = context.widgets;
    const WordingContext wording{widgets.catalogue(), context.inspection.subject().names};
    widgets.note("candidates.about", {{"player", wording.name(decision_->update.to_act.value())},
                                      {"count", std::to_string(decision_->words.size())}});
    if (!decision_->is_answered) return widgets.note("candidates.thinking");
    const Result<BotDecision>& answer = *decision_->task.answer();
    answer ? draw_candidates(context, *answer)
           : widgets.text("candidates.failed", widgets.catalogue().say(answer.error()), inks::bad);
}

}  // namespace cardhall::ui::inspect
