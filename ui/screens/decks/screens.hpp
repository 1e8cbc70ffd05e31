// The user's decks, and the builder.
#pragma once

#include "ui/screens/widgets.hpp"

namespace cardhall::ui::decks {

/// What a deck is built for: the hall's own cards, or a room's.
struct Terms {
    std::shared_ptr<const duel::Library> library;
    std::vector<std::string> banned;
    bool is_of_room = false;
};

[[nodiscard]] std::unique_ptr<Screen> shelf_screen(Hall& hall);

/// These two are to visit. A deck that is not among the saved ones is edited as a copy.
[[nodiscard]] std::unique_ptr<Screen> builder_screen(Hall& hall, const duel::DeckFile& file,
                                                     Terms terms);
/// A new deck from a list, with a report on the lines that were not taken.
[[nodiscard]] std::unique_ptr<Screen> builder_screen(Hall& hall, const duel::DeckList& list);

/// The buttons under a `DeckPicker`'s list, to edit its deck or start another.
void draw_ways_to_build(Hall& hall, Sheet& sheet, const duel::DeckFile& picked, const Terms& terms);

}  // namespace cardhall::ui::decks
