#include "engine/games/duel/scenario/cards_at_work.hpp"

#include "engine/games/duel/rules/stats.hpp"

namespace cardhall::duel {
namespace {

/// Whether the link's ability ran, given the events from its resolving on. One with a check or a
/// target may have had nothing to do, so it has to show a result.
bool has_run(const Ability& ability, std::span<const Event> after) {
    if (!ability.check && ability.targets.empty()) return true;
    for (const Event& event : after) {
        if (event.kind == EventKind::resolving || event.kind == EventKind::triggered) break;
        if (EnumSet{Cause::spell, Cause::ability, Cause::power}.has(event.cause)) return true;
    }
    return false;
}

}  // namespace

std::set<CardId> cards_at_work(const Pool& pool, const State& start,
                               std::span<const Event> events) {
    std::set<CardId> cards;
    const auto note_if_plain = [&](CardId card) {
        if (pool[card].abilities.empty()) cards.insert(card);
    };
    for (const AuraOnCard& aura : auras_in_effect(pool, start).shares)
        cards.insert(aura.share.source);
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event& event = events[i];
        if (event.kind == EventKind::triggered || event.kind == EventKind::cast)
            cards.insert(event.by);
        if (event.card) {
            for (const AuraShare& aura : event.card->auras) cards.insert(aura.source);
        }
        if (!event.link) continue;
        note_if_plain(event.link->source.id);
        std::ranges::for_each(event.target_ids, note_if_plain);
        const Ability& ability = pool[event.link->ability];
        if (event.kind == EventKind::resolving && has_run(ability, events.subspan(i + 1)))
            cards.insert(pool[ability.owner].stands_for ? event.link->source.id : ability.owner);
    }
    cards.erase(CardId::none);
    return cards;
}

}  // namespace cardhall::duel
