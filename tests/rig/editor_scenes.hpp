// The steps of docs/editor.md, each from where the last one ends.
#pragma once

#include "tests/rig/party.hpp"
#include "tests/rig/room_scenes.hpp"

namespace cardhall::test {

inline constexpr std::string_view wisp_id = "my_cards/vengeful_wisp";

/// From the menu to a card that is not saved yet.
void make_the_wisp(Rig& rig, const Snap& snap);
/// Plays it on the trial table, destroys it, and stays there.
void try_the_wisp(Rig& rig, const Snap& snap);
/// Saves it, builds a deck with it, and goes back to the menu.
void put_the_wisp_in_a_deck(Rig& rig, const Snap& snap);
/// Hosts matches against a new guest, until one deals the card and it is played.
Attendee& play_the_wisp(Rig& rig, Party& party, const Snap& snap);

/// All of those, and the other screens of decks and cards.
void stage_editor_scenes(const Rig::Options& options, const Snap& snap);

}  // namespace cardhall::test
