#pragma once

#include <array>
#include <cstdint>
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
[[nodiscard]] std::uint64_t little_endian(std::span<const std::uint8_t, 8> bytes);

}  // namespace cardhall
