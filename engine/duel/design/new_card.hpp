// The cards that a design starts from.
#pragma once

#include <set>

#include "engine/duel/cards/pool.hpp"
#include "engine/duel/design/graph.hpp"

namespace cardhall::duel::design {

/// A glyph that suits any card of that type.
[[nodiscard]] std::string_view plain_glyph(CardType type);

/// With that name and no id.
[[nodiscard]] Graph blank_card(const Pool& pool, CardType type, const Translated& name);

/// Drops the fields that the new type lacks, and gives those that it needs. Abilities stay.
void change_type(Graph& graph, const Pool& pool, CardType type);

/// For a card of `pack` that is copied into another: the cards that it names keep their pack.
void keep_references(Graph& graph, std::string_view pack);

/// An id from a name, with a number after it if that is taken.
[[nodiscard]] std::string free_id(const Translated& name, const std::set<std::string>& taken);

}  // namespace cardhall::duel::design
