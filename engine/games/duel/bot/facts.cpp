#include "engine/games/duel/bot/facts.hpp"

namespace cardhall::duel {
namespace {

/// A measure counts for one vector more at each of these values, and in proportion between them.
constexpr std::array knots{0, 1, 2, 3, 5, 7, 10, 14, 19, 25, 32, highest_value};
constexpr std::size_t values_of_measure = static_cast<std::size_t>(knots.back()) + 1;
constexpr std::size_t inputs_of_measure = knots.size() - 1;
constexpr std::size_t measures_of_both_sides = 2 * enum_count<Measure>;
constexpr std::size_t first_card_input = measures_of_both_sides * inputs_of_measure;

constexpr std::size_t first_fact(std::size_t measure, bool is_own) {
    return (2 * measure + (is_own ? 0 : 1)) * values_of_measure;
}

}  // namespace

void add_facts(const Pool& pool, CardLook look, Facts& facts) {
    const auto id = static_cast<CardId>(look_field::id.in(look));
    const auto role = static_cast<CardRole>(look_field::role.in(look));
    if (id != CardId::none) facts.cards.push_back({id, role});
    if (role == CardRole::playable || role == CardRole::ready_to_answer)
        facts.cards.push_back({id, CardRole::in_hand});
    const auto add = [&](Measure measure, std::size_t value) {
        if (value > 0)
            facts.plain.push_back(
                static_cast<FactId>(first_fact(index_of(measure), role != CardRole::enemy) +
                                    std::min(value, values_of_measure - 1)));
    };
    if (role != CardRole::own && role != CardRole::enemy) {
        const auto cost = static_cast<int>(look_field::cost.in(look));
        const auto within_mana = [](int value) {
            return static_cast<std::size_t>(std::clamp(value, 0, max_mana));
        };
        add(Measure::turns_to_afford,
            within_mana(cost - static_cast<int>(look_field::next_mana.in(look))));
        return add(Measure::discount, within_mana(pool[id].cost - cost));
    }
    const std::size_t attack = look_field::attack.in(look);
    const std::size_t health = look_field::health.in(look);
    add(Measure::attack, attack);
    add(Measure::health, health);
    add(Measure::bulk, attack * health / 3);
    add(Measure::granted, look_field::granted.in(look));
    for (const Keyword keyword :
         Keywords::from_bits(look_field::keywords.in(look)) - Keywords{Keyword::haste}) {
        const bool grows_with_health = keyword == Keyword::guard || keyword == Keyword::venom;
        add(static_cast<Measure>(index_of(Measure::guard) + index_of(keyword)),
            grows_with_health ? health : attack + 1);
    }
    look_field::misses_next.in(look) != 0 ? add(Measure::frozen, attack)
                                          : add(Measure::ready, look_field::damage_now.in(look));
}

FactId fact_of(Total total, int value) {
    static constexpr auto firsts = [] {
        std::array<std::uint16_t, 2 * totals_of_a_side> facts{};
        for (const Measure measure : enum_values<Measure>) {
            if (measure >= Measure::attack && measure != Measure::weapon_attack &&
                measure != Measure::weapon_damage)
                continue;
            facts[total_of(measure)] =
                static_cast<std::uint16_t>(first_fact(index_of(measure), true));
            facts[totals_of_a_side + total_of(measure)] =
                static_cast<std::uint16_t>(first_fact(index_of(measure), false));
        }
        return facts;
    }();
    return static_cast<FactId>(firsts[index_of(total)] + value);
}

Facts facts_of(const Pool& pool, const State& state, Seat seat) {
    Looks looks;
    look_at(pool, state, seat, looks);
    Facts facts;
    facts.is_own_turn = state.flow.active == seat;
    for (const Slot slot : looks.seen) add_facts(pool, looks.cards[index_of(slot)], facts);
    for (const Total total : IndexSet<Total>::where_above(looks.totals, 0))
        facts.plain.push_back(fact_of(total, looks.totals[index_of(total)]));
    return facts;
}

std::size_t input_count() {
    return first_card_input + enum_count<CardRole> * trait_count;
}

std::vector<SparseInput> fact_inputs() {
    std::vector<SparseInput> inputs;
    for (std::size_t measure = 0; measure < measures_of_both_sides; ++measure) {
        for (int value = 0; value <= knots.back(); ++value) {
            SparseInput& terms = inputs.emplace_back();
            for (std::size_t i = 0; i < inputs_of_measure && value > knots[i]; ++i) {
                const int span = knots[i + 1] - knots[i];
                terms.push_back({measure * inputs_of_measure + i,
                                 static_cast<float>(std::min(value - knots[i], span)) /
                                     static_cast<float>(span)});
            }
        }
    }
    return inputs;
}

SparseInput inputs_of(const Pool& pool, CardFact fact) {
    SparseInput terms =
        traits_of(pool, fact.card, fact.role != CardRole::own && fact.role != CardRole::enemy);
    for (InputTerm& term : terms)
        term.input += first_card_input + index_of(fact.role) * trait_count;
    return terms;
}

}  // namespace cardhall::duel
