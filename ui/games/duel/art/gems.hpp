#pragma once

#include <optional>

#include "ui/games/duel/art/face_spec.hpp"
#include "ui/gfx/fonts.hpp"
#include "ui/scene/pose.hpp"

namespace cardhall::ui {

/// Each has its own shape, so that colour is never the only sign.
NAMED_ENUM(GemKind, cost, attack, health, armor, durability, mana, spent_mana);

/// Whether a number is better or worse than printed. An arrow says so, besides the ink.
enum class Trend : std::uint8_t { level, better, worse };

/// A number on a stone.
struct Gem {
    GemKind kind = GemKind::cost;
    std::optional<int> number;
    Colour ink = colours::white;  ///< `colours::good` if it is buffed, say
    Trend trend = Trend::level;
};

/// Where a gem sits on something of `form` that stands so. Gems stay upright.
[[nodiscard]] Placing gem_placing(GemKind kind, FaceForm form, const Stance& stance);

/// The pixels around a gem that hold its shadow and any long number.
[[nodiscard]] int gem_margin(int side);
[[nodiscard]] Image render_gem(const Fonts& fonts, const Gem& gem, int side);

}  // namespace cardhall::ui
