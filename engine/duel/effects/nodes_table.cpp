// Nodes that act on the chain, on a seat or on the turn.

#include "engine/duel/effects/node_groups.hpp"
#include "engine/duel/effects/run.hpp"
#include "engine/duel/rules/chain.hpp"
#include "engine/duel/rules/turn.hpp"

namespace cardhall::duel {
namespace {

NodeType counter_node() {
    return {"counter",
            "Takes links off the chain. Their costs stay paid, and a played card goes to the "
            "graveyard.",
            {NodeTrait::harmful},
            {param::target({Zone::chain})},
            {{"", "counter {target}", "{randomly}反制{target}"}},
            [](Run& run) {
                for (const CardRef& link : run.targets) counter(run.referee, link.handle);
            }};
}

NodeType redirect_node() {
    return {
        "redirect",
        "Aims links at the first card of `at` in place of their first target, if they could "
        "affect such a card on either side.",
        {NodeTrait::harmful},
        {param::target({Zone::chain}), {"at", &Node::cards, param::required, param::characters}},
        {{"", "redirect {target} to {at}", "将{target}的目标改为{at}"}},
        [](Run& run) {
            const Selection aims = run.evaluate.select(*run.node.cards);
            if (aims.empty()) return;
            for (const CardRef& link : run.targets) redirect(run.referee, link.handle, aims[0]);
        }};
}

NodeType armor_node() {
    return {"armor",
            "Gives a hero armor, which is lost before health.",
            {},
            {param::amount, param::who},
            {{"who=opponent", "your opponent gains {amount} armor", "对手获得{amount}点护甲"},
             {"who=both", "each player gains {amount} armor", "双方各获得{amount}点护甲"},
             {"as_much", "gain that much armor", "获得等量的护甲"},
             {"equal", "gain armor equal to {equal}", "获得等同于{equal}的护甲"},
             {"", "gain {amount} armor", "获得{amount}点护甲"}},
            [](Run& run) {
                const int amount = std::max(0, run.amount());
                for (const Seat seat : run.seats()) {
                    Number& armor = run.state[seat].resources.armor;
                    armor = saturate(armor + amount);
                }
            }};
}

void change_mana(Resources& own, ManaKind kind, int amount) {
    if (kind == ManaKind::maximum) {
        own.max_mana = saturate(std::clamp(own.max_mana + amount, 0, max_mana));
        return;
    }
    if (kind == ManaKind::refill) {
        amount = std::min(amount, std::max(0, own.max_mana - (own.mana - own.fleeting_mana)));
    }
    const Number before = std::exchange(own.mana, saturate(std::max(0, own.mana + amount)));
    if (kind == ManaKind::this_turn || amount < 0) {
        own.fleeting_mana = saturate(std::max(0, own.fleeting_mana + own.mana - before));
    }
}

NodeType mana_node() {
    Param amount = param::amount;
    amount.may_be_negative = true;
    return {"mana",
            "Gives mana for this turn, raises maximum mana (without filling it) or refills spent "
            "mana. A negative amount takes it away.",
            {},
            {amount, {"kind", &Node::mana}, param::who},
            {{"kind=maximum who=you negative", "lose {magnitude} maximum mana",
              "降低{magnitude}点法力上限"},
             {"kind=maximum who=you", "gain {magnitude} maximum mana", "提高{magnitude}点法力上限"},
             {"kind=maximum negative", "{player} loses {magnitude} maximum mana",
              "{player}降低{magnitude}点法力上限"},
             {"kind=maximum", "{player} gains {magnitude} maximum mana",
              "{player}提高{magnitude}点法力上限"},
             {"who=you negative", "lose {magnitude} mana", "失去{magnitude}点法力"},
             {"negative", "{player} loses {magnitude} mana", "{player}失去{magnitude}点法力"},
             {"kind=refill who=you", "refill {magnitude} mana", "恢复{magnitude}点法力"},
             {"kind=refill", "{player} refills {magnitude} mana", "{player}恢复{magnitude}点法力"},
             {"who=you", "gain {magnitude} mana this turn", "在本回合获得{magnitude}点法力"},
             {"", "{player} gains {magnitude} mana this turn",
              "{player}在本回合获得{magnitude}点法力"}},
            [](Run& run) {
                const int change = run.amount();
                for (const Seat seat : run.seats())
                    change_mana(run.state[seat].resources, run.node.mana, change);
            }};
}

NodeType skip_phase_node() {
    return {"skip_phase",
            "Makes a player miss a phase, the next time that they would enter it.",
            {},
            {{"phase", &Node::phase, param::required}, param::who},
            {{"who=you", "skip your next {phase} phase", "跳过你的下一个{phase}阶段"},
             {"", "{player} skips their next {phase} phase", "{player}跳过下一个{phase}阶段"}},
            [](Run& run) {
                for (const Seat seat : run.seats()) skip_phase(run.state, seat, run.node.phase);
            }};
}

}  // namespace

std::vector<NodeType> table_nodes() {
    return {counter_node(), redirect_node(), armor_node(), mana_node(), skip_phase_node()};
}

}  // namespace cardhall::duel
