#include "engine/games/duel/bench/playouts.hpp"

namespace cardhall::bench {

Result<duel::Library> frozen_library(const Path& assets) {
    return duel::Library::load(assets / "bench", std::nullopt);
}

using namespace duel;

RandomPlayouts::RandomPlayouts(const Pool& pool, std::span<const DeckFile> decks) : pool_(pool) {
    for (const DeckFile& one : decks) {
        for (const DeckFile& another : decks) pairings_.push_back({one.deck, another.deck});
    }
    constexpr std::size_t ample_moves = 4096;
    moves_.reserve(ample_moves);
}

State RandomPlayouts::play(int last_turn) {
    constexpr EnumSet counted{ActionKind::play, ActionKind::use, ActionKind::attack,
                              ActionKind::end_turn};
    State state =
        Duel::start(pool_, pairings_[games_++ % pairings_.size()], keys_.next_key(), nullptr);
    while (state.flow.stage != Stage::over && state.flow.turn < last_turn) {
        Duel::legal(pool_, state, moves_);
        // Ending the turn is the first move of its list.
        const std::size_t skipped = state.flow.stage == Stage::main && moves_.size() > 1 ? 1 : 0;
        const Action& move = moves_[skipped + picks_.below(moves_.size() - skipped)];
        actions_ += counted.has(move.kind) ? 1U : 0U;
        Duel::apply(pool_, state, move, nullptr);
    }
    return state;
}

}  // namespace cardhall::bench
