// Nodes that decide which other nodes run, and how often.

#include "engine/games/duel/nodes/node_groups.hpp"
#include "engine/games/duel/rules/paying.hpp"
#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

constexpr Param body_param{"resolve", &Node::body, param::required};
constexpr Param branches{"options", &Node::branches, param::required};

NodeType sequence_node() {
    return {"sequence",
            "Runs nodes in order. A plain list does the same wherever an effect is expected.",
            {NodeTrait::control},
            {body_param},
            {{"", statement}},
            benefit::of_its_parts,
            [](Run& run) {
                if (std::exchange(run.frame.step, 1) == 0) run.run_body();
            }};
}

NodeType if_node() {
    return {
        "if",
        "Runs `then` if the condition holds, and otherwise `else`.",
        {NodeTrait::control},
        {{"check", &Node::condition, param::required},
         {"then", &Node::then, param::required},
         {"else", &Node::otherwise}},
        {{"else", statement}, {"", statement}},
        benefit::of_its_parts,
        [](Run& run) {
            run.enter(run.evaluate.holds(run.node.condition) ? run.node.then : run.node.otherwise);
        }};
}

void visit_each(Run& run) {
    Effect& effect = run.state.effect;
    if (std::exchange(run.frame.step, 1) == 0) {
        effect.loops.push_back({});
        for (std::size_t i = run.targets.size(); i-- > 0;) {
            if (!effect.loops.back().full()) effect.loops.back().push_back(run.targets[i].handle);
        }
    }
    for (LoopCards& rest = effect.loops.back(); !rest.empty();) {
        const CardRef card = run.evaluate.by_handle(rest.back());
        rest.pop_back();
        if (!card) continue;
        run.scope.each = run.frame.each = card.handle;
        run.produce(card);
        return run.run_body();
    }
    effect.loops.pop_back();
    run.scope.each = run.frame.each = Handle::none;
    for (const Frame& outer : effect.frames) {
        if (outer.each != Handle::none) run.scope.each = outer.each;
    }
}

NodeType for_each_node() {
    return {"for_each",
            "Runs its nodes once for each of the cards, which they call `each`. A card that has "
            "left by its turn is passed over. It nests at most twice.",
            {NodeTrait::control, NodeTrait::loop},
            {param::target(in_play | Zones{Zone::hand, Zone::chain}), body_param},
            {{"all", statement}, {"many", statement}, {"", statement}},
            benefit::of_its_parts,
            visit_each};
}

NodeType repeat_node() {
    return {"repeat",
            "Runs its nodes `amount` times. Nothing dies between the rounds.",
            {NodeTrait::control},
            {param::amount, body_param},
            {{"lone_step", statement}, {""}},
            benefit::of_its_parts,
            [](Run& run) {
                if (std::exchange(run.frame.step, 1) == 0) run.frame.left = saturate(run.amount());
                if (run.frame.left-- > 0) run.run_body();
            }};
}

NodeType random_node() {
    return {"random",
            "Runs one of its options at random. An option is an effect, or an object with "
            "`weight` and `resolve`.",
            {NodeTrait::control},
            {branches},
            {{""}},
            benefit::of_its_parts,
            [](Run& run) {
                std::size_t total = 0;
                for (const Branch& branch : run.node.branches)
                    total += static_cast<std::size_t>(branch.weight);
                auto point = static_cast<int>(run.state.random.below(total));
                for (const Branch& branch : run.node.branches) {
                    point -= branch.weight;
                    if (point < 0) return run.enter(branch.effect);
                }
            }};
}

NodeType choose_one_node() {
    return {
        "choose_one",
        "Asks a player to pick one of its options, and runs that.",
        {NodeTrait::control},
        {branches, param::who},
        {{"by_opponent who=you"}, {"by_opponent", statement}, {"who=opponent", statement}, {""}},
        benefit::of_its_parts,
        [](Run& run) {
            if (!run.pick) return run.ask(ChoiceKind::branch, run.seats()[0]);
            run.enter(run.node.branches[*run.pick].effect);
        }};
}

