#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/message.hpp"
#include "engine/core/named_enum.hpp"

namespace cardhall::duel {

// What is typed into a search for cards. docs/decks.md has the syntax.

/// Each has its words in every catalogue, as `input.search.NAME`.
NAMED_ENUM(QueryField, cost, attack, health, type, faction, rarity, tribe, keyword, pack, name,
           text);

struct QueryTerm {
    std::optional<QueryField> field;  ///< none for a plain word or a phrase
    std::string words;                ///< folded
    int least = 0;                    ///< these two are for a number
    int most = 0;
    bool is_phrase = false;
    bool is_negated = false;

    bool operator==(const QueryTerm&) const = default;
};

struct CardQuery {
    std::vector<QueryTerm> terms;  ///< a card must pass them all
    /// Of the first term that could not be read, and is left out. One that is unfinished is left
    /// out with no word, since it is being typed.
    std::optional<Message> problem;
};

[[nodiscard]] CardQuery read_query(std::string_view typed);

}  // namespace cardhall::duel
