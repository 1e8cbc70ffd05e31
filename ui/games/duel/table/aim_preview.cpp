#include "ui/games/duel/table/aim_preview.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace cardhall::ui {
namespace {

using duel::CardPreview;
using duel::Certainty;

constexpr float sign_side = 38;
constexpr Colour doubt_colour = rgb(0xffc850);

/// The move that letting go would make now, or that a click on a power or an ability would.
std::optional<duel::Aim> aim_of(const TableModel& model, const HitScene<Spot>& hits) {
    std::optional<MoveDraft> draft = model.draft;
    if (!draft && model.hovered && !model.moved_from && model.takes_moves()) {
        const duel::CardView* card = model.view().board.find(model.hovered->card);
        if (card != nullptr &&
            (card->zone == duel::Zone::power || model.hovered->kind == Spot::Kind::ability))
            draft = MoveDraft::begin(model.actions(), duel::ActionKind::use, card->handle, false);
    } else if (const std::optional<Spot> spot =
                   draft ? hits.drop_at(model.pointer) : std::nullopt) {
        model.put_on(*draft, *spot);
    }
    if (!draft || draft->need() != MoveDraft::Need::nothing) return std::nullopt;
    return duel::Aim{draft->move(), draft->is_all_out()};
}

/// The hero of that seat, if the move ends the game for it.
const CardPreview* fall_of(const TableModel& model, Seat seat) {
    const std::vector<duel::CardView>& hero = model.view().board[seat].hero;
    const CardPreview* found =
        model.aimed && !hero.empty() ? model.aimed->preview.find(hero.front().handle) : nullptr;
    return found != nullptr && found->dies ? found : nullptr;
}

using PreviewSign = std::function<void(Point)>;

std::vector<PreviewSign> signs_of(TableModel& model, const CardPreview& preview,
                                  const duel::CardView& card) {
    Canvas& canvas = model.drawing.canvas;
    std::vector<PreviewSign> signs;
    const auto glyph = [&](std::string_view name, Colour colour) {
        signs.emplace_back(
            [&canvas, name, colour](Point at) { canvas.glyph(name, at, sign_side - 6, colour); });
    };
    const auto gem = [&](GemKind kind, int before, int after) {
        if (before == after) return;
        const Gem shown{kind, after, after > before ? colours::good : colours::white,
                        after > before ? Trend::better : Trend::worse};
        signs.emplace_back([&model, shown](Point at) {
            model.faces.painter.draw_gem(shown, Box(at, {sign_side, sign_side}));
        });
    };
    const duel::Fate& before = preview.before;
    const duel::Fate& after = preview.after;
    if (after.is_gone) {
        glyph("return-arrow", rgb(0xd8c8ff));
        return signs;
    }
    if (before.has_shield != after.has_shield)
        glyph(after.has_shield ? "shield" : "broken-shield", rgb(0xffe08c));
    if (card.zone != duel::Zone::hero) gem(GemKind::attack, before.attack, after.attack);
    gem(GemKind::armor, before.armor, after.armor);
    gem(card.zone == duel::Zone::weapon ? GemKind::durability : GemKind::health, before.health,
        after.health);
    if (after.is_frozen && !before.is_frozen) glyph("snowflake-2", rgb(0xbfeeff));
    if (after.controller != before.controller) glyph("body-swapping", rgb(0xd8c8ff));
    return signs;
}

void paint_doubt(Canvas& canvas, Point centre, float radius) {
    canvas.fill_circle(centre, radius, colours::night);
    canvas.stroke_circle(centre, radius, 2, doubt_colour);
    canvas.text(
        "?", Rect::around(centre, {2 * radius, 2 * radius}),
        {.font = Font::menu_bold, .size = 1.4F * radius, .colour = doubt_colour, .line_height = 1});
}

void paint_lethal(const TableModel& model, const CardPreview& preview, Point hero) {
    Canvas& canvas = model.drawing.canvas;
    const Rect band = Rect::around(hero + Point{0, 38}, {150, 30});
    const std::string key =
        preview.before.controller == model.me ? "preview.fatal" : "preview.lethal";
    canvas.glow(band, 8, 16, rgb(0xff3018));
    canvas.fill(band, 8, {rgb(0xd02818), rgb(0x78100c)});
    canvas.stroke(band, 8, 2, rgb(0xffe08c));
    canvas.text(model.say(preview.certainty == Certainty::sure ? key : key + ".likely"),
                band.inset(3),
                {.font = Font::title,
                 .size = 20,
                 .colour = colours::white,
                 .wrap = false,
                 .min_size = 12,
                 .line_height = 1.1F});
}

void paint_card_preview(TableModel& model, const CardPreview& preview, const Actor& actor) {
    Canvas& canvas = model.drawing.canvas;
    const Point centre = actor.pose.centre - Point{0, 8};
    if (preview.certainty == Certainty::unknown) return paint_doubt(canvas, centre, 21);
    float reach = 28;
    if (preview.dies) {
        canvas.fill_circle(centre, 31, {rgb(0xb01c14), rgb(0x480808)});
        canvas.stroke_circle(centre, 31, 2, rgb(0xffb0a0));
        canvas.glyph("death-skull", centre, 46, colours::white);
        if (actor.card.zone == duel::Zone::hero) paint_lethal(model, preview, actor.pose.centre);
    } else {
        const std::vector<PreviewSign> signs = signs_of(model, preview, actor.card);
        if (signs.empty()) return;
        const float step = signs.size() > 2 ? 30 : sign_side;
        const Rect plate = Rect::around(
            centre, {step * static_cast<float>(signs.size() - 1) + sign_side + 14, sign_side + 12});
        canvas.fill(plate, 14, colours::night.faded(0.92F));
        canvas.stroke(plate, 14, 2, colours::ivory);
        Point at{plate.x + 7 + sign_side / 2, centre.y};
        for (const PreviewSign& sign : signs) sign(std::exchange(at, at + Point{step, 0}));
        reach = plate.width / 2;
    }
    if (preview.certainty == Certainty::likely)
        paint_doubt(canvas, centre + Point{reach - 2, -22}, 11);
}

}  // namespace

void follow_aim(TableModel& model, const HitScene<Spot>& hits) {
    const std::optional<duel::Aim> aim = aim_of(model, hits);
    const DecisionId decision = model.playback.settled().decision;
    if (!aim) return model.aimed.reset();
    if (!model.aimed || model.aimed->aim != *aim || model.aimed->decision != decision)
        model.aimed = {*aim, decision, preview_of(model.pool, model.view(), *aim)};
}

std::optional<std::string> prompt_of_preview(const TableModel& model) {
    if (!model.aimed) return std::nullopt;
    if (!model.aimed->preview.is_sure) return model.say("preview.doubt");
    if (fall_of(model, model.me) != nullptr) return model.say("preview.fatal.text");
    if (fall_of(model, duel::other(model.me)) != nullptr) return model.say("preview.lethal.text");
    return std::nullopt;
}

void paint_preview(TableModel& model, const TableScene& scene) {
    if (!model.aimed) return;
    for (const CardPreview& preview : model.aimed->preview.cards) {
        if (const Actor* actor = scene.find(Spot::on(preview.card)))
            paint_card_preview(model, preview, *actor);
    }
}

}  // namespace cardhall::ui
