#include "engine/games/duel/bot/network_evaluator.hpp"

namespace cardhall::duel {
namespace {

constexpr Network::Vector no_vector{};
constexpr std::size_t first_entries = 1024;

void add_to(Network::Vector& sum, const Network::Vector& more) {
    const Network::Vector terms = more;
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] = static_cast<std::int16_t>(sum[i] + terms[i]);
}

}  // namespace

NetworkEvaluator::NetworkEvaluator(const Pool& pool, const Network& network)
    : pool_(pool), network_(network), entries_(first_entries) {}

NetworkEvaluator::Entry& NetworkEvaluator::entry_for(CardLook look) {
    for (std::size_t place = index_of(look) * 0x9E3779B97F4A7C15U >> 40U;; ++place) {
        Entry& entry = entries_[place & (entries_.size() - 1)];
        if (entry.look == look || entry.vector == nullptr) return entry;
    }
}

const Network::Vector& NetworkEvaluator::vector_of(CardLook look) {
    const Vector* known = entry_for(look).vector;
    return known != nullptr ? *known : learn(look);
}

const Network::Vector& NetworkEvaluator::vector_of(CardFact fact) {
    const Vector*& known =
        card_vectors_[index_of(fact.card) * enum_count<CardRole> + index_of(fact.role)];
    if (known == nullptr)
        known = &vectors_.emplace_back(network_.vector_of(inputs_of(pool_, fact)));
    return *known;
}

[[gnu::noinline]] const Network::Vector& NetworkEvaluator::learn(CardLook look) {
    if (2 * ++entry_count_ > entries_.size()) {
        for (const Entry& entry :
             std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
            if (entry.vector != nullptr) entry_for(entry.look) = entry;
        }
    }
    Facts facts;
    add_facts(pool_, look, facts);
    Vector sum{};
    for (const CardFact fact : facts.cards) add_to(sum, vector_of(fact));
    for (const FactId fact : facts.plain) add_to(sum, network_.vector_of(fact));
    entry_for(look) = {look, &vectors_.emplace_back(sum)};
    return vectors_.back();
}

Odds NetworkEvaluator::odds(const State& state, Seat seat) {
    if (state.flow.stage == Stage::over) {
        return !state.flow.winner          ? 0
               : state.flow.winner == seat ? Network::certain
                                           : -Network::certain;
    }
    Judged& judged = judged_[index_of(seat)];
    const Looks& looks = judged.looks;
    const SlotSet seen_before = looks.seen;
    const IndexSet<Total>::Bytes totals_before = looks.totals;
    const SlotSet changed = look_at(pool_, state, seat, judged.looks);

    std::array<Network::Change, 128> changes;
    Network::Change* end = changes.data();
    for (const Slot gone : seen_before - looks.seen)
        *end++ = {&no_vector, judged.vectors[index_of(gone)]};
    for (const Slot slot : changed) {
        const Vector*& vector = judged.vectors[index_of(slot)];
        const Vector* removed = seen_before.has(slot) ? vector : &no_vector;
        vector = &vector_of(looks.cards[index_of(slot)]);
        *end++ = {vector, removed};
    }
    for (const Total total : IndexSet<Total>::where_unequal(looks.totals, totals_before)) {
        *end++ = {&network_.vector_of(fact_of(total, looks.totals[index_of(total)])),
                  &network_.vector_of(fact_of(total, totals_before[index_of(total)]))};
    }
    return network_.odds(judged.sum, {changes.data(), end}, state.flow.active == seat);
}

}  // namespace cardhall::duel
