#pragma once

// Moves with cards, step by step: the cards that can act, then X and what is paid, then a mask of
// targets, then the place. A *walker* says which options of each step are followed:
//
//     bool cards(Found options, auto&& follow);      // calls follow(Handle)
//     bool places(std::size_t last, auto&& follow);  // calls follow(std::size_t)
//     bool numbers(std::size_t last, auto&& follow);  // the same, for X and a cost to pay or not
//     bool take(const MoveSteps& move);
//
// Each returns true to end the walk. The list of legal moves, the test of one, a search's pruned
// list and a playout's random pick are all walkers, so they cannot disagree.

#include "engine/games/duel/rules/combat.hpp"
#include "engine/games/duel/rules/interpreter.hpp"

namespace cardhall::duel {

/// The ability that a move of this kind sets off. `kind` is `play` or `use`, here and below.
[[nodiscard]] inline AbilityId ability_of(const Pool& pool, const Card& card, ActionKind kind) {
    return kind == ActionKind::play ? pool[card.id].play : pool[card.id].use_in(card.zone);
}
[[nodiscard]] inline bool is_instant(const Pool& pool, const Card& card, ActionKind kind) {
    if (kind == ActionKind::play) return card.type == CardType::instant;
    return kind == ActionKind::use && pool[ability_of(pool, card, kind)].is_instant;
}
/// For a legal move.
[[nodiscard]] bool is_instant(const Pool& pool, const State& state, const Action& move);

/// Stands in for a card in a graveyard, which has no instance, while its ability is used.
[[nodiscard]] Card buried_card(const Pool& pool, CardId id, Seat seat);

struct Price {
    int mana = 0;
    const ExtraCost& extra;
};

/// Without X and the optional cost.
[[nodiscard]] Price price_of(const Pool& pool, const Card& card, ActionKind kind);

/// Visits the parts of a cost that take cards, in the order in which a move lists those.
void for_each_part_paid(const Pool& pool, const Card& card, ActionKind kind, bool pays_optional,
                        auto&& visit) {
    for (const CardPayment& part : price_of(pool, card, kind).extra.payments) visit(part);
    if (!pays_optional) return;
    for (const CardPayment& part : pool[card.id].optional_cost.payments) visit(part);
}

/// Why `seat` may not make a move of this kind now, with whatever card.
[[nodiscard]] std::optional<Refusal> why_not_now(const State& state, Seat seat, ActionKind kind,
                                                 bool is_instant);
/// For a card whose time it is: every reason but a lack of targets or of a card to pay with.
[[nodiscard]] std::optional<Refusal> why_not_afford(const Pool& pool, const State& state,
                                                    const Card& card, ActionKind kind);

/// The first step of a move by the seat to act.
struct Actors {
    /// Cards to play from the hand, or to use in play. Their later steps may still lead to no move.
    SlotSet casters;
    SlotSet attackers;
};
[[nodiscard]] Actors actors_of(const State& state);
[[nodiscard]] inline ActionKind kind_of_cast(const Card& caster) {
    return caster.zone == Zone::hand ? ActionKind::play : ActionKind::use;
}

/// The seat's cards with an ability to use that are not among its `Actors`: those in its hand,
/// those in play out of turn, and each name in its graveyard. Few positions have any.
using SpecialUsers = FixedVector<Card, max_hand + max_battlefield + 1 + max_pile>;
[[nodiscard]] inline bool may_have_special_users(const State& state, Seat seat) {
    return state.masks.specially_usable.meets(state.masks.of(seat)) ||
           !(state.masks.has_buried_use & only(seat)).empty();
}
[[nodiscard]] SpecialUsers special_users(const Pool& pool, const State& state);

/// Whether the seat has an ability to use at any time, among the cards that both seats can see.
[[nodiscard]] bool shows_instant_ability(const Pool& pool, const State& state, Seat seat);
/// Whether the seat has an instant to play or such an ability to use, if it is given priority.
[[nodiscard]] bool can_respond(const Pool& pool, const State& state, Seat seat);

/// How a card is paid for.
struct Outlay {
    std::array<Handle, max_cards_paid> cards{};
    std::uint8_t x = 0;
    bool pays_optional = false;
};

/// A move with a card, once every step is taken.
struct MoveSteps {
    ActionKind kind = ActionKind::play;
    Handle card{};
    CardId buried{};
    Handle first{};
    Handle second{};
    Outlay outlay;
    std::size_t place = 0;

