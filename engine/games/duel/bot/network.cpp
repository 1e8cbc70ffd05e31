#include "engine/games/duel/bot/network.hpp"

#include <cmath>
#include <cstring>
#include <stdexcept>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace cardhall::duel {
namespace {

/// Sums of vectors are kept at half the scale of weights, for room.
constexpr int sum_scale = Network::scale / 2;

using Vector = Network::Vector;
using WholeHead = Network::Head<std::int16_t>;
constexpr std::int16_t highest_unit = Network::ceiling * sum_scale;

std::int64_t judge_portably(Vector& sum, std::span<const Network::Change> changes,
                            const WholeHead& head) {
    Vector units = sum;
    for (const auto& [added, removed] : changes) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < Network::width; ++i)
            units[i] = static_cast<std::int16_t>(units[i] + (*added)[i] - (*removed)[i]);
    }
    sum = units;
    for (std::int16_t& unit : units) unit = std::clamp<std::int16_t>(unit, 0, highest_unit);
    std::int64_t total = 0;
    for (std::size_t unit = 0; unit < Network::head_width; ++unit) {
        int input = head.biases[unit] * sum_scale;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < Network::width; ++i) input += head.weights[unit][i] * units[i];
        total += std::int64_t{std::max(input, 0)} * head.outputs[unit];
    }
    return total;
}

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics, modernize-avoid-c-arrays)
[[gnu::target("avx2")]] inline __m256i load(const std::int16_t* sixteen) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(sixteen));
}

[[gnu::target("avx2")]] inline __m256i widened(const std::int16_t* eight) {
    return _mm256_cvtepi16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(eight)));
}

[[gnu::target("avx2")]] std::int64_t judge_with_avx2(Vector& sum,
                                                     std::span<const Network::Change> changes,
                                                     const WholeHead& head) {
    constexpr std::size_t parts = Network::width / 16;
    __m256i units[parts];
#pragma GCC unroll 8
    for (std::size_t i = 0; i < parts; ++i) units[i] = load(&sum[16 * i]);
    for (const auto& [added, removed] : changes) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < parts; ++i)
            units[i] = _mm256_sub_epi16(_mm256_add_epi16(units[i], load(&(*added)[16 * i])),
                                        load(&(*removed)[16 * i]));
    }
    const __m256i zero = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < parts; ++i) {
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(&sum[16 * i]), units[i]);
        units[i] =
            _mm256_min_epi16(_mm256_max_epi16(units[i], zero), _mm256_set1_epi16(highest_unit));
    }
    __m256i total = zero;
#pragma GCC unroll 4
    for (std::size_t first = 0; first < Network::head_width; first += 8) {
        __m256i products[8];
#pragma GCC unroll 8
        for (std::size_t unit = 0; unit < 8; ++unit) {
            products[unit] = zero;
#pragma GCC unroll 8
            for (std::size_t i = 0; i < parts; ++i)
                products[unit] = _mm256_add_epi32(
                    products[unit],
                    _mm256_madd_epi16(units[i], load(&head.weights[first + unit][16 * i])));
        }
        // Each half of these holds a half of the sums of four units.
        const __m256i low = _mm256_hadd_epi32(_mm256_hadd_epi32(products[0], products[1]),
                                              _mm256_hadd_epi32(products[2], products[3]));
        const __m256i high = _mm256_hadd_epi32(_mm256_hadd_epi32(products[4], products[5]),
                                               _mm256_hadd_epi32(products[6], products[7]));
        __m256i inputs = _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                          _mm256_permute2x128_si256(low, high, 0x31));
        inputs = _mm256_add_epi32(
            inputs, _mm256_mullo_epi32(widened(&head.biases[first]), _mm256_set1_epi32(sum_scale)));
        inputs = _mm256_max_epi32(inputs, zero);
        const __m256i outputs = widened(&head.outputs[first]);
        total = _mm256_add_epi64(total, _mm256_mul_epi32(inputs, outputs));
        total = _mm256_add_epi64(
            total, _mm256_mul_epi32(_mm256_srli_epi64(inputs, 32), _mm256_srli_epi64(outputs, 32)));
    }
    return total[0] + total[1] + total[2] + total[3];
}
// NOLINTEND(portability-simd-intrinsics, modernize-avoid-c-arrays)

bool has_avx2() {
    return __builtin_cpu_supports("avx2");
}
#else
constexpr auto judge_with_avx2 = judge_portably;

bool has_avx2() {
    return false;
}
#endif

}  // namespace

std::size_t Network::weight_count() {
    return input_count() * width + sizeof(heads_) / sizeof(std::int16_t);
}

Network::Network(std::span<const std::int16_t> weights, Arithmetic arithmetic)
    : inputs_(input_count()), uses_avx2_(arithmetic == Arithmetic::fastest && has_avx2()) {
    if (weights.size() != weight_count())
        throw std::invalid_argument("the bot's network was trained on other facts");
    std::memcpy(inputs_.data(), weights.data(), inputs_.size() * sizeof(Vector));
    std::memcpy(heads_.data(), weights.subspan(inputs_.size() * width).data(), sizeof(heads_));
    for (const SparseInput& terms : fact_inputs()) facts_.push_back(vector_of(terms));
}

std::span<const std::int16_t> Network::trained_weights() {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): only the file knows its length.
    static constexpr std::int16_t weights[] = {
#include "engine/games/duel/bot/network.inc"
    };
    return weights;
}

const Network& Network::trained() {
    static const Network network(trained_weights());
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

Odds Network::odds(Vector& sum, std::span<const Change> changes, bool is_own_turn) const {
    const std::int64_t total =
        (uses_avx2_ ? judge_with_avx2 : judge_portably)(sum, changes, heads_[is_own_turn ? 1 : 0]);
    // Only a game that is over is certain.
    constexpr std::int64_t most = certain - scale;
    return static_cast<Odds>(std::clamp(total / (std::int64_t{scale} * sum_scale), -most, most));
}

double chance_of(Odds odds) {
    return 1 / (1 + std::exp(-static_cast<double>(odds) / Network::scale));
}

}  // namespace cardhall::duel
