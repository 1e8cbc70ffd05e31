#pragma once

#include "engine/duel/cards/pack.hpp"
#include "engine/duel/design/graph.hpp"

namespace cardhall::duel::design {

struct Flaw {
    Port port;          ///< with no field if it is about the whole block
    std::string cause;  ///< empty if that field is needed and has nothing yet
};

/// A card as it would be printed, while it is being made.
struct Proof {
    /// It has the card, less the blocks that are at fault, and little else.
    std::shared_ptr<const Pool> pool;
    CardId card{};
    std::vector<Flaw> flaws;
};

/// Whether the card's type, or the block's moment, gives that field a meaning.
[[nodiscard]] bool applies(const Graph& graph, const Block& block, const Field& field);
[[nodiscard]] bool is_needed(const Graph& graph, const Block& block, const Field& field);

/// Compiles the card as one of `pack`, in `file`, beside the cards of `pool` that it names. It
/// takes no longer for a large pool. `tribes` are new ones, each with its id for a key.
[[nodiscard]] Proof prove(const Graph& graph, const Pool& pool, const std::string& pack,
                          const Path& file, const std::vector<Json>& tribes);

}  // namespace cardhall::duel::design
