#include "ui/games/duel/art/gems.hpp"

#include "ui/scene/sketch.hpp"

namespace cardhall::ui {
namespace {

struct Stone {
    Figure figure;  ///< in a square of 100
    Colour colour;
    Metal setting;
};

Figure shield_figure() {
    return {{7, 5, 86, 95}, [](Point point) {
                const float across = std::abs(point.x - 50);
                const float flank =
                    point.y < 38 ? across - 42 : length({across + 25, point.y - 38}) - 67;
                return std::max(flank, 5 + across * 0.22F - point.y);
            }};
}

Stone stone_for(GemKind kind) {
    constexpr Point middle{50, 50};
    const Figure crystal = Figure::chamfered({13, 0, 74, 100}, 37, 28);
    switch (kind) {
        case GemKind::attack: return {Figure::regular(middle, 55, 4), rgb(0xe8961a), gilt};
        case GemKind::health: return {shield_figure(), rgb(0xd42a2a), gilt};
        case GemKind::armor: return {Figure::regular({50, 48}, 51, 5, 180), rgb(0x77879c), steel};
        case GemKind::durability:
            return {Figure::chamfered({8, 8, 84, 84}, 18, 18), rgb(0x2f9486), steel};
        case GemKind::mana: return {crystal, rgb(0x30a4ff), steel};
        case GemKind::spent_mana: return {crystal, rgb(0x141c30), {rgb(0x1c2433), rgb(0x66748c)}};
        case GemKind::cost: break;
    }
    return {Figure::regular(middle, 50, 6), rgb(0x2478e4), gilt};
}

/// From the centre, as parts of the width and the height.
Point gem_anchor(GemKind kind, FaceForm form) {
    const bool on_card = form == FaceForm::card;
    const Point corner = on_card ? Point{0.4F, 0.435F} : Point{0.38F, 0.39F};
    switch (kind) {
        case GemKind::attack: return {-corner.x, corner.y};
        case GemKind::health:
        case GemKind::durability: return corner;
        case GemKind::armor: return {corner.x + 0.04F, on_card ? 0.24F : 0.04F};
        case GemKind::cost:
        case GemKind::mana:
        case GemKind::spent_mana: break;
    }
    return form == FaceForm::button ? Point{0, -0.44F}
                                    : Point{-corner.x + 0.01F, -corner.y + 0.015F};
}

}  // namespace

Placing gem_placing(GemKind kind, FaceForm form, const Stance& stance) {
    const Box box = stance.pose.box();
    const Size rest = stance.rest.size;
    // On a card, gems shrink less than it does, so that they can be read in the hand.
    float side = std::min(rest.width * 0.34F, 13 + rest.width * 0.155F);
    if (form != FaceForm::card) side = rest.width * (form == FaceForm::button ? 0.39F : 0.35F);
    side = 2 * std::round(side / 2);
    const Point anchor = gem_anchor(kind, form);
    const Point centre = box.at({anchor.x * box.size.width, anchor.y * box.size.height});
    return {{centre, {side * box.size.width / rest.width, side * box.size.height / rest.height}},
            {centre, {side, side}}};
}

int gem_margin(int side) {
    return 2 + side / 4;
}

Image render_gem(const Fonts& fonts, const Gem& gem, int side) {
    Sketch sketch({100, 100}, {side, side}, gem_margin(side));
    const Stone stone = stone_for(gem.kind);
    sketch.jewel(stone.figure, stone.colour, 5.5F, stone.setting);
    if (gem.trend != Trend::level) {
        // A better cost is a lower one.
        const bool is_up = (gem.trend == Trend::better) != (gem.kind == GemKind::cost);
        const Figure arrow =
            Figure::regular({gem.kind == GemKind::health ? 10.F : 90.F, is_up ? 10.F : 2.F}, 21, 3,
                            is_up ? 0 : 180);
        sketch.fill(arrow.inset(-4), colours::night);
        sketch.fill(arrow, gem.trend == Trend::better ? colours::good : colours::bad);
    }
    if (gem.number) {
        const std::string figures = std::to_string(*gem.number);
        sketch.text(fonts, {{figures}}, {0, 0, 100, 98},
                    {.font = Font::menu_bold,
                     .size = figures.size() > 1 ? 50.F : 58.F,
                     .colour = gem.ink,
                     .wrap = false,
                     .min_size = 20,
                     .outline = 4.2F});
    }
    return std::move(sketch.image);
}

}  // namespace cardhall::ui
