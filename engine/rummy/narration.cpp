#include "engine/rummy/narration.hpp"

#include "engine/rummy/melds.hpp"
#include "engine/standard/edits.hpp"
#include "engine/standard/words.hpp"

namespace cardhall::rummy {
namespace {

std::string cards_text(CardSet cards) {
    return standard::labels_of(in_order(cards));
}

/// The ending of the key, for a kind of event that has more than one sentence.
std::string_view variant_of(const Event& event) {
    switch (event.kind) {
        case EventKind::dealt:
        case EventKind::drew: return event.cards.empty() ? ".hidden" : "";
        case EventKind::scored:
            if (!event.seat) return ".nobody";
            return event.doubled ? ".doubled" : "";
        case EventKind::ended: return event.winners.size() > 1 ? ".shared" : "";
        default: return "";
    }
}

}  // namespace

std::string event_text(const Event& event, const Voice& voice) {
    if (event.kind == EventKind::edited) return standard::edit_text(event, voice);
    std::string who = event.seat ? voice.name(*event.seat) : "";
    for (const Seat winner : event.winners) {
        who += (who.empty() ? "" : voice.catalogue.say("rummy.between_names")) + voice.name(winner);
    }
    std::string key = "rummy.event.";
    key.append(name_of(event.kind)).append(variant_of(event));
    return voice.catalogue.count(key, event.amount,
                                 {{"who", who}, {"cards", cards_text(event.cards)}});
}

std::string action_text(const Action& action, const View& view, const Voice& voice) {
    const Board& board = view.board;
    CardSet cards = action.cards;
    if (action.kind == Move::take && !board.discards.empty()) cards = {board.discards.back()};
    const CardSet meld =
        action.meld < board.melds.size() ? board.melds[action.meld].cards : CardSet();
    return voice.catalogue.name("rummy.action", action.kind,
                                {{"cards", cards_text(cards)}, {"meld", cards_text(meld)}});
}

}  // namespace cardhall::rummy
