#pragma once

// Cards as lines of a list, a treasure's emblem, and the card that is pointed at in full.

#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/art/notes.hpp"

namespace cardhall::ui {

struct BarLook {
    std::string tag;  ///< at its right, such as a count
    bool is_lit = false;
    bool is_dim = false;
};

/// Its cost and name, on its faction's colour.
void paint_card_bar(const DrawContext& drawing, const duel::Pool& pool, DuelFaces& faces,
                    duel::CardId card, Rect rect, const BarLook& look = {});
/// "×2", or nothing for one.
[[nodiscard]] std::string copies_tag(int copies);

/// With its notes, on the side of `beside` that has more room. Draw it last.
void paint_enlarged(const DrawContext& drawing, const duel::Pool& pool, DuelFaces& faces,
                    duel::CardId card, Rect beside);

void paint_emblem(const DrawContext& drawing, std::string_view glyph, Light light, const Box& box,
                  Look look = {});
void paint_treasure(const DrawContext& drawing, const duel::Definition& treasure, const Box& box);

}  // namespace cardhall::ui