    void write_to(Action& move) const {
        move.kind = kind;
        move.card = card;
        move.index = static_cast<std::uint8_t>(place);
        move.payment = outlay.cards[0];
        move.more_payments.clear();
        for (std::size_t i = 1; i < max_cards_paid && outlay.cards[i] != Handle::none; ++i)
            move.more_payments.push_back(outlay.cards[i]);
        move.x = outlay.x;
        move.pays_optional = outlay.pays_optional;
        move.buried = buried;
        move.targets.clear();
        if (first != Handle::none || second != Handle::none) move.targets.push_back(first);
        if (second != Handle::none) move.targets.push_back(second);
    }
};

/// The later steps of playing or using one card: what is paid, its targets, and its place.
class CardSteps {
public:
    /// For a card that `why_not_afford` lets through.
    CardSteps(const Pool& pool, const State& state, const Card& card, ActionKind kind)
        : pool_(pool),
          state_(state),
          card_(card),
          kind_(kind),
          ability_(pool[ability_of(pool, card, kind)]) {}

    /// Whether the seat has the cards that its extra cost takes.
    [[nodiscard]] bool has_cards_to_pay() const;

    bool walk(auto& walker) const {
        const bool has_choices =
            is_played() ? pool_[card_.id].has_ways_to_pay : ability_.extra_cost.has_choices();
        return has_choices ? walk_outlays(walker) : walk_targets(walker, {});
    }

private:
    /// One of the cards that a cost takes.
    struct Due {
        const CardPayment* part = nullptr;
        bool follows_its_like = false;
    };
    using Dues = FixedVector<Due, max_cards_paid>;

    [[gnu::noinline]] bool walk_outlays(auto& walker) const {
        return walker.numbers(can_pay_optional() ? 1 : 0, [&](std::size_t optional) {
            return walker.numbers(most_x(optional != 0), [&](std::size_t x) {
                Outlay outlay{.x = static_cast<std::uint8_t>(x), .pays_optional = optional != 0};
                const Dues dues = dues_for(outlay);
                const auto pay = [&](std::size_t index, auto&& go_on) {
                    return walker.cards(payments(dues, outlay, index), [&](Handle card) {
                        outlay.cards[index] = card;
                        return go_on();
                    });
                };
                static_assert(max_cards_paid == 3);
                return pay(0, [&] {
                    return pay(
                        1, [&] { return pay(2, [&] { return walk_targets(walker, outlay); }); });
                });
            });
        });
    }

    bool walk_targets(auto& walker, const Outlay& outlay) const {
        const bool takes_place = is_played() && home_of(card_.type) == Zone::battlefield;
        const std::size_t last_place =
            takes_place ? state_[card_.controller].count(Zone::battlefield) : 0;
        const auto finish = [&](Handle first, Handle second) {
            return walker.places(last_place, [&](std::size_t place) {
                return walker.take({kind_, card_.handle,
                                    card_.zone == Zone::graveyard ? card_.id : CardId::none, first,
                                    second, outlay, place});
            });
        };
        if (ability_.targets.empty() || !asks_for_targets(outlay)) return finish({}, {});
        static_assert(max_targets == 2);
        return walker.cards(targets(0, {}, outlay), [&](Handle first) {
            if (ability_.targets.size() == 1) return finish(first, {});
            return walker.cards(targets(1, first, outlay),
                                [&](Handle second) { return finish(first, second); });
        });
    }

