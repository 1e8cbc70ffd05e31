#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include "engine/games/duel/bot/deck_contents.hpp"
#include "engine/games/duel/bot/network.hpp"

namespace cardhall::duel {

/// Applies a network to the positions of one search. It keeps each seat's last sum of vectors, and
/// changes only those whose looks differ, which between two tries are few.
class NetworkEvaluator {
public:
    NetworkEvaluator(const Pool& pool, const Network& network);

    /// A network that knows decks must be told them before it judges.
    void tell(const DeckContents& lists);

    [[nodiscard]] Odds odds(const State& state, Seat seat, Sight sight = Sight::own);
    /// The mean of what it makes of both seats' positions, if each could see the other's cards.
    [[nodiscard]] Odds open_odds(const State& state, Seat seat) {
        return (odds(state, seat, Sight::open) - odds(state, other(seat), Sight::open)) / 2;
    }

private:
    using Block = Network::Block;

    /// What was last judged for a seat.
    struct Judged {
        std::array<Block, Network::most_blocks> sum{};
        Looks looks;
        std::array<const Block*, 64> vectors{};  ///< by slot, for the cards that are seen
    };
    struct Entry {
        CardLook look{};
        const Block* vector = nullptr;
    };

    /// These two work out their result when they first meet the card or the look.
    const Network::CardSums& printed_sums(CardId card, bool is_in_hand);
    const Block* vector_of(CardLook look);
    [[nodiscard]] Network::CardSums mean_of(std::span<const CardId> list);
    [[nodiscard]] Entry& entry_for(CardLook look);
    const Block* learn(CardLook look);

    const Pool& pool_;
    const Network& network_;
    std::array<std::array<Judged, enum_count<Sight>>, 2> judged_;  ///< by seat and sight
    std::deque<std::vector<Block>> pages_;                         ///< of vectors, which never move
    std::vector<Entry> entries_;  ///< a hash table, at most half full
    std::size_t entry_count_ = 0;
    std::unordered_map<std::size_t, Network::CardSums> printed_sums_;
    SparseInput terms_;
};

}  // namespace cardhall::duel
