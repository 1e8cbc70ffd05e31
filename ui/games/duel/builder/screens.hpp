// The user's decks, and the builder.
#pragma once

#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui::builder {

/// What a deck is built for: the player's own cards, or a room's.
struct DeckTerms {
    std::shared_ptr<const duel::Library> library;
    std::vector<std::string> banned;
    bool is_of_room = false;
};

[[nodiscard]] std::unique_ptr<Screen> deck_list_screen(AppContext& app);

/// These two are to be pushed. A deck that is not among the saved ones is edited as a copy.
[[nodiscard]] std::unique_ptr<Screen> builder_screen(AppContext& app, const duel::DeckFile& file,
                                                     DeckTerms terms);
/// A new deck from a list, with a report on the lines that were not taken.
[[nodiscard]] std::unique_ptr<Screen> builder_screen(AppContext& app, const duel::DeckList& list);

/// The buttons under a `DeckPicker`'s list, to edit its deck or start another.
void draw_ways_to_build(AppContext& app, Widgets& widgets, const duel::DeckFile& picked,
                        const DeckTerms& terms);

}  // namespace cardhall::ui::builder
