#include "engine/record/played_match.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace cardhall {
namespace {

/// What the journals of one match have said so far.
struct MatchFacts {
    std::optional<Seat> seat;
    bool is_sandbox = false;
    const JournalFacts* fullest = nullptr;  ///< with a result

    void take(const JournalFacts& facts) {
        if (facts.seat) seat = facts.seat;
        is_sandbox = is_sandbox || facts.is_sandbox;
        if (facts.outcome &&
            (fullest == nullptr || facts.has_every_move || !fullest->has_every_move))
            fullest = &facts;
    }
};

PlayedMatch played_from(const JournalFacts& facts, Seat seat, const Outcome& outcome) {
    PlayedMatch match{.date = facts.date,
                      .game = facts.game,
                      .result = outcome.winners.empty()                         ? MatchResult::drawn
                                : std::ranges::count(outcome.winners, seat) > 0 ? MatchResult::won
                                                                                : MatchResult::lost,
                      .has_undo = facts.has_undo,
                      .has_hint = facts.has_hint};
    for (std::size_t i = 0; i < facts.players.size(); ++i) {
        if (i == index_of(seat)) continue;
        match.bot = std::max(match.bot, facts.players[i].bot);
        if (!facts.players[i].bot) match.people.push_back(facts.players[i].name);
    }
    if (index_of(seat) >= facts.decks.size()) return match;
    match.deck = facts.decks[index_of(seat)];
    if (facts.decks.size() == 2) match.opposing_deck = facts.decks[1 - index_of(seat)];
    return match;
}

}  // namespace

std::vector<PlayedMatch> matches_in(std::span<const JournalFacts> facts) {
    std::vector<MatchFacts> found;
    std::map<std::string_view, std::size_t> places;
    for (const JournalFacts& one : facts) {
        const auto [place, is_new] =
            places.try_emplace(one.match.empty() ? one.journal : one.match, found.size());
        (is_new ? found.emplace_back() : found[place->second]).take(one);
    }
    std::vector<PlayedMatch> matches;
    for (const MatchFacts& one : found) {
        if (one.seat && !one.is_sandbox && one.fullest != nullptr && one.fullest->outcome)
            matches.push_back(played_from(*one.fullest, *one.seat, *one.fullest->outcome));
    }
    std::ranges::stable_sort(matches, {}, &PlayedMatch::date);
    return matches;
}

}  // namespace cardhall
