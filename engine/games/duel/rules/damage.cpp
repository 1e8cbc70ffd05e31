#include "engine/games/duel/rules/damage.hpp"

#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/rules/turn.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

bool is_dead(const State& state, const Card& card) {
    if (card.zone == Zone::hero) return card.health() <= 0 || state.is(card, Mark::destroyed);
    if (card.zone != Zone::battlefield && card.zone != Zone::weapon) return false;
    return state.is(card, Mark::destroyed) || (card.health() <= 0 && card.type != CardType::relic);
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

    /// `target` has the values that `aimed_at` had when the batch began.
    void hit(const CardRef& target, Card& aimed_at, int amount) {
        if (amount <= 0) return;
        Card* struck = &aimed_at;
        if (has_before_abilities(referee_, Moment::damaged)) [[unlikely]] {
            const Interception outcome = ask_before_abilities(
                referee_, {Moment::damaged, target, referee_.origin.card, amount},
                before_ ? *before_ : state_);
            if (outcome.prevented || outcome.amount <= 0) return;
            struck = &state_[outcome.subject.handle];
            amount = outcome.amount;
        }
        Card& card = *struck;
        if (card.has(Keyword::shield)) {
            spend_keyword(state_, card, Keyword::shield, Mark::shield_spent);
            return referee_.tell(EventKind::shielded, card);
        }
        const CardRef& source = referee_.origin.card;
        int wound = amount;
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
        if (keywords.has(Keyword::venom) && card.zone != Zone::hero) referee_.destroy(card);
        referee_.tell(EventKind::damaged, card, amount);
        note(Moment::damaged, card, amount);
        if (!keywords.has(Keyword::lifesteal)) return;
        // What the hero has no use for yet may heal a wound that is told later.
        const int unused = amount - restore(state_.hero(source.controller), amount);
        if (unused > 0) unused_lifesteal_.push_back({referee_.origin, unused});
    }

    /// Returns how much it healed.
    int restore(Card& card, int amount) {
        const int healed = std::min<int>(amount, card.damage);
        if (healed <= 0 || card.has(CardRule::cannot_be_healed)) return 0;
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
        if (referee_.pool.in_history.has(moment))
            referee_.note_in_history(moment, ref_to(card), amount);
        if (awaited(referee_).has(moment))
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

[[gnu::noinline]] void strike_in_turn(Referee& referee, Card& first, Card& second) {
    const auto strike = [&](const Card& dealer, Card& struck) {
        referee.act_as(Cause::combat, ref_to(dealer));
        DamageBatch batch(referee, /*has_several_hits=*/false);
        batch.hit(ref_to(struck), struck, dealer.now.attack);
        batch.finish();
    };
    strike(first, second);
    referee.update();
    if (!is_dead(referee.state, second)) strike(second, first);
}

}  // namespace

void deal_damage(Referee& referee, std::span<const CardRef> targets, int amount) {
    DamageBatch batch(referee, targets.size() > 1);
    for (const CardRef& target : targets) {
        if (Card* card = character(referee.state, target.handle)) batch.hit(target, *card, amount);
    }
    batch.finish();
}

void heal(Referee& referee, std::span<const CardRef> targets, int amount) {
    DamageBatch batch(referee, /*has_several_hits=*/false);
    for (const CardRef& target : targets) {
        if (Card* card = character(referee.state, target.handle)) batch.restore(*card, amount);
    }
    batch.finish();
}

void deal_combat_damage(Referee& referee, Card& attacker, Card& defender) {
    const bool is_answered = defender.zone != Zone::hero;
    if (const bool leads = attacker.has(CardRule::strikes_first);
        is_answered && leads != defender.has(CardRule::strikes_first))
        return leads ? strike_in_turn(referee, attacker, defender)
                     : strike_in_turn(referee, defender, attacker);
    // A hero's wound is told first, so that its own Lifesteal heals in one piece.
    const bool is_struck_first = is_answered && attacker.zone == Zone::hero;
    Card& first = is_struck_first ? defender : attacker;
    Card& second = is_struck_first ? attacker : defender;
    const CardRef first_was = ref_to(first);
    const CardRef second_was = ref_to(second);
    DamageBatch batch(referee, is_answered);
    referee.act_as(Cause::combat, first_was);
    batch.hit(second_was, second, first_was.attack);
    if (is_answered) {
        referee.act_as(Cause::combat, second_was);
        batch.hit(first_was, first, second_was.attack);
    }
    batch.finish();
}

bool settle_deaths(Referee& referee) {
    const State& state = referee.state;
    const Masks& masks = state.masks;
    // They stay on the list, in case an ability keeps one in play.
    const SlotSet dead = referee.hurt = (referee.hurt & masks.occupied()).where([&](Slot slot) {
        return is_dead(state, state[slot]);
    });
    if (dead.empty()) return false;
    if (const SlotSet losers = dead & masks.in[Zone::hero]; !losers.empty()) {
        end_game(referee, losers.has_several()
                              ? std::nullopt
                              : std::optional(other(state[losers.first()].controller)));
        return true;
    }
    bury(referee, dead);
    return true;
}

}  // namespace cardhall::duel
