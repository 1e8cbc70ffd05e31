#include "engine/games/duel/rules/legal.hpp"

#include "engine/games/duel/rules/combat.hpp"
#include "engine/games/duel/rules/interpreter.hpp"
#include "engine/games/duel/rules/turn.hpp"

namespace cardhall::duel {
namespace {

[[gnu::always_inline]] inline std::optional<Refusal> why_not_now(const State& state, Seat seat,
                                                                 ActionKind kind, bool is_instant) {
    const Flow& flow = state.flow;
    if (flow.stage != Stage::main && flow.stage != Stage::response) return Refusal::not_now;
    if (!is_instant && flow.active != seat) return Refusal::not_your_turn;
    if (!is_instant && !state.chain.empty()) return Refusal::chain_not_empty;
    if (flow.to_act != seat) return Refusal::not_now;
    if (state.chain.full()) return Refusal::chain_full;
    if (!is_instant && flow.skipped.has(phase_for(flow, kind, is_instant)))
        return Refusal::phase_skipped;
    return std::nullopt;
}

[[gnu::noinline]] bool holds_for(const Pool& pool, const State& state, const Card& card,
                                 const Part<Condition>& condition) {
    const Scope scope = scope_of({.self = ref_to(card)});
    return Evaluator{pool, state, scope}.holds(condition);
}

[[gnu::always_inline]] inline std::optional<Refusal> why_no_room(const Pool& pool,
                                                                 const State& state,
                                                                 const Card& card) {
    const Side& side = state[card.controller];
    const Zone home = home_of(pool[card.id].type);
    if (home == Zone::battlefield && side.is_full(home)) return Refusal::battlefield_full;
    if (home != Zone::secrets) return std::nullopt;
    for (const Handle secret : side.row(home)) {
        if (state[secret].id == card.id) return Refusal::secret_in_play;
    }
    return side.is_full(home) ? std::optional(Refusal::secrets_full) : std::nullopt;
}

/// For a card whose time it is: every reason but a lack of targets or of a card to pay with.
[[gnu::always_inline]] inline std::optional<Refusal> why_not_afford(const Pool& pool,
                                                                    const State& state,
                                                                    const Card& card,
                                                                    ActionKind kind) {
    const Definition& definition = pool[card.id];
    if ((kind == ActionKind::play) != (card.zone == Zone::hand)) return Refusal::not_now;
    if (kind == ActionKind::use) {
        if (definition.activated == AbilityId::none || card.is(Mark::silenced))
            return Refusal::no_ability;
        if (card.is(Mark::used)) return Refusal::already_used;
    }
    const Price price = price_of(pool, card);
    if (price.mana > state[card.controller].resources.mana) return Refusal::not_enough_mana;
    if (price.extra.health > 0 && price.extra.health >= state.hero(card.controller).health())
        return Refusal::cannot_pay;
    if (kind == ActionKind::play) {
        if (const auto refusal = why_no_room(pool, state, card)) return refusal;
    }
    if (kind == ActionKind::use && pool[definition.activated].check_names_targets)
        return std::nullopt;
    const Part<Condition>& condition =
        kind == ActionKind::play ? definition.play_if : pool[definition.activated].check;
    if (condition && !holds_for(pool, state, card, condition)) return Refusal::condition_unmet;
    return std::nullopt;
}

std::optional<Refusal> why_not_begin(const Pool& pool, const State& state, const Card& card,
                                     ActionKind kind) {
    const bool is_instant = kind == ActionKind::play && pool[card.id].type == CardType::instant;
    if (const auto refusal = why_not_now(state, card.controller, kind, is_instant)) return refusal;
    return kind == ActionKind::attack ? why_not_attack(pool, state, card)
                                      : why_not_afford(pool, state, card, kind);
}

const Action blank_move;

/// Takes moves into a list. `write` fills in a blank move where it lies, which saves a copy.
struct MoveList {
    std::vector<Action>& actions;

    void add(auto&& write) {
        // Unlike `emplace_back`, this is small enough to be inlined.
        actions.push_back(blank_move);
        write(actions.back());
    }
};

/// Takes moves only to look for one, and so needs no memory.
struct MoveSearch {
    Action wanted;
    bool has_any = false;
    bool has_wanted = false;

