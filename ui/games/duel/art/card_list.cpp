#include "ui/games/duel/art/card_list.hpp"

#include "ui/games/duel/art/landscape.hpp"
#include "ui/games/duel/art/tones.hpp"

namespace cardhall::ui {

void paint_card_bar(const DrawContext& drawing, const duel::Pool& pool, DuelFaces& faces,
                    duel::CardId card, Rect rect, const BarLook& look) {
    Canvas& canvas = drawing.canvas;
    const duel::Definition& definition = pool[card];
    const Colour colour = frame_colour(pool[definition.faction]).lit(look.is_dim ? 0.4F : 1);
    const Colour ink = look.is_dim ? colours::muted : colours::ivory;
    const bool has_two_lines = rect.height >= 29;
    const float size = std::min(has_two_lines ? 12.5F : 14.F, rect.height - 5);
    const float gem = std::min(rect.height, 24.F);
    canvas.fill(rect, 5, {colour.lit(1.1F), colour.lit(0.6F)});
    if (look.is_lit) canvas.stroke(rect, 5, 1.5F, rgb(0xffe08c));
    faces.painter.draw_gem({GemKind::cost, definition.cost},
                           Box({rect.x + gem / 2, rect.centre().y}, {gem, gem}),
                           {.grey = look.is_dim});
    const TextStyle tag_style{.font = Font::menu_bold,
                              .size = size - 1,
                              .colour = rgb(0xffe08c),
                              .align = Align::end,
                              .wrap = false};
    const float tag = look.tag.empty() ? 0 : canvas.measure(look.tag, tag_style).width + 3;
    const Rect words{rect.x + gem + 2, rect.y, rect.width - gem - 5, rect.height};
    canvas.text(definition.name(drawing.catalogue.language()),
                {words.x, words.y, words.width - tag, words.height},
                {.size = size,
                 .colour = ink,
                 .align = Align::start,
                 .wrap = has_two_lines,
                 .min_size = std::min(size, 10.F),
                 .line_height = 1.1F});
    if (tag > 0) canvas.text(look.tag, words, tag_style);
}

std::string copies_tag(int copies) {
    return copies > 1 ? "×" + std::to_string(copies) : "";
}

void paint_enlarged(const DrawContext& drawing, const duel::Pool& pool, DuelFaces& faces,
                    duel::CardId card, Rect beside) {
    const float reach = 16 + zoomed_card_size.width / 2;
    const bool is_to_the_right = beside.centre().x < 560;
    const Point centre{is_to_the_right ? beside.right() + reach : beside.x - reach,
                       std::clamp(beside.centre().y, 310.F, 510.F)};
    drawing.canvas.glow({centre, zoomed_card_size}, 16, 22, colours::black.faded(0.8F));
    faces.draw(faces.printed(card), FaceForm::card, Pose{centre, zoomed_card_size});
    paint_notes(drawing, notes_on_words(pool, drawing.catalogue, faces.printed(card)),
                is_to_the_right ? centre.x + reach : centre.x - reach - note_width,
                centre.y - zoomed_card_size.height / 2);
}

void paint_emblem(const DrawContext& drawing, std::string_view glyph, Light light, const Box& box,
                  Look look) {
    if (!drawing.painter.draw(medallion(light), box, look))
        drawing.canvas.fill_circle(box.centre, box.size.width / 2, tones_of(light).at(0.3F));
    const Paint paint =
        look.grey ? Paint(colours::muted) : Paint(colours::white, tones_of(light).at(0.8F));
    drawing.canvas.glyph(glyph, box.centre, std::round(box.size.width * 0.62F), paint);
}

void paint_treasure(const DrawContext& drawing, const duel::Definition& treasure, const Box& box) {
    paint_emblem(drawing, treasure.art.glyph,
                 enum_named<Light>(treasure.art.light).value_or(Light::gold), box);
}

}  // namespace cardhall::ui
