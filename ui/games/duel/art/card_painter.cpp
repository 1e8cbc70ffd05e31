#include "ui/games/duel/art/card_painter.hpp"

#include "ui/games/duel/art/tones.hpp"

namespace cardhall::ui {
namespace {

std::string face_key(const FaceSpec& spec, Design design) {
    const bool card = is_card(design);
    // A card's designs are one subject, so that any can stand in for another.
    std::string key =
        cache_key(card ? Design::large_card : design, spec.seed, spec.name, spec.colour, spec.frame,
                  spec.rarity, spec.glyph, spec.backdrop, spec.light, spec.image);
    if (!card) return key;
    // Two rooms may each have a card of this id and name, with different rules.
    add_to_key(key, spec.type_line, spec.short_type);
    for (const Span& span : spec.rules) add_to_key(key, span.text, span.bold);
    return key;
}

}  // namespace

CardPainter::CardPainter(Canvas& canvas, Painter& painter)
    : canvas_(canvas),
      painter_(painter),
      composer_(std::make_shared<FaceComposer>(canvas.fonts(), canvas.glyphs())) {}

PictureCache::Paint CardPainter::paint_of(const FaceSpec& spec, Design design) const {
    return [composer = composer_, spec, design](PixelSize size) {
        return composer->compose(spec, design, size);
    };
}

void CardPainter::draw(const FaceSpec& spec, FaceForm form, const Stance& stance,
                       std::span<const Gem> gems, Look look) const {
    if (!stance.pose.face_up()) return painter_.draw_back(stance, look);
    look.tint.alpha *= stance.pose.alpha;
    const Design design = design_for(form, stance.rest.size.width);
    PictureCache* picture_cache = painter_.picture_cache();
    const bool is_drawn =
        picture_cache && picture_cache->draw(face_key(spec, design), stance.placing(), look,
                                             [&] { return paint_of(spec, design); });
    if (!is_drawn)
        painter_.draw_blank(stance.pose.box(), design == Design::button ? 0.5F : 0.07F,
                            spec.colour.lit(0.6F), look);
    for (const Gem& gem : gems) draw_gem(gem, gem_placing(gem.kind, form, stance), look);
}

bool CardPainter::is_ready(const FaceSpec& spec, FaceForm form, Size size) const {
    PictureCache* picture_cache = painter_.picture_cache();
    return picture_cache == nullptr ||
           picture_cache->has(face_key(spec, design_for(form, size.width)));
}

void CardPainter::prepare(const FaceSpec& spec, FaceForm form, Size size) const {
    const Design design = design_for(form, size.width);
    if (PictureCache* picture_cache = painter_.picture_cache())
        picture_cache->prepare(face_key(spec, design), {{}, size},
                               [&] { return paint_of(spec, design); });
}

void CardPainter::draw_gem(const Gem& gem, const Placing& placing, Look look) const {
    if (painter_.picture_cache() == nullptr) return;
    canvas_.draw_made(cache_key("gem", gem.kind, gem.number.has_value(), gem.number.value_or(0),
                                gem.ink, gem.trend),
                      placing, look, [&](PixelSize size) {
                          return Sprite(render_gem(canvas_.fonts(), gem, size.height),
                                        gem_margin(size.height));
                      });
}

}  // namespace cardhall::ui
