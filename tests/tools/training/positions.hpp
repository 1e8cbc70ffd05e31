#pragma once

#include <unordered_map>
#include <vector>

#include "engine/games/duel/bot/deck_contents.hpp"
#include "engine/games/duel/bot/inputs.hpp"

namespace cardhall::test {

/// Positions from a round of games with one pool, each with the chance of winning that a network
/// should learn to give it.
class Positions {
public:
    /// A look that some position holds.
    struct Look {
        std::size_t printed = 0;  ///< an index among `printed`
        duel::SparseInput present;
        duel::CardRole role{};
    };
    struct Position {
        duel::Totals totals{};
        FixedVector<std::uint32_t, 63> looks;  ///< indices among `looks`
        std::array<std::uint32_t, 2> lists{};  ///< the seat's and the other's, among `lists`
        float chance = 0;

        [[nodiscard]] bool is_own_turn() const {
            return totals[index_of(duel::Measure::has_turn)] != 0;
        }
    };

    explicit Positions(const duel::Pool& pool) {
        printed.reserve(2 * pool.cards.size());
        for (std::size_t i = 0; i < 2 * pool.cards.size(); ++i)
            printed.push_back(printed_inputs(pool, static_cast<duel::CardId>(i / 2), i % 2 == 1));
    }

    /// The positions that follow are of a game between these decks.
    void begin_game(const duel::DeckContents& decks) {
        for (const Seat seat : duel::both_seats) {
            std::vector<std::size_t>& list = lists.emplace_back();
            for (const duel::CardId card : decks[seat]) list.push_back(2 * index_of(card) + 1);
        }
    }

    /// Returns its index among `all`.
    std::size_t add(const duel::Pool& pool, const duel::Looks& seen, Seat seat) {
        Position& position = all.emplace_back(seen.totals);
        const auto list_of = [&](Seat one) {
            return static_cast<std::uint32_t>(lists.size() - 2 + index_of(one));
        };
        position.lists = {list_of(seat), list_of(duel::other(seat))};
        for (const duel::Slot slot : seen.seen) {
            const duel::CardLook look = seen.cards[index_of(slot)];
            const auto [found, is_new] = indices_.try_emplace(look, looks.size());
            position.looks.push_back(found->second);
            if (!is_new) continue;
            const duel::CardRole role = role_of(look);
            looks.push_back({2 * index_of(card_of(look)) + (is_in_a_hand(role) ? 1 : 0), {}, role});
            terms_.clear();
            add_present_inputs(pool, look, terms_);
            looks.back().present = terms_;
        }
        return all.size() - 1;
    }

    std::vector<duel::SparseInput> printed;  ///< for each card: in play, and then in a hand
    std::vector<Look> looks;
    std::vector<std::vector<std::size_t>> lists;  ///< of indices among `printed`
    std::vector<Position> all;

private:
    std::unordered_map<duel::CardLook, std::uint32_t> indices_;
    duel::SparseInput terms_;
};

}  // namespace cardhall::test
