#include "engine/games/duel/rules/damage.hpp"

#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/rules/turn.hpp"

namespace cardhall::duel {
namespace {

bool is_dead(const Pool& pool, const Card& card) {
    if (card.zone == Zone::hero) return card.health() <= 0;
    if (card.zone != Zone::battlefield && card.zone != Zone::weapon) return false;
    return card.is(Mark::destroyed) ||
           (card.health() <= 0 && pool[card.id].type != CardType::relic);
}

/// Damage and healing that happen at one time, though they are told one after another.
class DamageBatch {
public:
    DamageBatch(Referee& referee, bool has_several_hits)
        : referee_(referee), state_(referee.state) {
        if (has_several_hits && has_before_abilities(referee, Moment::damaged)) {
            referee.meter.count_work(work_of_a_trigger);
            before_.emplace(state_);
        }
    }

    void hit(const CardRef& target, int amount) {
        if (amount <= 0 || !is_character(referee_, target)) return;
        const CardRef source = referee_.origin.card;
        const Interception outcome = intercept(referee_, {Moment::damaged, target, source, amount},
                                               before_ ? *before_ : state_);
        if (outcome.prevented || outcome.amount <= 0) return;

        Card& card = state_[outcome.subject.handle];
        if (card.has(Keyword::shield)) {
            card.marks.add(Mark::shield_spent);
            card.now.keywords.remove(Keyword::shield);
            return referee_.tell(EventKind::shielded, card);
        }
        int wound = outcome.amount;
        if (card.zone == Zone::hero) {
            Number& armor = state_[card.controller].resources.armor;
            wound -= std::exchange(armor, saturate(std::max(0, armor - wound)));
        }
        card.damage = saturate(card.damage + std::max(0, wound));
        referee_.note_hurt(card);

        const Card* dealer = state_.find(source.handle);
        const Keywords keywords =
            dealer ? dealer->now.keywords
                   : referee_.pool[source.id].keywords | referee_.origin.last_keywords;
        if (keywords.has(Keyword::venom) && card.zone != Zone::hero)
            card.marks.add(Mark::destroyed);
        referee_.tell(EventKind::damaged, card, outcome.amount);
        note(Moment::damaged, card, outcome.amount);
        if (!keywords.has(Keyword::lifesteal)) return;
        // What the hero has no use for yet may heal a wound that is told later.
        const int unused = outcome.amount - restore(state_.hero(source.controller), outcome.amount);
        if (unused > 0) unused_lifesteal_.push_back({referee_.origin, unused});
    }

    /// Returns how much it healed.
    int restore(Card& card, int amount) {
        const int healed = std::min<int>(amount, card.damage);
        if (healed <= 0) return 0;
        card.damage = saturate(card.damage - healed);
        referee_.tell(EventKind::healed, card, healed);
        note(Moment::healed, card, healed);
        return healed;
    }

    void finish() {
        if (!unused_lifesteal_.empty() || !pending_.empty()) follow_up();
    }

private:
    /// An effect names no more characters than there can be.
    static constexpr std::size_t most_hits = 2 * (max_battlefield + 1);

    struct UnusedLifesteal {
        Origin origin;
        int amount = 0;
    };
    struct PendingMoment {
        Origin origin;
        Moment moment = Moment::damaged;
        Handle card{};
        int amount = 0;
        std::size_t place = 0;  ///< of its triggers, among those that before-abilities queue
    };

    void note(Moment moment, const Card& card, int amount) {
        if (is_awaited(referee_, moment))
            pending_.push_back(
                {referee_.origin, moment, card.handle, amount, state_.waiting.size()});
    }

    [[gnu::noinline]] void follow_up() {
        const Origin last = referee_.origin;
        for (const auto& [origin, amount] : unused_lifesteal_) {
            referee_.origin = origin;
            restore(state_.hero(origin.card.controller), amount);
        }
        auto& waiting = state_.waiting;
        const std::size_t earlier = waiting.size();
        for (const PendingMoment& pending : pending_) {
            referee_.origin = pending.origin;
            Trigger* fresh = waiting.end();
            Trigger* place = fresh - (earlier - pending.place);
            queue_triggers_of(referee_, {pending.moment, ref_to(state_[pending.card]),
                                         pending.origin.card, pending.amount});
            std::rotate(place, fresh, waiting.end());
        }
        referee_.origin = last;
    }

    Referee& referee_;
    State& state_;
    FixedVector<UnusedLifesteal, most_hits> unused_lifesteal_;
    FixedVector<PendingMoment, 3 * most_hits> pending_;
    std::optional<State> before_;
};

}  // namespace

void deal_damage(Referee& referee, std::span<const CardRef> targets, int amount) {
    DamageBatch batch(referee, targets.size() > 1);
    for (const CardRef& target : targets) batch.hit(target, amount);
    batch.finish();
}

void heal(Referee& referee, std::span<const CardRef> targets, int amount) {
    DamageBatch batch(referee, /*has_several_hits=*/false);
    for (const CardRef& target : targets) {
        if (is_character(referee, target)) batch.restore(referee.state[target.handle], amount);
    }
    batch.finish();
}

void deal_combat_damage(Referee& referee, const CardRef& attacker, const CardRef& defender) {
    const bool is_answered = defender.zone != Zone::hero;
    DamageBatch batch(referee, is_answered);
    const auto strike = [&](const CardRef& striker, const CardRef& struck) {
        referee.act_as(Cause::combat, striker);
        batch.hit(struck, striker.attack);
    };
    // A hero's wound is told first, so that its own Lifesteal heals in one piece.
    if (is_answered && attacker.zone == Zone::hero) strike(defender, attacker);
    strike(attacker, defender);
    if (is_answered && attacker.zone != Zone::hero) strike(defender, attacker);
    batch.finish();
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
    Selection dying;
    for (const Seat seat : {state.flow.active, other(state.flow.active)}) {
        for (const Zone zone : {Zone::battlefield, Zone::weapon}) {
            for (const Handle handle : state[seat].row(zone)) {
                if ((dead & state.slot_bit(state[handle])) != 0)
                    dying.push_back(ref_to(state[handle]));
            }
        }
    }
    move_cards(referee, dying, {Zone::graveyard, Moment::destroyed});
    return true;
}

}  // namespace cardhall::duel
