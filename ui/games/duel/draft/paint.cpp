#include "ui/games/duel/draft/paint.hpp"

#include "engine/games/duel/library/completion.hpp"
#include "engine/games/duel/text/names.hpp"
#include "ui/games/duel/art/card_list.hpp"
#include "ui/games/duel/art/landscape.hpp"
#include "ui/scene/buttons_and_panels.hpp"
#include "ui/scene/table_materials.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::draft {
namespace {

constexpr Colour lit_gold = rgb(0xffd878);
constexpr std::array<Light, duel::draft::rounds_of_picks> wrapper_lights{Light::sea, Light::fire,
                                                                         Light::violet};

Ornament wrapper_of(const Model& model) {
    return booster_wrapper(
        wrapper_lights[static_cast<std::size_t>(duel::draft::round_of(model.view.turn) - 1) %
                       wrapper_lights.size()]);
}

void write(const Model& model, const std::string& text, Rect box, float size, Colour colour,
           Align align = Align::centre) {
    model.drawing.canvas.text(text, box,
                              {.font = Font::menu_bold,
                               .size = size,
                               .colour = colour,
                               .align = align,
                               .min_size = 10,
                               .line_height = 1.15F});
}

void paint_seat(Model& model, Seat seat) {
    Canvas& canvas = model.drawing.canvas;
    const Rect plate = layout::plate(model, seat);
    const duel::draft::SeatView& seen = model.view.seats[index_of(seat)];
    const bool is_own = model.view.viewer.seat == seat;
    const bool is_picking = model.view.stage == Stage::picking;
    draw_panel(canvas, plate, 1);
    if (is_own) canvas.stroke(plate, 10, 2, inks::own);
    Rect row = padded(plate, 8, 6, 6);
    const Point icon = cut_left(row, 25, 6).centre();
    if (model.view.awaits(seat) && is_picking)
        model.drawing.painter.draw(wrapper_of(model), Box(icon, {25, 40}));
    else
        canvas.glyph(seen.has_left             ? "exit-door"
                     : model.view.awaits(seat) ? "hourglass"
                                               : "check-mark",
                     icon, 22, seen.has_moved ? inks::fine : colours::muted);
    write(model, model.name_of(seat), row, 14, is_own ? inks::own : colours::ivory, Align::start);
    if (!is_picking) return;
    const bool goes_left = duel::draft::passes_left(model.view.turn);
    canvas.text(
        goes_left ? "‹" : "›",
        Rect::around({goes_left ? plate.x - 8 : plate.right() + 8, plate.centre().y - 3}, {16, 44}),
        {.font = Font::menu_bold, .size = 30, .colour = lit_gold, .wrap = false, .shadow = true});
}

void paint_status(const Model& model) {
    draw_panel(model.drawing.canvas, layout::status);
    Rect rest = padded(layout::status, 10, 10, 10);
    const bool is_picking = model.view.stage == Stage::picking;
    if (model.rating_done)
        write(model,
              model.say("draft.rating",
                        {{"percent", std::to_string(static_cast<int>(100 * *model.rating_done))}}),
              cut_bottom(rest, 32), 13, inks::wary);
    else if (is_picking)
        write(model,
              model.say(duel::draft::passes_left(model.view.turn) ? "draft.passing.left"
                                                                  : "draft.passing.right"),
              cut_bottom(rest, 26), 15, inks::soft);
    draw_heading(model.drawing.canvas, rest,
                 stage_text(model.drawing.catalogue, model.view.stage, model.view.turn), 22);
}

/// The factions that the seat has most cards of, as bars.
void paint_factions(const Model& model) {
    constexpr std::size_t most_bars = 6;
    Canvas& canvas = model.drawing.canvas;
    const duel::Pool& pool = model.pool();
    std::vector<std::pair<int, duel::Faction>> counts;
    for (const duel::Faction faction : pool.faction_ids())
        counts.emplace_back(std::ranges::count(model.own()->pool, faction,
                                               [&](CardId card) { return pool[card].faction; }),
                            faction);
    std::ranges::stable_sort(counts, std::greater(), &std::pair<int, duel::Faction>::first);
    counts.resize(std::min(counts.size(), most_bars));
    draw_panel(canvas, layout::factions);
    Rect rest = layout::factions.inset(10);
    for (const auto& [count, faction] : counts) {
        const Rect bar = cut_top(rest, 24, 4);
        const Colour colour = frame_colour(pool[faction]);
        canvas.fill(bar, 6, colours::night);
        canvas.clipped(left_strip(bar, bar.width * static_cast<float>(count) /
                                           static_cast<float>(std::max(counts.front().first, 12))),
                       [&] {
                           canvas.fill(bar, 6, {colour.lit(1.25F), colour.lit(0.75F)});
                       });
        write(model, faction_name(pool, model.drawing.catalogue, faction), padded(bar, 8), 14,
              count > 0 ? colours::ivory : colours::muted, Align::start);
        write(model, std::to_string(count), padded(bar, 8), 14,
              count > 0 ? colours::ivory : colours::muted, Align::end);
    }
}

/// With the number of cards of each cost, over its columns.
void paint_columns(const Model& model, Rect panel, const std::string& title,
                   const std::vector<CardId>* cards) {
    Canvas& canvas = model.drawing.canvas;
    draw_panel(canvas, panel);
    const duel::ManaCurve curve =
        cards ? curve_of(model.pool(), {.cards = *cards}) : duel::ManaCurve{};
    for (int cost = 1; cost <= static_cast<int>(curve.size()); ++cost) {
        const Rect column = layout::column(panel, cost);
        const Rect head = strip_above(column, 18, 1);
        canvas.fill(column, 5, colours::black.faded(0.22F));
        if (const int count = curve[static_cast<std::size_t>(cost - 1)]; count > 0)
            write(model, model.drawing.catalogue.count("packs.pack.cards", count), head, 12,
                  inks::faint);
    }
    const Rect tab = Rect::around({panel.centre().x, panel.y}, {150, 20});
    canvas.fill(tab, 10, colours::raised);
    canvas.stroke(tab, 10, 1, colours::gold);
    write(model, title, tab, 13, inks::heading);
}

/// By name, unless they are too many for the prompt.
std::string awaited_names(const Model& model) {
    constexpr int most_named = 3;
    std::string names;
    int count = 0;
    for (std::size_t i = 0; i < model.view.seats.size(); ++i) {
        if (!model.view.awaits(seat_at(i))) continue;
        add_to_list(model.drawing.catalogue, names, model.name_of(seat_at(i)));
        ++count;
    }
    return count > most_named ? model.say("draft.players", {{"count", std::to_string(count)}})
                              : names;
}

std::pair<std::string, Colour> prompt_for(const Model& model) {
    const Catalogue& catalogue = model.drawing.catalogue;
    if (!model.hint.empty()) return {model.hint, hint_ink};
    if (model.refusal) return {catalogue.say(*model.refusal), inks::alarm};
    if (!model.is_asked) {
        const std::string names = awaited_names(model);
        return {names.empty() ? "" : model.say("draft.prompt.waiting", {{"names", names}}),
                inks::soft};
    }
    if (model.view.stage == Stage::picking)
        return {model.say(model.selected ? "draft.prompt.confirm" : "draft.prompt.pick"),
                rgb(0xffe9a8)};
    if (const std::optional<Message> problem = model.deck_problem())
        return {catalogue.say(*problem), inks::wary};
    return {model.say("draft.prompt.move"), rgb(0xffe9a8)};
}

void paint_hero(Model& model) {
    Canvas& canvas = model.drawing.canvas;
    const duel::Deck& deck = model.shown_deck();
    draw_panel(canvas, layout::heroes);
    write(model, model.say("draft.hero"), left_strip(padded(layout::heroes, 12), 60), 14,
          inks::heading, Align::start);
    draw_panel(canvas, layout::hero);
    Rect rest = layout::hero.inset(12);
    const Rect card = cut_top(rest, rest.width * 1.4F, 14);
    if (deck.hero == CardId::none) return;
    model.faces.draw(model.faces.printed(deck.hero), FaceForm::card,
                     Pose{card.centre(), card.size()});
    write(model,
          std::to_string(deck.cards.size()) + " / " + std::to_string(duel::limited_deck_size),
          cut_top(rest, 60), 38,
          deck.cards.size() == duel::limited_deck_size ? inks::fine : inks::wary);
    const auto creatures = std::ranges::count(deck.cards, duel::CardType::creature,
                                              [&](CardId one) { return model.pool()[one].type; });
    write(model, model.drawing.catalogue.count("draft.creatures", static_cast<int>(creatures)),
          cut_top(rest, 24), 15, inks::soft);
}

void paint_last_pick(Model& model) {
    const Rect place =
        with_width(top_strip(padded(layout::log, 0, 30), layout::card.height), layout::card.width);
    write(model, model.say("draft.last_pick"), strip_above(place, 24, 4), 14, inks::heading);
    model.faces.draw(model.faces.printed(model.own()->pool.back()), FaceForm::card,
                     Pose{place.centre(), layout::card});
}

Ornament draft_cloth() {
    const Rect cloth{0, 0, layout::cloth.width, layout::cloth.height};
    return {"draft cloth", cloth.size(), 14,
            [=](Sketch& sketch) { paint_cloth(sketch, cloth, rgb(0x3c2050)); }};
}

}  // namespace

