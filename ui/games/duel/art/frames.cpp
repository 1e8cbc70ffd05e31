#include "ui/games/duel/art/frames.hpp"

#include "ui/games/duel/art/tones.hpp"

namespace cardhall::ui {
namespace {

constexpr Rect card_rect{0, 0, 300, 420};

Metal metal_of(FrameKind kind) {
    if (kind == FrameKind::weapon || kind == FrameKind::instant) return steel;
    return kind == FrameKind::relic || kind == FrameKind::secret ? bronze : gilt;
}

Figure window_of(FrameKind kind, Rect rect) {
    const float side = std::min(rect.width, rect.height);
    switch (kind) {
        case FrameKind::spell: return Figure::arch(rect, side * 0.42F, 3);
        case FrameKind::instant: return Figure::chamfered(rect, side * 0.17F, rect.height / 2);
        case FrameKind::secret:
        case FrameKind::power: return Figure::rounded(rect, side / 2);
        case FrameKind::weapon: return Figure::chamfered(rect, side * 0.18F, side * 0.18F);
        case FrameKind::relic: return Figure::arch(rect, 3, side * 0.36F);
        case FrameKind::creature:
        case FrameKind::hero: break;
    }
    return Figure::rounded(rect, side * 0.05F);
}

FrameLayout card_layout(bool large, FrameKind kind) {
    // These have gems in their lower corners, which the rules must stay above.
    const bool cornered = kind != FrameKind::spell && kind != FrameKind::instant &&
                          kind != FrameKind::secret && kind != FrameKind::power;
    TextStyle name{.font = Font::title,
                   .size = 24,
                   .colour = rgb(0xfff4d6),
                   .min_size = 13,
                   .line_height = 1,
                   .shadow = true};
    TextStyle rules{.font = Font::rules,
                    .size = 21,
                    .colour = rgb(0x21140c),
                    .min_size = 13,
                    .line_height = 1.12F,
                    .bold_colour = rgb(0x6e160e)};
    FrameLayout layout{card_rect.size(), Figure::rounded(card_rect, 18)};
    if (large) {
        layout.window = window_of(kind, {22, 62, 256, 176});
        layout.name = {{66, 21, 204, 30}, name};
        name.size = 15;
        name.min_size = 10;
        layout.type_line = {{36, 243, 228, 22}, name};
        layout.rules = {{30, 273, 240, cornered ? 92.F : 116.F}, rules};
        return layout;
    }
    // At this size a plain typeface reads far better than a bookish one.
    layout.window = window_of(kind, {18, 18, 264, 162});
    name.font = Font::menu_bold;
    name.size = 29;
    name.min_size = 20;
    layout.name = {{22, 183, 256, 46}, name};
    layout.type_line = {{24, 146, 190, 30},
                        {.font = Font::menu_bold,
                         .size = 24,
                         .align = Align::start,
                         .wrap = false,
                         .min_size = 18,
                         .line_height = 1,
                         .outline = 3}};
    rules.font = Font::menu;
    rules.size = 28;
    rules.min_size = 19;
    layout.rules = {{23, 235, 254, cornered ? 119.F : 156.F}, rules};
    return layout;
}

FrameLayout wordy_layout(FrameKind kind) {
    constexpr float taken = 48;
    FrameLayout layout = card_layout(false, kind);
    layout.window = window_of(kind, {18, 18, 264, 162 - taken});
    layout.name->box.y -= taken;
    layout.type_line->box.y -= taken;
    layout.rules->box.y -= taken;
    layout.rules->box.height += taken;
    return layout;
}

FrameLayout wordy_large_layout(FrameKind kind, float taken) {
    FrameLayout layout = card_layout(true, kind);
    layout.window = window_of(kind, {22, 62, 256, 176 - taken});
    layout.type_line->box.y -= taken;
    layout.rules->box.y -= taken;
    layout.rules->box.height += taken;
    return layout;
}

FrameLayout tucked_layout(FrameKind kind) {
    FrameLayout layout = card_layout(false, kind);
    layout.window = window_of(kind, {18, 18, 264, 204});
    layout.name->box = {20, 234, 192, 118};
    layout.name->style.size = 34;
    layout.name->style.min_size = 25;
    layout.name->style.line_height = 1.1F;
    layout.type_line->box = {24, 188, 190, 32};
    layout.type_line->style.size = 27;
    layout.rules.reset();
    return layout;
}

void paint_plate(Sketch& sketch, const Figure& plate, Colour colour, Metal metal) {
    sketch.glow(plate, 7, colours::black.faded(0.7F));
    sketch.fill(plate, {colour.lit(0.52F), colour.lit(0.2F)});
    sketch.rim(plate, 2.4F, metal);
}

void paint_card_frame(Sketch& sketch, const FrameLayout& layout, bool large, Colour colour,
                      Metal metal) {
    const Figure face = layout.body.inset(large ? 7 : 5);
    sketch.fill(face, {colour.lit(1.1F), colour.lit(0.5F)}, 8);
    sketch.fill_with(face, [&](Point point, float) {
        const float lattice =
            std::sin((point.x + point.y) * 0.3F) * std::sin((point.x - point.y) * 0.3F);
        return colours::black.faded(0.16F * smooth_step(0.3F, 0, std::abs(lattice)));
    });
    sketch.rim(face, large ? 2.6F : 4, metal);
    sketch.glow(layout.window.inset(-3), 7, colours::black.faded(0.7F));
    sketch.rim(layout.window.inset(-3.5F), 4.5F, metal);

    if (!layout.rules)
        return paint_plate(sketch, Figure::rounded({11, 226, 278, 183}, 10), colour, metal);

    const float name_top = layout.name->box.y;
    const float type_top = layout.type_line->box.y;
    const Figure page = Figure::rounded(large ? Rect{20, type_top + 13, 260, 387 - type_top}
                                              : Rect{15, name_top + 31, 270, 374 - name_top},
                                        9);
    sketch.glow(page, 5, colours::black.faded(0.7F));
    sketch.fill(page, {rgb(0xf6ecd0), rgb(0xe2cea2)}, large ? 14 : 8);
    sketch.rim(page, 2, metal);
    if (large) {
        paint_plate(sketch, Figure::chamfered({26, 16, 260, 40}, 12, 20), colour, metal);
        paint_plate(sketch, Figure::chamfered({14, type_top - 3, 272, 28}, 13, 14), colour, metal);
    } else {
        paint_plate(sketch, Figure::chamfered({2, name_top - 3, 296, 52}, 14, 26), colour, metal);
    }
}

void paint_small_frame(Sketch& sketch, const FrameLayout& layout, Colour colour, Metal metal) {
    sketch.fill(layout.body.inset(3), {colour.lit(1.25F), colour.lit(0.55F)});
    sketch.rim(layout.body.inset(2), 7, metal);
    sketch.rim(layout.window.inset(-4), 5, metal);
}

}  // namespace

Design design_for(FaceForm form, float width) {
    switch (form) {
        case FaceForm::piece: return Design::piece;
        case FaceForm::portrait: return Design::portrait;
        case FaceForm::button: return Design::button;
        case FaceForm::cover: return Design::cover;
        case FaceForm::card: break;
    }
    if (width < tucked_card_width) return Design::tucked_card;
    return width < small_card_width ? Design::small_card : Design::large_card;
}

Size design_size(Design design) {
    switch (design) {
        case Design::piece: return {240, 280};
        case Design::portrait: return {275, 275};
        case Design::button: return {190, 190};
        case Design::cover: return {300, 200};
        default: return card_rect.size();
    }
}

FrameLayout frame_layout(Design design, FrameKind kind) {
    const auto framed = [](const Figure& body, float border) {
        return FrameLayout{body.bounds.size(), body, body.inset(border)};
    };
    const Rect whole{0, 0, design_size(design).width, design_size(design).height};
    switch (design) {
        case Design::piece:
            return framed(
                kind == FrameKind::creature ? Figure::rounded(whole, 34) : window_of(kind, whole),
                19);
        case Design::portrait: return framed(Figure::arch(whole, 137, 26), 22);
        case Design::button: return framed(Figure::circle(whole.centre(), 95), 20);
        case Design::cover: return framed(Figure::arch(whole, 11, 1), 0);

        case Design::wordy_large_card: return wordy_large_layout(kind, 48);
        case Design::wordiest_large_card: return wordy_large_layout(kind, 120);
        case Design::wordy_card: return wordy_layout(kind);
        case Design::tucked_card: return tucked_layout(kind);
        case Design::large_card:
        case Design::small_card: break;
    }
    return card_layout(design == Design::large_card, kind);
}

int frame_margin(PixelSize size) {
    return 2 + size.width / 24;
}

Sketch paint_frame(Design design, FrameKind kind, Colour colour, PixelSize size) {
    const FrameLayout layout = frame_layout(design, kind);
    Sketch sketch(layout.size, size, frame_margin(size));
    if (design == Design::cover) return sketch;
    sketch.glow(layout.body, layout.size.width / 24, colours::black.faded(0.6F));
    sketch.fill_with(layout.body, [](Point, float) { return frame_edge; });
    if (is_card(design)) {
        paint_card_frame(sketch, layout, is_large_card(design), colour, metal_of(kind));
    } else {
        paint_small_frame(sketch, layout, colour, metal_of(kind));
    }
    return sketch;
}

void paint_rarity(Sketch& sketch, Design design, RarityGem rarity) {
    if (rarity == RarityGem::none) return;
    if (!is_card(design) || design == Design::tucked_card) return;
    // Each has its own cut, so that colour is not the only sign.
    constexpr std::array stones{std::pair{rgb(0xb9c2cc), 16}, std::pair{rgb(0x2f86f0), 4},
                                std::pair{rgb(0xa844ec), 5}, std::pair{rgb(0xff9a1c), 6}};
    const auto& [colour, sides] = stones[index_of(rarity) - 1];
    const float radius = (is_large_card(design) ? 12.F : 15.F) * (sides > 6 ? 0.8F : 1);
    sketch.jewel(Figure::regular({150, 403}, radius, sides), colour, 2, gilt);
}

}  // namespace cardhall::ui