NodeType may_node() {
    return {"may",
            "Asks whether to run `then`. If the answer is no, it runs `else`.",
            {NodeTrait::control},
            {{"then", &Node::then, param::required}, {"else", &Node::otherwise}},
            {{"by_opponent else", statement},
             {"by_opponent", statement},
             {"command else", statement},
             {"command", statement},
             {"else", statement},
             {"", statement}},
            benefit::of_its_parts,
            [](Run& run) {
                if (!run.is_answered) return run.ask(ChoiceKind::may, run.you);
                run.enter(run.pick ? run.node.then : run.node.otherwise);
            }};
}

void ask_to_pay(Run& run) {
    const Seat payer = run.seats()[0];
    Resources& resources = run.state[payer].resources;
    const int mana = std::max<int>(0, run.evaluate.amount(run.node.amount));
    const int health = std::max<int>(0, run.evaluate.amount(run.node.health));
    const bool is_able =
        mana <= resources.mana && (health == 0 || health < run.state.hero(payer).health());
    if (is_able && !run.is_answered) return run.ask(ChoiceKind::may, payer);
    if (!is_able || !run.pick) return run.enter(run.node.otherwise);
    pay_mana(resources, mana);
    pay_health(run.referee, payer, health);
    run.referee.tell(EventKind::paid, payer);
    run.enter(run.node.then);
}

NodeType pay_node() {
    return {"pay",
            "Asks a player to pay mana or health. It runs `then` if they do, and `else` if they "
            "will not or cannot.",
            {NodeTrait::control, NodeTrait::asks_price},
            {{"mana", &Node::amount, param::alternative},
             {"health", &Node::health, param::alternative},
             param::who,
             {"then", &Node::then},
             {"else", &Node::otherwise}},
            {{"then else who=opponent", statement},
             {"then else", statement},
             {"else who=opponent", statement},
             {"else", statement},
             {"who=opponent", statement},
             {"", statement}},
            benefit::of_its_parts,
            ask_to_pay};
}

NodeType choose_node() {
    return {"choose",
            "Picks cards and does nothing to them yet. Later nodes call them `chosen`.",
            {NodeTrait::control},
            {param::target(param::movable | param::characters)},
            {{"theirs", statement}, {""}},
            benefit::nothing,
            [](Run& run) {
                run.scope.chosen.clear();
                for (const CardRef& card : run.targets) {
                    if (!run.scope.chosen.full()) run.scope.chosen.push_back(card);
                }
            }};
}

NodeType remember_node() {
    return {"remember",
            "Keeps an amount as it is now, for `{\"remembered\": NAME}` later in this effect.",
            {NodeTrait::control},
            {param::amount, {"as", &Node::remembered, param::required}},
            {{"", statement}},
            benefit::nothing,
            [](Run& run) {
                run.scope.remembered[index_of(run.node.remembered)] = saturate(run.amount());
            }};
}

NodeType delay_node() {
    return {"delay",
            "Sets a trigger that fires once, wherever this card is by then. If it waits for a "
            "phase, `it` still means the first card that `it` means now.",
            {NodeTrait::control, NodeTrait::delays},
            {{"ability", &Node::ability, param::required}},
            {{"", statement}},
            benefit::of_its_parts,
            [](Run& run) {
                if (run.state.delayed.full()) return run.referee.tell_full(Capacity::delayed);
                const CardRef kept = run.scope.it.empty() ? CardRef{} : run.scope.it[0];
                run.state.delayed.push_back({run.node.ability, run.scope.trigger.self, kept});
                index_delayed(run.referee.pool, run.state);
                run.referee.tell(EventKind::delayed, run.you);
            }};
}

NodeType cancel_triggers_node() {
    return {"cancel_triggers",
            "Drops the triggers of this trigger's event that have not run yet.",
            {NodeTrait::control},
            {},
            {{"subject_is_it"}, {""}},
            benefit::nothing,
            [](Run& run) {
                const AbilityKind kind = run.referee.pool[run.scope.trigger.ability].kind;
                if (kind == AbilityKind::play || kind == AbilityKind::activated) return;
                run.state.waiting.erase_if(
                    [&](const Trigger& next) { return next.event == run.scope.trigger.event; });
            }};
}

}  // namespace

std::vector<NodeType> control_nodes() {
    return {sequence_node(), if_node(),         for_each_node(), repeat_node(),
            random_node(),   choose_one_node(), may_node(),      pay_node(),
            choose_node(),   remember_node(),   delay_node(),    cancel_triggers_node()};
}

}  // namespace cardhall::duel
