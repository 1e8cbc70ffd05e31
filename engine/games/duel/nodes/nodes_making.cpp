// Nodes that make new cards.

#include "engine/games/duel/nodes/node_groups.hpp"
#include "engine/games/duel/rules/buffs.hpp"
#include "engine/games/duel/rules/casting.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/state/card_source.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

constexpr Param named_card(CardTypes types) {
    return {.name = "card", .member = &Node::card, .need = param::alternative, .types = types};
}

constexpr Param random_card(CardTypes types, Param::Need need = param::alternative) {
    return {.name = "from", .member = &Node::from, .need = need, .types = types};
}

/// The node's `card`, or a draw from its `from`; `none` if that holds no card.
CardId card_to_make(Run& run) {
    if (!run.node.from) return run.node.card;
    const auto drawn = draw_different(*run.node.from, 1, run.state.random);
    return drawn.empty() ? CardId::none : drawn[0];
}

/// Beside the card whose effect it is, or where that stood; otherwise at the right end.
std::optional<std::uint8_t> summoning_place(const Run& run, Seat seat) {
    const Trigger& trigger = run.scope.trigger;
    if (const Card* self = run.state.find(trigger.self.handle)) {
        if (self->zone != Zone::battlefield || self->controller != seat) return std::nullopt;
        return static_cast<std::uint8_t>(run.state.place_of(*self) + 1);
    }
    const bool stood_there = seat == run.you && trigger.place != no_place &&
                             home_of(run.referee.pool[trigger.self.id].type) == Zone::battlefield;
    return stood_there ? std::optional(trigger.place) : std::nullopt;
}

/// Makes one card for `seat`. On the battlefield that is a summon, which needs room. Empty if it
/// made none.
CardRef make(Run& run, CardId id, Seat seat, Destination to, Known known) {
    if (!run.referee.affords(work_of_making_a_card)) return {};
    const Zone home = home_of(run.referee.pool[id].type);
    if (id == CardId::none || home == Zone::hero || home == Zone::power) return {};
    if (to != Destination::battlefield) {
        const Zone zone = to == Destination::hand ? Zone::hand : Zone::deck;
        return create_card(run.referee, id, seat, {.to = zone}, known);
    }
    if (!in_play.has(home) || (home != Zone::weapon && run.state[seat].is_full(home))) return {};
    Move move{.to = home, .side = seat};
    if (home == Zone::battlefield) move.index = summoning_place(run, seat);
    return create_card(run.referee, id, run.you, move, known);
}

void make_named_or_random(Run& run, Destination to) {
    const std::size_t count = run.count();
    for (const Seat seat : run.seats()) {
        for (std::size_t i = 0; i < count; ++i) {
            run.produce(
                make(run, card_to_make(run), seat, to, run.node.from ? only(seat) : everyone));
        }
    }
}

NodeType summon_node() {
    return {"summon",
            "Makes creatures or relics on the battlefield, as far as there is room.",
            {},
            {named_card(param::standing), random_card(param::standing), param::count, param::who},
            {{"who=opponent"}, {"who=both"}, {""}},
            benefit::new_in_play,
            [](Run& run) { make_named_or_random(run, Destination::battlefield); }};
}

NodeType equip_node() {
    return {"equip",
            "Makes a weapon for a hero. The old one is destroyed.",
            {},
            {named_card({CardType::weapon}), random_card({CardType::weapon}), param::who},
            {{"who=opponent", statement}, {"who=both", statement}, {""}},
            benefit::new_in_play,
            [](Run& run) { make_named_or_random(run, Destination::battlefield); }};
}

NodeType create_node() {
    return {"create",
            "Makes cards in a hand, shuffled into a deck, or in play. Only its owner sees a random "
            "one.",
            {},
            {named_card(param::playable), random_card(param::playable), param::count, param::who,
             param::to},
            {{"to=deck"}, {"to=battlefield who=you"}, {"to=battlefield"}, {""}},
            benefit::new_in_hand,
            [](Run& run) { make_named_or_random(run, run.node.to); }};
}

NodeType copy_node() {
    return {"copy",
            "Makes copies of cards, for you. They are as printed, or with `keep_buffs` have the "
            "buffs and counters of the original, though not its damage.",
            {},
            {param::target(param::movable),
             param::count,
             param::to,
             {"keep_buffs", &Node::keeps_buffs}},
            {{"by_opponent to=battlefield"}, {"to=battlefield"}, {"to=deck"}, {""}},
            benefit::brought_back,
            [](Run& run) {
                const std::size_t count = run.count();
                run.produce({});
                for (const CardRef& card : run.targets) {
                    const Known known = card.known == everyone ? everyone : only(run.you);
                    for (std::size_t i = 0; i < count; ++i) {
                        const CardRef made = make(run, card.id, run.you, run.node.to, known);
                        run.produce(made);
                        const Card* original =
                            run.node.keeps_buffs ? run.state.find(card.handle) : nullptr;
                        Card* copy = run.state.find(made.handle);
                        if (original != nullptr && original->zone != Zone::chain && copy != nullptr)
                            copy_buffs(run.referee, *original, *copy);
                    }
                }
            }};
}

