#include "engine/games/duel/rules/interpreter.hpp"

#include "engine/games/duel/rules/casting.hpp"
#include "engine/games/duel/rules/loop_guard.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

void act_as_running_effect(Referee& referee) {
    const Trigger& trigger = referee.state.effect.scope.trigger;
    referee.act_as(referee.pool[trigger.ability].cause, trigger.self, trigger.keywords);
}

Seat chooser_of(const Selector& selector, Seat you) {
    return selector.opponent_chooses ? other(you) : you;
}

/// The cards that a choice may still take, with each copy in a pile.
Selection unchosen(const Evaluator& evaluate, const Selector& selector) {
    const Seat chooser = chooser_of(selector, evaluate.scope.you());
    const OptionSpread& spread = evaluate.state.effect.spread;
    Selection cards =
        spread.is_known() ? evaluate.select_within(selector, spread) : evaluate.select(selector);
    cards.erase_if([&](const CardRef& card) {
        const Card* live = evaluate.state.find(card.handle);
        return live != nullptr && out_of_reach(evaluate.state, chooser).has(live->slot);
    });
    for (CardRef& card : cards) {
        if (card.zone == Zone::deck) card.known = only(chooser);
    }
    for (const CardRef& taken : evaluate.scope.chosen) {
        const std::size_t index = cards.find(taken);
        if (index < cards.size()) cards.erase(index);
    }
    return cards;
}

/// The effect's own references to a card say who knows it, too.
void note_seen_in_scope(Scope& scope, const CardRef& card, Seat seat) {
    const auto note = [&](CardRef& kept) {
        if (kept.handle == card.handle && kept.id == card.id) kept.known |= only(seat);
    };
    note(scope.trigger.subject);
    std::ranges::for_each(scope.it, note);
}

/// To choose among the other seat's hidden cards is to look at them all.
void show_to_chooser(Run& run, const Selector& selector) {
    const Seat chooser = chooser_of(selector, run.you);
    for (const CardRef& candidate : run.evaluate.select(selector)) {
        if (Card* card = run.state.find(candidate.handle)) show(run.referee, *card, only(chooser));
        if (selector.anchor) note_seen_in_scope(run.scope, candidate, chooser);
    }
    for_each_side(selector, run.you, [&](Seat seat) {
        if (seat == chooser) return;
        Side& side = run.state[seat];
        for (const Zone zone : selector.zones& Zones{Zone::hand, Zone::secrets}) {
            for (const Slot card : side.row(zone))
                show(run.referee, run.state[card], only(chooser));
        }
        if (!selector.zones.has(Zone::deck)) return;
        for (Known& known : side.deck_known) known |= only(chooser);
    });
}

/// Returns false if it had to ask.
[[gnu::noinline]] bool choose_targets(Run& run, const Selector& selector) {
    Frame& frame = run.frame;
    if (frame.step++ == 0) {
        frame.left = std::clamp<Number>(run.evaluate.amount(selector.count, 1), 0, max_picks);
        run.scope.chosen.clear();
        show_to_chooser(run, selector);
    } else {
        if (run.pick)
            run.scope.chosen.push_back(choice_cards(run.referee.pool, run.state)[*run.pick]);
        frame.left = run.pick ? saturate(frame.left - 1) : Number{0};
        run.state.effect.choice.reset();
        run.state.effect.spread = {};
        // A filter that speaks of the cards chosen so far may let more through now.
        if (frame.left > 0 && !selector.stats.empty()) show_to_chooser(run, selector);
    }
    if (frame.left > 0) {
        const Selection cards = unchosen(run.evaluate, selector);
        // Taking them all without asking would tell the other seat how few there were.
        const bool count_is_secret =
            !(selector.zones & hidden_zones).empty() && selector.reads_faces();
        const bool is_forced =
            std::ssize(cards) <= frame.left && !selector.up_to && !count_is_secret;
        if (!cards.empty() && !is_forced) {
            if (!selector.stats.empty()) run.state.effect.spread = run.evaluate.spread_of(cards);
            run.ask(ChoiceKind::cards, chooser_of(selector, run.you));
            return false;
        }
        for (const CardRef& card : cards) run.scope.chosen.push_back(card);
    }
    for (const CardRef& card : run.scope.chosen) run.targets.push_back(card);
    frame.step = 0;
    return true;
}

[[gnu::noinline]] void draw_targets(Run& run, const Selector& selector) {
    Selection cards = run.evaluate.select(selector);
    // Chance does not waste itself on a creature that is dying already.
    cards.erase_if([&](const CardRef& card) {
        const Card* live =
            card.zone == Zone::battlefield ? character(run.state, card.handle) : nullptr;
        return live != nullptr && !selector.dying &&
               (card.health <= 0 || run.state.is(*live, Mark::destroyed));
    });
    for (int left = run.evaluate.amount(selector.count, 1); left > 0 && !cards.empty(); --left) {
        const std::size_t index = run.state.random.below(cards.size());
        run.targets.push_back(cards[index]);
        cards.erase(index);
    }
}

