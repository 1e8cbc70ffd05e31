#pragma once

#include <map>

#include "ui/gfx/canvas.hpp"
#include "ui/scene/composer.hpp"
#include "ui/scene/pose.hpp"
#include "ui/scene/sketch.hpp"

namespace cardhall::ui {

/// Pictures that are too dear to paint during a frame. Each is composed on another thread, at the
/// size in pixels and the angle at which it will rest, so that at rest it is only copied. Until it
/// is ready, the nearest one of the same subject stands in.
class PictureCache {
public:
    /// Paints a subject at a size, on the picture cache's thread.
    using Paint = std::function<Sketch(PixelSize)>;

    /// `budget` is in bytes, at one pixel to a table pixel.
    PictureCache(Canvas& canvas, std::size_t budget);

    struct Hung {
        Sprite sprite;
        float angle = 0;
        [[nodiscard]] std::size_t bytes() const { return sprite.bytes(); }
    };

    /// The picture, or else its stand-in, or else null. It is good until the frame ends.
    /// `painter()` gives the `Paint`, if it is needed.
    [[nodiscard]] const Hung* best(const std::string& subject, const Box& rest,
                                   const auto& painter) {
        if (const Hung* exact = find(subject, rest)) return exact;
        order(subject, rest, painter(), Order::for_this_frame);
        return nearest(subject, rest);
    }
    /// Whether there is a picture of `subject` at any size.
    [[nodiscard]] bool has(const std::string& subject) {
        catch_up();
        return nearest(subject, {}) != nullptr;
    }
    /// Returns false if there was nothing to draw yet.
    bool draw(const std::string& subject, const Placing& placing, Look look, const auto& painter) {
        const Hung* hung = best(subject, placing.rest, painter);
        if (hung == nullptr) return false;
        canvas_.draw(hung->sprite,
                     {placing.box.centre, placing.box.size, placing.box.angle - hung->angle}, look);
        return true;
    }
    /// Composes something that will be wanted soon, once nothing is wanted now.
    void prepare(const std::string& subject, const Box& rest, const auto& painter) {
        if (!find(subject, rest)) order(subject, rest, painter(), Order::ahead);
    }

    /// Whether anything drawn in this frame was a stand-in, so that a later frame will look better.
    [[nodiscard]] bool busy() const { return unsettled_frame_ == canvas_.frame(); }
    /// Blocks until what has been asked for is composed.
    void wait() { composer_.wait(); }

private:
    enum class Order : std::uint8_t { for_this_frame, ahead };
    struct Want {
        std::string subject;
        float angle = 0;
        std::uint64_t until_frame = 0;
    };
    /// The keys under which one subject has been hung.
    struct Versions {
        std::vector<std::string> keys;
        [[nodiscard]] static std::size_t bytes() { return 2048; }
    };

    [[nodiscard]] std::string key_of(const std::string& subject, const Box& rest) const;
    const Hung* find(const std::string& subject, const Box& rest);
    const Hung* nearest(const std::string& subject, const Box& rest);
    void order(const std::string& subject, const Box& rest, Paint paint, Order when);
    Sprite compose(const std::string& subject, PixelSize size, float angle, const Paint& paint);
    void catch_up();

    Canvas& canvas_;
    std::size_t budget_;
    Cache<Hung> hung_;
    Cache<Versions> versions_;
    std::map<std::string, Want> wants_;
    std::uint64_t caught_up_frame_ = 0;
    std::optional<std::uint64_t> unsettled_frame_;
    Cache<Sketch> upright_;  ///< what turned pictures are made from; the composer's thread's alone
    Composer composer_;      ///< last, so that its thread stops first
};

}  // namespace cardhall::ui
