#pragma once

#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/design/graph.hpp"
#include "engine/games/duel/design/pack_edit.hpp"

namespace cardhall::duel::design {

struct CardFault {
    Port port;                   ///< with no field if it is about the whole block
    std::optional<Error> cause;  ///< nothing if that field is needed and is not set yet
};

/// A card that is being edited, compiled as far as it can be.
struct CardPreview {
    /// It has the card, less the blocks that are at fault, and little else.
    std::shared_ptr<const Pool> pool;
    CardId card{};
    std::vector<CardFault> faults;
};

/// Whether the card's type, or the block's moment, gives that field a meaning.
[[nodiscard]] bool applies(const Graph& graph, const Block& block, const Field& field);
[[nodiscard]] bool is_needed(const Graph& graph, const Block& block, const Field& field);

/// What saving the graph would add to its pack. A keyword comes with a creature that bears it,
/// which is for showing and trying it only.
[[nodiscard]] PackEdit edit_of(const Graph& graph, std::span<const BlockId> left_out = {});

/// Compiles the card as one of `pack`, in `file`, beside the cards of `pool` that it names. It
/// takes no longer for a large pool. `world` is what the editor has made and not yet saved.
[[nodiscard]] CardPreview preview_card(const Graph& graph, const Pool& pool,
                                       const std::string& pack, const Path& file,
                                       std::span<const WorldEdit> world);

}  // namespace cardhall::duel::design
