// Nodes that act on the chain, on a seat or on the turn.

#include "engine/games/duel/nodes/node_groups.hpp"
#include "engine/games/duel/rules/buffs.hpp"
#include "engine/games/duel/rules/chain.hpp"
#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/rules/turn.hpp"

namespace cardhall::duel {
namespace {

NodeType counter_node() {
    return {"counter",
            "Takes links off the chain. Their costs stay paid, and a played card goes to the "
            "graveyard.",
            {NodeTrait::harmful},
            {param::target({Zone::chain})},
            {{""}},
            benefit::counter,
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
        {{""}},
        benefit::redirect,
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
            {{"who=opponent", statement}, {"who=both", statement}, {"as_much"}, {"equal"}, {""}},
            benefit::protection,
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
            {{"kind=maximum who=you negative"},
             {"kind=maximum who=you"},
             {"kind=maximum negative", statement},
             {"kind=maximum", statement},
             {"who=you negative"},
             {"negative", statement},
             {"kind=refill who=you"},
             {"kind=refill", statement},
             {"who=you"},
             {"", statement}},
            benefit::mana,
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
            {{"who=you"}, {"", statement}},
            benefit::lost_chance,
            [](Run& run) {
                for (const Seat seat : run.seats()) skip_phase(run.state, seat, run.node.phase);
            }};
}

NodeType extra_turn_node() {
    return {"extra_turn",
            "Gives a player another turn, straight after their present or their next one.",
            {},
            {param::who},
            {{"who=you"}, {"", statement}},
            benefit::extra_turn,
            [](Run& run) {
                for (const Seat seat : run.seats()) give_extra_turn(run.referee, seat);
            }};
}

NodeType win_node() {
    return {"win",
            "Makes a player win when this effect is over. If both win, or the winner's hero is "
            "dead, the game is drawn.",
            {},
            {param::who},
            {{"who=you", statement}, {"who=opponent", statement}, {"", statement}},
            benefit::victory,
            [](Run& run) {
                for (const Seat seat : run.seats()) {
                    run.referee.tell(EventKind::won, seat);
                    run.referee.destroy(run.state.hero(other(seat)));
                }
            }};
}

}  // namespace

std::vector<NodeType> table_nodes() {
    return {counter_node(),    redirect_node(),   armor_node(), mana_node(),
            skip_phase_node(), extra_turn_node(), win_node()};
}

}  // namespace cardhall::duel
