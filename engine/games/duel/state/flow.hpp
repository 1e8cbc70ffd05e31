#pragma once

#include <array>
#include <optional>

#include "engine/games/duel/model/terms.hpp"

namespace cardhall::duel {

/// The kind of decision that the game waits for. `main` is the active seat's, with an empty chain.
/// `resolving` is no decision: it holds only while an action is being carried out.
NAMED_ENUM(Stage, mulligan, main, response, choice, over, resolving);

/// What the game does next, once effects, deaths and triggers are all quiet.
NAMED_ENUM(Agenda, reach_phase, offer_priority, resolve_chain, next_turn);

/// Where the game is in its turn. All of it is public.
struct Flow {
    Stage stage = Stage::mulligan;
    Agenda agenda = Agenda::reach_phase;
    Seat to_act{};
    Seat active{};
    Seat priority{};
    std::uint8_t turn = 0;
    Phase phase = Phase::start;
    Phase goal = Phase::start;
    Phases entered;
    Phases left;
    Phases skipped;
    std::uint8_t passes = 0;
    std::uint8_t links = 0;       ///< added this turn
    std::int8_t place_shift = 0;  ///< how far the place that waits has moved; see places.hpp
    Handle resolving{};           ///< a spell that goes to the graveyard when its effect ends
    Handle last_handle{};
    std::uint16_t last_arrival = 0;
    std::optional<Seat> winner;

    bool operator==(const Flow&) const = default;
    static void fields(auto&& field) {
        field("stage", &Flow::stage);
        field("agenda", &Flow::agenda);
        field("to_act", &Flow::to_act);
        field("active", &Flow::active);
        field("priority", &Flow::priority);
        field("turn", &Flow::turn);
        field("phase", &Flow::phase);
        field("goal", &Flow::goal);
        field("entered", &Flow::entered);
        field("left", &Flow::left);
        field("skipped", &Flow::skipped);
        field("passes", &Flow::passes);
        field("links", &Flow::links);
        field("place_shift", &Flow::place_shift);
        field("resolving", &Flow::resolving);
        field("last_handle", &Flow::last_handle);
        field("last_arrival", &Flow::last_arrival);
        field("winner", &Flow::winner);
    }
};

/// What one link or phase change has caused so far, for the loop guard.
struct Budget {
    std::uint8_t triggers = 0;
    bool spent = false;
    std::uint16_t nodes = 0;
    // These two are kept here only over a pause for a choice. The work is in eights, to fit.
    std::uint16_t work = 0;
    std::uint16_t events = 0;
    std::array<CardId, 6> suspects{};  ///< the cards whose triggers ran last, and then `none`
};

}  // namespace cardhall::duel
