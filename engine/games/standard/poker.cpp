#include "engine/games/standard/poker.hpp"

namespace cardhall::standard {
namespace {

constexpr unsigned ace_to_five = 0b1'0000'0000'1111;
constexpr unsigned ace_bit = 1U << index_of(Rank::ace);

/// What can be true of a hand, as bits of an index into `class_by_traits`.
enum Trait : unsigned {
    repeats_a_rank = 1,
    repeats_two_ranks = 2,
    has_three = 4,
    has_four = 8,
    in_sequence = 16,
    one_suit_has_each_rank = 32,
};

constexpr PokerClass class_with(unsigned traits) {
    using enum PokerClass;
    if (traits & has_four) return four_of_a_kind;
    if (traits & has_three) return traits & repeats_two_ranks ? full_house : three_of_a_kind;
    if (traits & repeats_a_rank) return traits & repeats_two_ranks ? two_pair : one_pair;
    if (traits & in_sequence) return traits & one_suit_has_each_rank ? straight_flush : straight;
    return traits & one_suit_has_each_rank ? flush : high_card;
}

/// Half of all hands hold a pair, so branching on that would be mispredicted half of the time.
constexpr auto class_by_traits = [] {
    std::array<PokerClass, 64> classes{};
    for (unsigned traits = 0; traits < classes.size(); ++traits)
        classes[traits] = class_with(traits);
    return classes;
}();

constexpr unsigned bits_if(bool holds, unsigned bits) {
    return static_cast<unsigned>(holds) * bits;
}

}  // namespace

PokerHand classify(CardSet five) {
    const unsigned c = five.ranks_in(Suit::clubs);
    const unsigned d = five.ranks_in(Suit::diamonds);
    const unsigned h = five.ranks_in(Suit::hearts);
    const unsigned s = five.ranks_in(Suit::spades);
    // The ranks that are held at least so often.
    const unsigned once = c | d | h | s;
    const unsigned twice = (c & d) | (h & s) | ((c | d) & (h | s));
    const unsigned thrice = (c & d & (h | s)) | (h & s & (c | d));
    const unsigned lowest = once & (0U - once);

    const PokerClass kind =
        class_by_traits[bits_if(twice != 0, repeats_a_rank) |
                        bits_if((twice & (twice - 1)) != 0, repeats_two_ranks) |
                        bits_if(thrice != 0, has_three) | bits_if((c & d & h & s) != 0, has_four) |
                        bits_if(once == lowest * 0b11111 || once == ace_to_five, in_sequence) |
                        bits_if(std::max({c, d, h, s}) == once, one_suit_has_each_rank)];
    // Two sets of as many ranks compare, as numbers, from their top rank down.
    const unsigned deciding = thrice | bits_if(thrice == 0, twice);
    const unsigned kickers = once & ~deciding & ~bits_if(once == ace_to_five, ace_bit);
    return {kind, static_cast<std::uint32_t>(kind) << 26U | deciding << 13U | kickers};
}

}  // namespace cardhall::standard
