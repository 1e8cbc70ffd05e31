#pragma once

// Where everything rests on Duel's table. The viewer's side is the near one.

#include <optional>
#include <vector>

#include "engine/games/duel/view/board.hpp"
#include "ui/games/duel/art/face_spec.hpp"
#include "ui/scene/pose.hpp"

namespace cardhall::ui::layout {

enum class Edge : std::uint8_t { near, far };

inline constexpr Rect cloth{236, 104, 808, 322};
inline constexpr Rect log_panel{14, 88, 208, 498};
inline constexpr Rect phase_bar{400, 254, 480, 22};
inline constexpr Rect prompt{238, 438, 244, 68};
/// Where a card is dropped to play it.
inline constexpr Rect playing_area{236, 104, 808, 414};
inline constexpr Rect chain_area{1060, 126, 204, 312};
inline constexpr Rect fuse{1064, 437, 196, 9};
inline constexpr Rect near_hand_area{236, 530, 808, 186};
inline constexpr Rect main_button{1058, 450, 208, 56};
inline constexpr Rect side_button{1058, 514, 208, 32};
inline constexpr Rect stops_button{1058, 553, 208, 32};

inline constexpr Size chain_card{small_card_width, 266};
inline constexpr Size link_plate{196, 44};

[[nodiscard]] Rect name_plate(Edge edge);
[[nodiscard]] Rect mana_tray(Edge edge);
[[nodiscard]] Pose hero(Edge edge);
/// A deck, a graveyard or exile.
[[nodiscard]] Pose pile(duel::Zone zone, Edge edge);

/// Card number `index` of `count` in a zone other than the chain.
[[nodiscard]] Pose in_row(duel::Zone zone, Edge edge, std::size_t index, std::size_t count);
[[nodiscard]] FaceForm form_in(duel::Zone zone);
/// The newest link is a card at the foot, if it has one and there is room, and the older ones are
/// plates above it. A plate is as wide as `link_plate`.
[[nodiscard]] Pose on_chain(std::size_t index, std::size_t count, bool ends_in_attack);
/// Card number `index` of the `count` that a dialog shows at once.
[[nodiscard]] Pose in_dialog(std::size_t index, std::size_t count);
inline constexpr std::size_t dialog_page = 10;

/// How many of `count` cards on the battlefield stand to the left of `x`.
[[nodiscard]] std::size_t place_at(float x, std::size_t count);

}  // namespace cardhall::ui::layout
