// The cards that a design starts from.
#pragma once

#include <functional>
#include <set>

#include "engine/games/duel/design/graph.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel::design {

/// A glyph that suits any card of that type.
[[nodiscard]] std::string_view plain_glyph(CardType type);

/// With that name and no id.
[[nodiscard]] Graph blank_card(const Pool& pool, CardType type, const Translated& name);

/// Drops the fields that the new type lacks, and gives those that it needs. Abilities stay.
void change_type(Graph& graph, const Pool& pool, CardType type);

/// For a card of `pack` that is copied into another: the cards and keywords that it names keep
/// their pack.
void keep_references(Graph& graph, std::string_view pack);

/// In each field that names a card, of loose blocks too.
void rename_references(Graph& graph, const std::function<std::string(const std::string&)>& renamed);
/// The keywords that it names without a pack become those of `pack`.
void keep_keywords(Graph& graph, std::string_view pack);
/// Where the card names itself, it goes on doing so.
void change_id(Graph& graph, const std::string& id);

/// Makes the graph that of `card`. Loose blocks and places are kept, unless a linked part differs.
void take_json(Graph& graph, const Json& card);

/// An id from a name, with a number after it if that is taken.
[[nodiscard]] std::string free_id(const Translated& name, const std::set<std::string>& taken);

}  // namespace cardhall::duel::design
