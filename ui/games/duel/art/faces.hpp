#pragma once

#include <map>
#include <vector>

#include "engine/games/duel/decks/deck_file.hpp"
#include "engine/games/duel/state/card_view.hpp"
#include "ui/games/duel/art/card_painter.hpp"
#include "ui/games/duel/art/conditions.hpp"
#include "ui/scene/draw_context.hpp"

namespace cardhall::ui {

/// The card that stands for a deck: the rarest and dearest of its hero's faction.
[[nodiscard]] duel::CardId cover_card(const duel::Pool& pool, const duel::Deck& deck);

/// A faction's colour, darkened if ivory could not be read on it.
[[nodiscard]] Colour frame_colour(const duel::FactionDefinition& faction);

/// For a card that names none: one of its faction's lights, by its id, or the nearest to its
/// colour.
[[nodiscard]] Light light_of(const duel::FactionDefinition& faction, std::string_view card_id);

/// The face that a definition gets, and the gems for a card's numbers. It needs no window.
class FaceSpecs {
public:
    FaceSpecs(const duel::Pool& pool, const Catalogue& catalogue)
        : pool_(pool), catalogue_(catalogue) {}

    [[nodiscard]] const FaceSpec& spec(duel::CardId card);
    /// A card as it is printed, for one that is not on the table.
    [[nodiscard]] duel::CardView printed(duel::CardId card) const;
    [[nodiscard]] std::vector<Gem> gems(const duel::CardView& card, FaceForm form) const;

protected:
    const duel::Pool& pool_;

private:
    const Catalogue& catalogue_;
    std::map<std::pair<duel::CardId, Language>, FaceSpec> specs_;
};

/// Draws Duel's cards.
class DuelFaces : public FaceSpecs {
public:
    DuelFaces(const duel::Pool& pool, const DrawContext& drawing)
        : DuelFaces(pool, drawing, CardPainter(drawing.canvas, drawing.painter)) {}
    /// With the frames and backdrops that another has already made.
    DuelFaces(const duel::Pool& pool, const DrawContext& drawing, CardPainter shared)
        : FaceSpecs(pool, drawing.catalogue), painter(std::move(shared)), drawing_(drawing) {}

    /// What the card names, or else its faction's.
    [[nodiscard]] Flourish flourish(duel::CardId card) const;
    [[nodiscard]] Sound sound(duel::CardId card) const;
    /// Whether its own sound is heard when it enters play.
    [[nodiscard]] bool makes_an_entrance(duel::CardId card) const;

    /// A card that the viewer does not know shows its back.
    void draw_face(const duel::CardView& card, FaceForm form, const Stance& stance, Look look = {});
    /// If the next card will lie over the right `covered` of this one, its health is drawn that
    /// much to the left.
    void draw_gems(const duel::CardView& card, FaceForm form, const Stance& stance, Look look = {},
                   float covered = 0) const;
    /// Both.
    void draw(const duel::CardView& card, FaceForm form, const Stance& stance);

    const CardPainter painter;

private:
    const DrawContext& drawing_;
};

}  // namespace cardhall::ui
