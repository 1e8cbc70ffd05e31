// Where cards are made: all cards and packs, the editor of one card, and a sheet of many.
#pragma once

#include "engine/duel/design/graph.hpp"
#include "ui/screens/screen.hpp"

namespace cardhall::ui::workshop {

/// Where a user's first cards go.
inline constexpr std::string_view first_pack = "my_cards";

/// What the editor opens with.
struct Opening {
    duel::design::Graph graph;
    std::string pack;
    bool is_stored = false;  ///< it is that pack's card with its id
    Path picture;            ///< of a copy: the file that its `image` means
    /// Is given the card's whole id, each time that it is saved.
    std::function<void(const std::string& id)> on_saved;
};

[[nodiscard]] std::unique_ptr<Screen> cards_screen(Hall& hall);
/// These two are to visit.
[[nodiscard]] std::unique_ptr<Screen> editor_screen(Hall& hall, Opening opening);
/// For cards of the hall's pool that are in the user's packs.
[[nodiscard]] std::unique_ptr<Screen> sheet_screen(Hall& hall, std::span<const duel::CardId> cards);

}  // namespace cardhall::ui::workshop
