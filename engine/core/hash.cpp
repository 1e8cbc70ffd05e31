#include "engine/core/hash.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

namespace cardhall {

Digest digest(std::string_view bytes) {
    Digest out{};
    crypto_generichash(out.data(), out.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()),
                       bytes.size(), nullptr, 0);
    return out;
}

std::uint64_t hash_after(std::uint64_t so_far, std::string_view bytes) {
    std::array<std::uint8_t, crypto_shorthash_siphash24_KEYBYTES> key{};
    for (std::size_t i = 0; i < 8; ++i) key[i] = static_cast<std::uint8_t>(so_far >> (8 * i));
    std::array<std::uint8_t, crypto_shorthash_siphash24_BYTES> out{};
    crypto_shorthash_siphash24(out.data(), reinterpret_cast<const std::uint8_t*>(bytes.data()),
                               bytes.size(), key.data());
    return little_endian(out);
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool from_hex(std::string_view hex, std::span<std::uint8_t> bytes) {
    std::size_t length = 0;
    const int failed = sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr,
                                      &length, nullptr);
    return failed == 0 && length == bytes.size();
}

Hash256 hash256_of(std::string_view bytes) {
    Hash256 seal;
    crypto_generichash(seal.bytes.data(), seal.bytes.size(),
                       reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), nullptr,
                       0);
    return seal;
}

}  // namespace cardhall