    void add(auto&& write) {
        Action action;
        write(action);
        has_any = true;
        has_wanted = has_wanted || action == wanted;
    }
};

/// A play or a use, at each place from 0 to `last_place`.
[[gnu::always_inline]] inline void add_at_places(auto& moves, ActionKind kind, Handle card,
                                                 std::size_t last_place,
                                                 Handle payment = Handle::none,
                                                 Handle first = Handle::none,
                                                 Handle second = Handle::none) {
    for (std::size_t place = 0; place <= last_place; ++place) {
        moves.add([&](Action& action) {
            action.kind = kind;
            action.card = card;
            action.index = static_cast<std::uint8_t>(place);
            action.payment = payment;
            action.targets.clear();  // so that the compiler knows its size
            if (first != Handle::none || second != Handle::none) action.targets.push_back(first);
            if (second != Handle::none) action.targets.push_back(second);
        });
    }
}

const Ability& ability_for(const Pool& pool, const Card& card, ActionKind kind) {
    return pool[kind == ActionKind::play ? pool[card.id].play : pool[card.id].activated];
}

/// Lists the moves of any card that is played or used: each payment, set of targets and place.
class CardMoves {
public:
    CardMoves(const Pool& pool, const State& state, const Card& card, ActionKind kind)
        : pool_(pool),
          state_(state),
          card_(card),
          kind_(kind),
          ability_(ability_for(pool, card, kind)),
          scope_(scope_of({.self = ref_to(card)})) {}

    /// `none` alone if no card is asked for; empty if one is and there is none.
    [[nodiscard]] Row payments() const {
        const Part<Selector>& wanted = price_of(pool_, card_).extra.card;
        if (!wanted) return {Handle::none};
        Row cards;
        for (const CardRef& card : Evaluator{pool_, state_, scope_}.select(*wanted)) {
            const bool is_itself = kind_ == ActionKind::play && card.handle == card_.handle;
            if (!is_itself) cards.push_back(card.handle);
        }
        return cards;
    }

    [[gnu::noinline]] void add_to(auto& moves, std::size_t last_place) {
        static_assert(max_targets == 2);
        // A card that stays in play asks for no target when its check is known to fail.
        const bool asks = !stays_in_play() || ability_.check_names_targets ||
                          Evaluator{pool_, state_, scope_}.holds(ability_.check);
        const Row cards_to_pay = payments();
        // Each list is worked out once, whatever is paid.
        const Candidates firsts = asks ? candidates(0) : Candidates();
        if (asks && ability_.targets.size() == 2)
            return add_pairs(moves, last_place, cards_to_pay, firsts);
        for (const Handle payment : cards_to_pay) {
            for_each_offered(firsts, 0, payment, [&](Handle first) {
                add_at_places(moves, kind_, card_.handle, last_place, payment, first);
            });
        }
    }

private:
    using Candidates = FixedVector<Handle, 2 * (max_battlefield + 2) + max_chain>;

    [[nodiscard]] bool stays_in_play() const {
        return kind_ == ActionKind::play && home_of(pool_[card_.id].type) != Zone::graveyard;
    }

    [[nodiscard]] Candidates candidates(std::size_t index) {
        Candidates cards;
        if (index >= ability_.targets.size()) return cards;
        const Evaluator evaluate{pool_, state_, scope_};
        const bool must_pass_check = kind_ == ActionKind::use && ability_.check_names_targets &&
                                     index + 1 == ability_.targets.size();
        for (const CardRef& card : evaluate.select(*ability_.targets[index])) {
            if ((index == 1 && card.handle == scope_.targets[0]) ||
                !can_be_chosen(state_, card, card_.controller)) {
                continue;
            }
            scope_.targets[index] = card.handle;
            if (!must_pass_check || evaluate.holds(ability_.check)) cards.push_back(card.handle);
        }
        scope_.targets[index] = Handle::none;
        return cards;
    }

    /// Visits the candidates other than the payment, or `none` if that will do in place of any.
    void for_each_offered(const Candidates& cards, std::size_t index, Handle payment,
                          auto&& visit) const {
        bool has_any = false;
        for (const Handle card : cards) {
            if (card == payment) continue;
            visit(card);
            has_any = true;
        }
        // A card that stays in play is worth playing for that alone.
        if (!has_any && (index >= ability_.targets.size() || stays_in_play())) visit(Handle::none);
    }

    void add_pairs(auto& moves, std::size_t last_place, const Row& cards_to_pay,
                   const Candidates& firsts) {
        // By first target, and last for none.
        FixedVector<Candidates, Candidates::capacity + 1> seconds;
        for (std::size_t i = 0; i <= firsts.size(); ++i) {
            scope_.targets[0] = i < firsts.size() ? firsts[i] : Handle::none;
            const bool is_needed = i < firsts.size() || stays_in_play();
            seconds.push_back(is_needed ? candidates(1) : Candidates());
        }
        for (const Handle payment : cards_to_pay) {
            for_each_offered(firsts, 0, payment, [&](Handle first) {
                for_each_offered(seconds[firsts.find(first)], 1, payment, [&](Handle second) {
                    add_at_places(moves, kind_, card_.handle, last_place, payment, first, second);
                });
            });
        }
    }

