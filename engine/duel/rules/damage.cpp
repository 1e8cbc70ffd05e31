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

/// Damage and healing that happen at one time, though they are told one after another.
class Blows {
public:
    Blows(Referee& referee, bool has_several_hits) : referee_(referee), state_(referee.state) {
        if (has_several_hits && has_before_abilities(referee, Moment::damaged)) {
            referee.meter.count_work(work_of_a_trigger);
            before_.emplace(state_);
        }
    }

    void hit(const CardRef& target, int amount) {
        if (amount <= 0 || !is_character(referee_, target)) return;
        const CardRef source = referee_.origin.card;
        const Verdict verdict = intercept(referee_, {Moment::damaged, target, source, amount},
                                          before_ ? *before_ : state_);
        if (verdict.prevented || verdict.amount <= 0) return;

        Card& card = state_[verdict.subject.handle];
        if (card.has(Keyword::shield)) {
            card.marks.add(Mark::shield_spent);
            card.now.keywords.remove(Keyword::shield);
            return referee_.tell(EventKind::shielded, card);
        }
        int wound = verdict.amount;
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
        referee_.tell(EventKind::damaged, card, verdict.amount);
        note(Moment::damaged, card, verdict.amount);
        if (!keywords.has(Keyword::lifesteal)) return;
        // What the hero has no use for yet may heal a wound that is told later.
        const int unused = verdict.amount - mend(state_.hero(source.controller), verdict.amount);
        if (unused > 0) stolen_.push_back({referee_.origin, unused});
    }

    /// Returns how much it healed.
    int mend(Card& card, int amount) {
        const int healed = std::min<int>(amount, card.damage);
        if (healed <= 0) return 0;
        card.damage = saturate(card.damage - healed);
        referee_.tell(EventKind::healed, card, healed);
        note(Moment::healed, card, healed);
        return healed;
    }

    void finish() {
        if (!stolen_.empty() || !landed_.empty()) follow_up();
    }

private:
    /// An effect names no more characters than there can be.
    static constexpr std::size_t most_hits = 2 * (max_battlefield + 1);

    struct Stolen {
        Origin origin;
        int amount = 0;
    };
    struct Landed {
        Origin origin;
        Moment moment = Moment::damaged;
        Handle card{};
        int amount = 0;
        std::size_t place = 0;  ///< of its triggers, among those that before-abilities queue
    };

    void note(Moment moment, const Card& card, int amount) {
        if (is_awaited(referee_, moment))
            landed_.push_back(
                {referee_.origin, moment, card.handle, amount, state_.waiting.size()});
    }

    [[gnu::noinline]] void follow_up() {
        const Origin last = referee_.origin;
        for (const auto& [origin, amount] : stolen_) {
            referee_.origin = origin;
            mend(state_.hero(origin.card.controller), amount);
        }
        auto& waiting = state_.waiting;
        const std::size_t earlier = waiting.size();
        for (const Landed& landed : landed_) {
            referee_.origin = landed.origin;
            Trigger* fresh = waiting.end();
            Trigger* place = fresh - (earlier - landed.place);
            queue_triggers_of(referee_, {landed.moment, ref_to(state_[landed.card]),
                                         landed.origin.card, landed.amount});
            std::rotate(place, fresh, waiting.end());
        }
        referee_.origin = last;
    }

    Referee& referee_;
    State& state_;
    FixedVector<Stolen, most_hits> stolen_;
    FixedVector<Landed, 3 * most_hits> landed_;
    std::optional<State> before_;
};

}  // namespace

void deal_damage(Referee& referee, std::span<const CardRef> targets, int amount) {
    Blows blows(referee, targets.size() > 1);
    for (const CardRef& target : targets) blows.hit(target, amount);
    blows.finish();
}

void heal(Referee& referee, std::span<const CardRef> targets, int amount) {
    Blows blows(referee, /*has_several_hits=*/false);
    for (const CardRef& target : targets) {
        if (is_character(referee, target)) blows.mend(referee.state[target.handle], amount);
    }
    blows.finish();
}

void trade_blows(Referee& referee, const CardRef& attacker, const CardRef& defender) {
    const bool is_answered = defender.zone != Zone::hero;
    Blows blows(referee, is_answered);
    const auto strike = [&](const CardRef& striker, const CardRef& struck) {
        referee.act_as(Cause::combat, striker);
        blows.hit(struck, striker.attack);
    };
    // A hero's wound is told first, so that its own Lifesteal heals in one piece.
    if (is_answered && attacker.zone == Zone::hero) strike(defender, attacker);
    strike(attacker, defender);
    if (is_answered && attacker.zone != Zone::hero) strike(defender, attacker);
    blows.finish();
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
