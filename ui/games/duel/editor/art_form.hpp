#pragma once

#include "ui/games/duel/art/card_painter.hpp"
#include "ui/games/duel/editor/editor_context.hpp"

namespace cardhall::ui::editor {

/// How a card looks and sounds.
class ArtForm {
public:
    explicit ArtForm(EditorContext& context)
        : context_(context),
          app_(context.app),
          painter_(app_.drawing.canvas, app_.drawing.painter) {}

    /// `face` is the card's, to show each backdrop with.
    void draw(Widgets& widgets, Rect area, const FaceSpec& face, Time now);
    void use_picture(const Path& file);

private:
    void draw_glyphs(Widgets& widgets, Rect area);
    void draw_backdrops(Widgets& widgets, Rect area, FaceSpec face);
    void draw_lights(Widgets& widgets, Rect area, Light shown);
    void draw_word(Widgets& widgets, Rect rect, const design::Field& field, Time now);

    EditorContext& context_;
    AppContext& app_;
    CardPainter painter_;
    std::vector<std::pair<std::string_view, std::string>> glyphs_;  ///< each name, and it folded
    std::string search_;
    std::vector<std::string_view> found_;
    float offset_ = 0;
    bool is_sound_new_ = false;
};

}  // namespace cardhall::ui::editor
