// Nodes that move cards that exist already.

#include "engine/games/duel/nodes/node_groups.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/run.hpp"

namespace cardhall::duel {
namespace {

constexpr std::size_t most_looked_at = 5;

constexpr CardTypes can_be_in_play =
    param::standing | CardTypes{CardType::weapon, CardType::secret};

/// Moves the targets that are in one of `from`.
void move_targets(Run& run, Zones from, const Move& move) {
    run.targets.erase_if([&](const CardRef& card) { return !from.has(card.zone); });
    run.produce({});
    for (const CardRef& card : move_cards(run.referee, run.targets, move)) run.produce(card);
}

/// Puts the targets that can be in play there, on your side, for as long as there is room.
void put_into_play(Run& run, Zones from) {
    run.produce({});
    for (const CardRef& card : run.targets) {
        if (run.is_overspent()) return;
        const Zone home = home_of(run.referee.pool[card.id].type);
        if (!from.has(card.zone) || !in_play.has(home)) continue;
        if (home != Zone::weapon && run.state[run.you].is_full(home)) continue;
        run.produce(move_card(run.referee, card, {.to = home, .side = run.you}));
    }
}

NodeType draw_node() {
    return {"draw",
            "Draws cards. An empty deck deals fatigue damage instead.",
            {},
            {param::count, param::who},
            {{"who=opponent", statement}, {"who=both", statement}, {""}},
            benefit::new_in_hand,
            [](Run& run) {
                const std::size_t count = run.count();
                for (const Seat seat : run.seats()) {
                    for (std::size_t i = 0; i < count && !run.is_overspent(); ++i)
                        run.produce(draw_card(run.referee, seat));
                }
            }};
}

NodeType discard_node() {
    return {"discard",
            "Moves cards from a hand to the graveyard.",
            {NodeTrait::harmful},
            {param::target({Zone::hand})},
            {{"enemy hand", statement},
             {"hand"},
             {"enemy all"},
             {"enemy yours"},
             {"enemy", statement},
             {"friendly all"},
             {"friendly"},
             {""}},
            benefit::discard,
            [](Run& run) {
                move_targets(run, {Zone::hand}, {Zone::graveyard, Moment::discarded});
            }};
}

NodeType mill_node() {
    return {"mill",
            "Moves cards from the top of a deck to the graveyard.",
            {},
            {param::count, param::who},
            {{"who=opponent"}, {"who=both"}, {""}},
            benefit::mill,
            [](Run& run) {
                const std::size_t count = run.count();
                run.produce({});
                for (const Seat seat : run.seats()) {
                    const Pile& deck = run.state[seat].pile(Zone::deck);
                    for (std::size_t i = 0; i < count && !deck.empty() && !run.is_overspent(); ++i)
                        run.produce(mill_card(run.referee, seat));
                }
            }};
}

NodeType exile_node() {
    return {"exile",
            "Moves cards to exile. They do not die.",
            {NodeTrait::harmful},
            {param::target(param::movable - Zones{Zone::exile})},
            {{""}},
            benefit::removal,
            [](Run& run) {
                move_targets(run, param::movable, {Zone::exile, Moment::exiled});
            }};
}

NodeType return_to_hand_node() {
    return {"return_to_hand",
            "Moves cards to their owner's hand. A card taken off the chain does not resolve.",
            {},
            {param::target(param::movable - Zones{Zone::hand, Zone::deck})},
            {{"owned"}, {"many"}, {""}},
            benefit::sent_back,
            [](Run& run) {
                move_targets(run, param::movable, {Zone::hand, Moment::returned_to_hand});
            }};
}

NodeType shuffle_into_deck_node() {
    return {"shuffle_into_deck",
            "Shuffles cards into their owner's deck.",
            {},
            {param::target(param::movable - Zones{Zone::deck})},
            {{"owned hand"}, {"owned"}, {"many"}, {""}},
            benefit::sent_back,
            [](Run& run) {
                move_targets(run, param::movable, {Zone::deck, Moment::returned_to_deck});
            }};
}

NodeType resurrect_node() {
    return {"resurrect",
            "Puts cards from a graveyard into play on your side, as far as there is room.",
            {},
            {param::target({Zone::graveyard}, can_be_in_play)},
            {{"by_opponent"}, {"from_your_side"}, {""}},
            benefit::brought_back,
            [](Run& run) { put_into_play(run, {Zone::graveyard}); }};
}

NodeType deploy_node() {
    return {"deploy",
            "Puts cards from a hand, a deck or exile into play on your side. They enter, but are "
            "not played.",
            {},
            {param::target({Zone::hand, Zone::deck, Zone::exile}, can_be_in_play)},
            {{"by_opponent"}, {"from_your_side"}, {""}},
            benefit::brought_back,
            [](Run& run) {
                put_into_play(run, {Zone::hand, Zone::deck, Zone::exile});
            }};
}

NodeType search_node() {
    return {"search",
            "Takes cards from a deck to their owner's hand, unseen by the other player.",
            {},
            {param::target({Zone::deck})},
            {{"friendly yours"}, {"friendly"}, {"many"}, {""}},
            benefit::new_in_hand,
            [](Run& run) { move_targets(run, {Zone::deck}, {.to = Zone::hand}); }};
}

/// The frame's `step` is one more than the cards put in place so far.
void look_and_reorder(Run& run) {
    const Seat owner = run.seats()[0];
    Pile& deck = run.state[owner].pile(Zone::deck);
    Frame& frame = run.frame;
    if (run.pick) {
        CardId* next = deck.end() - frame.step;
        std::rotate(next - *run.pick, next - *run.pick + 1, next + 1);
        --frame.left;
    } else {
        const std::size_t count = std::min({run.count(), most_looked_at, deck.size()});
        // The other seat no longer knows which is where.
        for (Known& known : std::span(run.state[owner].deck_known).last(count)) {
            known = count == 1 ? known | only(run.you) : only(run.you);
        }
        run.referee.tell([&] {
            return Event{.kind = EventKind::looked,
                         .seat = owner,
                         .amount = static_cast<int>(count),
                         .card = CardView{.known = only(run.you)},
                         .cards = {deck.end() - count, deck.end()}};
        });
        frame.left = static_cast<Number>(count);
    }
    ++frame.step;
    if (frame.left > 1) run.ask(ChoiceKind::order, run.you);
}

NodeType look_node() {
    return {"look",
            "Shows you up to 5 cards from the top of a deck, and has you put them in order.",
            {},
            {param::count, param::who},
            {{"by_opponent who=you one", statement},
             {"by_opponent one", statement},
             {"by_opponent who=you", statement},
             {"by_opponent", statement},
             {"who=opponent one"},
             {"who=opponent"},
             {"one"},
             {""}},
            benefit::unclassified,
            look_and_reorder};
}

NodeType take_control_node() {
    return {"take_control",
            "Moves creatures or relics to your side, or to your opponent's, if it has room.",
            {NodeTrait::harmful},
            {param::target({Zone::battlefield}), param::who},
            {{"who=opponent", statement}, {"by_opponent who=both", statement}, {""}},
            benefit::theft,
            [](Run& run) {
                const Seat taker = run.seats()[0];
                run.produce({});
                run.for_each_target({Zone::battlefield}, [&](const Card& card) {
                    if (card.controller == taker || run.state[taker].is_full(Zone::battlefield))
                        return;
                    run.produce(move_card(run.referee, ref_to(card),
                                          {.to = Zone::battlefield, .side = taker}));
                });
            }};
}

}  // namespace

std::vector<NodeType> moving_nodes() {
    return {draw_node(),      discard_node(),        mill_node(),
            exile_node(),     return_to_hand_node(), shuffle_into_deck_node(),
            resurrect_node(), deploy_node(),         search_node(),
            look_node(),      take_control_node()};
}

}  // namespace cardhall::duel
