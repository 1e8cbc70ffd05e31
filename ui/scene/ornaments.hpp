#pragma once

// Pictures that go under, over or around cards and menus.

#include <functional>
#include <string>

#include "ui/scene/sketch.hpp"

namespace cardhall::ui {

struct Ornament {
    std::string name;  ///< tells it from every other
    Size design;       ///< the units that it is painted in
    float reach = 0;   ///< how far it goes outside them
    std::function<void(Sketch&)> paint;
};

namespace ornaments {

// These three go with a card, which is five units wide to seven high.

[[nodiscard]] Ornament back();
[[nodiscard]] Ornament card_halo(Colour colour);
/// The edges of `layers` more cards, under one.
[[nodiscard]] Ornament stack(int layers);

/// A jagged blot for a number to stand on. It is square.
[[nodiscard]] Ornament splash(Colour colour);
/// Rays from the middle of a square.
[[nodiscard]] Ornament sunburst(Colour colour);
/// A band that fades out at both ends.
[[nodiscard]] Ornament ribbon(Size size, Colour cloth);

}  // namespace ornaments
}  // namespace cardhall::ui