/// Only cards taken unseen from the top leave the rest of a deck in its order.
bool searches_deck(const Selector& selector) {
    return selector.zones.has(Zone::deck) && (selector.pick != Pick::top || selector.reads_faces());
}

[[gnu::always_inline]] inline void visit_node(Run& run) {
    run.referee.meter.count_work(work_of_a_node + run.node.looks);
    run.referee.trace(&Tracer::visit, run);
    const Selector* selector = run.frame.has_target ? nullptr : run.node.target.get();
    if (selector != nullptr) {
        if (selector->pick == Pick::random) {
            draw_targets(run, *selector);
        } else if (selector->pick != Pick::chosen) {
            run.evaluate.select(*selector, run.targets);
        } else if (!choose_targets(run, *selector)) {
            return;
        }
        run.frame.has_target = true;
    }
    run.state.effect.choice.reset();
    run.referee.trace(&Tracer::act, run);
    run.node.type->run(run);
    if (selector != nullptr && searches_deck(*selector)) {
        for_each_side(*selector, run.you, [&](Seat seat) { shuffle_deck(run.referee, seat); });
    }
    run.close();
}

}  // namespace

Scope& new_effect(State& state) {
    // Made in place, since assigning it would copy all its unused room.
    return (new (&state.effect) Effect)->scope;
}

void start_effect(Referee& referee) {
    Effect& effect = referee.state.effect;
    const Trigger& trigger = effect.scope.trigger;
    if (trigger.subject) effect.scope.it.push_back(trigger.subject);
    effect.frames.push_back({referee.pool[trigger.ability].resolve});
}

void step(Referee& referee) {
    auto& frames = referee.state.effect.frames;
    if (Frame& frame = frames.back(); frame.body_left > 0) {
        const std::vector<NodeId>& body = referee.pool[frame.node].body;
        frames.push_back({body[body.size() - frame.body_left--]});
    }
    act_as_running_effect(referee);
    // Going back to a node whose body has ended is not another node.
    if (frames.back().step == 0 && !count_node(referee)) return;
    Run run(referee);
    visit_node(run);
}

void answer(Referee& referee, std::optional<std::size_t> pick) {
    act_as_running_effect(referee);
    Run run(referee);
    run.is_answered = true;
    run.pick = pick;
    visit_node(run);
}

Selection choice_cards(const Pool& pool, const State& state) {
    const Effect& effect = state.effect;
    const Frame& frame = effect.frames.back();
    const Node& node = pool[frame.node];
    const Seat chooser = effect.choice->seat;
    Selection cards;
    if (effect.choice->kind == ChoiceKind::offer) {
        for (const CardId card : effect.offered) {
            cards.push_back(ref_in(pool, card, Zone::nowhere, chooser, only(chooser)));
        }
    } else if (effect.choice->kind == ChoiceKind::order) {
        const Seat owner = node.who == Who::opponent ? other(chooser) : chooser;
        const Pile& deck = state[owner].pile(Zone::deck);
        for (std::size_t i = 0; i < static_cast<std::size_t>(frame.left); ++i) {
            const CardId card = deck[deck.size() - frame.step - i];
            cards.push_back(ref_in(pool, card, Zone::deck, owner, only(chooser)));
        }
    } else if (effect.choice->kind == ChoiceKind::aim) {
        cards = options_to_aim_at(pool, state);
    } else if (effect.choice->kind == ChoiceKind::cards) {
        for (const CardRef& card : unchosen({pool, state, effect.scope}, *node.target)) {
            if (!cards.contains(card)) cards.push_back(card);
        }
        if (node.target->zones.has(Zone::deck)) {
            std::ranges::sort(cards, {},
                              [](const CardRef& card) { return std::pair(card.owner, card.id); });
        }
    }
    return cards;
}

ChoiceOptions choice_options(const Pool& pool, const State& state) {
    const Node& node = pool[state.effect.frames.back().node];
    const ChoiceKind kind = state.effect.choice->kind;
    if (kind == ChoiceKind::may) return {1, true};
    if (kind == ChoiceKind::branch) return {node.branches.size(), false};
    const std::size_t count = choice_cards(pool, state).size();
    // A sampled world may hold none of the cards that the real one offered.
    return {count, count == 0 || (kind == ChoiceKind::cards && node.target->up_to)};
}

}  // namespace cardhall::duel
