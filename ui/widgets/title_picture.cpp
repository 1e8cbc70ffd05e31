#include "ui/widgets/title_picture.hpp"

namespace cardhall::ui {
namespace {

constexpr Point vanishing_point{880, 300};
constexpr int arch_count = 5;
// Of the nearest arch, from the vanishing point. The others are the same, farther away.
constexpr float arch_half_width = 400;
constexpr float floor_level = 450;
constexpr Point rose_centre{0, -76};
constexpr Colour hall_haze = rgb(0xe8a860);
constexpr std::array hall_dyes{rgb(0x922a1a), rgb(0x1c5a98), rgb(0x2e7034), rgb(0x5a3288)};

float nearness_of(int arch) {
    return 1 / (1 + 0.5F * static_cast<float>(arch));
}

/// How far `point` is outside a pointed arch whose curve begins at y = 0.
float outside_arch(Point point, float half_width) {
    const float across = std::abs(point.x) + 0.6F * half_width;
    return length({across, std::min(point.y, 0.F)}) - 1.6F * half_width;
}

/// The distance from the nearest whole number.
float from_whole(float value) {
    return std::abs(value - std::floor(value + 0.5F));
}

/// One pixel of the hall, measured from the vanishing point.
struct HallPixel {
    Point at;
    float size;

    [[nodiscard]] float within(float depth) const { return clamp_unit(depth / size + 0.5F); }

    [[nodiscard]] Colour rose_window(Colour wall) const {
        const Point offset = at - rose_centre;
        const float away = length(offset);
        if (away > 96) return wall;
        const float turn = (std::atan2(offset.y, offset.x) / pi + 1) * 6;
        const float aside = from_whole(turn) * away * pi / 6;
        const float between = from_whole(turn + 0.5F) * away * pi / 6;
        const float petal = away < 56 ? std::max(aside - away * 0.25F + 1.4F, 23 - away)
                                      : length({aside, away - 56}) - 12.6F;
        const float roundel = length({between, away - 75}) - 8;
        const Colour glass = hall_dyes.at(static_cast<std::size_t>(nearest_int(turn)) % 4);
        Colour colour = mix(wall, rgb(0x3a2618), within(92 - away));
        colour = mix(colour, rgb(0xffd890), within(1.2F - std::abs(away - 88)));
        colour = mix(colour, mix(glass.lit(2.1F), rgb(0xfff4d0), smooth_step(70, 0, away)),
                     within(-petal));
        return mix(colour, rgb(0xfff0c0), within(-std::min(roundel, away - 19)));
    }

    [[nodiscard]] Colour end_wall() const {
        const Colour wall =
            mix(rgb(0x5a3c30), hall_haze, 0.55F * smooth_step(230, 30, length(at - rose_centre)));
        const float bay = std::abs(at.x) < 30 ? at.x : std::abs(at.x) - 60;
        const float lancet = std::max(outside_arch({bay, at.y - 56}, 19), at.y - 112);
        return mix(rose_window(wall), mix(rgb(0xfff4d0), rgb(0xffb860), smooth_step(20, 120, at.y)),
                   within(-lancet) * within(std::abs(bay) - 0.8F));
    }

    [[nodiscard]] Colour floor() const {
        const float nearness = at.y / floor_level;
        const float across = at.x / nearness;
        const float depth = 7 / nearness;
        const float joint = std::min(from_whole(across / 130) * 130 * nearness,
                                     from_whole(depth) * at.y * nearness / 7);
        const float tile = chance(2, nearest_int(across / 130 - 0.5F), nearest_int(depth - 0.5F));
        Colour colour =
            mix(rgb(0x1a1a28), rgb(0x2e2a38), tile).lit(mix(0.5F, 1, within(joint - 0.6F)));
        const float edge = (170 - std::abs(across)) * nearness;
        colour = mix(colour, rgb(0x5a1420), within(edge));
        colour = mix(colour, rgb(0xb08838), within(3 * nearness - std::abs(edge - 16 * nearness)));
        const float shine =
            smooth_step(520, 0, std::abs(across)) * smooth_step(1.1F, 0.2F, nearness);
        return mix(colour, hall_haze, 0.55F * shine * shine);
    }

    /// `point` is in the wall's own measure.
    [[nodiscard]] Colour banner(Colour wall, Point point, int arch) const {
        const float nearness = nearness_of(arch);
        const float half = arch == 1 ? 52 : 32;
        const Point offset{std::abs(point.x) - (arch == 1 ? 530.F : 488.F), point.y + 170};
        const float outside = std::max({std::abs(offset.x) - half, -420 - offset.y,
                                        (offset.y - 190 + std::abs(offset.x) * 0.9F) * 0.74F});
        if (outside > 16) return wall;
        const int which = (arch - 1) * 2 + (point.x < 0 ? 0 : 1);
        const Colour cloth = hall_dyes.at(static_cast<std::size_t>(which));
        const float diamond = std::abs(offset.x) + std::abs(offset.y - 40) * 0.62F - half * 0.56F;
        const float gold = std::min(
            {std::abs(outside + 8) - 1.8F, std::abs(diamond) - 2.2F, diamond + half * 0.3F});
        const float fold = 0.85F + 0.2F * std::sin(offset.x * 0.17F + offset.y * 0.008F);
        return mix(wall.lit(mix(0.55F, 1, smooth_step(0, 16, outside))),
                   mix(cloth, colours::gold, within(-gold * nearness))
                       .lit(fold * smooth_step(-620, 200, offset.y)),
                   within(-outside * nearness));
    }

