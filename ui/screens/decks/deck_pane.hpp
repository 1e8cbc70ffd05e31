#pragma once

#include "ui/screens/collection.hpp"
#include "ui/screens/decks/deck_draft.hpp"

namespace cardhall::ui::decks {

/// The deck that is being built: its name, hero, lines, curve and faults.
class DeckPane {
public:
    DeckPane(Hall& hall, DeckDraft& draft, Collection& collection, Foreground& front)
        : hall_(hall), draft_(draft), collection_(collection), front_(front) {}

    /// Each line's landmark is `line.ID`. Returns the one under the pointer.
    std::optional<Collection::Tile> draw(Sheet& sheet, Rect area);
    /// Scrolls to that card's line.
    void reveal(duel::CardId card) { revealed_ = card; }

private:
    [[nodiscard]] Language language() const { return hall_.easel.catalogue.language(); }
    void draw_name(Sheet& sheet, Rect area);
    Sheet::Touch draw_hero(Sheet& sheet, Rect area);
    std::optional<Collection::Tile> draw_lines(Sheet& sheet, Rect area);
    Sheet::Touch draw_line(Sheet& sheet, duel::CardId card, int copies, Rect rect);
    void draw_missing(Sheet& sheet, const std::string& name, int copies, Rect rect);
    void draw_curve(Rect area);
    void draw_faults(Sheet& sheet, Rect area);

    Hall& hall_;
    DeckDraft& draft_;
    Collection& collection_;
    Foreground& front_;
    float offset_ = 0;
    duel::CardId revealed_{};
};

}  // namespace cardhall::ui::decks
