#pragma once

#include <unordered_map>

#include "engine/duel/cards/pool.hpp"

namespace cardhall::duel {

/// A pool's cards by what people call them, for looking up many.
class CardNames {
public:
    explicit CardNames(const Pool& cards);

    /// The cards with just this id or name.
    [[nodiscard]] std::vector<CardId> exactly(std::string_view text) const;
    /// Or else with this name in any case, spacing, punctuation or accents. Where several have it,
    /// those that a deck can hold are meant.
    [[nodiscard]] std::vector<CardId> loosely(std::string_view text) const;

    struct Near {
        CardId card{};
        Language language = Language::english;
        bool is_close = false;  ///< so close that the text is surely a slip for it
    };
    /// Among the cards and heroes that a deck can hold.
    [[nodiscard]] Near nearest(std::string_view text) const;

    const Pool& pool;

private:
    using Index = std::unordered_multimap<std::string, CardId>;
    [[nodiscard]] std::vector<CardId> look_up(const Index& index, const std::string& key) const;

    Index exact_;
    Index folded_;
};

}  // namespace cardhall::duel
