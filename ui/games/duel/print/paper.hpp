#pragma once

// Where cards lie on a page. Lengths are in millimetres, from its upper left corner.

#include <cstddef>

#include "engine/core/named_enum.hpp"
#include "ui/platform/geometry.hpp"

namespace cardhall::ui::print {

NAMED_ENUM(Paper, a4, letter);

inline constexpr Size card_millimetres{63, 88};
/// The same, at 300 to the inch.
inline constexpr PixelSize card_pixels{744, 1039};
inline constexpr std::size_t cards_across = 3;
inline constexpr std::size_t cards_per_page = cards_across * cards_across;

[[nodiscard]] constexpr Size size_of(Paper paper) {
    return paper == Paper::a4 ? Size{210, 297} : Size{215.9F, 279.4F};
}

[[nodiscard]] constexpr std::size_t pages_for(std::size_t cards) {
    return (cards + cards_per_page - 1) / cards_per_page;
}

/// Cards touch, so that one cut parts two of them. `place` counts along each row in turn.
[[nodiscard]] constexpr Rect card_on(Paper paper, std::size_t place) {
    const std::size_t row = place / cards_across;
    const auto from_middle = [](std::size_t index) {
        return static_cast<float>(index) - static_cast<float>(cards_across) / 2;
    };
    return {size_of(paper).width / 2 + from_middle(place % cards_across) * card_millimetres.width,
            size_of(paper).height / 2 + from_middle(row) * card_millimetres.height,
            card_millimetres.width, card_millimetres.height};
}

}  // namespace cardhall::ui::print
