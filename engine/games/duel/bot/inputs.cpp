#include "engine/games/duel/bot/inputs.hpp"

namespace cardhall::duel {
namespace {

/// A number counts for one vector more at each knot, and in proportion between two.
constexpr std::array total_knots{0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 23, 30, highest_value};
constexpr std::array card_knots{0, 1, 2, 3, 4, 5, 6, 8, 12};

NAMED_ENUM(CardMeasure, attack, health, damage_now, counters, cost, turns_to_afford, discount);
NAMED_ENUM(CardFlag, granted, misses_next, exhausted, wounded, attached, usable);

// Among the inputs of a card.
constexpr std::size_t first_flag = enum_count<CardMeasure> * (card_knots.size() - 1);
constexpr std::size_t first_role = first_flag + enum_count<CardFlag>;
constexpr std::size_t first_keyword = first_role + enum_count<CardRole>;
constexpr std::size_t first_rule = first_keyword + enum_count<Keyword>;
constexpr std::size_t first_trait = first_rule + enum_count<CardRule>;

void add_steps(std::span<const int> knots, std::size_t measure, int value, SparseInput& terms) {
    const std::size_t steps = knots.size() - 1;
    for (std::size_t i = 0; i < steps && value > knots[i]; ++i) {
        const int span = knots[i + 1] - knots[i];
        terms.push_back({measure * steps + i, static_cast<float>(std::min(value - knots[i], span)) /
                                                  static_cast<float>(span)});
    }
}

}  // namespace

std::size_t total_input_count() {
    return 2 * enum_count<Measure> * (total_knots.size() - 1);
}

SparseInput inputs_of(Total total, int value) {
    SparseInput terms;
    if (const std::size_t measure = index_of(total) % totals_of_a_side;
        measure < enum_count<Measure>)
        add_steps(total_knots, 2 * measure + index_of(total) / totals_of_a_side, value, terms);
    return terms;
}

std::size_t card_input_count() {
    return first_trait + 2 * trait_count();
}

SparseInput printed_inputs(const Pool& pool, CardId card, bool is_in_hand) {
    if (card == CardId::none) return {};
    SparseInput terms = traits_of(pool, card, is_in_hand);
    for (InputTerm& term : terms) term.input += first_trait + (is_in_hand ? trait_count() : 0);
    return terms;
}

void add_present_inputs(const Pool& pool, CardLook look, SparseInput& terms) {
    const auto measure = [&](CardMeasure what, int value) {
        add_steps(card_knots, index_of(what), value, terms);
    };
    const auto flag = [&](CardFlag what, LookField field) {
        if (const int value = field.in(look); value > 0)
            terms.push_back({first_flag + index_of(what), static_cast<float>(value)});
    };
    terms.push_back({first_role + index_of(role_of(look))});
    if (is_in_a_hand(role_of(look))) {
        const int cost = look_field::cost.in(look);
        measure(CardMeasure::cost, cost);
        measure(CardMeasure::turns_to_afford, cost - look_field::next_mana.in(look));
        return measure(CardMeasure::discount, pool[card_of(look)].cost - cost);
    }
    measure(CardMeasure::attack, look_field::attack.in(look));
    measure(CardMeasure::health, look_field::health.in(look));
    measure(CardMeasure::damage_now, look_field::damage_now.in(look));
    measure(CardMeasure::counters, look_field::counters.in(look));
    flag(CardFlag::granted, look_field::granted);
    flag(CardFlag::misses_next, look_field::misses_next);
    flag(CardFlag::exhausted, look_field::is_exhausted);
    flag(CardFlag::wounded, look_field::is_wounded);
    flag(CardFlag::attached, look_field::is_attached);
    flag(CardFlag::usable, look_field::is_usable);
    const auto add_bits = [&](LookField field, std::size_t first) {
        for (unsigned bit = 0; bit < field.width; ++bit) {
            if (LookField{field.shift + bit, 1}.in(look) != 0) terms.push_back({first + bit});
        }
    };
    add_bits(look_field::keywords, first_keyword);
    add_bits(look_field::rules, first_rule);
}

}  // namespace cardhall::duel
