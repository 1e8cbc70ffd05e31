#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>

/// Declares an enum whose enumerators are also their names in JSON and in catalogue keys.
#define NAMED_ENUM(Type, ...)                                                                \
    enum class Type : std::uint8_t { __VA_ARGS__ };                                          \
    constexpr auto enumerator_names(Type) {                                                  \
        return ::cardhall::split_names<::cardhall::count_names(#__VA_ARGS__)>(#__VA_ARGS__); \
    }                                                                                        \
    static_assert(true)

namespace cardhall {

constexpr std::size_t count_names(std::string_view list) {
    return 1 + static_cast<std::size_t>(std::ranges::count(list, ','));
}

template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_names(std::string_view list) {
    std::array<std::string_view, Count> names;
    for (std::string_view& name : names) {
        list.remove_prefix(list.find_first_not_of(", "));
        name = list.substr(0, list.find_first_of(", "));
        list.remove_prefix(name.size());
    }
    return names;
}

template <class E>
concept NamedEnum = std::is_enum_v<E> && requires { enumerator_names(E{}); };

template <NamedEnum E>
inline constexpr auto enum_names = enumerator_names(E{});

template <NamedEnum E>
inline constexpr std::size_t enum_count = enum_names<E>.size();

/// The number behind an enumerator or an id, for indexing.
template <class E>
    requires std::is_enum_v<E>
[[nodiscard]] constexpr std::size_t index_of(E value) {
    return static_cast<std::size_t>(value);
}

template <NamedEnum E>
inline constexpr auto enum_values = [] {
    std::array<E, enum_count<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}();

template <NamedEnum E>
[[nodiscard]] constexpr std::string_view name_of(E value) {
    return enum_names<E>[index_of(value)];
}

template <NamedEnum E>
[[nodiscard]] constexpr std::optional<E> enum_named(std::string_view name) {
    for (const E value : enum_values<E>) {
        if (name_of(value) == name) return value;
    }
    return std::nullopt;
}

/// How many values a set has room for. An enum to which data adds values says so here.
template <NamedEnum E>
inline constexpr std::size_t enum_room = enum_count<E>;

/// A set of enumerators, in the fewest bytes that hold it.
template <NamedEnum E>
class EnumSet {
    static_assert(enum_room<E> <= 64);
    using Bits = std::conditional_t<
        enum_room<E> <= 8, std::uint8_t,
        std::conditional_t<enum_room<E> <= 16, std::uint16_t,
                           std::conditional_t<enum_room<E> <= 32, std::uint32_t, std::uint64_t>>>;
    using Word = std::common_type_t<Bits, unsigned>;

public:
    using Element = E;

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<E> values) {
        // Unrolled, so that a set which is written out in the code is a constant.
#pragma GCC unroll 8
        for (const E value : values) add(value);
    }

    [[nodiscard]] constexpr bool has(E value) const {
        return (Word{bits_} >> index_of(value) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    /// For a set that is not empty.
    [[nodiscard]] constexpr E last() const { return static_cast<E>(std::bit_width(bits_) - 1); }
    /// A bit for each value, for hashes and keys.
    [[nodiscard]] constexpr Bits bits() const { return bits_; }
    [[nodiscard]] static constexpr EnumSet from_bits(Bits bits) { return of(bits); }
    constexpr void add(E value) { bits_ |= bit(value); }
    constexpr void remove(E value) { bits_ &= static_cast<Bits>(~bit(value)); }

    constexpr EnumSet operator|(EnumSet other) const { return of(bits_ | other.bits_); }
    constexpr EnumSet operator&(EnumSet other) const { return of(bits_ & other.bits_); }
    constexpr EnumSet operator^(EnumSet other) const { return of(bits_ ^ other.bits_); }
    constexpr EnumSet operator-(EnumSet other) const { return of(bits_ & ~other.bits_); }
    constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
    bool operator==(const EnumSet&) const = default;

    class Iterator {
    public:
        constexpr explicit Iterator(Bits rest) : rest_(rest) {}
        constexpr E operator*() const { return static_cast<E>(std::countr_zero(rest_)); }
        constexpr void operator++() { rest_ &= static_cast<Bits>(rest_ - 1); }
        bool operator==(const Iterator&) const = default;

    private:
        Bits rest_;
    };
    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] constexpr Iterator end() const { return Iterator(0); }

private:
    static constexpr Bits bit(E value) { return static_cast<Bits>(Word{1} << index_of(value)); }
    static constexpr EnumSet of(auto bits) {
        EnumSet set;
        set.bits_ = static_cast<Bits>(bits);
        return set;
    }

    Bits bits_ = 0;
};

}  // namespace cardhall
