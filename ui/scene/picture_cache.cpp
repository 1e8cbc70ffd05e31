#include "ui/scene/picture_cache.hpp"

#include <utility>

#include "engine/core/files.hpp"

namespace cardhall::ui {
namespace {

/// A picture smaller than this is painted at twice its size before it is turned, to stay sharp.
constexpr int finely_painted_height = 400;

}  // namespace

PictureCache::PictureCache(Canvas& canvas, std::size_t budget)
    : canvas_(canvas),
      budget_(budget),
      hung_(budget),
      versions_(2 * mebibyte),
      upright_(7 * mebibyte) {}

void PictureCache::catch_up() {
    const std::uint64_t previous = std::exchange(caught_up_frame_, canvas_.frame());
    if (previous == canvas_.frame()) return;
    const Viewport& viewport = canvas_.viewport();
    const Rect visible = viewport.visible();
    const float spare = visible.width * visible.height / (table_area.width * table_area.height);
    hung_.set_budget(scaled_budget(budget_, viewport.scale() * std::sqrt(spare)));
    hung_.begin_frame();
    for (Composer::Finished& done : composer_.collect()) {
        const auto want = wants_.extract(done.key);
        if (!want) continue;
        hung_.get(done.key, [&] { return Hung{std::move(done.sprite), want.mapped().angle}; });
        std::vector<std::string>& keys =
            versions_.get(want.mapped().subject, [] { return Versions{}; }).keys;
        if (std::ranges::count(keys, done.key) == 0) keys.push_back(done.key);
    }
    // What the last frame did not want was a size that the window passed through, or a card that
    // is no longer hovered.
    const auto is_stale = [&](const std::string& key) {
        return wants_.at(key).until_frame < previous;
    };
    for (const std::string& key : composer_.drop_if(is_stale)) wants_.erase(key);
}

std::string PictureCache::key_of(const std::string& subject, const Box& rest) const {
    return subject +
           cache_key(canvas_.viewport().to_pixels(rest.size), nearest_int(rest.angle * 20));
}

const PictureCache::Hung* PictureCache::find(const std::string& subject, const Box& rest) {
    catch_up();
    return hung_.find(key_of(subject, rest));
}

const PictureCache::Hung* PictureCache::nearest(const std::string& subject, const Box& rest) {
    Versions* versions = versions_.find(subject);
    if (!versions) return nullptr;
    std::erase_if(versions->keys, [this](const std::string& key) { return !hung_.peek(key); });
    const int height = canvas_.viewport().to_pixels(rest.size).height;
    const auto best = std::ranges::min_element(versions->keys, {}, [&](const std::string& key) {
        const Hung& hung = *hung_.peek(key);
        return std::pair(std::abs(hung.sprite.size().height - height),
                         std::abs(hung.angle - rest.angle));
    });
    return best == versions->keys.end() ? nullptr : hung_.find(*best);
}

void PictureCache::order(const std::string& subject, const Box& rest, Paint paint, Order when) {
    const PixelSize size = canvas_.viewport().to_pixels(rest.size);
    if (size.width <= 0 || size.height <= 0) return;
    const bool is_urgent = when == Order::for_this_frame;
    if (is_urgent) unsettled_frame_ = canvas_.frame();
    const std::string key = key_of(subject, rest);
    Want& want = wants_.try_emplace(key, Want{subject, rest.angle}).first->second;
    want.until_frame = std::max(want.until_frame, is_urgent ? canvas_.frame() : UINT64_MAX);
    composer_.request({key,
                       [this, subject, size, angle = rest.angle, paint = std::move(paint)] {
                           return compose(subject, size, angle, paint);
                       },
                       is_urgent});
}

Sprite PictureCache::compose(const std::string& subject, PixelSize size, float angle,
                             const Paint& paint) {
    if (angle == 0) {
        Sketch sketch = paint(size);
        return Sprite(std::move(sketch.image), sketch.margin());
    }
    const int fineness = size.height < finely_painted_height ? 2 : 1;
    const Sketch& upright = upright_.get(subject + cache_key(size), [&] {
        return paint({size.width * fineness, size.height * fineness});
    });
    const float swing = std::abs(std::sin(angle * pi / 180)) *
                        static_cast<float>(std::max(size.width, size.height)) / 2;
    const int margin = upright.margin() / fineness + nearest_int(swing) + 2;
    return Sprite(turned(upright.image, angle, static_cast<float>(fineness),
                         {size.width + 2 * margin, size.height + 2 * margin}),
                  margin);
}

}  // namespace cardhall::ui
