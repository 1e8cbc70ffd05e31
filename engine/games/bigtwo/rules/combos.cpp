#include "engine/games/bigtwo/rules/combos.hpp"

#include "engine/games/standard/poker.hpp"

namespace cardhall::bigtwo {
namespace {

using standard::PokerClass;
using standard::Rank;
using standard::RankRule;

constexpr Shape shape_of(PokerClass kind) {
    return static_cast<Shape>(index_of(Shape::high_card) + index_of(kind));
}
static_assert(shape_of(PokerClass::straight_flush) == Shape::straight_flush);

constexpr bool is_sequence(Shape shape) {
    return shape == Shape::straight || shape == Shape::straight_flush;
}

/// Each part decides only between plays that are equal in those before it. `leading` and `kickers`
/// take 13 bits each.
Combo make_combo(Shape shape, unsigned leading, unsigned kickers = 0, int suit = 0) {
    return {shape, static_cast<std::uint32_t>(shape) << 28U | leading << 15U | kickers << 2U |
                       static_cast<unsigned>(suit)};
}

Card highest_of(CardSet cards, const RankRule& rule) {
    return *std::ranges::max_element(cards, {}, [&](Card card) { return rule.height(card); });
}

/// A bit for the height of each rank, so that as many ranks compare from the top down.
unsigned heights_of(CardSet cards, const RankRule& rule) {
    unsigned heights = 0;
    for (const Card card : cards) heights |= 1U << rule.height(card.rank());
    return heights;
}

/// The cards whose rank is there at least `times` times.
CardSet repeated(CardSet cards, std::size_t times) {
    CardSet found;
    for (const Card card : cards) {
        if ((cards & all_of(card.rank())).size() >= times) found.push_back(card);
    }
    return found;
}

Card top_of_straight(CardSet five) {
    const bool ace_is_low = !(five & all_of(Rank::five)).empty();
    return highest_of(ace_is_low ? five - all_of(Rank::ace) : five, RankRule());
}

Combo combo_of_five(CardSet five, Shape shape, const RankRule& rule) {
    if (is_sequence(shape)) {
        const Card top = top_of_straight(five);
        return make_combo(shape, static_cast<unsigned>(top.rank()), 0, rule.height(top.suit()));
    }
    if (const CardSet set = repeated(five, 3); !set.empty())
        return make_combo(shape, heights_of(set, rule));
    const CardSet pairs = repeated(five, 2);
    const CardSet leading = pairs.empty() ? five : pairs;
    return make_combo(shape, heights_of(leading, rule), heights_of(five - leading, rule),
                      rule.height(highest_of(leading, rule).suit()));
}

}  // namespace

std::optional<Combo> combo_of(CardSet cards, const Options& options) {
    const std::size_t count = cards.size();
    if (count == 5) {
        const Shape shape = shape_of(standard::classify(cards).kind);
        if (shape < Shape::straight && !options.any_five) return std::nullopt;
        return combo_of_five(cards, shape, options.rank_rule());
    }
    if (count == 0 || count > 3 || !all_of((*cards.begin()).rank()).has_all(cards))
        return std::nullopt;
    const RankRule rule = options.rank_rule();
    const Card top = highest_of(cards, rule);
    return make_combo(std::array{Shape::single, Shape::pair, Shape::triple}[count - 1],
                      static_cast<unsigned>(rule.height(top.rank())), 0, rule.height(top.suit()));
}

unsigned deciding_rank(Combo five) {
    const unsigned leading = five.strength >> 15U & 0x1fffU;
    return is_sequence(five.shape) ? leading : static_cast<unsigned>(std::bit_width(leading >> 1U));
}

std::vector<Card> in_order(CardSet play, const Options& options) {
    std::vector<Card> cards(play.begin(), CardSet::end());
    const std::optional<Combo> combo = combo_of(play, options);
    if (combo && is_sequence(combo->shape)) {
        std::ranges::sort(cards, {}, [](Card card) { return card.rank(); });
        if (cards.back() != top_of_straight(play)) std::ranges::rotate(cards, cards.end() - 1);
        return cards;
    }
    const RankRule rule = options.rank_rule();
    std::ranges::sort(cards, {}, [&](Card card) {
        return std::pair((all_of(card.rank()) - play).size(), rule.height(card));
    });
    return cards;
}

}  // namespace cardhall::bigtwo
