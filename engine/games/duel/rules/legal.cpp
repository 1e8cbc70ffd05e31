#include "engine/games/duel/rules/legal.hpp"

#include "engine/games/duel/rules/moves.hpp"
#include "engine/games/duel/rules/paying.hpp"

namespace cardhall::duel {
namespace {

/// The moves that are not made with a card, by number.
class PlainMoves {
public:
    PlainMoves(const Pool& pool, const State& state) : state_(state) {
        const Stage stage = state.flow.stage;
        if (stage == Stage::main || stage == Stage::response) count_ = 1;
        if (stage == Stage::mulligan) count_ = std::size_t{1} << hand().size();
        if (stage != Stage::choice) return;
        const ChoiceOptions options = choice_options(pool, state);
        picks_ = options.count;
        count_ = picks_ + (options.may_finish ? 1 : 0);
    }

    [[nodiscard]] std::size_t size() const { return count_; }

    Action operator[](std::size_t number) const {
        const Stage stage = state_.flow.stage;
        if (stage == Stage::main) return {ActionKind::end_turn};
        if (stage == Stage::response) return {ActionKind::pass};
        if (stage == Stage::choice) {
            if (number == picks_) return {ActionKind::done};
            return {.kind = ActionKind::choose, .index = static_cast<std::uint8_t>(number)};
        }
        Action move{ActionKind::mulligan};
        for (std::size_t i = 0; i < hand().size(); ++i) {
            if ((number >> i & 1U) != 0) move.targets.push_back(state_[hand()[i]].handle);
        }
        return move;
    }

    [[nodiscard]] bool contains(const Action& move) const {
        for (std::size_t number = 0; number < count_; ++number) {
            if ((*this)[number] == move) return true;
        }
        return false;
    }

private:
    [[nodiscard]] const Row& hand() const { return state_[state_.flow.to_act].row(Zone::hand); }

    const State& state_;
    std::size_t count_ = 0;
    std::size_t picks_ = 0;
};

struct MoveList : EveryOption {
    std::vector<Action>& actions;

    [[nodiscard]] bool take(const MoveSteps& steps) const {
        steps.write_to(actions.emplace_back());
        return false;
    }
};

/// Follows one option of each step, and another only if that leads to no move.
struct RandomWalker {
    const State& state;
    QuickRandom& random;
    Action& move;

    bool cards(Found options, auto&& follow) const {
        while (!options.empty()) {
            if (follow(take_one(options))) return true;
        }
        return false;
    }
    bool places(std::size_t last, auto&& follow) const { return follow(random.below(last + 1)); }
    bool numbers(std::size_t last, auto&& follow) const {
        const std::size_t start = last == 0 ? 0 : random.below(last + 1);
        return EveryOption::numbers(
            last, [&](std::size_t step) { return follow((start + step) % (last + 1)); });
    }
    [[nodiscard]] bool take(const MoveSteps& steps) const {
        steps.write_to(move);
        return true;
    }

