#pragma once

// The panels of text beside an enlarged card.

#include <string>
#include <vector>

#include "ui/games/duel/art/faces.hpp"

namespace cardhall::ui {

struct Note {
    std::string heading;
    std::string text;
    Colour colour = colours::gold;
};

constexpr float note_width = 216;

/// The name and the text of a treasure or a power.
[[nodiscard]] Note note_on_card(const duel::Pool& pool, const Catalogue& catalogue,
                                duel::CardId card);

/// What its keywords and terms mean, and what the cards that it names do.
[[nodiscard]] std::vector<Note> notes_on_words(const duel::Pool& pool, const Catalogue& catalogue,
                                               const duel::CardView& card);

/// A column from `top` down, which starts higher if it `may_rise` and would leave the screen.
void paint_notes(const DrawContext& drawing, const std::vector<Note>& notes, float x, float top,
                 bool may_rise = true);

}  // namespace cardhall::ui
