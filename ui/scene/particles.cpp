#include "ui/scene/particles.hpp"

#include "ui/scene/animator.hpp"
#include "ui/scene/sketch.hpp"

namespace cardhall::ui {
namespace {

constexpr Time burst_time{620};

enum class Speck : std::uint8_t { mote, star, shard, leaf, puff, chip, bead };

struct SprayRecipe {
    Speck speck;
    Colour hot;
    Colour cool;
    float size;
    float fall;  ///< how far a speck drops in its life; negative rises
};

/// In the order of `Flourish`.
constexpr std::array<SprayRecipe, enum_count<Flourish>> spray_recipes{{
    {Speck::star, rgb(0xfff0b0), rgb(0xffb040), 22, 34},
    {Speck::mote, rgb(0xffc040), rgb(0xff5014), 30, -52},
    {Speck::bead, rgb(0xb8f0ff), rgb(0x38a0ff), 16, 64},
    {Speck::shard, rgb(0xffffff), rgb(0x8cd8ff), 28, 16},
    {Speck::shard, rgb(0xffffff), rgb(0xd8d070), 30, 0},
    {Speck::leaf, rgb(0xc8f060), rgb(0x40a838), 22, 30},
    {Speck::puff, rgb(0xb860f0), rgb(0x301050), 38, -26},
    {Speck::star, rgb(0xffffff), rgb(0xffe070), 28, -44},
    {Speck::bead, rgb(0xd0ff50), rgb(0x50b020), 18, -34},
    {Speck::shard, rgb(0xffffff), rgb(0xffa080), 34, 8},
    {Speck::chip, rgb(0xc0b098), rgb(0x6c5c4c), 18, 80},
}};

/// `point` runs from -1 to 1 each way, and `soft` is a pixel in those units.
Colour speck_colour(Speck speck, Point point, Colour colour, float soft) {
    const float x = std::abs(point.x);
    const float y = std::abs(point.y);
    const float away = length(point);
    const auto inside = [&](float depth) { return clamp_unit(depth / soft + 0.5F); };
    const Colour facet = colour.lit(point.y < 0 ? 1.1F : 0.75F);
    switch (speck) {
        case Speck::star:
            return mix(colour, colours::white, smooth_step(0.4F, 0, away))
                .faded(std::max(smooth_step(1.05F, 0.8F, std::sqrt(x) + std::sqrt(y)),
                                0.5F * smooth_step(0.7F, 0, away)));
        case Speck::shard: return facet.faded(inside(0.2F * (1 - x) - y));
        case Speck::leaf: return facet.faded(inside(0.42F * (1 - x * x) - y));
        case Speck::puff: return colour.faded(0.85F * smooth_step(1, 0.1F, away));
        case Speck::chip:
            return facet.faded(inside(0.62F - std::max(y, 0.7F * x + 0.45F * point.y)));
        case Speck::bead:
            return mix(colour, colours::white,
                       smooth_step(0.45F, 0, length(point + Point{0.3F, 0.3F})))
                .faded(inside(0.8F - away) * (0.55F + 0.5F * away));
        case Speck::mote: break;
    }
    return mix(colour, colours::white, smooth_step(0.36F, 0, away))
        .faded(smooth_step(1, 0.15F, away));
}

/// Sizes and angles come in steps, so that a few small sprites serve every burst.
void draw_speck(Canvas& canvas, Speck speck, Point at, float side, float angle, Colour colour) {
    side = std::max(1.F, std::round(side / 4)) * 4;
    const bool turns = speck == Speck::shard || speck == Speck::leaf || speck == Speck::chip;
    const int step = turns ? (nearest_int(angle / 15) % 12 + 12) % 12 : 0;
    const Look look{colours::white.faded(std::exchange(colour.alpha, 1.F))};
    canvas.draw_made(
        cache_key("speck", speck, step, colour), Box(at, {side, side}), look, [&](PixelSize size) {
            const float unit = 2 / static_cast<float>(size.width);
            const Point ahead = rotated({1, 0}, 15 * static_cast<float>(step));
            return shaded_sprite(size, 0, [&](Point pixel) {
                const Point point = pixel * unit - Point{1, 1};
                return speck_colour(speck, {dot(point, ahead), dot(point, {-ahead.y, ahead.x})},
                                    colour, unit);
            });
        });
}

float heading_of(Point offset) {
    return std::atan2(offset.y, offset.x) * 180 / pi;
}

}  // namespace

void Particles::burst(Flourish flourish, Point at, Time now, float reach) {
    ++made_;
    sprays_.at(made_ % sprays_.size()) = {flourish, now, burst_time, at, {}, reach, made_};
}

void Particles::shoot(Flourish flourish, Point from, Point to, Time now, Time flight) {
    ++made_;
    sprays_.at(made_ % sprays_.size()) = {flourish, now, flight, to, from, 0, made_};
}

bool Particles::busy(Time now) const {
    return std::ranges::any_of(sprays_,
                               [&](const Spray& spray) { return now < spray.start + spray.life; });
}

void Particles::draw_burst(Canvas& canvas, const Spray& spray, float part) {
    const SprayRecipe& recipe = spray_recipes.at(index_of(spray.flourish));
    if (part < 0.4F)
        draw_speck(canvas, Speck::mote, spray.at, 112, 0, recipe.hot.faded(0.9F - 2.25F * part));
    const int count = nearest_int(spray.reach / 4);
    for (int i = 0; i < count; ++i) {
        const float angle =
            (static_cast<float>(i) + chance(spray.seed, i, 0)) * 360 / static_cast<float>(count);
        const float own = part / mix(0.6F, 1, chance(spray.seed, i, 1));
        if (own >= 1) continue;
        const float flown =
            spray.reach * mix(0.4F, 1.2F, chance(spray.seed, i, 2)) * mix(0.2F, 1, ease_out(own));
        const float spin = recipe.speck == Speck::shard ? 0 : 300 * own;
        draw_speck(canvas, recipe.speck,
                   spray.at + rotated({flown, 0}, angle) + Point{0, recipe.fall * own * own},
                   recipe.size * mix(0.6F, 1.1F, chance(spray.seed, i, 3)) * (1 - 0.5F * own),
                   angle + spin,
                   (i % 2 == 0 ? recipe.hot : recipe.cool).faded(clamp_unit(2.5F * (1 - own))));
    }
}

void Particles::draw_shot(Canvas& canvas, const Spray& spray, float part) {
    const SprayRecipe& recipe = spray_recipes.at(index_of(spray.flourish));
    const Point path = spray.at - *spray.from;
    const float span = std::max(length(path), 1.F);
    const Point aside = rotated(path * (1 / span), path.x < 0 ? 90 : -90);
    const bool is_bolt = spray.flourish == Flourish::lightning;
    const auto along = [&](float way) {
        const float swerve =
            is_bolt ? 70 * (noise({way * span / 36, 0}, spray.seed) - 0.5F) : span * 0.12F;
        return *spray.from + path * way + aside * (swerve * std::sin(way * pi));
    };
    const int count = is_bolt ? nearest_int(part * span / 9) : 12;
    for (int i = count; i > 0; --i) {
        const float way = part - static_cast<float>(i) * (is_bolt ? 9.F : 12.F) / span;
        if (way < 0) continue;
        const float fresh = is_bolt ? 1 : 1 - static_cast<float>(i) / 14;
        const Point scatter = aside * ((1 - fresh) * 44 * (chance(spray.seed, i) - 0.5F));
        draw_speck(canvas, recipe.speck, along(way) + scatter, recipe.size * (0.5F + 0.7F * fresh),
                   heading_of(along(way + 0.01F) - along(way)),
                   (i % 2 == 0 ? recipe.hot : recipe.cool).faded(clamp_unit(1.5F * fresh)));
    }
    draw_speck(canvas, Speck::mote, along(part), 60, 0, recipe.cool);
    draw_speck(canvas, Speck::mote, along(part), 36, 0, recipe.hot);
}

void Particles::draw(Canvas& canvas, Time now) const {
    for (const Spray& spray : sprays_) {
        if (now < spray.start || now >= spray.start + spray.life) continue;
        const float part = std::chrono::duration<float>(now - spray.start) / spray.life;
        spray.from ? draw_shot(canvas, spray, part) : draw_burst(canvas, spray, part);
    }
}

}  // namespace cardhall::ui
