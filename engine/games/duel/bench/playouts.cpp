#include "engine/games/duel/bench/playouts.hpp"

#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/rules/legal.hpp"
#include "engine/games/duel/rules/progress.hpp"

namespace cardhall::bench {

Result<duel::Library> frozen_library(const Path& assets) {
    return duel::Library::load(assets / "bench", std::nullopt).map([](duel::Library library) {
        library.pool = in_edition(*library.pool, duel::RulesEdition::first);
        return library;
    });
}

using namespace duel;

RandomPlayouts::RandomPlayouts(const Pool& pool, std::span<const DeckFile> decks) : pool_(pool) {
    for (const DeckFile& one : decks) {
        for (const DeckFile& another : decks) pairings_.push_back({one.deck, another.deck});
    }
}

State RandomPlayouts::play(int last_turn) {
    State state =
        Duel::start(pool_, pairings_[games_++ % pairings_.size()], keys_.next_key(), nullptr);
    play_on(state, last_turn);
    return state;
}

void RandomPlayouts::play_on(State& state, int last_turn) {
    constexpr EnumSet counted{ActionKind::play, ActionKind::use, ActionKind::attack,
                              ActionKind::end_turn};
    Action move;
    while (state.flow.stage != Stage::over && state.flow.turn < last_turn) {
        pick_random_move(pool_, state, picks_, move);
        actions_ += counted.has(move.kind) ? 1U : 0U;
        advance(pool_, state, move, Passing::forced);
    }
}

}  // namespace cardhall::bench
