#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cardhall {

using Digest = std::array<std::uint8_t, 16>;

/// BLAKE2b, 128 bits.
[[nodiscard]] Digest digest(std::string_view bytes);

/// Folds `bytes` into a running hash, for signatures: quick, and the same on every platform.
[[nodiscard]] std::uint64_t hash_after(std::uint64_t so_far, std::string_view bytes);

[[nodiscard]] std::string to_hex(std::span<const std::uint8_t> bytes);
/// False unless `hex` fills `bytes` exactly.
[[nodiscard]] bool from_hex(std::string_view hex, std::span<std::uint8_t> bytes);
[[nodiscard]] inline std::uint64_t little_endian(std::span<const std::uint8_t, 8> bytes) {
    std::uint64_t value = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint64_t{bytes[i]} << (8 * i);
    return value;
}

/// A hash or a key. `Tag` keeps one kind from being taken for another.
template <class Tag>
struct Bits256 {
    std::array<std::uint8_t, 32> bytes{};

    [[nodiscard]] std::string to_text() const { return to_hex(bytes); }
    [[nodiscard]] static std::optional<Bits256> from_text(std::string_view hex) {
        Bits256 value;
        return from_hex(hex, value.bytes) ? std::optional(value) : std::nullopt;
    }
    auto operator<=>(const Bits256&) const = default;
};

/// A hash that nobody can find two texts for, as a commitment or a content address needs.
using Hash256 = Bits256<struct Hash256Tag>;

/// BLAKE2b, 256 bits.
[[nodiscard]] Hash256 hash256_of(std::string_view bytes);

}  // namespace cardhall
