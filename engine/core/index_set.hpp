#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace cardhall {

/// A set of indices below 64, as one word. `Index` is an enum.
template <class Index>
class IndexSet {
public:
    using Bytes = std::array<std::int8_t, 64>;

    constexpr IndexSet() = default;
    constexpr explicit IndexSet(Index index) : bits_(std::uint64_t{1} << number(index)) {}
    [[nodiscard]] static constexpr IndexSet all() { return of(~std::uint64_t{0}); }
    /// The indices whose bytes are above `bound`, and those at which two lists differ.
    [[nodiscard]] static IndexSet where_above(const Bytes& values, std::int8_t bound) {
        return where_bytes([&](std::size_t i) { return sixteen_of(values, i) > bound; });
    }
    [[nodiscard]] static IndexSet where_unequal(const Bytes& one, const Bytes& another) {
        return where_bytes(
            [&](std::size_t i) { return sixteen_of(one, i) != sixteen_of(another, i); });
    }
    /// The index, or nothing, with no branch taken.
    [[nodiscard]] static constexpr IndexSet when(bool holds, Index index) {
        return of(std::uint64_t{holds} << number(index));
    }

    [[nodiscard]] constexpr bool has(Index index) const {
        return (bits_ >> number(index) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool has_several() const { return (bits_ & (bits_ - 1)) != 0; }
    [[nodiscard]] constexpr bool meets(IndexSet other) const { return (bits_ & other.bits_) != 0; }
    [[nodiscard]] constexpr std::size_t size() const { return running_counts() >> 56U; }

    // These need the set to hold what is asked for.
    [[nodiscard]] constexpr Index first() const {
        return static_cast<Index>(std::countr_zero(bits_));
    }
    [[nodiscard]] constexpr Index last() const {
        return static_cast<Index>(63 - std::countl_zero(bits_));
    }
    /// Counts from 0. It finds the byte by its running count, and the bit by a table.
    [[nodiscard]] constexpr Index nth(std::size_t n) const {
        constexpr std::uint64_t high_bits = 0x80 * each_byte;
        const std::uint64_t before = running_counts() << 8U;
        const std::uint64_t reached = ((n * each_byte | high_bits) - before) & high_bits;
        const auto shift = static_cast<unsigned>(56 - std::countl_zero(reached));
        return static_cast<Index>(
            shift + nth_in_byte[bits_ >> shift & 0xFFU][n - (before >> shift & 0xFFU)]);
    }

    constexpr void add(Index index) { *this |= IndexSet(index); }
    constexpr void remove(Index index) { *this -= IndexSet(index); }
    constexpr void flip(Index index) { bits_ ^= IndexSet(index).bits_; }
    constexpr void set(Index index, bool holds) {
        *this = (*this - IndexSet(index)) | when(holds, index);
    }
    /// The members for which `holds(index)`.
    [[nodiscard]] constexpr IndexSet where(auto&& holds) const {
        IndexSet kept;
        for (const Index index : *this) kept |= when(holds(index), index);
        return kept;
    }

    constexpr IndexSet operator|(IndexSet other) const { return of(bits_ | other.bits_); }
    constexpr IndexSet operator&(IndexSet other) const { return of(bits_ & other.bits_); }
    constexpr IndexSet operator-(IndexSet other) const { return of(bits_ & ~other.bits_); }
    constexpr IndexSet operator~() const { return of(~bits_); }
    constexpr IndexSet& operator|=(IndexSet other) { return *this = *this | other; }
    constexpr IndexSet& operator&=(IndexSet other) { return *this = *this & other; }
    constexpr IndexSet& operator-=(IndexSet other) { return *this = *this - other; }
    bool operator==(const IndexSet&) const = default;

    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr Index operator*() const { return of(rest_).first(); }
        constexpr void operator++() { rest_ &= rest_ - 1; }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_;
    };
    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] constexpr Iterator end() const { return Iterator(0); }

private:
    static constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
    static constexpr auto nth_in_byte = [] {
        std::array<std::array<std::uint8_t, 8>, 256> table{};
        for (unsigned byte = 0; byte < table.size(); ++byte) {
            for (unsigned rest = byte, n = 0; rest != 0; rest &= rest - 1)
                table[byte][n++] = static_cast<std::uint8_t>(std::countr_zero(rest));
        }
        return table;
    }();

    using Sixteen [[gnu::vector_size(16)]] = std::int8_t;
    static Sixteen sixteen_of(const Bytes& values, std::size_t start) {
        Sixteen some;
        std::memcpy(&some, &values[start], sizeof some);
        return some;
    }
    static IndexSet where_bytes(const auto& compare) {
        std::uint64_t bits = 0;
#pragma GCC unroll 4
        for (std::size_t start = 0; start < 64; start += 16) {
            const auto holds = compare(start);
#ifdef __SSE2__
            bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(holds)))
                    << start;
#else
            for (std::size_t i = 0; i < 16; ++i)
                bits |= std::uint64_t{holds[i] != 0} << (start + i);
#endif
        }
        return of(bits);
    }

    static constexpr unsigned number(Index index) { return static_cast<unsigned>(index); }
    static constexpr IndexSet of(std::uint64_t bits) {
        IndexSet set;
        set.bits_ = bits;
        return set;
    }
    /// In each byte, how many members there are up to the end of that byte.
    [[nodiscard]] constexpr std::uint64_t running_counts() const {
        const std::uint64_t twos = bits_ - (bits_ >> 1U & 0x55 * each_byte);
        const std::uint64_t fours = (twos & 0x33 * each_byte) + (twos >> 2U & 0x33 * each_byte);
        return ((fours + (fours >> 4U)) & 0x0F * each_byte) * each_byte;
    }

    std::uint64_t bits_ = 0;
};

}  // namespace cardhall
