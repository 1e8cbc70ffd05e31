#include "engine/games/duel/bot/network.hpp"

#include <cmath>
#include <cstring>
#include <stdexcept>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace cardhall::duel {
namespace {

using Block = Network::Block;
constexpr std::size_t block_size = Network::block_size;
constexpr std::size_t pairs_in_a_block = block_size / 2;

/// Sums of vectors, and the products of their units, are kept at half the scale of weights.
constexpr int sum_scale = Network::scale / 2;
constexpr std::int16_t highest_unit = Network::ceiling * sum_scale;
/// An input's weight of 1.
constexpr int whole_term = 256;
constexpr int highest_card_unit = 8 * sum_scale;

using WideBlock = std::array<int, block_size>;

void add_times(WideBlock& sum, const Block& block, std::int16_t times) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < block_size; ++i) sum[i] += times * block[i];
}

/// `sum` is weights, each times a share of which `Whole` is all.
template <int Whole>
Block at_sum_scale(const WideBlock& sum) {
    constexpr int shift = std::countr_zero(unsigned{Whole * Network::scale / sum_scale});
    Block rounded;
    for (std::size_t i = 0; i < block_size; ++i)
        rounded[i] = static_cast<std::int16_t>((sum[i] + (1 << (shift - 1))) >> shift);
    return rounded;
}

/// `weights` holds a vector for each of a card's units.
void mix_portably(const Block& units, std::span<const Block> weights, std::span<Block> vector) {
    std::array<std::uint8_t, block_size + 1> active;
    std::size_t count = 0;
    for (std::size_t unit = 0; unit < weights.size() / vector.size(); ++unit) {
        active[count] = static_cast<std::uint8_t>(unit);
        count += units[unit] > 0 ? 1U : 0U;
    }
    for (std::size_t block = 0; block < vector.size(); ++block) {
        WideBlock sum{};
        for (const std::size_t unit : std::span(active).first(count))
            add_times(sum, weights[unit * vector.size() + block],
                      std::min<std::int16_t>(units[unit], highest_card_unit));
        vector[block] = at_sum_scale<sum_scale>(sum);
    }
}

/// One position to judge.
struct Judging {
    const Network::Shape& shape;
    Block* sum;
    std::span<const Network::Change> changes;
    const std::int16_t* head;

    [[nodiscard]] std::size_t pairs() const { return shape.blocks * pairs_in_a_block; }
    [[nodiscard]] const std::int16_t* biases() const { return head + shape.head_units * pairs(); }
    [[nodiscard]] const std::int16_t* outputs() const { return biases() + shape.head_units; }
};
using Products = std::array<std::int16_t, Network::most_blocks * pairs_in_a_block>;

std::int64_t judge_portably(const Judging& judging) {
    Products products;
    for (std::size_t block = 0; block < judging.shape.blocks; ++block) {
        Block units = judging.sum[block];
        for (const auto& [added, removed] : judging.changes) {
            for (std::size_t i = 0; i < block_size; ++i)
                units[i] =
                    static_cast<std::int16_t>(units[i] + added[block][i] - removed[block][i]);
        }
        judging.sum[block] = units;
        for (std::int16_t& unit : units) unit = std::clamp<std::int16_t>(unit, 0, highest_unit);
        for (std::size_t i = 0; i < pairs_in_a_block; ++i)
            products[block * pairs_in_a_block + i] = static_cast<std::int16_t>(
                (units[i] * units[pairs_in_a_block + i] + sum_scale / 2) / sum_scale);
    }
    std::int64_t total = 0;
    for (std::size_t unit = 0; unit < judging.shape.head_units; ++unit) {
        const std::int16_t* weights = judging.head + unit * judging.pairs();
        // Unsigned, so that it would wrap as the vector instructions do.
        auto input = static_cast<unsigned>(judging.biases()[unit] * sum_scale);
        for (std::size_t first = 0; first < judging.pairs(); first += pairs_in_a_block) {
            for (std::size_t i = 0; i < pairs_in_a_block; ++i)
                input += static_cast<unsigned>(weights[first + i] * products[first + i]);
        }
        total += std::int64_t{std::max(static_cast<int>(input), 0)} * judging.outputs()[unit];
    }
    return total;
}

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics, modernize-avoid-c-arrays)
[[gnu::target("avx2")]] inline __m256i load(const std::int16_t* sixteen) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(sixteen));
}

