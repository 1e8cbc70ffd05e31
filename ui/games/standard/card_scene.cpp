#include "ui/games/standard/card_scene.hpp"

#include "ui/scene/table_materials.hpp"

namespace cardhall::ui::cards {
namespace {

void paint_card_table(Sketch& sketch) {
    paint_wood(sketch);
    paint_cloth(sketch, cloth, rgb(0x1a5a3c));
    for (const Rect tray : {log_panel, own_plate, prompt_tray})
        paint_tray(sketch, Figure::rounded(tray, 11));
    paint_lamplight(sketch, cloth.centre() + Point{-40, 60});
}

}  // namespace

Rect far_plate(std::size_t index, std::size_t count) {
    const float step = std::min(340.F, (cloth.width + 8) / static_cast<float>(count));
    return Rect::around({cloth.centre().x + from_middle(index, count) * step, 70},
                        {std::min(260.F, step - 8), 112});
}

Pose in_far_hand(Rect plate, std::size_t index, std::size_t count) {
    constexpr Size size{45, 63};
    const float room = plate.width - 20 - size.width;
    const float step =
        std::min(20.F, room / static_cast<float>(std::max<std::size_t>(count, 2) - 1));
    return {
        {plate.centre().x + from_middle(index, count) * step, plate.bottom() - 38}, size, 0, 1, 1};
}

Pose in_own_hand(std::size_t index, std::size_t count) {
    const float step =
        std::min(68.F, 680 / static_cast<float>(std::max<std::size_t>(count, 2) - 1));
    const float out = from_middle(index, count) * step / 340;
    return {{640 + out * 340, 632 + 9 * out * out}, held_size, std::round(out * 14) / 4};
}

Scenery card_table_mat() {
    return {"cards", rgb(0x24160e), paint_card_table};
}

}  // namespace cardhall::ui::cards
