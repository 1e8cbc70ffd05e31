#pragma once

// Which moves are legal, and why the others are not.

#include <span>

#include "engine/core/message.hpp"
#include "engine/games/rummy/rules/view.hpp"

namespace cardhall::rummy {

/// Each is worded by the catalogue entry "rummy.refusal.NAME".
NAMED_ENUM(Refusal, malformed, draw_first, already_drawn, pile_empty, no_cards, not_in_hand,
           too_few, mixed_suits, mixed_ranks, gap, ace_is_low, round_the_corner, no_such_meld,
           set_is_full, not_the_rank, not_the_suit, not_adjoining, discard_one, just_taken);

/// All that decides the active seat's moves. A state gives it and so does that seat's view, which
/// is why a client can give the authority's own reasons.
struct Position {
    Options options;
    CardSet hand;
    std::span<const Meld> melds;
    bool has_discards = false;
    bool has_drawn = false;
    std::optional<Card> taken;
};

/// Adds every meld in `hand`, and then every lay-off of one or more of its cards on `melds`.
void add_layings(CardSet hand, std::span<const Meld> melds, const Options& options,
                 std::vector<Action>& actions);

void add_moves(const Position& position, std::vector<Action>& actions);

[[nodiscard]] std::optional<Message> why_not(const Position& position, const Action& action);

}  // namespace cardhall::rummy
