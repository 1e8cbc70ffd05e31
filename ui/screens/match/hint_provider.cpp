#include "ui/screens/match/hint_provider.hpp"

#include "engine/review/wording.hpp"

namespace cardhall::ui {

void HintProvider::toggle(Sandbox& sandbox, GameTable& table, const Roster& players) {
    if (put_away(table) || !table.awaits_player()) return;
    const Update update = sandbox.own_decision();
    if (update.actions.empty()) return;
    sandbox.note_hint();
    std::vector<std::string> names;
    std::ranges::transform(players.players, std::back_inserter(names), &Player::name);
    const TableOptions& options = app_.practice;
    asked_ = {sandbox.ruleset(), update, std::move(names),
              options.bot_threads->ask(advice_on(sandbox.ruleset(), update, options.budget))};
    table.show_hint(worded());
}

bool HintProvider::put_away(GameTable& table) {
    if (!asked_) return false;
    asked_.reset();
    table.show_hint(std::nullopt);
    return true;
}

bool HintProvider::tick(GameTable& table) {
    if (!asked_ || asked_->task.answer() == nullptr) return false;
    const Language language = app_.drawing.catalogue.language();
    if (std::exchange(asked_->shown_in, language) == language) return false;
    table.show_hint(worded());
    return true;
}

Hint HintProvider::worded() const {
    if (is_thinking()) return {app_.say("hint.thinking")};
    const Result<BotDecision>& answer = *asked_->task.answer();
    const Result<AdviceText> words = answer.and_then([&](const BotDecision& advice) {
        return word_advice(*asked_->ruleset, asked_->update, advice.pick,
                           advice.candidates.empty() ? 0 : advice.candidates.front().value,
                           advice.comparison, {app_.drawing.catalogue, asked_->names});
    });
    if (!words) return {app_.say("hint.failed", {{"cause", app_.explain(words.error())}})};
    return {app_.say(words->reason.empty() ? "hint.move" : "hint.move_and_reason",
                     {{"move", words->line.front()}, {"reason", words->reason}}),
            asked_->update.actions.at(answer->pick)};
}

}  // namespace cardhall::ui
