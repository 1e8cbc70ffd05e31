#include "ui/screens/adviser.hpp"

namespace cardhall::ui {

void Adviser::toggle(const Sandbox& sandbox, GameTable& table, const Roster& players) {
    if (put_away(table) || !table.awaits_player()) return;
    const Update update = sandbox.own_decision();
    if (update.actions.empty()) return;
    std::vector<std::string> names;
    std::ranges::transform(players.players, std::back_inserter(names), &Player::name);
    const TableOptions& options = hall_.practice;
    asked_ = {sandbox.ruleset(), update, std::move(names),
              options.thinkers->ask(advice_on(sandbox.ruleset(), update, options.allowance))};
    table.show_hint(worded());
}

bool Adviser::put_away(GameTable& table) {
    if (!asked_) return false;
    asked_.reset();
    table.show_hint(std::nullopt);
    return true;
}

bool Adviser::tick(GameTable& table) {
    if (!asked_ || asked_->thinking.answer() == nullptr) return false;
    const Language language = hall_.easel.catalogue.language();
    if (std::exchange(asked_->shown_in, language) == language) return false;
    table.show_hint(worded());
    return true;
}

Hint Adviser::worded() const {
    if (is_thinking()) return {hall_.say("hint.thinking")};
    const Result<Thought>& thought = *asked_->thinking.answer();
    const auto words = thought.and_then([&](const Thought&) {
        return asked_->ruleset->word_actions(asked_->update,
                                             {hall_.easel.catalogue, asked_->names});
    });
    if (!words) return {hall_.say("hint.failed", {{"cause", words.error().text}})};
    return {hall_.say("hint.move", {{"move", words->at(thought->pick)}}),
            asked_->update.actions.at(thought->pick)};
}

}  // namespace cardhall::ui