    [[nodiscard]] bool is_played() const { return kind_ == ActionKind::play; }
    [[nodiscard]] bool stays_in_play() const {
        return is_played() && home_of(card_.type) != Zone::graveyard;
    }
    [[nodiscard]] Scope scope_for(const Outlay& outlay, Handle first = {}) const;
    [[nodiscard]] bool can_pay_optional() const;
    [[nodiscard]] std::size_t most_x(bool pays_optional) const;
    [[nodiscard]] Dues dues_for(const Outlay& outlay) const;
    [[nodiscard]] bool asks_for_targets(const Outlay& outlay) const;

    // In these sets the blank slot means that the step takes no card.
    [[nodiscard]] Found payments(const Dues& dues, const Outlay& outlay, std::size_t index) const;
    [[nodiscard]] Found targets(std::size_t index, Handle first, const Outlay& outlay) const;

    const Pool& pool_;
    const State& state_;
    const Card& card_;
    ActionKind kind_;
    const Ability& ability_;
};

/// Goes through the moves of one of the casters or special users, as far as the walker wants.
bool walk_casts(const Pool& pool, const State& state, const Card& card, ActionKind kind,
                auto& walker) {
    return !why_not_afford(pool, state, card, kind) &&
           CardSteps(pool, state, card, kind).walk(walker);
}

[[gnu::noinline]] bool walk_special_uses(const Pool& pool, const State& state, auto& walker) {
    return std::ranges::any_of(special_users(pool, state), [&](const Card& card) {
        return walk_casts(pool, state, card, ActionKind::use, walker);
    });
}

/// The same for one of the `attackers`.
bool walk_attacks(const State& state, const Card& card, auto& walker) {
    return walker.cards({defenders_against(state, card)}, [&](Handle defender) {
        return walker.take({.kind = ActionKind::attack, .card = card.handle, .first = defender});
    });
}

/// Goes through every move with these cards, in the order in which they are listed.
void walk_all(const Pool& pool, const State& state, Actors actors, auto& walker) {
    const SlotSet hand = state.masks.in[Zone::hand];
    for (const SlotSet casters : {actors.casters & hand, actors.casters - hand})
        state.for_each_in_order(casters, [&](const Card& card) {
            walk_casts(pool, state, card, kind_of_cast(card), walker);
        });
    if (may_have_special_users(state, state.flow.to_act)) walk_special_uses(pool, state, walker);
    state.for_each_in_order(actors.attackers,
                            [&](const Card& card) { walk_attacks(state, card, walker); });
}

/// The part of a walker that follows every option, in the order in which moves are listed.
struct EveryOption {
    const State& state;

    bool cards(Found options, auto&& follow) const {
        if (options.cards.has(Slot::none)) return follow(Handle::none);
        FixedVector<Handle, State::slot_count> handles;
        const auto add = [&](const auto& card_or_link) { handles.push_back(card_or_link.handle); };
        for_each_found(state, options, state.flow.to_act, add, add);
        return std::ranges::any_of(handles, follow);
    }
    static bool places(std::size_t last, auto&& follow) {
        for (std::size_t place = 0; place <= last; ++place) {
            if (follow(place)) return true;
        }
        return false;
    }
    static bool numbers(std::size_t last, auto&& follow) { return places(last, follow); }
};

/// A walker that stops at the first move, or at the one that it wants.
struct MoveSearch {
    const State& state;
    const Action* wanted = nullptr;

    bool cards(Found options, auto&& follow) const {
        for (const Slot slot : options.cards) {
            if (follow(state[slot].handle)) return true;
        }
        for (const LinkIndex link : options.links) {
            if (follow(state.chain[index_of(link)].handle)) return true;
        }
        return false;
    }
    bool places(std::size_t last, auto&& follow) const {
        return follow(wanted != nullptr ? std::min<std::size_t>(wanted->index, last) : last);
    }
    static bool numbers(std::size_t last, auto&& follow) {
        return EveryOption::numbers(last, follow);
    }
    [[nodiscard]] bool take(const MoveSteps& steps) const {
        if (wanted == nullptr) return true;
        Action move;
        steps.write_to(move);
        return move == *wanted;
    }
};

}  // namespace cardhall::duel
