#include "engine/games/duel/bot/network.hpp"

#include <cmath>
#include <cstring>
#include <stdexcept>

namespace cardhall::duel {
namespace {

/// Sums of vectors are kept at half the scale of weights, for room.
constexpr int sum_scale = Network::scale / 2;

void add_to(Network::Vector& sum, const Network::Vector& more) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] = static_cast<std::int16_t>(sum[i] + more[i]);
}

}  // namespace

std::size_t Network::weight_count() {
    return input_count() * width + sizeof(heads_) / sizeof(std::int16_t);
}

Network::Network(std::span<const std::int16_t> weights) : inputs_(input_count()) {
    if (weights.size() != weight_count())
        throw std::invalid_argument("the bot's network was trained on other facts");
    std::memcpy(inputs_.data(), weights.data(), inputs_.size() * sizeof(Vector));
    std::memcpy(heads_.data(), weights.subspan(inputs_.size() * width).data(), sizeof(heads_));
    for (const SparseInput& terms : fact_inputs()) facts_.push_back(vector_of(terms));
}

const Network& Network::trained() {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): only the file knows its length.
    static constexpr std::int16_t weights[] = {
#include "engine/games/duel/bot/network.inc"
    };
    static const Network network(weights);
    return network;
}

Network::Vector Network::vector_of(const SparseInput& terms) const {
    constexpr int whole_term = 256;
    constexpr int divisor = whole_term * scale / sum_scale;
    std::array<int, width> sum{};
    for (const InputTerm& term : terms) {
        const auto share = static_cast<std::int16_t>(std::lround(term.weight * whole_term));
        for (std::size_t i = 0; i < width; ++i) sum[i] += share * inputs_[term.input][i];
    }
    Vector rounded{};
    for (std::size_t i = 0; i < width; ++i)
        rounded[i] =
            static_cast<std::int16_t>((sum[i] + (sum[i] < 0 ? -divisor : divisor) / 2) / divisor);
    return rounded;
}

Odds Network::odds(Vector sum, bool is_own_turn) const {
    for (std::int16_t& unit : sum) unit = std::clamp<std::int16_t>(unit, 0, ceiling * sum_scale);
    const Head<std::int16_t>& head = heads_[is_own_turn ? 1 : 0];
    std::int64_t total = 0;
    for (std::size_t unit = 0; unit < head_width; ++unit) {
        int input = head.biases[unit] * sum_scale;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < width; ++i) input += head.weights[unit][i] * sum[i];
        total += std::int64_t{std::max(input, 0)} * head.outputs[unit];
    }
    // Only a game that is over is certain.
    constexpr std::int64_t most = certain - scale;
    return static_cast<Odds>(std::clamp(total / (std::int64_t{scale} * sum_scale), -most, most));
}

double chance_of(Odds odds) {
    return 1 / (1 + std::exp(-static_cast<double>(odds) / Network::scale));
}

const NetworkEvaluator::RoleVectors& NetworkEvaluator::vectors_of(CardId card) {
    std::uint16_t& place = places_[index_of(card)];
    if (place == 0) [[unlikely]] {
        place = static_cast<std::uint16_t>(cards_.size());
        RoleVectors& vectors = cards_.emplace_back();
        for (const CardRole role : enum_values<CardRole>)
            vectors[index_of(role)] = network_.vector_of(inputs_of(pool_, {card, role}));
    }
    return cards_[place];
}

Odds NetworkEvaluator::odds(const State& state, Seat seat) {
    if (state.flow.stage == Stage::over) {
        return !state.flow.winner          ? 0
               : state.flow.winner == seat ? Network::certain
                                           : -Network::certain;
    }
    const Facts facts = facts_of(pool_, state, seat);
    Network::Vector sum{};
    for (const CardFact& fact : facts.cards)
        add_to(sum, vectors_of(fact.card)[index_of(fact.role)]);
    for (const FactId fact : facts.plain) add_to(sum, network_.vector_of(fact));
    return network_.odds(sum, facts.is_own_turn);
}

}  // namespace cardhall::duel
