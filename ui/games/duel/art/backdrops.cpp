#include "ui/games/duel/art/backdrops.hpp"

#include "engine/core/hash.hpp"
#include "ui/scene/sketch.hpp"

namespace cardhall::ui {
namespace {

/// One pixel of a scene. The picture is one unit high; x is 0 in its middle and y is 0 at its top.
struct Texel {
    float x;
    float y;
    std::uint32_t seed;
    float pixel;  ///< its size

    [[nodiscard]] float away(Point from) const { return length(Point{x, y} - from); }
    [[nodiscard]] float cloud(float across, float down) const {
        return noise({x * across, y * down}, seed, 4);
    }
    [[nodiscard]] float wander(float rate, int layer, int octaves = 3) const {
        return noise({x * rate, static_cast<float>(layer) * 7}, seed, octaves) - 0.5F;
    }
    /// 1 where `depth` is positive, with an edge one pixel soft.
    [[nodiscard]] float within(float depth) const { return clamp_unit(depth / pixel + 0.5F); }
    [[nodiscard]] float sky() const {
        return 0.86F - 0.72F * away({0, 0.5F}) + 0.42F * (cloud(3, 5) - 0.5F);
    }
    [[nodiscard]] float beams(Point from, float rate) const {
        const Point offset = Point{x, y} - from;
        return smooth_step(0.35F, 0.75F,
                           noise(offset * (rate / (length(offset) + 0.001F)), seed, 2));
    }
    /// Lays land of `shade` under the line `top`, with mist gathering below its crest.
    [[nodiscard]] float land(float light, float top, float shade) const {
        return mix(light, shade + 0.1F * smooth_step(0.03F, 0, y - top) + 0.25F * (y - top) * shade,
                   within(y - top));
    }
    /// The offset from the nearest of a row of things `spacing` apart, and a number for that one.
    [[nodiscard]] std::pair<float, float> row(float spacing, int layer) const {
        const float place = x / spacing + chance(seed, layer, 9);
        const int which = nearest_int(place);
        return {(place - static_cast<float>(which)) * spacing, chance(seed, which, layer)};
    }
};

float peaks_light(const Texel& texel) {
    float light = texel.sky() + 0.05F;
    for (int layer = 0; layer < 3; ++layer) {
        const auto near = static_cast<float>(layer);
        const auto [offset, height] = texel.row(0.42F + 0.13F * near, layer);
        const float tent = 1 - std::abs(offset) / (0.21F + 0.065F * near);
        const float top = 0.68F + 0.15F * near - tent * (0.14F + 0.24F * height) / (1 + near / 2) +
                          0.07F * texel.wander(14, layer);
        light = texel.land(light, top, 0.4F - 0.15F * near + (offset < 0 ? 0.05F : 0));
    }
    return light;
}

float volcano_light(const Texel& texel) {
    const float side = texel.seed % 2 == 0 ? 0.42F : -0.42F;
    float light = texel.sky() + 0.5F * smooth_step(0.36F, 0, texel.away({side, 0.42F}));
    const float top = 0.4F + 1.1F * std::max(std::abs(texel.x - side), 0.06F);
    light = texel.land(light, std::min(top, 0.82F) + 0.05F * texel.wander(12, 0), 0.12F);
    const float lava = smooth_step(0.035F, 0, std::abs(texel.cloud(6, 4) - 0.5F));
    return light + 0.65F * lava * texel.within(texel.y - std::min(top, 0.82F) - 0.03F);
}

float forest_light(const Texel& texel) {
    float light = texel.sky() + 0.16F * texel.beams({-0.5F, -0.4F}, 12);
    for (int layer = 0; layer < 3; ++layer) {
        const auto near = static_cast<float>(layer);
        const auto [offset, girth] = texel.row(0.17F + 0.17F * near, layer);
        const float half = (0.008F + 0.012F * girth) * (1 + near) * (0.8F + texel.y * texel.y);
        const float lean = (girth - 0.5F) * 0.09F * (texel.y - 0.5F);
        // The trunks thin out to a clearing, for the figure to stand in.
        const float density = smooth_step(0.12F, 0.6F, std::abs(texel.x));
        light = mix(light, light * (0.76F - 0.2F * near),
                    density * texel.within(half - std::abs(offset + lean)));
    }
    light = mix(light, 0.13F, texel.within(0.42F * texel.cloud(11, 11) - 0.08F - texel.y));
    return texel.land(light, 0.9F + 0.12F * texel.wander(9, 5), 0.08F);
}

float waves_light(const Texel& texel) {
    float light = texel.sky() + 0.06F;
    for (int layer = 0; layer < 5; ++layer) {
        const auto near = static_cast<float>(layer);
        const float swell =
            std::abs(std::sin(texel.x * (17 - 2.6F * near) + 9 * chance(texel.seed, layer)));
        const float top = 0.56F + 0.085F * near + swell * (0.025F + 0.016F * near);
        const float foam = 0.38F * smooth_step(0.035F, 0, texel.y - top);
        light = mix(light, 0.46F - 0.08F * near + foam, texel.within(texel.y - top));
    }
    return light;
}

float reef_light(const Texel& texel) {
    float light =
        0.8F - 0.5F * texel.y - 0.35F * std::abs(texel.x) + 0.2F * texel.beams({0, -0.5F}, 11);
    light += 0.25F * smooth_step(0.04F, 0, std::abs(texel.cloud(6, 16) - 0.5F)) *
             smooth_step(0.3F, 0, texel.y);
    for (int layer = 0; layer < 2; ++layer) {
        const auto near = static_cast<float>(layer);
        const auto [offset, height] = texel.row(0.09F + 0.05F * near, layer);
        const float sway = 0.016F * std::sin(texel.y * 24 + height * 30);
        const float tip = 0.9F - height * (0.15F + 0.85F * std::abs(texel.x));
        const float half = std::min(0.02F, (texel.y - tip) * 0.09F);
        light = mix(light, 0.27F - 0.17F * near, texel.within(half - std::abs(offset + sway)));
    }
    return texel.land(light, 0.9F + 0.16F * texel.wander(7, 4), 0.08F);
}

float storm_light(const Texel& texel) {
    float light = 0.08F + 0.62F * smooth_step(0.25F, 0.8F, texel.cloud(3, 7)) - 0.12F * texel.y;
    for (const float side : {-0.46F, 0.44F}) {
        const float path = side + 0.3F * (noise({texel.y * 5, side * 20}, texel.seed, 4) - 0.5F);
        const float away = std::abs(texel.x - path);
        light += 0.4F * smooth_step(0.1F, 0, away) + 0.6F * texel.within(0.006F - away);
    }
    return texel.land(light, 0.9F + 0.1F * texel.wander(4, 1), 0.07F);
}

float stars_light(const Texel& texel) {
    float light = 0.04F + 0.3F * texel.y + 0.4F * smooth_step(0.4F, 0.85F, texel.cloud(2.5F, 3));
    const int column = nearest_int(texel.x * 13);
    const int line = nearest_int(texel.y * 13);
    const Point star{
        static_cast<float>(column) + 0.7F * chance(texel.seed, column, line) - 0.35F,
        static_cast<float>(line) + 0.7F * chance(texel.seed + 1, column, line) - 0.35F};
    light +=
        chance(texel.seed + 2, column, line) * texel.within(0.005F - texel.away(star * (1.F / 13)));
    const Point moon{texel.seed % 2 == 0 ? 0.36F : -0.36F, 0.24F};
    light += 0.3F * smooth_step(0.4F, 0.1F, texel.away(moon));
    light = mix(light, 1.08F - 0.35F * texel.cloud(12, 12), texel.within(0.15F - texel.away(moon)));
    return texel.land(light, 0.86F + 0.16F * texel.wander(3, 2), 0.07F);
}

float cavern_light(const Texel& texel) {
    float light = texel.sky() + 0.1F;
    for (int layer = 0; layer < 3; ++layer) {
        const auto near = static_cast<float>(layer);
        const auto [offset, reach] = texel.row(0.09F + 0.04F * near, layer);
        const float spike = reach * 0.17F * (1 - std::abs(offset) / (0.045F + 0.02F * near));
        const float opening = 0.36F + 0.09F * near - 0.55F * texel.x * texel.x - spike;
        light = mix(light, 0.3F - 0.13F * near + 0.14F * texel.cloud(14, 7),
                    texel.within((std::abs(texel.y - 0.52F) - opening) * 0.5F));
    }
    return light;
}

float ruins_light(const Texel& texel) {
    float light = texel.sky() + 0.12F * texel.beams({0.5F, -0.3F}, 9);
    const auto [far, height] = texel.row(0.11F, 0);
    light = texel.land(light, 0.58F + 0.2F * height + (std::abs(far) > 0.03F ? 0.06F : 0), 0.38F);
    const float bay = std::abs(std::fmod(std::abs(texel.x) + 0.42F, 0.84F) - 0.42F);
    const float stone = length({bay, std::min(0.F, texel.y - 0.42F)}) - 0.37F;
    const float joint = std::fmod(texel.y, 0.1F) < 0.012F ? 0.06F : 0;
    light = mix(light,
                0.1F + 0.16F * texel.cloud(12, 12) + 0.2F * smooth_step(0.025F, 0, stone) - joint,
                texel.within(stone));
    return texel.land(light, 0.9F + 0.05F * texel.wander(16, 3), 0.1F);
}

float dunes_light(const Texel& texel) {
    const Point sun{texel.seed % 2 == 0 ? 0.34F : -0.34F, 0.44F};
    float light = 0.25F + 0.85F * texel.y + 0.25F * (texel.cloud(2, 14) - 0.5F);
    light = mix(light, 1, texel.within(0.17F - texel.away(sun)));
    for (int layer = 0; layer < 4; ++layer) {
        const auto near = static_cast<float>(layer);
        const float roll = std::sin(texel.x * 4.5F + 2.4F * near + 6 * chance(texel.seed, 0));
        light = texel.land(light, 0.62F + 0.1F * near + 0.05F * roll, 0.5F - 0.12F * near);
    }
    return light;
}

float rays_light(const Texel& texel) {
    const float away = texel.away({0, 0.5F});
    const float ring = std::min(std::abs(away - 0.44F), std::abs(away - 0.48F) + 0.003F);
    return 0.8F - 0.9F * away + 0.3F * texel.beams({0, 0.5F}, 6) +
           0.3F * texel.within(0.005F - ring);
}

float vortex_light(const Texel& texel) {
    const float away = texel.away({0, 0.5F});
    const Point wound = rotated({texel.x, texel.y - 0.5F}, 560 * std::sqrt(away));
    return 0.62F - 0.75F * away + 0.55F * smooth_step(0.3F, 0.75F, noise(wound * 4, texel.seed, 3));
}

/// In the order of `Backdrop`.
constexpr std::array<float (*)(const Texel&), enum_count<Backdrop>> backdrop_lights{
    peaks_light, volcano_light, forest_light, waves_light, reef_light, storm_light,
    stars_light, cavern_light,  ruins_light,  dunes_light, rays_light, vortex_light};

}  // namespace

Backdrop backdrop_named(std::string_view name) {
    return enum_named<Backdrop>(name).value_or(
        enum_values<Backdrop>[hash_after(0, name) % enum_count<Backdrop>]);
}

Mask render_backdrop(Backdrop backdrop, std::uint32_t seed, PixelSize size) {
    Mask mask(size);
    const float pixel = 1 / static_cast<float>(std::max(size.height, 1));
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            const float across = static_cast<float>(2 * x + 1 - size.width) / 2;
            mask.at(x, y) = backdrop_lights[index_of(backdrop)](
                {across * pixel, (static_cast<float>(y) + 0.5F) * pixel, seed, pixel});
        }
    }
    return mask;
}

}  // namespace cardhall::ui
