#pragma once

// Fits all of a card's rules on paper, and as many reminders as there is room for.

#include <span>
#include <vector>

#include "engine/games/duel/text/reminders.hpp"
#include "engine/text/catalogue.hpp"
#include "ui/games/duel/art/face_composer.hpp"

namespace cardhall::ui::print {

/// The part of `card_pixels` that the frame fills. The rest is a border, for a cut to stray in.
inline constexpr PixelSize face_pixels{708, 991};

/// What one piece of card says. The places are in the pixels of the face, and nothing shrinks.
struct CardText {
    Design design = Design::large_card;
    FaceText rules;
    FaceText reminders;
};

/// The picture shrinks before the rules go below 8 points. Rules that do not fit at 6 points go on
/// over more cards, so there is usually one of these.
[[nodiscard]] std::vector<CardText> fit_text(const Fonts& fonts, const Catalogue& catalogue,
                                             const FaceSpec& spec,
                                             std::span<const duel::Reminder> reminders);

}  // namespace cardhall::ui::print
