#include "engine/games/duel/bot/network_evaluator.hpp"

namespace cardhall::duel {
namespace {

constexpr std::array<Network::Block, Network::most_blocks> no_vector{};
constexpr std::size_t first_entries = 1024;
constexpr std::size_t vectors_on_a_page = 64;

}  // namespace

NetworkEvaluator::NetworkEvaluator(const Pool& pool, const Network& network)
    : pool_(pool), network_(network), entries_(first_entries) {
    for (auto& of_seat : judged_) {
        for (Judged& judged : of_seat) std::ranges::copy(network.start(), judged.sum.begin());
    }
}

Network::CardSums NetworkEvaluator::mean_of(std::span<const CardId> list) {
    Network::CardSums mean{};
    for (const CardId card : list) {
        const Network::CardSums& sums = printed_sums(card, /*is_in_hand=*/true);
        for (std::size_t i = 0; i < mean.size(); ++i)
            mean[i] += std::max(sums[i], 0) / static_cast<int>(list.size());
    }
    return mean;
}

void NetworkEvaluator::tell(const DeckContents& lists) {
    if (!network_.knows_decks()) return;
    const std::array means{mean_of(lists[Seat{0}]), mean_of(lists[Seat{1}])};
    std::vector<Block> own(network_.blocks());
    std::vector<Block> enemy(network_.blocks());
    for (const Seat seat : both_seats) {
        network_.write_list_vector(means[index_of(seat)], Network::List::own, own);
        network_.write_list_vector(means[index_of(other(seat))], Network::List::enemy, enemy);
        Judged fresh;
        for (std::size_t block = 0; block < network_.blocks(); ++block) {
            for (std::size_t i = 0; i < Network::block_size; ++i)
                fresh.sum[block][i] = static_cast<std::int16_t>(network_.start()[block][i] +
                                                                own[block][i] + enemy[block][i]);
        }
        judged_[index_of(seat)].fill(fresh);
    }
}

NetworkEvaluator::Entry& NetworkEvaluator::entry_for(CardLook look) {
    const std::uint64_t folded = index_of(look) ^ index_of(look) >> 32U;
    for (std::size_t place = folded * 0x9E3779B97F4A7C15U >> 40U;; ++place) {
        Entry& entry = entries_[place & (entries_.size() - 1)];
        if (entry.look == look || entry.vector == nullptr) return entry;
    }
}

const Network::Block* NetworkEvaluator::vector_of(CardLook look) {
    const Block* known = entry_for(look).vector;
    return known != nullptr ? known : learn(look);
}

const Network::CardSums& NetworkEvaluator::printed_sums(CardId card, bool is_in_hand) {
    const auto [found, is_new] =
        printed_sums_.try_emplace(2 * index_of(card) + (is_in_hand ? 1 : 0));
    if (is_new) network_.add_inputs(printed_inputs(pool_, card, is_in_hand), found->second);
    return found->second;
}

[[gnu::noinline]] const Network::Block* NetworkEvaluator::learn(CardLook look) {
    const std::size_t place = entry_count_++ % vectors_on_a_page;
    if (2 * entry_count_ > entries_.size()) {
        for (const Entry& entry :
             std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
            if (entry.vector != nullptr) entry_for(entry.look) = entry;
        }
    }
    if (place == 0) pages_.emplace_back(vectors_on_a_page * network_.blocks());
    const auto vector =
        std::span(pages_.back()).subspan(place * network_.blocks(), network_.blocks());
    Network::CardSums sums = printed_sums(card_of(look), is_in_a_hand(role_of(look)));
    terms_.clear();
    add_present_inputs(pool_, look, terms_);
    network_.add_inputs(terms_, sums);
    network_.write_card_vector(sums, role_of(look), vector);
    entry_for(look) = {look, vector.data()};
    return vector.data();
}

Odds NetworkEvaluator::odds(const State& state, Seat seat, Sight sight) {
    if (state.flow.stage == Stage::over) {
        return !state.flow.winner          ? 0
               : state.flow.winner == seat ? Network::certain
                                           : -Network::certain;
    }
    Judged& judged = judged_[index_of(seat)][index_of(sight)];
    const Looks& looks = judged.looks;
    const SlotSet seen_before = looks.seen;
    const Totals totals_before = looks.totals;
    const SlotSet changed = look_at(pool_, state, seat, sight, judged.looks);

    std::array<Network::Change, 128> changes;
    Network::Change* end = changes.data();
    for (const Slot gone : seen_before - looks.seen)
        *end++ = {no_vector.data(), judged.vectors[index_of(gone)]};
    for (const Slot slot : changed) {
        const Block*& vector = judged.vectors[index_of(slot)];
        const Block* removed = seen_before.has(slot) ? vector : no_vector.data();
        vector = vector_of(looks.cards[index_of(slot)]);
        *end++ = {vector, removed};
    }
    for (const Total total : IndexSet<Total>::where_unequal(looks.totals, totals_before)) {
        *end++ = {network_.vector_of(total, looks.totals[index_of(total)]),
                  network_.vector_of(total, totals_before[index_of(total)])};
    }
    return network_.odds(judged.sum.data(), {changes.data(), end}, state.flow.active == seat);
}

}  // namespace cardhall::duel
