#include "ui/games/duel/table/card_notes.hpp"

#include "engine/games/duel/text/buff_text.hpp"
#include "engine/games/duel/text/names.hpp"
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
    std::ranges::move(notes_on_words(model.pool, catalogue, card), std::back_inserter(notes));
    for (const duel::Mark mark :
         card.marks& EnumSet{duel::Mark::frozen, duel::Mark::silenced, duel::Mark::exhausted}) {
        notes.push_back({catalogue.name("cue", mark), catalogue.name("explain", mark)});
    }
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
