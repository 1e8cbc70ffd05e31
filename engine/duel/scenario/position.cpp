#include "engine/duel/scenario/position.hpp"

#include <fmt/format.h>

#include <ranges>

#include "engine/duel/rules/move_card.hpp"
#include "engine/duel/rules/progress.hpp"

namespace cardhall::duel {
namespace {

/// A seat that lists no deck gets this many plain cards, so that turns can pass without fatigue.
constexpr int default_deck_size = 10;

int number_or(const JsonAt& at, std::string_view key, int if_absent, int least, int most) {
    const auto value = at.find(key);
    return value ? static_cast<int>(value->integer(least, most)) : if_absent;
}

/// A name, or an object with the name and more.
CardId read_entry(const Pool& pool, const JsonAt& at) {
    const bool is_detailed = at.is(Json::Kind::object);
    if (is_detailed) at.allow_only({"card", "count", "damage", "marks"});
    const auto name = is_detailed ? at.need("card") : at;
    return name ? read_card_named(pool, name->text(), *name) : CardId::none;
}

CardId read_hero(const Pool& pool, const JsonAt& seat) {
    if (const auto name = seat.find("hero")) return read_card_named(pool, name->text(), *name);
    return pool.heroes.empty() ? CardId::none : pool.heroes.front();
}

Opening read_opening(const JsonAt& scenario) {
    const auto start = scenario.find("start");
    return start ? start->named<Opening>("start") : Opening::main;
}

/// Both, or none.
std::vector<JsonAt> read_seats(const JsonAt& scenario) {
    const auto seats = scenario.need("seats");
    if (!seats) return {};
    std::vector<JsonAt> both = seats->items();
    if (both.size() == both_seats.size()) return both;
    seats->complain("a duel has two seats");
    return {};
}

State empty_table(int seed) {
    const RandomKey key = RandomKey::from_seed(static_cast<std::uint64_t>(seed), "scenario");
    return {.random = RandomStream(key)};
}

/// A deal, from `seed` or one near it, in which chance lets `first` begin.
State deal_for(const Pool& pool, std::span<const Deck> decks, int seed, Seat first) {
    constexpr int most_deals = 64;
    State state = empty_table(seed);
    for (int i = 0; i < most_deals; ++i) {
        state = empty_table(seed ^ i);
        Referee referee{pool, state};
        deal(referee, decks);
        if (state.flow.active == first) break;
    }
    return state;
}

void lay_card(Referee& referee, const JsonAt& at, Seat seat, Zone zone) {
    const CardId id = read_entry(referee.pool, at);
    if (id == CardId::none) return;
    const Zone home = home_of(referee.pool[id].type);
    if (in_play.has(zone) ? home != zone : home == Zone::hero || home == Zone::power) {
        return at.complain(fmt::format("a {} cannot be here", name_of(referee.pool[id].type)));
    }
    for (int copies = number_or(at, "count", 1, 1, max_pile); copies > 0; --copies) {
        if (referee.state[seat].is_full(zone)) return at.complain("this zone is full");
        Move move{.to = zone};
        if (zone == Zone::deck) move.index = 0;
        Card* card = referee.state.find(create_card(referee, id, seat, move, only(seat)).handle);
        if (card == nullptr) continue;
        card->marks = {};
        card->damage = saturate(number_or(at, "damage", 0, 0, max_number));
        if (const auto marks = at.find("marks")) {
            for (const JsonAt& mark : marks->one_or_more())
                card->marks.add(mark.named<Mark>("mark"));
        }
    }
}

void lay_default_deck(Referee& referee, Seat seat) {
    const Pool& pool = referee.pool;
    const std::vector<CardId>& neutral = pool.deck_choices[index_of(Faction::neutral)];
    const auto plain = std::ranges::find_if(neutral, [&](CardId id) {
        return pool[id].abilities.empty() && pool[id].keywords.empty();
    });
    for (int i = 0; plain != neutral.end() && i < default_deck_size; ++i) {
        create_card(referee, *plain, seat, {.to = Zone::deck, .index = 0});
    }
}

void lay_seat(Referee& referee, const JsonAt& at, Seat seat) {
    at.allow_only({"hero", "health", "armor", "mana", "max_mana", "fatigue", "hand", "battlefield",
                   "weapon", "secrets", "deck", "graveyard", "exile"});
    const Pool& pool = referee.pool;
    const CardId hero = read_hero(pool, at);
    if (pool[hero].type != CardType::hero) return at.complain("this seat has no hero");
    seat_hero(referee, seat, hero);
    const int health = number_or(at, "health", pool[hero].health, 1, pool[hero].health);
    referee.state.hero(seat).damage = saturate(pool[hero].health - health);

    Resources& own = referee.state[seat].resources;
    own.mana = saturate(number_or(at, "mana", 0, 0, max_number));
    own.max_mana =
        saturate(number_or(at, "max_mana", std::min<int>(own.mana, max_mana), 0, max_mana));
    own.armor = saturate(number_or(at, "armor", 0, 0, max_number));
    own.fatigue = saturate(number_or(at, "fatigue", 0, 0, max_number));
    for (const Zone zone : enum_values<Zone>) {
        const auto cards = zone == Zone::hero ? std::nullopt : at.find(name_of(zone));
        for (const JsonAt& card : cards ? cards->one_or_more() : std::vector<JsonAt>()) {
            lay_card(referee, card, seat, zone);
        }
    }
    if (!at.find("deck")) lay_default_deck(referee, seat);
}

}  // namespace

CardId card_named(const Pool& pool, std::string_view name) {
    const std::vector<CardId> found = pool.called(name);
    const auto own = std::ranges::find_if(found, [&](CardId id) {
        return pool[id].id.starts_with(std::string(scenario_pack) + '/');
    });
    return own != found.end() ? *own : found.empty() ? CardId::none : found.front();
}

CardId read_card_named(const Pool& pool, std::string_view name, const JsonAt& at) {
    const CardId id = card_named(pool, name);
    if (id != CardId::none) return id;
    std::vector<std::string_view> names;
    for (const CardId card : pool.card_ids()) names.push_back(pool[card].name(Language::english));
    at.complain_unknown("card", name, names);
    return id;
}

std::vector<Deck> read_decks(const Pool& pool, const JsonAt& scenario) {
    std::vector<Deck> decks;
    if (read_opening(scenario) != Opening::deal) return decks;
    for (const JsonAt& seat : read_seats(scenario)) {
        seat.allow_only({"hero", "deck"});
        Deck& deck = decks.emplace_back(Deck{read_hero(pool, seat)});
        const auto cards = seat.need("deck");
        for (const JsonAt& card : cards ? cards->one_or_more() : std::vector<JsonAt>()) {
            const auto copies = static_cast<std::size_t>(number_or(card, "count", 1, 1, max_pile));
            deck.cards.insert(deck.cards.end(), copies, read_entry(pool, card));
        }
    }
    return decks;
}

State read_position(const Pool& pool, const JsonAt& scenario, std::span<const Deck> decks) {
    const int seed = number_or(scenario, "seed", 0, 0, INT32_MAX);
    const Seat active = seat_at(static_cast<std::size_t>(number_or(scenario, "active", 0, 0, 1)));
    if (!decks.empty()) return deal_for(pool, decks, seed, active);

    State state = empty_table(seed);
    Referee referee{pool, state};
    const std::vector<JsonAt> seats = read_seats(scenario);
    for (std::size_t i = 0; i < seats.size(); ++i) lay_seat(referee, seats[i], seat_at(i));
    if (!scenario.reading().problems.empty()) return state;
    refresh(pool, state);

    Flow& flow = state.flow;
    flow.active = flow.to_act = active;
    if (read_opening(scenario) == Opening::mulligan) {
        for (const Seat seat : both_seats) {
            const std::size_t held = state[seat].count(Zone::hand);
            if (held > decltype(Action::targets)::capacity || held > state[seat].count(Zone::deck))
                seats[index_of(seat)].complain(
                    "an opening hand has at most 4 cards, and a deck at least as many");
        }
        return state;
    }
    flow.turn = static_cast<std::uint8_t>(number_or(scenario, "turn", 1, 1, max_turns));
    flow.stage = Stage::main;
    flow.phase = flow.goal = Phase::main1;
    flow.left = {Phase::start, Phase::draw};
    flow.entered = flow.left | Phases{Phase::main1};
    return state;
}

}  // namespace cardhall::duel