    Handle take_one(Found& options) const {
        const std::size_t cards = options.cards.size();
        const std::size_t pick =
            random.below(cards + (options.links.empty() ? 0 : options.links.size()));
        if (pick < cards) {
            const Slot slot = options.cards.nth(pick);
            options.cards.remove(slot);
            return state[slot].handle;
        }
        const LinkIndex link = options.links.nth(pick - cards);
        options.links.remove(link);
        return state.chain[index_of(link)].handle;
    }
};

std::optional<Refusal> why_not_begin(const Pool& pool, const State& state, const Card& card,
                                     ActionKind kind) {
    if (const auto refusal =
            why_not_now(state, card.controller, kind, is_instant(pool, card, kind)))
        return refusal;
    if (kind == ActionKind::attack) return why_not_attack(state, card);
    const bool is_in_hand = card.zone == Zone::hand;
    if (kind == ActionKind::play
            ? !is_in_hand
            : card.zone == Zone::chain ||
                  (is_in_hand && ability_of(pool, card, kind) == AbilityId::none))
        return Refusal::not_now;
    return why_not_afford(pool, state, card, kind);
}

/// For a card that `why_not_begin` lets through: whether it has that move, or with null, any.
bool has_move(const Pool& pool, const State& state, const Card& card, ActionKind kind,
              const Action* wanted) {
    MoveSearch search{state, wanted};
    return kind == ActionKind::attack ? walk_attacks(state, card, search)
                                      : CardSteps(pool, state, card, kind).walk(search);
}

Refusal why_not_these_targets(const State& state, const Card& card, const Action& action) {
    for (const Handle handle : action.targets) {
        const Card* target = state.find(handle);
        if (target == nullptr || !in_play.has(target->zone) || target->zone == Zone::secrets)
            continue;
        if (action.kind == ActionKind::attack)
            return why_not_defend(state, card, *target).value_or(Refusal::bad_target);
        if (out_of_reach(state, card.controller).has(target->slot))
            return target->has(Keyword::stealth) ? Refusal::stealth : Refusal::cannot_be_targeted;
    }
    return Refusal::bad_target;
}

std::optional<Refusal> why_not_with(const Pool& pool, const State& state, const Card& card,
                                    const Action& action) {
    if (const auto refusal = why_not_begin(pool, state, card, action.kind)) return refusal;
    if (has_move(pool, state, card, action.kind, &action)) return std::nullopt;
    if (const auto refusal = why_not_start(pool, state, card, action.kind)) return refusal;
    const bool pays_more =
        action.kind != ActionKind::attack && (action.x > 0 || action.pays_optional);
    if (pays_more && mana_for(pool, card, action) > state[card.controller].resources.mana)
        return Refusal::not_enough_mana;
    return why_not_these_targets(state, card, action);
}

/// Now and then, picks one of the seat's special uses, which are weighed against `others` cards.
[[gnu::noinline]] bool pick_special_use(const Pool& pool, const State& state, std::size_t others,
                                        RandomWalker& walker) {
    SpecialUsers users = special_users(pool, state);
    while (!users.empty()) {
        const std::size_t pick = walker.random.below(users.size() + others);
        if (pick >= users.size()) break;
        if (walk_casts(pool, state, users[pick], ActionKind::use, walker)) return true;
        users.erase(pick);
    }
    return false;
}

}  // namespace

void add_plain_moves(const Pool& pool, const State& state, std::vector<Action>& actions) {
    const PlainMoves plain(pool, state);
    for (std::size_t number = 0; number < plain.size(); ++number) actions.push_back(plain[number]);
}

void legal_actions(const Pool& pool, const State& state, std::vector<Action>& actions) {
    actions.clear();
    add_plain_moves(pool, state, actions);
    MoveList list{{state}, actions};
    walk_all(pool, state, actors_of(state), list);
}

void pick_random_move(const Pool& pool, const State& state, QuickRandom& random, Action& move) {
    const Stage stage = state.flow.stage;
    if (stage != Stage::main && stage != Stage::response) {
        const PlainMoves plain(pool, state);
        move = plain[random.below(plain.size())];
        return;
    }
    RandomWalker walker{state, random, move};
    auto [casters, attackers] = actors_of(state);
    const bool has_special = may_have_special_users(state, state.flow.to_act);
    if (has_special && pick_special_use(pool, state, (casters | attackers).size() + 1, walker))
        return;
    // The blank slot stands for a pass.
    const SlotSet pass = SlotSet::when(stage == Stage::response, Slot::none);
    while (!(casters | attackers).empty()) {
        const SlotSet cards = casters | attackers | pass;
        const Slot slot = cards.nth(random.below(cards.size()));
        if (slot == Slot::none) break;
        if (attackers.has(slot) && (!casters.has(slot) || random.below(2) == 0)) {
            if (walk_attacks(state, state[slot], walker)) return;
            attackers.remove(slot);
        } else {
            if (walk_casts(pool, state, state[slot], kind_of_cast(state[slot]), walker)) return;
            casters.remove(slot);
        }
    }
    if (has_special && stage == Stage::main && pick_special_use(pool, state, 0, walker)) return;
    MoveSteps{stage == Stage::main ? ActionKind::end_turn : ActionKind::pass}.write_to(move);
}

std::optional<Refusal> why_not_start(const Pool& pool, const State& state, const Card& card,
                                     ActionKind kind) {
    if (const auto refusal = why_not_begin(pool, state, card, kind)) return refusal;
    if (kind != ActionKind::attack && !CardSteps(pool, state, card, kind).has_cards_to_pay())
        return Refusal::cannot_pay;
    return has_move(pool, state, card, kind, nullptr) ? std::nullopt
                                                      : std::optional(Refusal::no_target);
}

std::optional<Refusal> why_not(const Pool& pool, const State& state, const Action& action) {
    if (!EnumSet{ActionKind::play, ActionKind::use, ActionKind::attack}.has(action.kind)) {
        if (PlainMoves(pool, state).contains(action)) return std::nullopt;
        const bool is_choosing =
            state.flow.stage == Stage::choice || state.flow.stage == Stage::mulligan;
        return is_choosing ? Refusal::bad_choice : Refusal::not_now;
    }
    const Seat seat = state.flow.to_act;
    if (action.buried != CardId::none) {
        if (action.kind != ActionKind::use ||
            !state[seat].pile(Zone::graveyard).contains(action.buried))
            return Refusal::not_your_card;
        return why_not_with(pool, state, buried_card(pool, action.buried, seat), action);
    }
    const Card* card = state.find(action.card);
    if (card == nullptr || card->controller != seat) return Refusal::not_your_card;
    return why_not_with(pool, state, *card, action);
}

}  // namespace cardhall::duel
