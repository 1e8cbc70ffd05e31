#pragma once

#include <string>

#include "engine/core/art.hpp"
#include "ui/gfx/text.hpp"

namespace cardhall::ui {

// `enum_named<FrameKind>("spell")` and the like read these from their names.
/// Each has its own shape of picture and its own metal.
NAMED_ENUM(FrameKind, creature, spell, instant, secret, weapon, relic, hero, power);
NAMED_ENUM(RarityGem, none, common, rare, epic, legendary);

/// All that never changes on a card. Its numbers are `Gem`s, which are drawn over it.
struct FaceSpec {
    std::string name;
    std::string type_line;
    Spans rules;
    Colour colour = rgb(0x6f6553);  ///< of its frame
    FrameKind frame = FrameKind::creature;
    RarityGem rarity = RarityGem::none;
    std::string glyph;     ///< from game-icons.net; an unknown one is a plain star
    std::string backdrop;  ///< names a `Backdrop`; any other word picks one, always the same
    std::string seed;      ///< varies the picture: give the card's id
    Light light = Light::sand;
    std::string short_type;  ///< the type line of a card that is not large
    std::string image;       ///< a file to show in place of the glyph, if it can be read
};

/// The ways to show a `FaceSpec`.
enum class FaceForm : std::uint8_t {
    card,      ///< whole, with its text
    piece,     ///< on the battlefield: the picture in a frame
    portrait,  ///< of a hero
    button,    ///< round, for a hero's power
    cover,     ///< the picture alone, for a deck
};

// The sizes that the forms are designed for, in table pixels. Any size of the same aspect will do.
inline constexpr Size hand_card_size{120, 168};
inline constexpr Size zoomed_card_size{280, 392};
inline constexpr Size piece_size{96, 112};
inline constexpr Size button_size{76, 76};
inline constexpr Size cover_size{198, 132};
/// A narrower card has a short type line, and its name and rules take more of the room.
inline constexpr float small_card_width = 190;
/// A narrower one still lies partly under its neighbour. It has no rules, and its name keeps left.
inline constexpr float tucked_card_width = 105;

}  // namespace cardhall::ui
