#pragma once

// What each card is worth in a draft, by simulation. docs/draft.md has the method.

#include <atomic>
#include <stop_token>

#include "engine/games/duel/draft/supply.hpp"

namespace cardhall::duel::draft {

/// In tenths of a point of win rate, against an average card or hero.
class Ratings {
public:
    /// 0 for a card that has none.
    [[nodiscard]] int operator[](CardId card) const {
        return has(card) ? *by_card_[index_of(card)] : 0;
    }
    [[nodiscard]] bool has(CardId card) const {
        return index_of(card) < by_card_.size() && by_card_[index_of(card)];
    }
    void set(CardId card, int rating) {
        by_card_.resize(std::max(by_card_.size(), index_of(card) + 1));
        by_card_[index_of(card)] = rating;
    }

private:
    std::vector<std::optional<int>> by_card_;
};

/// The supply's cards, heroes and basics that have no rating, each once.
[[nodiscard]] std::vector<CardId> unrated_cards(const Supply& supply, const Ratings& known);

struct RatingPlan {
    /// By default as many as those cards need, within a time that nobody minds.
    std::optional<std::size_t> games;
    std::size_t threads = 1;
    std::stop_token stop;
    std::atomic<double>* done = nullptr;  ///< is kept up to date, from 0 to 1
};

/// `known`, with a rating for each unrated card too. It plays random decks against each other, and
/// finds what each card that was drawn did for its side.
[[nodiscard]] Ratings simulated_ratings(const Supply& supply, Ratings known,
                                        const RatingPlan& plan);

}  // namespace cardhall::duel::draft