Scenery draft_scenery() {
    return {"draft", rgb(0x24160e), [](Sketch& sketch) {
                paint_wood(sketch);
                paint_lamplight(sketch, layout::cloth.centre());
            }};
}

void paint_surroundings(Model& model) {
    model.drawing.painter.draw(draft_scenery());
    if (model.view.seats.empty()) return;
    const bool shows_cloth = model.view.stage == Stage::picking || model.own() == nullptr;
    if (shows_cloth) model.drawing.painter.draw(draft_cloth(), Box(layout::cloth));
    for (std::size_t i = 0; i < model.view.seats.size(); ++i) paint_seat(model, seat_at(i));
    paint_status(model);
    if (model.own() == nullptr)
        return write(model, model.say("draft.prompt.watching"), layout::cloth, 20, inks::soft);
    paint_factions(model);
    if (shows_cloth) {
        paint_columns(model, layout::picks, model.say("draft.picks"), &model.own()->pool);
        model.own()->pool.empty()
            ? write(model, model.say("draft.picks.none"), layout::picks, 16, inks::faint)
            : paint_last_pick(model);
    } else {
        paint_hero(model);
        paint_columns(model, layout::deck, model.say("draft.deck"), &model.shown_deck().cards);
        paint_columns(model, layout::spare, model.say("draft.spare"), nullptr);
    }
    // The screen around a replay has its controls under this.
    Rect prompt = layout::prompt;
    if (model.player) prompt.height += model.view.stage == Stage::picking ? 78 : 26;
    const auto [text, colour] = prompt_for(model);
    draw_panel(model.drawing.canvas, prompt);
    write(model, text, prompt.inset(7), 15, colour);
}

