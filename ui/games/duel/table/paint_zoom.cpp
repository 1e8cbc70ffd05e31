#include <fmt/format.h>

#include <ranges>

#include "engine/games/duel/text/buff_text.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "ui/games/duel/table/hero_marks.hpp"
#include "ui/games/duel/table/paint.hpp"

namespace cardhall::ui {
namespace {

constexpr float note_width = 216;
/// The zoom keeps clear of the columns at either side, where the buttons are.
constexpr Rect zoom_room{244, 10, 800, 700};
constexpr float dialog_buttons_top = 596;
constexpr Pose zoom_aside{{118, 244}, zoomed_card_size * 0.8F};

struct Note {
    std::string heading;
    std::string text;
    Colour colour = colours::gold;
};

std::string joined(const TableModel& model, const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts)
        text = text.empty() ? part : model.say("text.join.comma", {{"a", text}, {"b", part}});
    return text;
}

std::span<const duel::Node> nodes_of(const duel::Pool& pool, duel::CardId card) {
    const auto first = pool.nodes.begin() + static_cast<std::ptrdiff_t>(pool[card].first_node);
    return {first, std::find_if(first, pool.nodes.end(),
                                [&](const duel::Node& node) { return node.owner != card; })};
}

/// The keywords that a card has or gives, and the words of its text that are the game's own.
std::vector<Note> notes_on_terms(const TableModel& model, const duel::CardView& card) {
    const Catalogue& catalogue = model.drawing.catalogue;
    duel::Keywords keywords = card.keywords;
    std::set<std::string> terms;
    for (const duel::Node& node : nodes_of(model.pool, card.id)) {
        keywords |= node.keywords;
        if (catalogue.has("term." + std::string(node.type->name))) terms.emplace(node.type->name);
    }
    std::vector<Note> notes;
    for (const duel::Keyword keyword : keywords)
        notes.push_back({catalogue.name("keyword", keyword), catalogue.name("explain", keyword)});
    for (const std::string& term : terms)
        notes.push_back({catalogue.say("term." + term), catalogue.say("explain." + term)});
    return notes;
}

/// Rules text gives the numbers of a token or another form, but has no room for its abilities.
std::vector<Note> notes_on_named_cards(const TableModel& model, duel::CardId card) {
    const duel::Pool& pool = model.pool;
    std::set<duel::CardId> named{pool[card].form};
    for (const duel::Node& node : nodes_of(pool, card)) {
        if (!pool[node.card].abilities.empty()) named.insert(node.card);
    }
    std::vector<Note> notes;
    for (const duel::CardId id : named) {
        if (id == duel::CardId::none || id == card) continue;
        const duel::Definition& other = pool[id];
        const duel::RulesText text = rules_text(pool, model.drawing.catalogue, id);
        const std::string stats =
            other.health > 0 ? fmt::format(" {}/{}", other.attack, other.health) : "";
        const bool has_both = !text.keywords.empty() && !text.body.empty();
        notes.push_back({other.name(model.drawing.catalogue.language()) + stats,
                         text.keywords + (has_both ? "\n" : "") + text.body, rgb(0x9fd0ff)});
    }
    return notes;
}

std::vector<Note> notes_on(const TableModel& model, const duel::CardView& card) {
    const Catalogue& catalogue = model.drawing.catalogue;
    const duel::Definition& definition = model.pool[card.id];
    const auto name = [&](duel::CardId id) {
        return id == duel::CardId::none ? catalogue.say("study.sandbox")
                                        : model.pool[id].name(catalogue.language());
    };
    std::vector<Note> notes;
    for (const duel::Hindrance& hindrance : model.view().hindrances) {
        const bool is_worth_saying =
            hindrance.reason != duel::Refusal::not_now &&
            hindrance.reason != duel::Refusal::no_weapon &&
            (card.zone == duel::Zone::hand || hindrance.reason != duel::Refusal::not_your_turn);
        if (hindrance.card != card.handle || !is_worth_saying || !model.playback.idle()) continue;
        notes.push_back({catalogue.name("note.cannot", hindrance.action),
                         catalogue.say(message_for(hindrance.reason)), colours::bad});
    }
    if (catalogue.has("explain." + std::string(name_of(definition.type)))) {
        notes.push_back(
            {catalogue.name("type", definition.type), catalogue.name("explain", definition.type)});
    }
    std::ranges::move(notes_on_terms(model, card), std::back_inserter(notes));
    for (const duel::Mark mark : card.marks& EnumSet{duel::Mark::frozen, duel::Mark::silenced}) {
        notes.push_back({catalogue.name("cue", mark), catalogue.name("explain", mark)});
    }
    std::ranges::move(notes_on_named_cards(model, card.id), std::back_inserter(notes));
    for (const duel::Buff& buff : card.buffs)
        notes.push_back(
            {name(model.pool[buff.node].owner), change_text(model, buff), colours::good});
    for (const duel::AuraShare& aura : card.auras) {
        notes.push_back({model.say("note.aura", {{"card", name(aura.source)}}),
                         change_text(model, aura), colours::good});
    }
    if (card.zone == duel::Zone::hero) {
        for (Awaited& awaited : awaited_by(model, card.controller))
            notes.push_back({std::move(awaited.heading), std::move(awaited.text), rgb(0xd8c0ff)});
    }
    if (card.health < card.max_health) {
        notes.push_back({model.say("note.damaged"),
                         model.say("note.damage", {{"health", std::to_string(card.health)},
                                                   {"most", std::to_string(card.max_health)}}),
                         rgb(0xffd24a)});
    }
    return notes;
}

void paint_notes(const TableModel& model, const std::vector<Note>& notes, float x, float top,
                 bool may_rise = true) {
    Canvas& canvas = model.drawing.canvas;
    TextStyle style{.size = 13.5F, .align = Align::start, .vertical = Align::start};
    const auto spans_of = [](const Note& note) {
        return Spans{{note.heading + '\n', true}, {note.text}};
    };
    const auto height_of = [&](const Note& note) {
        return canvas.measure(spans_of(note), style, note_width - 20).height + 16;
    };
    float total = 0;
    for (const Note& note : notes) total += height_of(note) + 5;
    if (may_rise) top = std::max(zoom_room.y, std::min(top, zoom_room.bottom() - total));
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const bool is_last_with_room =
            i + 1 < notes.size() && top + height_of(notes[i]) + 60 > zoom_room.bottom();
        const Note note = is_last_with_room
                              ? Note{"…", model.drawing.catalogue.count(
                                              "note.more", static_cast<int>(notes.size() - i))}
                              : notes[i];
        const Rect panel{x, top, note_width, height_of(note)};
        style.bold_colour = note.colour;
        draw_panel(canvas, panel, 0.97F);
        canvas.text(spans_of(note), {panel.x + 10, panel.y + 8, note_width - 20, panel.height - 12},
                    style);
        if (is_last_with_room) return;
        top += panel.height + 5;
    }
}

