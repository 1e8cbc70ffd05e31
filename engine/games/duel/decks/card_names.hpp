#pragma once

#include <optional>
#include <unordered_map>

#include "engine/core/error.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

/// A pool's cards by what people call them, for looking up many.
class CardNames {
public:
    explicit CardNames(const Pool& cards);

    /// The cards with just this id or name.
    [[nodiscard]] std::vector<CardId> exactly(std::string_view text) const;
    /// Or else with this name in any case, spacing, punctuation or accents. Where several have it,
    /// those that a deck can hold are meant, and of those the ones that match best.
    [[nodiscard]] std::vector<CardId> loosely(std::string_view text) const;

    struct Near {
        CardId card{};
        Language language = Language::english;
        bool is_close = false;  ///< so close that the text is surely a typo for it
    };
    /// Among the cards and heroes that a deck can hold.
    [[nodiscard]] Near nearest(std::string_view text) const;
    /// One of those whose name has `text` among its words, or is among the words of `text`.
    [[nodiscard]] std::optional<Near> overlapping(std::string_view text) const;

    const Pool& pool;

private:
    using Index = std::unordered_multimap<std::string, CardId>;
    [[nodiscard]] std::vector<CardId> look_up(const Index& index, const std::string& key) const;

    Index exact_;
    Index folded_;
};

/// Whether `part` is a run of whole words of `text`, or two or more of its ideographs.
[[nodiscard]] bool has_words(std::string_view text, std::string_view part);

/// Whether the cards that a name was taken for are not even all called the same.
[[nodiscard]] bool differ_in_name(const Pool& pool, std::span<const CardId> cards);
/// The first few of their ids, in quotes.
[[nodiscard]] std::string quoted_ids(const Pool& pool, std::span<const CardId> cards);
/// Says that `name` fits all of `cards`, and lists their ids.
[[nodiscard]] Error ambiguity_of(std::string_view name, const Pool& pool,
                                 std::span<const CardId> cards);

}  // namespace cardhall::duel
