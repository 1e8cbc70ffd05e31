#include "engine/core/random.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <cassert>
#include <stdexcept>

#include "engine/core/hash.hpp"

namespace cardhall {

RandomKey RandomKey::fresh() {
    if (sodium_init() < 0) throw std::runtime_error("the system offers no random numbers");
    RandomKey key;
    randombytes_buf(key.bytes.data(), key.bytes.size());
    return key;
}

RandomKey RandomKey::from_seed(std::uint64_t seed, std::string_view purpose) {
    return {digest(fmt::format("{} {}", purpose, seed))};
}

std::string RandomKey::to_text() const {
    return to_hex(bytes);
}

std::optional<RandomKey> RandomKey::from_text(std::string_view hex) {
    RandomKey key;
    return from_hex(hex, key.bytes) ? std::optional(key) : std::nullopt;
}

std::uint64_t RandomStream::next() {
    std::array<std::uint8_t, 8> counter{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < counter.size(); ++i) {
        counter[i] = static_cast<std::uint8_t>(index_ >> (8 * i));
    }
    ++index_;
    std::array<std::uint8_t, crypto_shorthash_siphash24_BYTES> drawn{};
    crypto_shorthash_siphash24(drawn.data(), counter.data(), counter.size(), key_.bytes.data());
    return little_endian(drawn);
}

std::size_t RandomStream::below(std::size_t bound) {
    assert(bound > 0);
    if (bound == 1) return 0;
    // The lowest 2^64 mod bound values would make the smaller results a little likelier.
    std::uint64_t drawn = next();
    while (drawn < bound && drawn < (0 - std::uint64_t{bound}) % bound) drawn = next();
    return drawn % bound;
}

RandomKey RandomStream::next_key() {
    RandomKey key;
    std::uint64_t drawn = 0;
    for (std::size_t i = 0; i < key.bytes.size(); ++i, drawn >>= 8U) {
        if (i % 8 == 0) drawn = next();
        key.bytes[i] = static_cast<std::uint8_t>(drawn);
    }
    return key;
}

}  // namespace cardhall
