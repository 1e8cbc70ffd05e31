#include "ui/games/duel/table/card_notes.hpp"

#include <fmt/format.h>

#include "engine/games/duel/text/buff_text.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/reminders.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "ui/games/duel/table/badges.hpp"
#include "ui/games/duel/table/hero_marks.hpp"

namespace cardhall::ui {
namespace {

std::string joined(const TableModel& model, const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts)
        text = text.empty() ? part : model.say("text.join.comma", {{"a", text}, {"b", part}});
    return text;
}

/// Rules text gives the numbers of a token or another form, but has no room for its abilities.
std::vector<Note> notes_on_named_cards(const TableModel& model, duel::CardId card) {
    const duel::Pool& pool = model.pool;
    std::set<duel::CardId> named{pool[card].form};
    for (const duel::Node& node : nodes_of_card(pool, card)) {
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

}  // namespace

std::vector<Note> notes_on(const TableModel& model, const duel::CardView& card) {
    const Catalogue& catalogue = model.drawing.catalogue;

    const auto name = [&](duel::CardId id) {
        if (const std::optional<duel::Keyword> keyword = model.pool[id].stands_for)
            return keyword_name(model.pool, catalogue, *keyword);
        return id == duel::CardId::none ? catalogue.say("study.sandbox")
                                        : model.pool[id].name(catalogue.language());
    };
    std::vector<Note> notes;
    for (const duel::Hindrance& hindrance : model.view().hindrances) {
        const bool is_worth_saying =
            hindrance.reason != duel::Refusal::not_now &&
            hindrance.reason != duel::Refusal::no_weapon &&
            (card.zone == duel::Zone::hand || hindrance.reason != duel::Refusal::not_your_turn);
        const bool is_about_it =
            hindrance.buried == duel::CardId::none
                ? hindrance.card == card.handle
                : hindrance.buried == card.id && model.open_pile == Spot::graveyard_of(model.me);
        if (!is_about_it || !is_worth_saying || !model.playback.idle()) continue;
        notes.push_back({catalogue.name("note.cannot", hindrance.action),
                         catalogue.say(message_for(hindrance.reason)), colours::bad});
    }
    for (duel::Reminder& one :
         reminders_for(model.pool, catalogue, card.id, card.keywords, card.rules))
        notes.push_back({std::move(one.name), std::move(one.explanation)});
    for (const duel::Mark mark :
         card.marks& EnumSet{duel::Mark::frozen, duel::Mark::silenced, duel::Mark::exhausted}) {
        notes.push_back({catalogue.name("cue", mark), catalogue.name("explain", mark)});
    }
    std::ranges::move(notes_on_named_cards(model, card.id), std::back_inserter(notes));
    for (const Attachment& one : attachments_on(model.playback.board())) {
        if (one.relic->handle == card.handle)
            notes.push_back({catalogue.say("note.attached"), name(one.bearer->id), colours::good});
        if (one.bearer->handle == card.handle)
            notes.push_back({catalogue.say("note.equipped"), name(one.relic->id), colours::good});
    }
    for (const duel::Buff& buff : card.buffs) {
        if (buff.bearer != duel::Handle::none) continue;
        notes.push_back(
            {buff.counters > 0 ? catalogue.say("note.counters") : name(model.pool[buff.node].owner),
             change_text(model, buff), colours::good});
    }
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

std::string change_text(const TableModel& model, const duel::AuraShare& aura) {
    return joined(model, duel::additions_text(model.pool, model.drawing.catalogue, aura));
}

std::string change_text(const TableModel& model, const duel::Buff& buff) {
    std::string text = joined(model, duel::buff_text(model.pool, model.drawing.catalogue, buff));
    if (buff.last_turn == 0) return text;
    return model.say(
        buff.last_turn == model.playback.board().turn ? "note.this_turn" : "note.until_turn",
        {{"change", text}, {"turn", std::to_string(buff.last_turn)}});
}

}  // namespace cardhall::ui
