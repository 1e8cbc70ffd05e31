#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include "engine/games/duel/bot/network.hpp"

namespace cardhall::duel {

/// Applies a network to the positions of one search. It keeps each seat's last sum of vectors, and
/// changes only those whose facts differ, which between two tries are few.
class NetworkEvaluator {
public:
    NetworkEvaluator(const Pool& pool, const Network& network);

    [[nodiscard]] Odds odds(const State& state, Seat seat);

private:
    using Vector = Network::Vector;

    /// What was last judged for a seat.
    struct Judged {
        Vector sum{};
        Looks looks;
        std::array<const Vector*, 64> vectors{};  ///< by slot, for the cards that are seen
    };
    struct Entry {
        CardLook look{};
        const Vector* vector = nullptr;
    };

    /// These two work out a vector when they first meet it.
    const Vector& vector_of(CardLook look);
    const Vector& vector_of(CardFact fact);
    [[nodiscard]] Entry& entry_for(CardLook look);
    const Vector& learn(CardLook look);

    const Pool& pool_;
    const Network& network_;
    std::array<Judged, 2> judged_;
    std::deque<Vector> vectors_;
    std::vector<Entry> entries_;  ///< a hash table, at most half full
    std::size_t entry_count_ = 0;
    std::unordered_map<std::size_t, const Vector*> card_vectors_;
};

}  // namespace cardhall::duel
