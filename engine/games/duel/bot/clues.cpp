#include "engine/games/duel/bot/clues.hpp"

namespace cardhall::duel {
namespace {

constexpr std::size_t most_suspects = 250;

/// `left_unplayed` is a card that the mana which the seat did not spend would have paid for.
NAMED_ENUM(SuspectClue, any, seen_once, one_copy, neutral, of_heros_pack, left_unplayed,
           left_unplayed_to_stay, just_affordable, long_affordable, out_of_reach);
NAMED_ENUM(PlaceClue, any, in_deck, in_hand, in_its_turn, full_battlefield, no_own_creatures,
           no_enemy_creatures, newest, second_newest, from_opening, kept_in_mulligan);
/// Each has an input for each of so many steps.
NAMED_ENUM(PlaceMeasure, turn, hand, mana_left, cards_seen, age);
constexpr std::size_t steps_of_a_measure = 10;
constexpr std::size_t first_measure = enum_count<PlaceClue>;
constexpr std::size_t first_power_trait =
    first_measure + enum_count<PlaceMeasure> * steps_of_a_measure;

void add_measure(PlaceMeasure measure, std::size_t steps, SparseInput& terms) {
    for (std::size_t i = 0; i < std::min(steps, steps_of_a_measure); ++i)
        terms.push_back({first_measure + index_of(measure) * steps_of_a_measure + i, 0.5F});
}

void add_if(bool holds, PlaceClue clue, SparseInput& terms) {
    if (holds) terms.push_back({index_of(clue)});
}

/// The collectible cards that the seat is known to own.
std::vector<CardId> cards_seen(const Pool& pool, const View& view, Seat seat) {
    std::vector<CardId> seen;
    const auto note = [&](CardId card) {
        if (pool[card].front != CardId::none) card = pool[card].front;
        if (pool[card].collectible) seen.push_back(card);
    };
    for (const SideView& side : view.board.sides) {
        for (const Zone zone : instance_zones) {
            for (const CardView& card : side.row(zone)) {
                if (card.owner == seat) note(card.id);
            }
        }
    }
    std::ranges::for_each(view.board[seat].graveyard, note);
    std::ranges::for_each(view.board[seat].exile, note);
    for (const SeenCard& card : view.decks[index_of(seat)].seen) note(card.id);
    return seen;
}

Clues::Suspect suspect(const Pool& pool, const SideView& side, CardId id, int seen) {
    const Definition& card = pool[id];
    const Resources& mana = side.resources;
    Clues::Suspect suspected{id, card.copies_allowed() - seen};
    suspected.inputs.reserve(enum_count<SuspectClue>);
    const auto add = [&](bool holds, SuspectClue clue) {
        if (holds) suspected.inputs.push_back({trait_count() + index_of(clue)});
    };
    add(true, SuspectClue::any);
    add(seen > 0, SuspectClue::seen_once);
    add(card.copies_allowed() == 1, SuspectClue::one_copy);
    add(card.faction == Faction::neutral, SuspectClue::neutral);
    add(pack_of(card.id) == pack_of(pool[side.hero[0].id].id), SuspectClue::of_heros_pack);
    add(card.cost <= mana.mana, SuspectClue::left_unplayed);
    add(card.cost <= mana.mana && home_of(card.type) != Zone::graveyard,
        SuspectClue::left_unplayed_to_stay);
    add(card.cost == mana.max_mana, SuspectClue::just_affordable);
    add(card.cost + 2 <= mana.max_mana, SuspectClue::long_affordable);
    add(card.cost > mana.max_mana, SuspectClue::out_of_reach);
    return suspected;
}

std::vector<Clues::Suspect> suspects_in(const Pool& pool, const View& view, const SideView& side,
                                        std::span<const CardId> seen) {
    const std::vector<CardId>& choices = pool.deck_choices[index_of(pool[side.hero[0].id].faction)];
    QuickRandom random(index_of(view.flow.last_handle));
    std::vector<Clues::Suspect> suspects;
    for (const CardId card : choices) {
        const auto copies = static_cast<int>(std::ranges::count(seen, card));
        const bool is_suspected = copies > 0 || random.below(choices.size()) < most_suspects;
        if (is_suspected && copies < pool[card].copies_allowed())
            suspects.push_back(suspect(pool, side, card, copies));
    }
    return suspects;
}

SparseInput common_clues(const Pool& pool, const View& view, Seat seat,
                         std::span<const CardId> seen) {
    const SideView& side = view.board[seat];
    std::vector<float> traits(2 * trait_count());
    for (const CardView& power : side.power) {
        for (const auto [trait, weight] : traits_of(pool, power.id, /*is_in_hand=*/false))
            traits[trait] += weight;
    }
    for (const CardId card : seen) {
        for (const auto [trait, weight] : traits_of(pool, card, /*is_in_hand=*/true))
            traits[trait_count() + trait] += 3 * weight / static_cast<float>(seen.size() + 3);
    }
    SparseInput terms;
    for (std::size_t i = 0; i < traits.size(); ++i) {
        if (traits[i] != 0) terms.push_back({first_power_trait + i, traits[i]});
    }
    add_if(true, PlaceClue::any, terms);
    add_if(view.flow.active == seat, PlaceClue::in_its_turn, terms);
    add_if(side.battlefield.size() == max_battlefield, PlaceClue::full_battlefield, terms);
    add_if(side.battlefield.empty(), PlaceClue::no_own_creatures, terms);
    add_if(view.board[other(seat)].battlefield.empty(), PlaceClue::no_enemy_creatures, terms);
    add_measure(PlaceMeasure::turn, view.flow.turn / 2U, terms);
    add_measure(PlaceMeasure::hand, side.hand.size(), terms);
    add_measure(PlaceMeasure::mana_left, static_cast<std::size_t>(side.resources.mana), terms);
    add_measure(PlaceMeasure::cards_seen, seen.size() / 2, terms);
    return terms;
}

/// Handles are given out in order, so one tells how long its card has been held.
SparseInput clues_of_place(const Pool& pool, const View& view, const CardView& card,
                           std::size_t from_the_right) {
    // Two heroes, their powers and both opening hands.
    const std::size_t dealt = 4 + 2 * pool.format.hand + 1;
    const std::size_t handle = index_of(card.handle);
    const std::size_t newer =
        index_of(view.flow.last_handle) - std::min(handle, index_of(view.flow.last_handle));
    SparseInput terms;
    add_if(true, PlaceClue::in_hand, terms);
    add_if(from_the_right == 0, PlaceClue::newest, terms);
    add_if(from_the_right == 1, PlaceClue::second_newest, terms);
    add_if(handle <= dealt + pool.format.hand, PlaceClue::from_opening, terms);
    add_if(handle <= dealt, PlaceClue::kept_in_mulligan, terms);
    std::size_t age = 0;
    while ((age + 1) * (age + 2) <= newer) ++age;
    add_measure(PlaceMeasure::age, age, terms);
    return terms;
}

}  // namespace

std::size_t suspect_input_count() {
    return trait_count() + enum_count<SuspectClue>;
}

std::size_t place_input_count() {
    return first_power_trait + 2 * trait_count();
}

Clues clues_in(const Pool& pool, const View& view) {
    const Seat seat = other(view.flow.to_act);
    const SideView& side = view.board[seat];
    const std::vector<CardId> seen = cards_seen(pool, view, seat);
    Clues clues{suspects_in(pool, view, side, seen), common_clues(pool, view, seat, seen)};
    for (std::size_t i = 0; i < side.hand.size(); ++i) {
        if (side.hand[i].id == CardId::none)
            clues.places.push_back(
                clues_of_place(pool, view, side.hand[i], side.hand.size() - 1 - i));
    }
    clues.places.push_back({{index_of(PlaceClue::in_deck)}});
    return clues;
}

}  // namespace cardhall::duel
