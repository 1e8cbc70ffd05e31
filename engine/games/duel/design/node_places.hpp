// Where the user put a card's nodes. That is kept in the data folder, apart from the card, so
// moving a node changes no pack.
#pragma once

#include <map>
#include <string>

#include "engine/core/file_change.hpp"
#include "engine/games/duel/design/graph.hpp"

namespace cardhall::duel::design {

/// By the way from the card to each node that was moved, such as `card/abilities.0.play`. A node
/// that an edit elsewhere has replaced by one of another kind has lost its place.
using NodePlaces = std::map<std::string, NodePlace>;

/// Loose nodes are left out, as they are not saved.
[[nodiscard]] NodePlaces places_in(const Graph& graph);
void put_nodes(Graph& graph, const NodePlaces& places);

/// `card` is a whole id. What cannot be read is left to the layout.
[[nodiscard]] NodePlaces read_node_places(const Path& data, const std::string& card);
[[nodiscard]] Saved<> write_node_places(const Path& data, const std::string& card,
                                        const NodePlaces& places, const SaveTerms& terms);

}  // namespace cardhall::duel::design
