#pragma once

// The design of each form of a card: where its parts go, and all that cards of one kind share.

#include <optional>

#include "ui/games/duel/art/face_spec.hpp"
#include "ui/scene/sketch.hpp"

namespace cardhall::ui {

/// A `FaceForm` once its size is known.
enum class Design : std::uint8_t {
    large_card,
    wordy_large_card,     ///< for paper: its picture gives up some room to its rules
    wordiest_large_card,  ///< likewise, and its picture is only a strip
    small_card,
    wordy_card,  ///< a small card whose picture gives up some room to its rules
    tucked_card,
    piece,
    portrait,
    button,
    cover
};

[[nodiscard]] constexpr bool is_card(Design design) {
    return design <= Design::tucked_card;
}

[[nodiscard]] constexpr bool is_large_card(Design design) {
    return design <= Design::wordiest_large_card;
}

/// The colour of a frame's outermost band.
inline constexpr Colour frame_edge = rgb(0x0d0a0c);

/// `width` is in table pixels.
[[nodiscard]] Design design_for(FaceForm form, float width);

/// The units that a design is measured in.
[[nodiscard]] Size design_size(Design design);

struct TextPlace {
    Rect box;
    TextStyle style;
};

/// In the units of `size`.
struct FrameLayout {
    Size size;
    Figure body;
    Figure window;  ///< shows the picture
    std::optional<TextPlace> name;
    std::optional<TextPlace> type_line;
    std::optional<TextPlace> rules;
};

[[nodiscard]] FrameLayout frame_layout(Design design, FrameKind kind);

/// The pixels around a frame that hold its shadow.
[[nodiscard]] int frame_margin(PixelSize size);

/// A frame with no picture or text.
[[nodiscard]] Sketch paint_frame(Design design, FrameKind kind, Colour colour, PixelSize size);

void paint_rarity(Sketch& sketch, Design design, RarityGem rarity);

}  // namespace cardhall::ui
