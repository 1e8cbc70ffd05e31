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

/// Links a block, and aims each effect that thereby lacks only a target: at its ability's, or
/// inside a loop at each card in turn. An effect that cannot reach that target is left without one.
void link_and_aim(Graph& graph, const Port& port, BlockId block);

/// Links a loose block where it is most likely meant: to `gap` if it fits there, or else to a field
/// of `near` or of what holds that, or else after the last of its sort. An effect gets an ability
/// if the card has none. It stays loose if it fits nowhere. A `gap` with no field means any that
/// its block shows.
void link_near(Graph& graph, BlockId block, BlockId near, const Port& gap = {});

/// The field of `holder` that would take `block` with nothing lost, if there is one.
[[nodiscard]] std::optional<Port> free_port(const Graph& graph, BlockId holder, BlockId block);

}  // namespace cardhall::duel::design
