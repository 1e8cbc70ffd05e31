// Nodes that change a card where it is.

#include "engine/games/duel/nodes/node_groups.hpp"
#include "engine/games/duel/rules/buffs.hpp"
#include "engine/games/duel/rules/combat.hpp"
#include "engine/games/duel/rules/damage.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/state/instances.hpp"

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
            {{"dealer equal", statement},
             {"dealer", statement},
             {"as_much"},
             {"equal"},
             {"counted"},
             {""}},
            benefit::damage,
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
    return {"heal",
            "Removes damage from characters.",
            {},
            {param::character_target, param::amount},
            {{"as_much"}, {"equal"}, {""}},
            benefit::protection,
            [](Run& run) { heal(run.referee, run.targets, run.amount()); }};
}

NodeType destroy_node() {
    return {"destroy",
            "Marks creatures, relics or weapons to die when this effect is over. A secret goes to "
            "the graveyard at once.",
            {NodeTrait::harmful},
            {param::target({Zone::battlefield, Zone::weapon, Zone::secrets})},
            {{"lifeless"}, {""}},
            benefit::removal,
            [](Run& run) {
                run.for_each_target({Zone::battlefield, Zone::weapon},
                                    [&](const Card& card) { run.referee.destroy(card); });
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
            {{"self loss", statement}, {"self weakens", statement}, {"loss"}, {"self"}, {""}},
            benefit::added_stats,
            buff_targets};
}

NodeType set_stats_node() {
    return {"set_stats",
            "Sets attack, health or cost. A hero keeps its maximum health, unless it is set above "
            "that. Any other card gets the health as its maximum, and loses its damage.",
            {NodeTrait::sets_buff},
            buff_params({param::target(buffable), stat("attack", &Node::attack, false),
                         stat("health", &Node::health, false), stat("cost", &Node::cost, false)}),
            {{"attack health cost"},
             {"attack health"},
             {"attack cost many"},
             {"attack cost"},
             {"health cost many"},
             {"health cost"},
             {"attack"},
             {"health"},
             {""}},
            benefit::set_stats,
            buff_targets};
}

NodeType grant_node() {
    return {"grant",
            "Gives keywords, rules, or an ability: a trigger, a before-ability or an aura.",
            {NodeTrait::adds_buff},
            buff_params({param::target(buffable),
                         {"keywords", &Node::keywords, param::alternative},
                         {"rules", &Node::rules, param::alternative},
                         {"ability", &Node::ability, param::alternative}}),
            {{"only_rules", statement}, {"self"}, {""}},
            benefit::added_stats,
            buff_targets};
}

NodeType change_cost_node() {
    Param cost = stat("amount", &Node::cost, true);
    cost.need = param::required;
    return {"change_cost",
            "Adds to the cost of cards in a hand; a negative amount takes from it.",
            {NodeTrait::adds_buff},
            buff_params({param::target({Zone::hand}), cost}),
            {{"negative many", statement},
             {"negative", statement},
             {"many", statement},
             {"", statement}},
            benefit::discount,
            buff_targets};
}

void buff_heroes(Run& run) {
    for (const Seat seat : run.seats()) run.targets.push_back(ref_to(run.state.hero(seat)));
    buff_targets(run);
}

NodeType set_next_cost_node() {
    Param cost = stat("amount", &Node::cost, false);
    cost.need = param::required;
    return {
        "set_next_cost",
        "Sets the cost of the next card that a player plays and that passes the filter.",
        {NodeTrait::sets_buff},
        {{"next", &Node::cards, param::required, {Zone::hand}}, cost, param::who, param::duration},
        {{"", statement}},
        benefit::fixed_price,
        buff_heroes};
}

NodeType change_next_cost_node() {
    Param cost = stat("amount", &Node::cost, true);
    cost.need = param::required;
    return {
        "change_next_cost",
        "Changes the cost of the next card that a player plays and that passes the filter.",
        {NodeTrait::adds_buff},
        {{"next", &Node::cards, param::required, {Zone::hand}}, cost, param::who, param::duration},
        {{"who=opponent negative", statement},
         {"who=opponent", statement},
         {"who=both negative", statement},
         {"who=both", statement},
         {"negative", statement},
         {"", statement}},
        benefit::discount,
        buff_heroes};
}

NodeType silence_node() {
    return {"silence",
            "Removes buffs, counters, keywords, rules, abilities and Frozen, but not other cards' "
            "auras.",
            {NodeTrait::harmful},
            {param::target({Zone::battlefield, Zone::weapon})},
            {{""}},
            benefit::silence,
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
            {{""}},
            benefit::lost_chance,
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
            {{"self"}, {""}},
            benefit::unclassified,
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
            {{"hand"}, {""}},
            benefit::unclassified,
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
    return {damage_node(),        heal_node(),    destroy_node(),     buff_node(),
            set_stats_node(),     grant_node(),   change_cost_node(), change_next_cost_node(),
            set_next_cost_node(), silence_node(), freeze_node(),      change_form_node(),
            reveal_node()};
}

}  // namespace cardhall::duel
