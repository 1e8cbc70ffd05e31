#include "engine/games/rummy/rules/moves.hpp"

#include "engine/games/rummy/rules/lanes.hpp"
#include "engine/games/rummy/rules/melds.hpp"
#include "engine/games/standard/words.hpp"

namespace cardhall::rummy {
namespace {

/// Calls `visit` once with each meld that can be made of `cards`.
void for_each_meld(CardSet cards, const Options& options, const auto& visit) {
    const Lanes low = spread(cards);
    for (unsigned places = set_places(low); places != 0; places &= places - 1) {
        for_each_set(first_column(low, places), [&](Lanes set) { visit(gather(set)); });
    }
    const Lanes lanes = spread(cards, options.ace_high);
    for (Lanes starts = lanes & lanes >> 1U & lanes >> 2U; starts != 0; starts &= starts - 1) {
        const auto start = static_cast<unsigned>(std::countr_zero(starts));
        // A whole suit is one meld, and counts as starting from the low ace.
        const unsigned longest = start % lane_width == 0 ? 13 : 12;
        for (unsigned length = shortest_meld; length <= longest; ++length) {
            const Lanes run = ((Lanes{1} << length) - 1) << start;
            if ((lanes & run) != run) break;
            visit(gather(run));
        }
    }
}

bool may_discard(const Position& position, Card card) {
    return card != position.taken || position.hand.size() == 1;
}

Message refuse(Refusal refusal, std::map<std::string, std::string> values = {}) {
    return {"rummy.refusal." + std::string(name_of(refusal)), std::move(values)};
}

bool is_one_suit(CardSet cards) {
    return std::ranges::all_of(cards,
                               [&](Card card) { return card.suit() == (*cards.begin()).suit(); });
}

/// What is wrong with cards of one suit that are no run: the ace, or else `otherwise`.
Refusal fault_of_run(CardSet cards, Refusal otherwise) {
    if (is_meld(cards, {.ace_high = true})) return Refusal::ace_is_low;
    // If they are in a row round the corner, the ranks that are missing are in a plain row.
    const unsigned missing = ~places_of(spread(cards)) & 0x1fffU;
    return is_row(missing) ? Refusal::round_the_corner : otherwise;
}

std::optional<Message> why_not_meld(CardSet cards, const Options& options) {
    if (is_meld(cards, options)) return std::nullopt;
    if (cards.size() < shortest_meld) return refuse(Refusal::too_few);
    if (is_one_suit(cards)) return refuse(fault_of_run(cards, Refusal::gap));
    // Two of a rank suggest that a set was meant.
    const auto ranks = static_cast<std::size_t>(std::popcount(places_of(spread(cards))));
    return refuse(ranks < cards.size() ? Refusal::mixed_ranks : Refusal::mixed_suits);
}

std::optional<Message> why_not_lay_off(const Position& position, const Action& action) {
    if (action.meld >= position.melds.size() || position.melds[action.meld].cards.empty()) {
        return refuse(Refusal::no_such_meld);
    }
    const CardSet meld = position.melds[action.meld].cards;
    const CardSet joined = meld | action.cards;
    if (is_meld(joined, position.options)) return std::nullopt;
    const Card member = *meld.begin();
    if (!is_one_suit(meld)) {
        if (meld.size() == enum_count<standard::Suit>) return refuse(Refusal::set_is_full);
        return refuse(Refusal::not_the_rank, {{"rank", standard::label_of(member.rank())}});
    }
    if (!is_one_suit(joined)) {
        return refuse(Refusal::not_the_suit, {{"suit", standard::label_of(member.suit())}});
    }
    return refuse(fault_of_run(joined, Refusal::not_adjoining));
}

std::optional<Message> why_not_draw(const Position& position, const Action& action) {
    if (!action.cards.empty()) return refuse(Refusal::malformed);
    if (position.has_drawn) return refuse(Refusal::already_drawn);
    if (action.kind == Move::take && !position.has_discards) return refuse(Refusal::pile_empty);
    return std::nullopt;
}

}  // namespace

void add_layings(CardSet hand, std::span<const Meld> melds, const Options& options,
                 std::vector<Action>& actions) {
    for_each_meld(hand, options, [&](CardSet meld) { actions.push_back({Move::meld, meld}); });
    for (std::size_t i = 0; i < melds.size(); ++i) {
        const CardSet laid = melds[i].cards;
        for_each_meld(hand | laid, options, [&](CardSet longer) {
            if (longer == laid || !longer.has_all(laid)) return;
            actions.push_back({Move::lay_off, longer - laid, static_cast<std::uint8_t>(i)});
        });
    }
}

void add_moves(const Position& position, std::vector<Action>& actions) {
    if (!position.has_drawn) {
        actions.push_back({Move::draw});
        if (position.has_discards) actions.push_back({Move::take});
        return;
    }
    add_layings(position.hand, position.melds, position.options, actions);
    for (const Card card : position.hand) {
        if (may_discard(position, card)) actions.push_back({Move::discard, {card}});
    }
}

std::optional<Message> why_not(const Position& position, const Action& action) {
    if (action.kind != Move::lay_off && action.meld != 0) return refuse(Refusal::malformed);
    if (action.kind == Move::draw || action.kind == Move::take) {
        return why_not_draw(position, action);
    }
    if (!position.has_drawn) return refuse(Refusal::draw_first);
    if (action.cards.empty()) return refuse(Refusal::no_cards);
    if (const CardSet lacking = action.cards - position.hand; !lacking.empty()) {
        return refuse(Refusal::not_in_hand, {{"cards", standard::labels_of(in_order(lacking))}});
    }
    if (action.kind == Move::meld) return why_not_meld(action.cards, position.options);
    if (action.kind == Move::lay_off) return why_not_lay_off(position, action);
    if (action.cards.size() != 1) return refuse(Refusal::discard_one);
    if (!may_discard(position, *action.cards.begin())) return refuse(Refusal::just_taken);
    return std::nullopt;
}

}  // namespace cardhall::rummy
