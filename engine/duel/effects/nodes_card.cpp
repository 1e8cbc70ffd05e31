// Nodes that change a card where it is.

#include "engine/duel/effects/node_groups.hpp"
#include "engine/duel/effects/run.hpp"
#include "engine/duel/rules/buffs.hpp"
#include "engine/duel/rules/combat.hpp"
#include "engine/duel/rules/damage.hpp"
#include "engine/duel/rules/instances.hpp"
#include "engine/duel/rules/move_card.hpp"
#include "engine/duel/rules/triggers.hpp"

namespace cardhall::duel {
namespace {

constexpr Zones buffable{Zone::hero, Zone::hand, Zone::battlefield, Zone::weapon};

constexpr Param stat(std::string_view name, Part<Amount> Node::*member, bool is_signed) {
    return {
        .name = name, .member = member, .need = param::alternative, .may_be_negative = is_signed};
}

std::vector<Param> buff_params(std::vector<Param> own) {
    own.insert(own.end(), {param::duration,
                           {"mode", &Node::mode},
                           {"tag", &Node::tag},
                           {"lasts_in", &Node::lasts_in}});
    return own;
}

void buff_targets(Run& run) {
    const Node& node = run.node;
    Buff buff{.node = node.buff,
              .attack = run.evaluate.amount(node.attack),
              .health = run.evaluate.amount(node.health),
              .cost = run.evaluate.amount(node.cost)};
    run.for_each_target(buffable, [&](const Card& card) {
        buff.card = card.handle;
        give_buff(run.referee, buff, run.you);
    });
}

NodeType damage_node() {
    return {"damage",
            "Deals damage to characters. The first card of `dealer` deals it, if that is given.",
            {NodeTrait::harmful},
            {param::character_target,
             param::amount,
             {"dealer", &Node::cards, param::optional, param::characters}},
            {{"dealer equal", "{dealer} deals damage equal to {equal} to {target}",
              "{dealer}对{target}造成等同于{equal}的伤害"},
             {"dealer", "{dealer} deals {amount} damage to {target}",
              "{dealer}对{target}造成{amount}点伤害"},
             {"as_much", "deal that much damage to {target}", "{randomly}对{target}造成等量的伤害"},
             {"equal", "deal damage to {target} equal to {equal}",
              "{randomly}对{target}造成等同于{equal}的伤害"},
             {"counted", "deal {amount} damage to {target}",
              "{randomly}对{target}造成等同于{equal}的伤害"},
             {"", "deal {amount} damage to {target}", "{randomly}对{target}造成{amount}点伤害"}},
            [](Run& run) {
                if (run.node.cards) {
                    const Selection dealers = run.evaluate.select(*run.node.cards);
                    if (dealers.empty()) return;
                    Origin& origin = run.referee.origin;
                    if (dealers[0].handle != origin.card.handle) origin.last_keywords = {};
                    origin.card = seen_by(dealers[0], Viewer::spectator());
                }
                deal_damage(run.referee, run.targets, run.amount());
            }};
}

NodeType heal_node() {
    return {
        "heal",
        "Removes damage from characters.",
        {},
        {param::character_target, param::amount},
        {{"as_much", "restore that much health to {target}",
          "{randomly}为{target}恢复等量的生命值"},
         {"equal", "restore health to {target} equal to {equal}",
          "{randomly}为{target}恢复等同于{equal}的生命值"},
         {"", "restore {amount} health to {target}", "{randomly}为{target}恢复{amount}点生命值"}},
        [](Run& run) { heal(run.referee, run.targets, run.amount()); }};
}

NodeType destroy_node() {
    return {"destroy",
            "Marks creatures, relics or weapons to die when this effect is over. A secret goes to "
            "the graveyard at once.",
            {NodeTrait::harmful},
            {param::target({Zone::battlefield, Zone::weapon, Zone::secrets})},
            {{"lifeless", "destroy {target}", "{randomly}摧毁{target}"},
             {"", "destroy {target}", "{randomly}消灭{target}"}},
            [](Run& run) {
                run.for_each_target({Zone::battlefield, Zone::weapon}, [&](Card& card) {
                    card.marks.add(Mark::destroyed);
                    run.referee.note_hurt(card);
                });
                run.for_each_target({Zone::secrets}, [&](const Card& card) {
                    move_card(run.referee, ref_to(card), {Zone::graveyard, Moment::destroyed});
                });
            }};
}

NodeType buff_node() {
    return {"buff",
            "Adds attack, health (a weapon's durability) or keywords.",
            {NodeTrait::adds_buff},
            buff_params({param::target(buffable),
                         stat("attack", &Node::attack, true),
                         stat("health", &Node::health, true),
                         {"keywords", &Node::keywords}}),
            {{"self loss", "{target} loses {loss}", "{target}{during}失去{loss}"},
             {"self weakens", "{target} gets {stats}", "{target}{during}获得{stats}"},
             {"loss", "give {target} {stats}", "{randomly}使{target}{during}失去{loss}"},
             {"self", "gain {stats}", "{during}获得{stats}"},
             {"", "give {target} {stats}", "{randomly}使{target}{during}获得{stats}"}},
            buff_targets};
}

NodeType set_stats_node() {
    return {"set_stats",
            "Sets attack, health or cost. A hero keeps its maximum health, unless it is set above "
            "that. Any other card gets the health as its maximum, and loses its damage.",
            {NodeTrait::sets_buff},
            buff_params({param::target(buffable), stat("attack", &Node::attack, false),
                         stat("health", &Node::health, false), stat("cost", &Node::cost, false)}),
            {{"attack health cost", "make {target} {attack}/{health} with a cost of {cost}",
              "{randomly}使{target}变为{attack}/{health}，费用变为{cost}"},
             {"attack health", "make {target} {attack}/{health}",
              "{randomly}使{target}变为{attack}/{health}"},
             {"attack cost many", "set the attack of {target} to {attack} and their cost to {cost}",
              "将{target}的攻击力变为{attack}，费用变为{cost}"},
             {"attack cost", "set the attack of {target} to {attack} and its cost to {cost}",
              "将{target}的攻击力变为{attack}，费用变为{cost}"},
             {"health cost many", "set the health of {target} to {health} and their cost to {cost}",
              "将{target}的生命值变为{health}，费用变为{cost}"},
             {"health cost", "set the health of {target} to {health} and its cost to {cost}",
              "将{target}的生命值变为{health}，费用变为{cost}"},
             {"attack", "set {targets_attack} to {attack}", "将{targets_attack}变为{attack}"},
             {"health", "set {targets_health} to {health}", "将{targets_health}变为{health}"},
             {"", "set {targets_cost} to {cost}", "将{targets_cost}变为{cost}"}},
            buff_targets};
}

NodeType grant_node() {
    return {"grant",
            "Gives keywords, or an ability: a trigger, a before-ability or an aura.",
            {NodeTrait::adds_buff},
            buff_params({param::target(buffable),
                         {"keywords", &Node::keywords, param::alternative},
                         {"ability", &Node::ability, param::alternative}}),
            {{"self", "gain {stats}", "{during}获得{stats}"},
             {"", "give {target} {stats}", "{randomly}使{target}{during}获得{stats}"}},
            buff_targets};
}

NodeType change_cost_node() {
    Param cost = stat("amount", &Node::cost, true);
    cost.need = param::required;
    return {"change_cost",
            "Adds to the cost of cards in a hand; a negative amount takes from it.",
            {NodeTrait::adds_buff},
            buff_params({param::target({Zone::hand}), cost}),
            {{"negative many", "{target} cost {magnitude} less", "{target}的费用减少{magnitude}"},
             {"negative", "{target} costs {magnitude} less", "{target}的费用减少{magnitude}"},
             {"many", "{target} cost {magnitude} more", "{target}的费用增加{magnitude}"},
             {"", "{target} costs {magnitude} more", "{target}的费用增加{magnitude}"}},
            buff_targets};
}

NodeType change_next_cost_node() {
    Param cost = stat("amount", &Node::cost, true);
    cost.need = param::required;
    return {
        "change_next_cost",
        "Changes the cost of the next card that a player plays and that passes the filter.",
        {NodeTrait::adds_buff},
        {{"next", &Node::cards, param::required, {Zone::hand}}, cost, param::who, param::duration},
        {{"who=opponent negative", "your opponent's next {bare_next} costs {magnitude} less",
          "{during}对手的下一张{bare_next}费用减少{magnitude}"},
         {"who=opponent", "your opponent's next {bare_next} costs {magnitude} more",
          "{during}对手的下一张{bare_next}费用增加{magnitude}"},
         {"who=both negative", "each player's next {bare_next} costs {magnitude} less",
          "{during}双方的下一张{bare_next}费用减少{magnitude}"},
         {"who=both", "each player's next {bare_next} costs {magnitude} more",
          "{during}双方的下一张{bare_next}费用增加{magnitude}"},
         {"negative", "your next {bare_next} costs {magnitude} less",
          "{during}你的下一张{bare_next}费用减少{magnitude}"},
         {"", "your next {bare_next} costs {magnitude} more",
          "{during}你的下一张{bare_next}费用增加{magnitude}"}},
        [](Run& run) {
            for (const Seat seat : run.seats()) run.targets.push_back(ref_to(run.state.hero(seat)));
            buff_targets(run);
        }};
}

NodeType silence_node() {
    return {"silence",
            "Removes buffs, keywords, abilities and Frozen, but not other cards' auras.",
            {NodeTrait::harmful},
            {param::target({Zone::battlefield, Zone::weapon})},
            {{"", "silence {target}", "{randomly}沉默{target}"}},
            [](Run& run) {
                run.for_each_target({Zone::battlefield, Zone::weapon},
                                    [&](Card& card) { silence(run.referee, card); });
            }};
}

NodeType freeze_node() {
    return {"freeze",
            "Freezes characters, so that they miss their next chance to attack.",
            {NodeTrait::harmful},
            {param::character_target},
            {{"", "freeze {target}", "{randomly}冻结{target}"}},
            [](Run& run) {
                run.for_each_target(param::characters,
                                    [&](Card& card) { freeze(run.referee, card); });
            }};
}

void change_form(Referee& referee, Card& card) {
    const CardId was = card.id;
    if (referee.pool[was].form == CardId::none) return;
    card.id = referee.pool[was].form;
    index_abilities(referee.pool, referee.state, card);
    // Damage is kept, where a plain fall in maximum health would only cap health.
    card.now.max_health = 0;
    referee.note_change(card);
    referee.refresh_stats();
    referee.tell([&] {
        return Event{.kind = EventKind::changed_form,
                     .card = referee.narrator->describe(card),
                     .cards = {was}};
    });
    raise(referee, {Moment::changed_form, ref_to(card), referee.origin.card});
}

NodeType change_form_node() {
    return {"change_form",
            "Turns two-form creatures to their other form. They keep their damage and buffs.",
            {},
            {param::target({Zone::battlefield}, {CardType::creature})},
            {{"self", "change into {other_form}", "变形为{other_form}"},
             {"", "change the form of {target}", "{randomly}使{target}变换形态"}},
            [](Run& run) {
                run.for_each_target({Zone::battlefield},
                                    [&](Card& card) { change_form(run.referee, card); });
            }};
}

NodeType reveal_node() {
    return {"reveal",
            "Shows cards in a hand, or secrets, to both players for as long as they stay there.",
            {},
            {param::target({Zone::hand, Zone::secrets})},
            {{"hand", "reveal {hand}", "展示{hand}"},
             {"", "reveal {target}", "{randomly}展示{target}"}},
            [](Run& run) {
                run.produce({});
                run.for_each_target(instance_zones, [&](Card& card) {
                    show(run.referee, card, everyone);
                    run.produce(ref_to(card));
                });
            }};
}

}  // namespace

std::vector<NodeType> card_nodes() {
    return {damage_node(),    heal_node(),   destroy_node(),     buff_node(),
            set_stats_node(), grant_node(),  change_cost_node(), change_next_cost_node(),
            silence_node(),   freeze_node(), change_form_node(), reveal_node()};
}

}  // namespace cardhall::duel
