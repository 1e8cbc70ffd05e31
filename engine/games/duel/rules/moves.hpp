#pragma once

// Moves with cards, step by step: the cards that can act, then what is paid, then a mask of
// targets, then the place. A *walker* says which options of each step are followed:
//
//     bool cards(Found options, auto&& follow);      // calls follow(Handle)
//     bool places(std::size_t last, auto&& follow);  // calls follow(std::size_t)
//     bool take(const MoveSteps& move);
//
// Each returns true to end the walk. The list of legal moves, the test of one, a search's pruned
// list and a playout's random pick are all walkers, so they cannot disagree.

#include "engine/games/duel/rules/combat.hpp"
#include "engine/games/duel/rules/interpreter.hpp"

namespace cardhall::duel {

struct Price {
    int mana = 0;
    const ExtraCost& extra;
};

/// What it costs to play a card in the hand, or to use one in play.
[[nodiscard]] Price price_of(const Pool& pool, const Card& card);

/// Why `seat` may not make a move of this kind now, with whatever card.
[[nodiscard]] std::optional<Refusal> why_not_now(const State& state, Seat seat, ActionKind kind,
                                                 bool is_instant);
/// For a card whose time it is: every reason but a lack of targets or of a card to pay with.
[[nodiscard]] std::optional<Refusal> why_not_afford(const Pool& pool, const State& state,
                                                    const Card& card);

/// The first step of a move by the seat to act.
struct Actors {
    /// Cards to play or use. Their later steps may still lead to no move.
    SlotSet casters;
    SlotSet attackers;
};
[[nodiscard]] Actors actors_of(const State& state);

/// Whether the seat has an instant to play, if it is given priority.
[[nodiscard]] bool can_respond(const Pool& pool, const State& state, Seat seat);

/// A move with a card, once every step is taken.
struct MoveSteps {
    ActionKind kind = ActionKind::play;
    Handle card{};
    Handle payment{};
    Handle first{};
    Handle second{};
    std::size_t place = 0;

    void write_to(Action& move) const {
        move.kind = kind;
        move.card = card;
        move.index = static_cast<std::uint8_t>(place);
        move.payment = payment;
        move.targets.clear();
        if (first != Handle::none || second != Handle::none) move.targets.push_back(first);
        if (second != Handle::none) move.targets.push_back(second);
    }
};

/// The later steps of playing or using one card: what is paid, its targets, and its place.
class CardSteps {
public:
    /// For a card that `why_not_afford` lets through.
    CardSteps(const Pool& pool, const State& state, const Card& card)
        : pool_(pool),
          state_(state),
          card_(card),
          is_played_(card.zone == Zone::hand),
          ability_(pool[is_played_ ? pool[card.id].play : pool[card.id].activated]),
          payment_(price_of(pool, card).extra.card.get()) {}

    /// In these sets the blank slot means that the step takes no card.
    [[nodiscard]] Found payments() const;

    bool walk(auto& walker) const {
        const bool takes_place = is_played_ && home_of(card_.type) == Zone::battlefield;
        const std::size_t last_place =
            takes_place ? state_[card_.controller].count(Zone::battlefield) : 0;
        const auto finish = [&](Handle payment, Handle first, Handle second) {
            return walker.places(last_place, [&](std::size_t place) {
                return walker.take({is_played_ ? ActionKind::play : ActionKind::use, card_.handle,
                                    payment, first, second, place});
            });
        };
        if (payment_ == nullptr && ability_.targets.empty()) return finish({}, {}, {});

        static_assert(max_targets == 2);
        const bool asks = asks_for_targets();
        const Found firsts = asks ? targets(0, Handle::none) : Found{};
        if (payment_ == nullptr && ability_.targets.size() == 1)
            return walker.cards(offered(firsts, 0, {}),
                                [&](Handle first) { return finish({}, first, {}); });
        return walker.cards(payments(), [&](Handle payment) {
            return walker.cards(offered(firsts, 0, payment), [&](Handle first) {
                const Found seconds = asks ? targets(1, first) : Found{};
                return walker.cards(offered(seconds, 1, payment),
                                    [&](Handle second) { return finish(payment, first, second); });
            });
        });
    }

private:
    [[nodiscard]] bool stays_in_play() const {
        return is_played_ && home_of(card_.type) != Zone::graveyard;
    }
    [[nodiscard]] bool asks_for_targets() const;
    [[nodiscard]] Found targets(std::size_t index, Handle first) const;
    /// The candidates other than the payment, or no card if that will do in place of any.
    [[nodiscard]] Found offered(Found candidates, std::size_t index, Handle payment) const;

    const Pool& pool_;
    const State& state_;
    const Card& card_;
    bool is_played_;
    const Ability& ability_;
    const Selector* payment_;
};

/// Goes through the moves of one of the `casters`, as far as the walker wants.
bool walk_casts(const Pool& pool, const State& state, const Card& card, auto& walker) {
    return !why_not_afford(pool, state, card) && CardSteps(pool, state, card).walk(walker);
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
        state.for_each_in_order(casters,
                                [&](const Card& card) { walk_casts(pool, state, card, walker); });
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
    [[nodiscard]] bool take(const MoveSteps& steps) const {
        if (wanted == nullptr) return true;
        Action move;
        steps.write_to(move);
        return move == *wanted;
    }
};

}  // namespace cardhall::duel
