#include "ui/games/duel/print/paper_faces.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "ui/games/duel/print/paper.hpp"
#include "ui/gfx/text_layout.hpp"

namespace cardhall::ui::print {
namespace {

/// Enough for one frame in each of its designs.
constexpr std::size_t composer_memory = 3;
constexpr int paper_gem_side = 126;

/// With its middle that far from the middle of `image`.
void lay_over(Image& image, const Image& part, Point offset) {
    const int left = (image.width - part.width) / 2 + nearest_int(offset.x);
    const int top = (image.height - part.height) / 2 + nearest_int(offset.y);
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            if (image.has(left + x, top + y))
                blend(image.at(left + x, top + y), unpack(part.get(x, y)));
        }
    }
}

}  // namespace

PaperFaces::PaperFaces(const duel::Pool& pool, const Catalogue& catalogue, const Fonts& fonts,
                       const Glyphs& glyphs)
    : pool_(pool),
      catalogue_(catalogue),
      fonts_(fonts),
      specs_(pool, catalogue),
      composer_(fonts, glyphs, composer_memory) {}

std::vector<Image> PaperFaces::paint(duel::CardId card) {
    const FaceSpec& spec = specs_.spec(card);
    const std::vector<CardText> texts =
        fit_text(fonts_, catalogue_, spec,
                 reminders_for(pool_, catalogue_, card, pool_[card].keywords, pool_[card].rules));
    std::vector<Image> images;
    images.reserve(texts.size());
    for (const CardText& text : texts) {
        FaceSpec part = spec;
        if (texts.size() > 1) {
            part.type_line =
                catalogue_.say("print.part", {{"type", spec.type_line},
                                              {"part", std::to_string(images.size() + 1)},
                                              {"parts", std::to_string(texts.size())}});
        }
        images.push_back(paint_face(std::move(part), text));
    }
    paint_gems(images.front(), card);
    return images;
}

Image PaperFaces::paint_face(FaceSpec spec, const CardText& text) {
    // The composer writes no rules, but keeps its watermark faint if there will be any.
    spec.rules.assign(text.rules.spans.empty() && text.reminders.spans.empty() ? 0 : 1, Span{});
    Sketch face = composer_.compose(spec, text.design, face_pixels);
    const auto margin = static_cast<float>(face.margin());
    for (const auto& [spans, place] : {text.rules, text.reminders}) {
        if (spans.empty()) continue;
        paint_text(face.image, fonts_, lay_out(fonts_, spans, place.style, place.box.size()),
                   place.style,
                   {place.box.x + margin, place.box.y + margin, place.box.width, place.box.height});
    }
    // The frame's shadow would show its round corners against the border.
    const std::uint32_t border = pack(frame_edge);
    for (std::uint32_t& pixel : face.image.cells) {
        if (pixel >> 24U != 0xff) pixel = border;
    }
    Image image(card_pixels);
    std::ranges::fill(image.cells, border);
    lay_over(image, face.image, {});
    return image;
}

void PaperFaces::paint_gems(Image& image, duel::CardId card) const {
    // On the table they hang over the edge, so here they are placed as on a smaller card.
    const Pose pose{{}, {690, 962}};
    for (const Gem& gem : specs_.gems(specs_.printed(card), FaceForm::card)) {
        lay_over(image, render_gem(fonts_, gem, paper_gem_side),
                 gem_placing(gem.kind, FaceForm::card, pose).box.centre);
    }
}

}  // namespace cardhall::ui::print