    [[nodiscard]] Colour wall(int arch, float from_edge) const {
        const float nearness = nearness_of(arch);
        const Point point = at * (1 / nearness);
        const int course = nearest_int(point.y / 58);
        const float along = point.x / 124 + chance(3, course);
        const float joint =
            std::min(from_whole(along + 0.5F) * 124, from_whole(point.y / 58 + 0.5F) * 58);
        float light = (0.72F + 0.2F * chance(4, nearest_int(along), course) +
                       0.3F * noise(point * 0.035F, 5, 2)) *
                      mix(0.6F, 1, smooth_step(0, 3.5F, joint));
        // Three shafts of stone run round the opening.
        if (from_edge < 54)
            light = 0.45F + 1.0F * std::sqrt(1 - 2 * from_whole(from_edge / 18 + 0.4F));
        if (from_edge < 62 && std::abs(point.y + 20) < 14) light = 1.35F - 0.03F * (point.y + 20);
        const float far = static_cast<float>(arch) / arch_count;
        Colour stone = mix(rgb(0x161a2c), rgb(0x6a4a3c), far).lit(light);
        stone = mix(stone, hall_haze, (0.2F + 0.5F * far) * smooth_step(16, -4, from_edge));
        stone = stone.lit(mix(1, 0.42F, smooth_step(40, arch == 0 ? 420 : 260, from_edge)));
        return arch == 1 || arch == 2 ? banner(stone, point, arch) : stone;
    }

    [[nodiscard]] Colour colour() const {
        // From the nearest arch on, until one fills the pixel.
        Colour sum{.alpha = 0};
        const auto put_behind = [&](Colour behind, float cover) {
            const float share = cover * (1 - sum.alpha);
            sum = {sum.red + behind.red * share, sum.green + behind.green * share,
                   sum.blue + behind.blue * share, sum.alpha + share};
        };
        for (int arch = 0; arch <= arch_count && sum.alpha < 0.999F; ++arch) {
            const float nearness = nearness_of(arch);
            const float above = within(floor_level * nearness - at.y);
            const float from_edge =
                outside_arch(at * (1 / nearness) + Point{0, 20}, arch_half_width);
            const float cover = arch == arch_count ? above : above * within(from_edge * nearness);
            if (cover > 0)
                put_behind(arch == arch_count ? end_wall() : wall(arch, from_edge), cover);
        }
        if (sum.alpha < 0.999F) put_behind(floor(), 1);

        const Point offset = at - rose_centre;
        const float away = length(offset) + 1;
        const float beam =
            away > 640 ? 0 : smooth_step(0.4F, 0.8F, noise(offset * (7 / away), 6, 2));
        const float glow = smooth_step(640, 0, away);
        return mix(sum, rgb(0xffd498),
                   glow * glow * (0.1F + 0.2F * beam * smooth_step(70, 150, away)));
    }
};

void paint_sconce(Sketch& sketch, Point at, float nearness) {
    sketch.glow(Figure::circle(at, 1), 170 * nearness, rgb(0xff9838, 0.42F));
    sketch.fill(
        Figure::line(at + Point{0, 30} * nearness, at + Point{0, 70} * nearness, 3 * nearness),
        rgb(0x1c120c));
    sketch.fill(Figure::arch(Rect::around(at + Point{0, 24} * nearness, Size{44, 20} * nearness), 1,
                             18 * nearness),
                {rgb(0xb08838), rgb(0x2c1c0c)});
    for (int lick = 0; lick < 4; ++lick) {
        const auto up = static_cast<float>(lick);
        sketch.glow(Figure::circle(at + Point{std::sin(up * 2) * 2, 6 - up * 8} * nearness,
                                   (8 - 2.4F * up) * nearness),
                    11 * nearness, mix(rgb(0xfff4c0), rgb(0xffa030), up / 3));
    }
}

void paint_hall(Sketch& sketch) {
    const float pixel = 1 / sketch.scale();
    sketch.recolour([&](Point point, Colour) {
        const float grain = 0.975F + 0.05F * chance(5, nearest_int(2 * point.x / pixel),
                                                    nearest_int(2 * point.y / pixel));
        Colour colour = HallPixel{point - vanishing_point, pixel}.colour().lit(grain);
        colour.alpha = 1;
        return colour;
    });
    for (int arch = 3; arch > 0; --arch) {
        const float across = arch == 1 ? 530 : 500 - 8 * static_cast<float>(arch);
        for (const float side : {-across, across})
            paint_sconce(sketch, vanishing_point + Point{side, 110} * nearness_of(arch),
                         nearness_of(arch));
    }
    for (int mote = 0; mote < 70; ++mote) {
        const Point at =
            vanishing_point + rotated({420 * chance(8, mote, 0), 0}, 360 * chance(8, mote, 1));
        sketch.glow(Figure::circle(at, chance(8, mote, 2)), 3,
                    rgb(0xffe4b0, 0.7F * chance(8, mote, 3)));
    }
}

}  // namespace

Scenery title_picture() {
    return {"hall", rgb(0x10121e), paint_hall};
}

}  // namespace cardhall::ui