NodeType discover_node() {
    return {"discover",
            "Offers you three different cards, drawn by weight, and makes the one that you pick.",
            {},
            {random_card(param::playable, param::required), param::to},
            {{"by_opponent to=battlefield", statement},
             {"by_opponent to=deck", statement},
             {"by_opponent", statement},
             {"to=battlefield"},
             {"to=deck"},
             {""}},
            benefit::new_in_hand,
            [](Run& run) {
                auto& offered = run.state.effect.offered;
                if (run.pick) {
                    const CardId picked = std::exchange(offered, {})[*run.pick];
                    return run.produce(make(run, picked, run.you, run.node.to, only(run.you)));
                }
                offered = draw_different(*run.node.from, max_offered, run.state.random);
                offered.empty() ? run.produce({}) : run.ask(ChoiceKind::offer, run.you);
            }};
}

NodeType transform_node() {
    return {"transform",
            "Replaces cards on the battlefield with newly arrived ones. Nothing dies.",
            {NodeTrait::harmful},
            {param::target({Zone::battlefield}), named_card(param::standing),
             random_card(param::standing)},
            {{""}},
            benefit::removal,
            [](Run& run) {
                run.produce({});
                run.for_each_target({Zone::battlefield}, [&](const Card& card) {
                    const CardId into = card_to_make(run);
                    if (into == CardId::none) return;
                    const Move move{.to = Zone::battlefield,
                                    .side = card.controller,
                                    .index = static_cast<std::uint8_t>(run.state.place_of(card))};
                    move_card(run.referee, ref_to(card), {.to = Zone::nowhere});
                    run.produce(create_card(run.referee, into, run.you, move));
                });
            }};
}

/// It keeps its handle and its place, so whoever cannot see it learns nothing.
void become(Referee& referee, Card& old, CardId into) {
    State& state = referee.state;
    CardRef card = ref_to(old);
    const CardId was = std::exchange(card.id, into);
    const std::size_t place = state.place_of(old);
    Row& hand = state[card.controller].row(Zone::hand);
    hand.erase(place);
    release(referee.pool, state, old);
    const Card& fresh = store(referee.pool, state, card);
    hand.insert(place, fresh.slot);
    referee.note_change(fresh);
    referee.refresh_stats();
    referee.tell([&] {
        return Event{.kind = EventKind::changed_form,
                     .card = referee.narrator->describe(fresh),
                     .cards = {was}};
    });
}

NodeType transform_in_hand_node() {
    return {
        "transform_in_hand",
        "Turns cards in a hand into fresh ones. Only those who knew a card see what it becomes.",
        {},
        {param::target({Zone::hand}), named_card(param::playable), random_card(param::playable)},
        {{""}},
        benefit::unclassified,
        [](Run& run) {
            run.for_each_target({Zone::hand}, [&](Card& card) {
                if (const CardId into = card_to_make(run); into != CardId::none)
                    become(run.referee, card, into);
            });
        }};
}

NodeType cast_node() {
    constexpr CardTypes castable{CardType::spell, CardType::instant};
    Param target = param::target(param::piles | Zones{Zone::hand, Zone::chain}, castable);
    target.need = param::alternative;
    return {"cast",
            "Casts a copy of one spell or instant for you, free, once this effect is over. The "
            "card itself stays where it is. "
            "A copy of a link keeps its X and, with the `same` aim, its targets; otherwise you "
            "choose them, or chance does.",
            {},
            {target, named_card(castable), random_card(castable), {"aim", &Node::aim}},
            {{"self"}, {"target"}, {""}},
            benefit::brought_back,
            [](Run& run) {
                if (run.frame.step > 0) {
                    for (const CardRef& card : run.scope.it) run.produce(card);
                    return go_on_aiming(run);
                }
                if (!run.node.target) return cast_spell(run, {.id = card_to_make(run)});
                if (run.targets.empty()) return;
                run.produce(run.targets[0]);
                cast_spell(run, run.targets[0]);
            }};
}

}  // namespace

std::vector<NodeType> making_nodes() {
    return {summon_node(),
            equip_node(),
            create_node(),
            copy_node(),
            discover_node(),
            transform_node(),
            transform_in_hand_node(),
            cast_node()};
}

}  // namespace cardhall::duel
