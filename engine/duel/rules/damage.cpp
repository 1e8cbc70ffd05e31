#include "engine/duel/rules/damage.hpp"

#include "engine/duel/rules/move_card.hpp"
#include "engine/duel/rules/triggers.hpp"
#include "engine/duel/rules/turn.hpp"

namespace cardhall::duel {
namespace {

bool is_dead(const Pool& pool, const Card& card) {
    if (card.zone == Zone::hero) return card.health() <= 0;
    if (card.zone != Zone::battlefield && card.zone != Zone::weapon) return false;
    return card.is(Mark::destroyed) ||
           (card.health() <= 0 && pool[card.id].type != CardType::relic);
}

}  // namespace

void deal_damage(Referee& referee, const CardRef& target, int amount) {
    if (amount <= 0 || !is_character(referee, target)) return;
    State& state = referee.state;
    const CardRef source = referee.origin.card;
    const Verdict verdict = intercept(referee, {Moment::damaged, target, source, amount});
    if (verdict.prevented || verdict.amount <= 0) return;

    Card& card = state[verdict.subject.handle];
    if (card.has(Keyword::shield)) {
        card.marks.add(Mark::shield_spent);
        card.now.keywords.remove(Keyword::shield);
        return referee.tell(EventKind::shielded, card);
    }
    int wound = verdict.amount;
    if (card.zone == Zone::hero) {
        Number& armor = state[card.controller].resources.armor;
        wound -= std::exchange(armor, saturate(std::max(0, armor - wound)));
    }
    card.damage = saturate(card.damage + std::max(0, wound));
    referee.note_hurt(card);

    const Card* dealer = state.find(source.handle);
    const Keywords keywords = dealer
                                  ? dealer->now.keywords
                                  : referee.pool[source.id].keywords | referee.origin.last_keywords;
    if (keywords.has(Keyword::venom) && card.zone != Zone::hero) card.marks.add(Mark::destroyed);
    referee.tell(EventKind::damaged, card, verdict.amount);
    raise(referee, {Moment::damaged, ref_to(card), source, verdict.amount});
    if (keywords.has(Keyword::lifesteal)) {
        heal(referee, ref_to(state.hero(source.controller)), verdict.amount);
    }
}

void heal(Referee& referee, const CardRef& target, int amount) {
    if (!is_character(referee, target)) return;
    Card& card = referee.state[target.handle];
    const int healed = std::min<int>(amount, card.damage);
    if (healed <= 0) return;
    card.damage = saturate(card.damage - healed);
    referee.tell(EventKind::healed, card, healed);
    raise(referee, {Moment::healed, ref_to(card), referee.origin.card, healed});
}

bool settle_deaths(Referee& referee) {
    const State& state = referee.state;
    SlotSet dead = 0;
    Known losers;
    state.for_each_in(referee.hurt & state.occupied, [&](const Card& card) {
        if (!is_dead(referee.pool, card)) return;
        dead |= state.slot_bit(card);
        if (card.zone == Zone::hero) losers |= only(card.controller);
    });
    // They stay on the list, in case an ability keeps one in play.
    referee.hurt = dead;
    if (dead == 0) return false;
    if (!losers.empty()) {
        const Seat standing = losers == only(Seat{0}) ? Seat{1} : Seat{0};
        end_game(referee, losers == everyone ? std::nullopt : std::optional(standing));
        return true;
    }
    const Move to_graveyard{Zone::graveyard, Moment::destroyed};
    if (std::has_single_bit(dead)) {
        state.for_each_in(
            dead, [&](const Card& card) { move_card(referee, ref_to(card), to_graveyard); });
        return true;
    }
    Selection dying;
    for (const Seat seat : {state.flow.active, other(state.flow.active)}) {
        for (const Zone zone : {Zone::battlefield, Zone::weapon}) {
            for (const Handle handle : state[seat].row(zone)) {
                if ((dead & state.slot_bit(state[handle])) != 0)
                    dying.push_back(ref_to(state[handle]));
            }
        }
    }
    move_cards(referee, dying, to_graveyard);
    return true;
}

}  // namespace cardhall::duel
