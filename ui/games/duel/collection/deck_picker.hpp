#pragma once

#include <set>

#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

/// Starts the id that a saved deck has among the starters.
inline constexpr std::string_view saved_deck_mark = "saved/";

[[nodiscard]] bool is_playable(const duel::Pool& pool, const duel::DeckFile& file);
/// The starters, and then the saved decks that are legal.
[[nodiscard]] std::vector<duel::DeckFile> playable_decks(const duel::Library& library);

/// Decks to pick from; there is at least one.
struct DeckChoices {
    const duel::Pool& pool;
    std::span<const duel::DeckFile> decks;
    std::map<std::string, std::string> warnings;  ///< by id, to show in place of what it is about

    /// Of the deck with that id, or else of the first.
    [[nodiscard]] std::size_t place_of(const std::string& id) const;
};

/// Duel's decks as tiles, and the cards of the one that is picked.
class DeckPicker {
public:
    /// It keeps the id of its deck in `picked`.
    DeckPicker(AppContext& app, DeckChoices choices, std::string& picked);

    [[nodiscard]] const duel::DeckFile& deck() const {
        return choices_.decks[choices_.place_of(picked_)];
    }
    void draw_decks(Widgets& widgets);
    /// With the card under the pointer in full, so draw it last.
    void draw_list(Widgets& widgets, Rect list_panel);

private:
    [[nodiscard]] Language language() const { return app_.drawing.catalogue.language(); }
    void draw_deck(const duel::DeckFile& file, Rect tile, bool is_picked, bool is_hovered);
    void draw_page_buttons(Widgets& widgets);

    AppContext& app_;
    DeckChoices choices_;
    std::string& picked_;
    const duel::Pool& pool_;
    DuelFaces faces_;
    std::size_t page_;
};

}  // namespace cardhall::ui