    const Pool& pool_;
    const State& state_;
    const Card& card_;
    ActionKind kind_;
    const Ability& ability_;
    Scope scope_;
};

/// For a card that `why_not_begin` lets through. Most take no target, or one from the table, and
/// those are listed here without the work of `CardMoves`.
[[gnu::always_inline]] inline void add_plays(const Pool& pool, const State& state, const Card& card,
                                             ActionKind kind, auto& moves) {
    const Zone home = kind == ActionKind::play ? home_of(pool[card.id].type) : Zone::graveyard;
    const std::size_t last_place =
        home == Zone::battlefield ? state[card.controller].count(home) : 0;
    const Ability& ability = ability_for(pool, card, kind);
    const auto& targets = ability.targets;
    const bool is_free = !price_of(pool, card).extra.card;
    if (is_free && targets.empty()) return add_at_places(moves, kind, card.handle, last_place);
    if (!is_free || targets.size() > 1 || !targets[0]->looks_in_rows || ability.check)
        return CardMoves(pool, state, card, kind).add_to(moves, last_place);
    bool has_target = false;
    for_each_in_rows(
        pool, state, *targets[0], card.controller, card.handle, [&](const Card& target) {
            if (!can_be_chosen(target, card.controller)) return;
            add_at_places(moves, kind, card.handle, last_place, Handle::none, target.handle);
            has_target = true;
        });
    if (!has_target && home != Zone::graveyard) add_at_places(moves, kind, card.handle, last_place);
}

void add_attacks(const Card& attacker, const Row& defenders, auto& moves) {
    for (const Handle defender : defenders)
        add_at_places(moves, ActionKind::attack, attacker.handle, 0, Handle::none, defender);
}

/// Goes through the moves of one card that `why_not_begin` lets through.
MoveSearch search_moves(const Pool& pool, const State& state, const Card& card,
                        const Action& wanted) {
    MoveSearch search{wanted};
    if (wanted.kind == ActionKind::attack) {
        add_attacks(card,
                    defenders_of(pool, state, other(card.controller), card.has(Keyword::flying)),
                    search);
    } else {
        add_plays(pool, state, card, wanted.kind, search);
    }
    return search;
}

/// The moves that are not made with a card.
void add_plain_moves(const Pool& pool, const State& state, auto& moves) {
    const auto add = [&](ActionKind kind, std::size_t index = 0) {
        moves.add([&](Action& action) {
            action.kind = kind;
            action.index = static_cast<std::uint8_t>(index);
        });
    };
    const Flow& flow = state.flow;
    if (flow.stage == Stage::main) return add(ActionKind::end_turn);
    if (flow.stage == Stage::response) return add(ActionKind::pass);
    if (flow.stage == Stage::choice) {
        const ChoiceOptions options = choice_options(pool, state);
        for (std::size_t i = 0; i < options.count; ++i) add(ActionKind::choose, i);
        if (options.may_finish) add(ActionKind::done);
    }
    if (flow.stage != Stage::mulligan) return;
    const Row& hand = state[flow.to_act].row(Zone::hand);
    for (unsigned subset = 0; subset < 1U << hand.size(); ++subset) {
        moves.add([&](Action& action) {
            action.kind = ActionKind::mulligan;
            for (std::size_t i = 0; i < hand.size(); ++i) {
                if ((subset >> i & 1U) != 0) action.targets.push_back(hand[i]);
            }
        });
    }
}

void add_hand_moves(const Pool& pool, const State& state, MoveList& moves) {
    const Seat seat = state.flow.to_act;
    const bool may_play_any = !why_not_now(state, seat, ActionKind::play, /*is_instant=*/false);
    if (!may_play_any && why_not_now(state, seat, ActionKind::play, /*is_instant=*/true)) return;
    constexpr CardTypes any_type{CardType::creature, CardType::spell,  CardType::instant,
                                 CardType::secret,   CardType::weapon, CardType::relic};
    const CardTypes timely = may_play_any ? any_type : CardTypes{CardType::instant};
    const Number mana = state[seat].resources.mana;
    // Gathered without a branch, since which cards can be paid for is too hard to predict.
    std::array<const Card*, max_chain> playable;
    std::size_t count = 0;
    for (const Handle handle : state[seat].row(Zone::hand)) {
        const Card& card = state[handle];
        playable[count] = &card;
        const bool is_timely = timely.has(pool[card.id].type);
        const bool is_cheap = card.now.cost <= mana;
        count += is_timely && is_cheap ? 1 : 0;
    }
    for (const Card* card : std::span(playable).first(count)) {
        if (!why_not_afford(pool, state, *card, ActionKind::play))
            add_plays(pool, state, *card, ActionKind::play, moves);
    }
}

/// The active seat's uses and attacks.
[[gnu::noinline]] void add_table_moves(const Pool& pool, const State& state, MoveList& moves) {
    const Seat seat = state.flow.to_act;
    const bool may_use = !why_not_now(state, seat, ActionKind::use, /*is_instant=*/false);
    const auto add_use = [&](const Card& card) {
        if (may_use && !why_not_afford(pool, state, card, ActionKind::use))
            add_plays(pool, state, card, ActionKind::use, moves);
    };
    for (const Handle power : state[seat].row(Zone::power)) {
        if (!state[power].is(Mark::used)) add_use(state[power]);
    }
    FixedVector<const Card*, max_chain + 1> attackers;
    if (state.weapon(seat) != Handle::none && !why_not_attack(pool, state, state.hero(seat)))
        attackers.push_back(&state.hero(seat));
    for (const Handle handle : state[seat].row(Zone::battlefield)) {
        const Card& card = state[handle];
        if (pool[card.id].activated != AbilityId::none) add_use(card);
        if (!why_not_attack(pool, state, card)) attackers.push_back(&card);
    }
    if (attackers.empty() || why_not_now(state, seat, ActionKind::attack, /*is_instant=*/false))
        return;
    const Row on_foot = defenders_of(pool, state, other(seat), /*attacker_flies=*/false);
    for (const Card* card : attackers) {
        if (card->has(Keyword::flying)) {
            add_attacks(*card, defenders_of(pool, state, other(seat), /*attacker_flies=*/true),
                        moves);
        } else {
            add_attacks(*card, on_foot, moves);
        }
    }
}

Refusal why_not_these_targets(const Pool& pool, const State& state, const Card& card,
                              const Action& action) {
    for (const Handle handle : action.targets) {
        const Card* target = state.find(handle);
        if (target == nullptr || !in_play.has(target->zone) || target->zone == Zone::secrets)
            continue;
        if (action.kind == ActionKind::attack) {
            return why_not_defend(pool, state, card, *target).value_or(Refusal::bad_target);
        }
        if (!can_be_chosen(state, ref_to(*target), card.controller)) return Refusal::stealth;
    }
    return Refusal::bad_target;
}

}  // namespace

Price price_of(const Pool& pool, const Card& card) {
    const Definition& definition = pool[card.id];
    if (card.zone == Zone::hand) return {card.now.cost, definition.extra_cost};
    const Ability& ability = pool[definition.activated];
    return {card.zone == Zone::power ? card.now.cost : ability.mana, ability.extra_cost};
}

void legal_actions(const Pool& pool, const State& state, std::vector<Action>& actions) {
    actions.clear();
    MoveList moves{actions};
    add_plain_moves(pool, state, moves);
    add_hand_moves(pool, state, moves);
    if (state.flow.stage == Stage::main) add_table_moves(pool, state, moves);
}

std::optional<Refusal> why_not_start(const Pool& pool, const State& state, const Card& card,
                                     ActionKind kind) {
    if (const auto refusal = why_not_begin(pool, state, card, kind)) return refusal;
    if (kind != ActionKind::attack && CardMoves(pool, state, card, kind).payments().empty()) {
        return Refusal::cannot_pay;
    }
    return search_moves(pool, state, card, {kind}).has_any ? std::nullopt
                                                           : std::optional(Refusal::no_target);
}

std::optional<Refusal> why_not(const Pool& pool, const State& state, const Action& action) {
    if (!EnumSet{ActionKind::play, ActionKind::use, ActionKind::attack}.has(action.kind)) {
        MoveSearch search{action};
        add_plain_moves(pool, state, search);
        if (search.has_wanted) return std::nullopt;
        const bool is_choosing =
            state.flow.stage == Stage::choice || state.flow.stage == Stage::mulligan;
        return is_choosing ? Refusal::bad_choice : Refusal::not_now;
    }
    const Card* card = state.find(action.card);
    if (card == nullptr || card->controller != state.flow.to_act) return Refusal::not_your_card;
    if (const auto refusal = why_not_start(pool, state, *card, action.kind)) return refusal;
    if (search_moves(pool, state, *card, action).has_wanted) return std::nullopt;
    return why_not_these_targets(pool, state, *card, action);
}

}  // namespace cardhall::duel
