#pragma once

#include "ui/games/duel/builder/deck_draft.hpp"
#include "ui/games/duel/collection/collection.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::builder {

/// The deck that is being built: its name, hero, lines, curve and faults.
class DeckPane {
public:
    DeckPane(AppContext& app, DeckDraft& draft, Collection& collection, DialogHost& dialogs)
        : app_(app), draft_(draft), collection_(collection), dialogs_(dialogs) {}

    /// Each line's landmark is `line.ID`. Returns the one under the pointer.
    std::optional<Collection::Tile> draw(Widgets& widgets, Rect area);
    /// Scrolls to that card's line.
    void reveal(duel::CardId card) { revealed_ = card; }

private:
    [[nodiscard]] Language language() const { return app_.drawing.catalogue.language(); }
    void draw_name(Widgets& widgets, Rect area);
    void draw_format(Widgets& widgets, Rect area);
    Widgets::Touch draw_hero(Widgets& widgets, Rect area);
    std::optional<Collection::Tile> draw_lines(Widgets& widgets, Rect area);
    Widgets::Touch draw_line(Widgets& widgets, duel::CardId card, int copies, Rect rect);
    void draw_missing(Widgets& widgets, const std::string& name, int copies, Rect rect);
    void draw_curve(Rect area);
    void draw_faults(Widgets& widgets, Rect area);

    AppContext& app_;
    DeckDraft& draft_;
    Collection& collection_;
    DialogHost& dialogs_;
    float offset_ = 0;
    duel::CardId revealed_{};
};

}  // namespace cardhall::ui::builder
