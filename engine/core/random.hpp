#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace cardhall {

/// The secret from which all of a match's chance follows.
struct RandomKey {
    std::array<std::uint8_t, 16> bytes{};

    /// A key that nobody can guess, from the operating system.
    [[nodiscard]] static RandomKey fresh();
    /// A repeatable key. Different purposes give unrelated keys for one seed.
    [[nodiscard]] static RandomKey from_seed(std::uint64_t seed, std::string_view purpose);

    [[nodiscard]] std::string to_text() const;
    [[nodiscard]] static std::optional<RandomKey> from_text(std::string_view hex);
    bool operator==(const RandomKey&) const = default;
};

/// A keyed counter stream: draw number i is SipHash-2-4 of i. It is plain data, and it uses none
/// of the standard library's distributions, so every platform draws the same.
class RandomStream {
public:
    RandomStream() = default;
    explicit RandomStream(const RandomKey& key) : key_(key) {}

    std::uint64_t next();
    /// An unbiased draw from 0 to `bound` - 1. A bound of 1 leaves the stream where it is.
    std::size_t below(std::size_t bound);
    /// A key for another stream.
    RandomKey next_key();

    /// Fisher-Yates.
    void shuffle(auto& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }
    const auto& pick(const auto& items) { return items[below(std::size(items))]; }

    [[nodiscard]] std::uint64_t draws() const { return index_; }
    bool operator==(const RandomStream&) const = default;
    static void fields(auto&& field) {
        field("key", &RandomStream::key_);
        field("draws", &RandomStream::index_);
    }

private:
    RandomKey key_;
    std::uint64_t index_ = 0;
};

}  // namespace cardhall
