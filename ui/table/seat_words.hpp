#pragma once

// What every table says about who is in a seat.

#include "engine/match/notice.hpp"
#include "engine/text/wording_context.hpp"

namespace cardhall::ui {

/// Why a seat's person is not playing it just now.
NAMED_ENUM(Missing, lost, left, away, lost_with_bot, left_with_bot);

[[nodiscard]] inline std::optional<Missing> absence_of(const Roster& roster, Seat seat) {
    if (index_of(seat) >= roster.players.size()) return std::nullopt;
    const Player& player = roster.players[index_of(seat)];
    if (player.is_vacant()) return player.has_stand_in ? Missing::left_with_bot : Missing::left;
    if (player.presence == Presence::lost)
        return player.has_stand_in ? Missing::lost_with_bot : Missing::lost;
    return player.has_stand_in ? std::optional(Missing::away) : std::nullopt;
}

[[nodiscard]] inline std::string note_text(const SeatNote& note, const WordingContext& wording) {
    return wording.catalogue.name("note", note.change, {{"player", wording.name(note.seat)}});
}

}  // namespace cardhall::ui