[[gnu::target("avx2")]] inline void store(std::int16_t* sixteen, __m256i values) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(sixteen), values);
}

[[gnu::target("avx2")]] inline __m256i widened(const std::int16_t* eight) {
    return _mm256_cvtepi16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(eight)));
}

[[gnu::target("avx2")]] inline void multiply_pairs(const Judging& judging, Products& products) {
    for (std::size_t block = 0; block < judging.shape.blocks; ++block) {
        Block& sum = judging.sum[block];
        __m256i units[4];
#pragma GCC unroll 4
        for (std::size_t i = 0; i < 4; ++i) units[i] = load(&sum[16 * i]);
        for (const auto& [added, removed] : judging.changes) {
#pragma GCC unroll 4
            for (std::size_t i = 0; i < 4; ++i)
                units[i] = _mm256_sub_epi16(_mm256_add_epi16(units[i], load(&added[block][16 * i])),
                                            load(&removed[block][16 * i]));
        }
#pragma GCC unroll 4
        for (std::size_t i = 0; i < 4; ++i) {
            store(&sum[16 * i], units[i]);
            units[i] = _mm256_min_epi16(_mm256_max_epi16(units[i], _mm256_setzero_si256()),
                                        _mm256_set1_epi16(highest_unit));
            // The rounding multiplication divides by 2^15, which is 8 * 8 * `sum_scale`.
            units[i] = _mm256_slli_epi16(units[i], 3);
        }
        store(&products[block * pairs_in_a_block], _mm256_mulhrs_epi16(units[0], units[2]));
        store(&products[block * pairs_in_a_block + 16], _mm256_mulhrs_epi16(units[1], units[3]));
    }
}

[[gnu::target("avx2")]] std::int64_t judge_with_avx2(const Judging& judging) {
    alignas(32) Products products;
    multiply_pairs(judging, products);
    const std::size_t pairs = judging.pairs();
    const __m256i zero = _mm256_setzero_si256();
    __m256i total = zero;
    for (std::size_t first = 0; first < judging.shape.head_units; first += 8) {
        __m256i sums[8] = {zero, zero, zero, zero, zero, zero, zero, zero};
        for (std::size_t i = 0; i < pairs; i += 16) {
            const __m256i some = load(&products[i]);
#pragma GCC unroll 8
            for (std::size_t unit = 0; unit < 8; ++unit)
                sums[unit] = _mm256_add_epi32(
                    sums[unit],
                    _mm256_madd_epi16(some, load(judging.head + (first + unit) * pairs + i)));
        }
        // Each half of these holds a half of the sums of four units.
        const __m256i low = _mm256_hadd_epi32(_mm256_hadd_epi32(sums[0], sums[1]),
                                              _mm256_hadd_epi32(sums[2], sums[3]));
        const __m256i high = _mm256_hadd_epi32(_mm256_hadd_epi32(sums[4], sums[5]),
                                               _mm256_hadd_epi32(sums[6], sums[7]));
        __m256i inputs = _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                          _mm256_permute2x128_si256(low, high, 0x31));
        inputs = _mm256_add_epi32(inputs, _mm256_mullo_epi32(widened(judging.biases() + first),
                                                             _mm256_set1_epi32(sum_scale)));
        inputs = _mm256_max_epi32(inputs, zero);
        const __m256i outputs = widened(judging.outputs() + first);
        total = _mm256_add_epi64(total, _mm256_mul_epi32(inputs, outputs));
        total = _mm256_add_epi64(
            total, _mm256_mul_epi32(_mm256_srli_epi64(inputs, 32), _mm256_srli_epi64(outputs, 32)));
    }
    return total[0] + total[1] + total[2] + total[3];
}
// NOLINTEND(portability-simd-intrinsics, modernize-avoid-c-arrays)

[[gnu::target("avx2"), gnu::flatten]] void mix_with_avx2(const Block& units,
                                                         std::span<const Block> weights,
                                                         std::span<Block> vector) {
    mix_portably(units, weights, vector);
}

bool has_avx2() {
    return __builtin_cpu_supports("avx2");
}
#else
constexpr auto judge_with_avx2 = judge_portably;
constexpr auto mix_with_avx2 = mix_portably;

bool has_avx2() {
    return false;
}
#endif

std::int16_t share_of(const InputTerm& term) {
    return static_cast<std::int16_t>(term.weight * whole_term);
}