/// What a line of a panel is about; `none` for anything else.
duel::CardId card_listed_at(const TableModel& model, const Spot& spot) {
    const auto at = [&](const auto& list, const auto& card_of) {
        return spot.index < list.size() ? card_of(list[spot.index]) : duel::CardId::none;
    };
    switch (spot.kind) {
        case Spot::Kind::log: return at(model.log, [](const LogLine& line) { return line.card; });
        case Spot::Kind::tile:
            return at(model.history.tiles(), [](const MoveTile& tile) { return tile.source.card; });
        case Spot::Kind::tracked:
            return at(model.tracked_cards(), [](const TrackedCard& row) { return row.card; });
        default: return duel::CardId::none;
    }
}

Note note_on(const TableModel& model, const MoveTile& tile) {
    constexpr std::size_t most_sentences = 12;
    Note note{model.say("history.happened")};
    for (const std::size_t line : tile.lines | std::views::take(most_sentences))
        note.text.append(note.text.empty() ? "" : "\n").append(model.log[line].text);
    if (tile.lines.size() > most_sentences) note.text += "\n…";
    return note;
}

void paint_enlarged(TableModel& model, const duel::CardView& card, const Pose& pose) {
    model.drawing.canvas.glow({pose.centre + Point{0, 6}, pose.size}, 16, 22,
                              colours::black.faded(0.7F));
    model.faces.draw(card, FaceForm::card, pose);
}

/// A card of the hand that acts on others is enlarged in the left column, clear of them all.
bool is_enlarged_aside(const duel::Pool& pool, const duel::CardView& card) {
    const duel::Definition& definition = pool[card.id];
    return !pool[definition.play].targets.empty() || definition.extra_cost.card ||
           home_of(definition.type) == duel::Zone::graveyard;
}

}  // namespace

std::string change_text(const TableModel& model, const duel::AuraShare& aura) {
    return joined(model, duel::additions_text(model.drawing.catalogue, aura));
}

