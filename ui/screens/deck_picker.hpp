#pragma once

#include "ui/screens/widgets.hpp"
#include "ui/tables/duel/faces.hpp"

namespace cardhall::ui {

/// Duel's decks as tiles, and the cards of the one that is picked.
class DeckPicker {
public:
    explicit DeckPicker(Hall& hall);

    void draw_decks(Sheet& sheet);
    /// With the card under the pointer in full, so draw it last.
    void draw_list(Sheet& sheet, Rect list_panel);

private:
    [[nodiscard]] Language language() const { return hall_.easel.catalogue.language(); }
    void draw_deck(const duel::DeckFile& file, Rect tile, bool is_picked, bool is_hovered);

    Hall& hall_;
    const duel::Pool& pool_;
    DuelFaces faces_;
    std::size_t page_;
};

}  // namespace cardhall::ui
