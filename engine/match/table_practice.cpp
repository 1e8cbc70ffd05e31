// What only a table in its one person's own process does: taking up a match, and the sandbox.

#include "engine/match/table.hpp"

namespace cardhall {

void Table::take_up(Match match) {
    const JournalHeader& header = match.recording().header();
    for (std::size_t i = 0; i < chairs_.size(); ++i) {
        const Player& player = header.players.at(i);
        chairs_[i] = {{{player.name, player.bot, Presence::here, player.bot.has_value()},
                       header.entries.at(i),
                       true}};
    }
    played_ = ruleset_;
    played_rules_ = {header.game, header.options};
    match_ = std::move(match);
    ++matches_;
    told_unsaved_ = false;
    liberties_ = {};
    turned_to_.reset();
    tell_roster();
    show_afresh();
}

void Table::set_liberties(Seat seat, Liberties liberties) {
    if (!match_ || liberties == liberties_) return;
    if (liberties != Liberties{}) mark_sandbox();
    liberties_ = liberties;
    turned_to_ = liberties.plays_all ? std::optional(seat) : std::nullopt;
    show_afresh();
}

void Table::turn_to(Seat seat) {
    turned_to_ = seat;
    show_afresh();
}

std::optional<Message> Table::edit(const Edit& edit) {
    if (!match_) return Message{"refusal.not_started"};
    if (auto refusal = match_->edit(edit)) return refusal;
    announce_step();
    return std::nullopt;
}

void Table::mark_sandbox() {
    // Once it is over, its secrets give nobody an edge.
    if (is_running()) match_->mark_sandbox();
}

void Table::return_to(std::size_t step) {
    if (match_ && step < match_->recording().steps().size())
        rewind(match_->recording().steps().size() - 1 - step);
}

}  // namespace cardhall
