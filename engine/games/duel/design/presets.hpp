// Short cuts in a graph: the parts that most cards have, and where a new block would go.
#pragma once

#include "engine/games/duel/design/graph.hpp"

namespace cardhall::duel::design {

/// A few blocks, ready made.
struct Preset {
    Sort sort = Sort::effect;
    std::string_view name;
    Json json;

    [[nodiscard]] bool suits(const Field& field) const;
};

[[nodiscard]] std::span<const Preset> presets();

/// Links a loose block where it is most likely meant: to an empty field of `near` or of what holds
/// that, or else after the last of its sort. An effect gets an ability if the card has none. It
/// stays loose if it fits nowhere.
void link_near(Graph& graph, BlockId block, BlockId near);

/// The field of `holder` that would take `block` with nothing lost, if there is one.
[[nodiscard]] std::optional<Port> free_port(const Graph& graph, BlockId holder, BlockId block);

}  // namespace cardhall::duel::design