void paint_spot(Model& model, const Spot& spot, bool is_hovered) {
    const DrawContext& drawing = model.drawing;
    if (spot.kind >= SpotKind::more_heroes) {
        const bool is_chief = spot.kind == SpotKind::take || spot.kind == SpotKind::done;
        return draw_button(drawing, spot.rect, drawing.catalogue.name("draft", spot.kind),
                           !spot.is_live ? Emphasis::inert
                           : is_chief    ? Emphasis::primary
                                         : Emphasis::plain,
                           is_hovered, is_chief ? std::optional(Command::confirm) : std::nullopt);
    }
    if (spot.kind == SpotKind::hero) {
        const bool is_picked = spot.card == model.shown_deck().hero;
        if (is_picked || is_hovered || spot.card == model.hinted)
            drawing.canvas.glow(spot.rect, 16, is_picked ? 9 : 5,
                                spot.card == model.hinted ? hint_colour : lit_gold);
        return model.faces.draw_face(
            model.faces.printed(spot.card), FaceForm::portrait,
            Pose{spot.rect.centre(), spot.rect.size()},
            {.tint = is_picked || is_hovered ? colours::white : rgb(0xa0a0a0)});
    }
    const bool is_newest = spot.kind == SpotKind::pick && spot.card == model.own()->pool.back();
    paint_card_bar(
        drawing, model.pool(), model.faces, spot.card, spot.rect,
        {spot.number == 0 ? "∞" : copies_tag(static_cast<int>(spot.number)),
         is_hovered || is_newest, spot.kind != SpotKind::pick && is_off_colour(model, spot.card)});
}

void paint_booster_card(Model& model, const Spot& spot, const Stance& stance, bool is_hovered) {
    const duel::draft::SeatView& own = *model.own();
    const bool has_picked = own.has_moved && !own.pool.empty();
    const bool is_chosen =
        has_picked ? std::cmp_equal(spot.number, std::ranges::find(own.booster, own.pool.back()) -
                                                     own.booster.begin())
                   : model.selected == spot.number;
    if (spot.card == model.hinted || is_chosen || (is_hovered && spot.is_live))
        model.drawing.painter.draw(
            ornaments::card_halo(is_chosen                   ? lit_gold
                                 : spot.card == model.hinted ? hint_colour
                                                             : rgb(0x8cc8ff)),
            stance.placing());
    const Look look{.tint = has_picked && !is_chosen ? rgb(0x787878) : colours::white};
    const duel::CardView card = model.faces.printed(spot.card);
    model.faces.draw_face(card, FaceForm::card, stance, look);
    if (stance.pose.face_up()) model.faces.draw_gems(card, FaceForm::card, stance, look);
}

}  // namespace cardhall::ui::draft
