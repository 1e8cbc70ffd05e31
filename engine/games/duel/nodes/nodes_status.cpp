// Nodes that change what has become of a card, and none of its printed values.

#include "engine/games/duel/nodes/node_groups.hpp"
#include "engine/games/duel/rules/buffs.hpp"
#include "engine/games/duel/rules/combat.hpp"
#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

constexpr Zones holds_counters{Zone::hero, Zone::hand, Zone::battlefield, Zone::weapon};

NodeType set_health_node() {
    return {"set_health",
            "Sets the health of characters, up to their maximum. It is neither damage nor healing.",
            {},
            {param::character_target, param::amount},
            {{""}},
            benefit::set_health,
            [](Run& run) {
                const int health = std::max(0, run.amount());
                run.for_each_target(param::characters, [&](Card& card) {
                    if (!card.is_character()) return;
                    card.damage = saturate(std::max(0, card.now.max_health - health));
                    run.referee.note_hurt(card);
                    run.referee.tell(EventKind::buffed, card);
                });
            }};
}

NodeType exhaust_node() {
    return {"exhaust",
            "Until it is readied, an exhausted card cannot attack, guard or be exhausted to pay a "
            "cost.",
            {NodeTrait::harmful},
            {param::target(param::characters)},
            {{""}},
            benefit::lost_chance,
            [](Run& run) {
                run.for_each_target(param::characters,
                                    [&](const Card& card) { exhaust(run.referee, card); });
            }};
}

NodeType ready_node() {
    return {"ready",
            "Ends a card's exhaustion, and lets it attack and use its ability again.",
            {},
            {param::target(param::characters)},
            {{""}},
            benefit::second_chance,
            [](Run& run) {
                run.for_each_target(param::characters,
                                    [&](Card& card) { ready(run.referee, card); });
            }};
}

NodeType add_counters_node() {
    return {"add_counters",
            "Puts counters on cards. They do nothing until an ability counts them. A card keeps "
            "them when it is played, and loses them on any other move.",
            {NodeTrait::keeps_note},
            {param::target(holds_counters), param::counter, param::count},
            {{""}},
            benefit::unclassified,
            [](Run& run) {
                const int count = run.evaluate.amount(run.node.count, 1);
                run.for_each_target(holds_counters, [&](Card& card) {
                    add_counters(run.referee, card, run.node.buff, count);
                });
            }};
}

NodeType remove_counters_node() {
    return {"remove_counters",
            "Takes counters off cards: `count` of them, or all if that is left out.",
            {},
            {param::target(holds_counters), param::counter, param::count},
            {{"count"}, {""}},
            benefit::unclassified,
            [](Run& run) {
                const int count = run.evaluate.amount(run.node.count, max_number);
                run.for_each_target(holds_counters, [&](Card& card) {
                    remove_counters(run.referee, card, run.node.counter, count);
                });
            }};
}

NodeType attach_node() {
    return {"attach",
            "Attaches relics to the first creature of `at`, which their abilities call `bearer`. A "
            "relic stays in its row, and outlives its bearer.",
            {NodeTrait::keeps_note},
            {param::target({Zone::battlefield}, {CardType::relic}),
             {"at", &Node::cards, param::required, {Zone::battlefield}}},
            {{""}},
            benefit::second_chance,
            [](Run& run) {
                const Selection bearers = run.evaluate.select(*run.node.cards);
                const Card* bearer =
                    bearers.empty() ? nullptr : character(run.state, bearers[0].handle);
                if (bearer == nullptr || bearer->zone != Zone::battlefield) return;
                run.for_each_target({Zone::battlefield}, [&](const Card& card) {
                    if (card.type == CardType::relic)
                        attach(run.referee, card, *bearer, run.node.buff);
                });
            }};
}

}  // namespace

std::vector<NodeType> status_nodes() {
    return {set_health_node(),   exhaust_node(),         ready_node(),
            add_counters_node(), remove_counters_node(), attach_node()};
}

}  // namespace cardhall::duel
