#pragma once

// The one place that names every game.

#include "engine/duel/cards/library.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall {

/// Each name is also that game's `Ruleset::game`, and has the catalogue key `game.NAME`.
NAMED_ENUM(GameId, duel, rummy, bigtwo);

/// Whether each seat brings a deck of its own.
[[nodiscard]] constexpr bool has_decks(GameId game) {
    return game == GameId::duel;
}

/// `options` is an object as `Ruleset::options` gives it, and what it leaves out has its default.
/// An unknown option or a bad value is an error. Only Duel uses `library` and `banned`.
[[nodiscard]] Result<std::shared_ptr<const Ruleset>> ruleset_for(
    GameId game, const RawJson& options, const duel::Library& library,
    std::span<const std::string> banned = {});

}  // namespace cardhall
