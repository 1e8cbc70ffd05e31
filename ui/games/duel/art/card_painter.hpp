#pragma once

#include <span>

#include "ui/games/duel/art/face_composer.hpp"
#include "ui/games/duel/art/gems.hpp"
#include "ui/scene/painter.hpp"

namespace cardhall::ui {

/// Draws the faces of Duel's cards, and their gems.
class CardPainter {
public:
    CardPainter(Canvas& canvas, Painter& painter);

    /// With its gems where `gem_placing` says. Past half a flip, it is the back that shows.
    void draw(const FaceSpec& spec, FaceForm form, const Stance& stance,
              std::span<const Gem> gems = {}, Look look = {}) const;
    /// On its own, in a square box: a mana crystal, say.
    void draw_gem(const Gem& gem, const Placing& placing, Look look = {}) const;
    /// Whether `draw` has more to show than a blank.
    [[nodiscard]] bool is_ready(const FaceSpec& spec, FaceForm form, Size size) const;
    /// Composes ahead what will soon be drawn.
    void prepare(const FaceSpec& spec, FaceForm form, Size size) const;

private:
    [[nodiscard]] PictureCache::Paint paint_of(const FaceSpec& spec, Design design) const;

    Canvas& canvas_;
    Painter& painter_;
    std::shared_ptr<FaceComposer>
        composer_;  ///< used only by the picture cache's jobs, which may outlive this
};

}  // namespace cardhall::ui
