#pragma once

#include <array>

#include "engine/core/art.hpp"
#include "ui/gfx/canvas.hpp"
#include "ui/platform/clock.hpp"

namespace cardhall::ui {

/// Bursts and projectiles. Each speck's place is a function of the time alone, so nothing is kept
/// for it; the bursts share a fixed pool, in which the oldest gives way.
class Particles {
public:
    /// `reach` is about how far the specks fly.
    void burst(Flourish flourish, Point at, Time now, float reach = 70);
    void shoot(Flourish flourish, Point from, Point to, Time now, Time flight);

    [[nodiscard]] bool busy(Time now) const;
    void draw(Canvas& canvas, Time now) const;

private:
    struct Spray {
        Flourish flourish = Flourish::sparks;
        Time start{0};
        Time life{0};
        Point at;
        std::optional<Point> from;  ///< of a projectile
        float reach = 0;
        std::uint32_t seed = 0;
    };

    static void draw_burst(Canvas& canvas, const Spray& spray, float part);
    static void draw_shot(Canvas& canvas, const Spray& spray, float part);

    std::array<Spray, 24> sprays_{};
    std::uint32_t made_ = 0;
};

}  // namespace cardhall::ui
