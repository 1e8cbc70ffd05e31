#include <fmt/format.h>

#include "engine/games/duel/text/buff_text.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "ui/games/duel/table/paint.hpp"

namespace cardhall::ui {
namespace {

constexpr float note_width = 216;
/// The zoom keeps clear of the columns at either side, where the buttons are.
constexpr Rect zoom_room{244, 10, 800, 700};
constexpr float dialog_buttons_top = 596;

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
    if (card.health < card.max_health) {
        notes.push_back({model.say("note.damaged"),
                         model.say("note.damage", {{"health", std::to_string(card.health)},
                                                   {"most", std::to_string(card.max_health)}}),
                         rgb(0xffd24a)});
    }
    return notes;
}

void paint_notes(const TableModel& model, const std::vector<Note>& notes, float x, float top) {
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
    top = std::max(zoom_room.y, std::min(top, zoom_room.bottom() - total));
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

void paint_zoom(TableModel& model, const TableScene& scene, Time now) {
    // A card in the hand is enlarged at once, so its picture must be ready.
    for (const duel::CardView& held : model.playback.board()[model.me].hand) {
        if (held.id != duel::CardId::none)
            model.faces.painter.prepare(model.faces.spec(held.id), FaceForm::card,
                                        zoomed_card_size);
    }
    if (!model.hovered || model.draft || model.moved_from) return;
    const Spot& spot = *model.hovered;
    const Actor* actor = scene.find(spot);
    const bool is_in_log = spot.kind == Spot::Kind::log && spot.index < model.log.size();
    if (!is_in_log && (actor == nullptr || spot.kind == Spot::Kind::nothing || actor->is_waiting))
        return;
    const duel::CardView card =
        is_in_log ? model.faces.printed(model.log[spot.index].card) : actor->card;
    const bool is_in_hand =
        card.zone == duel::Zone::hand && card.controller == model.me && !scene.dialog;
    if (card.id == duel::CardId::none) return;
    if (!is_in_hand && now - model.hovered_since < zoom_delay)
        return model.faces.painter.prepare(model.faces.spec(card.id), FaceForm::card,
                                           zoomed_card_size);

    const Box beside =
        is_in_log ? Box({layout::log_panel.centre().x, model.pointer.y}, layout::log_panel.size())
                  : actor->pose.box();
    const float side = beside.centre.x <= table_area.centre().x ? 1.F : -1.F;
    const Size size = zoomed_card_size;
    const std::vector<Note> notes = notes_on(model, card);
    if (scene.dialog && beside.size.width > 200) {
        // It is large already, and a zoom would cover its neighbours.
        return paint_notes(model, notes, beside.centre.x - note_width / 2,
                           beside.centre.y + beside.size.height / 2 + 14);
    }
    Point centre =
        is_in_hand ? Point{beside.centre.x, 518 - size.height / 2}
                   : beside.centre + Point{side * (beside.size.width / 2 + size.width / 2 + 18), 0};
    centre = {
        std::clamp(centre.x, zoom_room.x + size.width / 2, zoom_room.right() - size.width / 2),
        std::clamp(centre.y, zoom_room.y + size.height / 2,
                   (scene.dialog ? dialog_buttons_top : zoom_room.bottom()) - size.height / 2)};
    model.drawing.canvas.glow({centre + Point{0, 6}, size}, 16, 22, colours::black.faded(0.7F));
    model.faces.draw(card, FaceForm::card, Pose{centre, size});
    const float outer = centre.x + side * (size.width / 2 + 12 + note_width / 2);
    const bool fits =
        std::abs(outer - zoom_room.centre().x) + note_width / 2 <= zoom_room.width / 2 + 12;
    // Across the card itself, if there is no room on the zoom's far side.
    const float x =
        fits ? outer : beside.centre.x - side * (beside.size.width / 2 + 18 + note_width / 2);
    paint_notes(model, notes, x - note_width / 2, centre.y - size.height / 2);
}

}  // namespace cardhall::ui
