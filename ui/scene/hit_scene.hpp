#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {

/// From the bottom up. ImGui is above them all, as an `Overlay`.
enum class Layer : std::uint8_t {
    backdrop,
    cards,     ///< and seats
    dragged,   ///< and the targeting arrow; nothing here takes the pointer
    controls,  ///< buttons, the timer and floating numbers
    dialog,
};

/// What a shape does with the pointer.
enum class Role : std::uint8_t {
    decoration,   ///< lets it through
    target,       ///< takes it, except during a drag
    drop_target,  ///< a target that is also a legal place for what is being dragged
    drop_zone,    ///< a legal place for what is being dragged; otherwise lets it through
    blocker,      ///< stops it, and answers nothing
};

enum class Outline : std::uint8_t { rectangle, ellipse };

/// What is where, for the pointer. Its user fills it afresh each frame, with any type as `Id`.
template <class Id>
class HitScene {
public:
    struct Shape {
        Id id{};
        Box box;
        Role role = Role::decoration;
        Layer layer = Layer::cards;
        int order = 0;  ///< higher is nearer the top of its layer; of equals, the last added is
        Outline outline = Outline::rectangle;

        [[nodiscard]] bool contains(Point point) const {
            const Point offset = box.offset_of(point);
            const Point part{2 * offset.x / box.size.width, 2 * offset.y / box.size.height};
            return outline == Outline::ellipse ? dot(part, part) <= 1
                                               : std::abs(part.x) <= 1 && std::abs(part.y) <= 1;
        }
    };

    void clear() { shapes_.clear(); }
    void add(Shape shape) { shapes_.push_back(std::move(shape)); }
    [[nodiscard]] const std::vector<Shape>& shapes() const { return shapes_; }

    /// What a hover, press or click at `point` is on.
    [[nodiscard]] std::optional<Id> target_at(Point point) const {
        return topmost(point, Role::target);
    }
    /// What a drop at `point` would land on.
    [[nodiscard]] std::optional<Id> drop_at(Point point) const {
        return topmost(point, Role::drop_zone);
    }

    /// A point at which the pointer reaches `shape`, unless it is hidden.
    [[nodiscard]] std::optional<Point> point_on(const Shape& shape) const {
        const Size size = shape.box.size;
        for (const Point offset : {Point{}, Point{16 - size.width / 2, 0},
                                   Point{0, 4 - size.height / 2}, Point{0, size.height / 2 - 6}}) {
            if (target_at(shape.box.at(offset)) == shape.id) return shape.box.at(offset);
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] std::optional<Id> topmost(Point point, Role sought) const {
        const Shape* top = nullptr;
        for (const Shape& shape : shapes_) {
            const bool takes = shape.role == sought || shape.role == Role::drop_target ||
                               shape.role == Role::blocker;
            if (!takes || shape.layer == Layer::dragged || !shape.contains(point)) continue;
            if (!top || std::tie(shape.layer, shape.order) >= std::tie(top->layer, top->order)) {
                top = &shape;
            }
        }
        if (!top || top->role == Role::blocker) return std::nullopt;
        return top->id;
    }

    std::vector<Shape> shapes_;
};

}  // namespace cardhall::ui