std::string change_text(const TableModel& model, const duel::Buff& buff) {
    std::string text = joined(model, duel::buff_text(model.pool, model.drawing.catalogue, buff));
    if (buff.last_turn == 0) return text;
    return model.say(
        buff.last_turn == model.playback.board().turn ? "note.this_turn" : "note.until_turn",
        {{"change", text}, {"turn", std::to_string(buff.last_turn)}});
}

std::optional<Pose> zoom_of_hand_card(const TableModel& model, const Actor& actor) {
    const duel::CardView& card = actor.card;
    if (card.zone != duel::Zone::hand || card.controller != model.me) return std::nullopt;
    if (is_enlarged_aside(model.pool, card)) return zoom_aside;
    const Size size = zoomed_card_size;
    const float x = std::clamp(actor.pose.centre.x, zoom_room.x + size.width / 2,
                               zoom_room.right() - size.width / 2);
    return Pose{{x, 518 - size.height / 2}, size};
}

void paint_zoom(TableModel& model, const TableScene& scene, Time now) {
    // A card in the hand is enlarged at once, so its picture must be ready.
    for (const Actor& held : scene.actors) {
        if (const std::optional<Pose> zoom =
                held.card.id != duel::CardId::none ? zoom_of_hand_card(model, held) : std::nullopt)
            model.faces.painter.prepare(model.faces.spec(held.card.id), FaceForm::card, zoom->size);
    }
    if (!model.hovered || model.draft || model.carried || model.moved_from) return;
    const Spot& spot = *model.hovered;
    const Actor* actor = scene.find(spot);
    if (actor != nullptr && (spot.kind == Spot::Kind::nothing || actor->is_waiting)) return;
    const duel::CardView card =
        actor != nullptr ? actor->card : model.faces.printed(card_listed_at(model, spot));
    if (card.id == duel::CardId::none) return;
    const std::optional<Pose> from_hand =
        actor != nullptr && !scene.dialog ? zoom_of_hand_card(model, *actor) : std::nullopt;
    if (!from_hand && now - model.hovered_since < zoom_delay)
        return model.faces.painter.prepare(model.faces.spec(card.id), FaceForm::card,
                                           zoomed_card_size);

    const std::vector<Note> notes =
        spot.kind == Spot::Kind::tile
            ? std::vector{note_on(model, model.history.tiles()[spot.index])}
            : notes_on(model, card);
    // So is a power whose preview shows.
    const bool has_preview = model.aimed && !model.aimed->preview.cards.empty();
    if (has_preview || (from_hand && from_hand->centre.x < zoom_room.x)) {
        paint_enlarged(model, card, zoom_aside);
        return paint_notes(model, notes, zoom_aside.centre.x - note_width / 2,
                           zoom_aside.centre.y + zoom_aside.size.height / 2 + 12, false);
    }
    const Rect panel = spot.kind == Spot::Kind::tracked ? layout::chain_area : layout::log_panel;
    const Box beside = actor != nullptr ? actor->pose.box()
                                        : Box({panel.centre().x, model.pointer.y}, panel.size());
    if (scene.dialog && beside.size.width > 200) {
        // It is large already, and a zoom would cover its neighbours.
        return paint_notes(model, notes, beside.centre.x - note_width / 2,
                           beside.centre.y + beside.size.height / 2 + 14);
    }
    const float side = beside.centre.x <= table_area.centre().x ? 1.F : -1.F;
    const Size size = zoomed_card_size;
    Point centre =
        from_hand ? from_hand->centre
                  : beside.centre + Point{side * (beside.size.width / 2 + size.width / 2 + 18), 0};
    centre = {
        std::clamp(centre.x, zoom_room.x + size.width / 2, zoom_room.right() - size.width / 2),
        std::clamp(centre.y, zoom_room.y + size.height / 2,
                   (scene.dialog ? dialog_buttons_top : zoom_room.bottom()) - size.height / 2)};
    paint_enlarged(model, card, {centre, size});

    const float outer = centre.x + side * (size.width / 2 + 12 + note_width / 2);
    const bool fits =
        std::abs(outer - zoom_room.centre().x) + note_width / 2 <= zoom_room.width / 2 + 12;
    // Across the card itself, if there is no room on the zoom's far side.
    const float x =
        fits ? outer : beside.centre.x - side * (beside.size.width / 2 + 18 + note_width / 2);
    paint_notes(model, notes, x - note_width / 2, centre.y - size.height / 2);
}

}  // namespace cardhall::ui
