#pragma once

#include <vector>

#include "engine/core/language.hpp"
#include "engine/core/result.hpp"
#include "engine/games/duel/library/library.hpp"

namespace cardhall::duel::rating {

/// The decks that a card is tried in, and against.
struct Lineup {
    CardId card{};  ///< one that a deck may hold, or a hero
    /// Each has room for one more copy of the card. Those for a hero have that hero.
    std::vector<Deck> hosts;
    std::vector<Translated> host_names;  ///< empty if the hosts were built for the purpose
    std::vector<Deck> rivals;
    std::vector<CardId> other_heroes;  ///< that a hero is compared with
};

/// Whether it is a hero, or a card that a deck may hold.
[[nodiscard]] bool is_ratable(const Definition& card);

/// A power stands for its hero. Fails if no deck can hold the card.
[[nodiscard]] Result<Lineup> lineup_for(const Library& library, CardId card);

}  // namespace cardhall::duel::rating