/// Takes `count` weights from the front of `weights`, and pads them to whole blocks.
std::vector<Block> take_blocks(std::span<const std::int16_t>& weights, std::size_t count) {
    std::vector<Block> blocks((count + block_size - 1) / block_size);
    std::memcpy(blocks.data(), weights.data(), count * sizeof(std::int16_t));
    weights = weights.subspan(count);
    return blocks;
}

std::size_t head_weight_count(const Network::Shape& shape) {
    return shape.head_units * (shape.width() / 2 + 2);
}

}  // namespace

std::size_t Network::Shape::weight_count() const {
    return (1 + total_input_count() + card_vectors()) * width() + card_input_count() * card_units +
           2 * head_weight_count(*this);
}

Network::Network(std::span<const std::int16_t> stored, Arithmetic arithmetic)
    : shape_{static_cast<std::size_t>(stored[0]), static_cast<std::size_t>(stored[1]),
             static_cast<std::size_t>(stored[2]), static_cast<std::size_t>(stored[3])},
      uses_avx2_(arithmetic == Arithmetic::fastest && has_avx2()) {
    std::span<const std::int16_t> weights = stored.subspan(Shape::numbers);
    if (weights.size() != shape_.weight_count())
        throw std::invalid_argument("the bot's network was trained on other inputs");
    start_ = take_blocks(weights, shape_.width());
    for (Block& block : start_) {
        WideBlock sum{};
        add_times(sum, block, whole_term);
        block = at_sum_scale<whole_term>(sum);
    }
    const std::vector<Block> inputs = take_blocks(weights, total_input_count() * shape_.width());
    totals_.reserve(2 * totals_of_a_side * (highest_value + 1) * shape_.blocks);
    for (std::size_t total = 0; total < 2 * totals_of_a_side; ++total) {
        for (int value = 0; value <= highest_value; ++value) {
            const SparseInput terms = inputs_of(static_cast<Total>(total), value);
            for (std::size_t block = 0; block < shape_.blocks; ++block) {
                WideBlock sum{};
                for (const InputTerm& term : terms)
                    add_times(sum, inputs[term.input * shape_.blocks + block], share_of(term));
                totals_.push_back(at_sum_scale<whole_term>(sum));
            }
        }
    }
    card_inputs_.reserve(card_input_count());
    for (std::size_t input = 0; input < card_input_count(); ++input)
        card_inputs_.push_back(take_blocks(weights, shape_.card_units).front());
    card_vectors_ = take_blocks(weights, shape_.card_vectors() * shape_.width());
    for (std::vector<Block>& head : heads_) head = take_blocks(weights, head_weight_count(shape_));
}

void Network::add_inputs(const SparseInput& terms, CardSums& sums) const {
    WideBlock sum = sums;
    for (const InputTerm& term : terms) add_times(sum, card_inputs_[term.input], share_of(term));
    sums = sum;
}

void Network::write_card_vector(const CardSums& sums, CardRole role,
                                std::span<Block> vector) const {
    mix(sums, index_of(role), vector);
}

void Network::write_list_vector(CardSums mean, List list, std::span<Block> vector) const {
    for (int& unit : mean) unit *= cards_in_a_list;
    mix(mean, enum_count<CardRole> + index_of(list), vector);
}

void Network::mix(const CardSums& sums, std::size_t part, std::span<Block> vector) const {
    const std::size_t blocks_of_a_part = shape_.card_units * shape_.blocks;
    (uses_avx2_ ? mix_with_avx2 : mix_portably)(
        at_sum_scale<whole_term>(sums),
        std::span(card_vectors_).subspan(part * blocks_of_a_part, blocks_of_a_part), vector);
}

Odds Network::odds(Block* sum, std::span<const Change> changes, bool is_own_turn) const {
    const std::int64_t total = (uses_avx2_ ? judge_with_avx2 : judge_portably)(
        {shape_, sum, changes,
         reinterpret_cast<const std::int16_t*>(heads_[is_own_turn ? 1 : 0].data())});
    // Only a game that is over is certain.
    constexpr std::int64_t most = certain - scale;
    return static_cast<Odds>(std::clamp(total / (std::int64_t{scale} * sum_scale), -most, most));
}

double chance_of(Odds odds) {
    return 1 / (1 + std::exp(-static_cast<double>(odds) / Network::scale));
}

}  // namespace cardhall::duel
