#pragma once

// Where everything on the draft's table is. The same spots are drawn, hit and focused.

#include "ui/games/duel/draft/model.hpp"

namespace cardhall::ui::draft {

namespace layout {
inline constexpr Rect status{14, 76, 208, 84};
inline constexpr Rect factions{14, 168, 208, 186};
inline constexpr Rect log{14, 362, 208, 300};
inline constexpr Rect cloth{234, 76, 1032, 426};
inline constexpr Rect picks{234, 510, 816, 198};
inline constexpr Rect moves{1058, 568, 208, 140};
inline constexpr Rect prompt{1058, 510, 208, 52};
inline constexpr Size card{142, 199};
// While the decks are built.
inline constexpr Rect heroes{234, 76, 816, 68};
inline constexpr Rect deck{234, 152, 816, 268};
inline constexpr Rect spare{234, 428, 816, 280};
inline constexpr Rect hero{1058, 76, 208, 426};
inline constexpr std::size_t heroes_on_a_page = 10;

/// The viewer's is in the middle, and the seat on their left is to its left.
[[nodiscard]] Rect plate(const Model& model, Seat seat);
[[nodiscard]] Rect booster_card(std::size_t index, std::size_t count);
/// The column of one of the three panels of cards in which that cost stands.
[[nodiscard]] Rect column(Rect panel, int cost);
}  // namespace layout

NAMED_ENUM(SpotKind, booster, pick, deck, spare, hero, more_heroes, take, suggest, done);

struct Spot {
    SpotKind kind = SpotKind::booster;
    Rect rect;
    CardId card{};
    /// In the booster. For a line of a list it is the number of copies, and 0 for a basic card.
    std::size_t number = 0;
    bool is_live = false;

    [[nodiscard]] std::string id() const;
};

[[nodiscard]] std::vector<Spot> arrange(const Model& model);

/// Whether it would be of a third faction in the deck.
[[nodiscard]] bool is_off_colour(const Model& model, CardId card);

}  // namespace cardhall::ui::draft
