#pragma once

// The 52-card deck.

#include <bit>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/named_enum.hpp"

namespace cardhall::standard {

NAMED_ENUM(Suit, clubs, diamonds, hearts, spades);
NAMED_ENUM(Rank, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace);

inline constexpr std::size_t deck_size = enum_count<Suit> * enum_count<Rank>;

/// In JSON and on the command line it is its rank and suit: "As", "Td", "9c".
class Card {
public:
    constexpr Card() = default;
    constexpr Card(Rank rank, Suit suit)
        : bit_(static_cast<std::uint8_t>(16 * index_of(suit) + index_of(rank))) {}

    [[nodiscard]] constexpr Rank rank() const { return static_cast<Rank>(bit_ % 16); }
    [[nodiscard]] constexpr Suit suit() const { return static_cast<Suit>(bit_ / 16); }
    /// Its place in a `CardSet`.
    [[nodiscard]] constexpr unsigned bit() const { return bit_; }

    [[nodiscard]] std::string to_text() const {
        return {rank_letters[index_of(rank())], suit_letters[index_of(suit())]};
    }
    [[nodiscard]] static constexpr std::optional<Card> from_text(std::string_view text) {
        if (text.size() != 2) return std::nullopt;
        const std::size_t rank = rank_letters.find(text[0]);
        const std::size_t suit = suit_letters.find(text[1]);
        if (rank == std::string_view::npos || suit == std::string_view::npos) return std::nullopt;
        return Card(static_cast<Rank>(rank), static_cast<Suit>(suit));
    }
    /// For containers. No game ranks cards this way.
    auto operator<=>(const Card&) const = default;

private:
    static constexpr std::string_view rank_letters = "23456789TJQKA";
    static constexpr std::string_view suit_letters = "cdhs";

    std::uint8_t bit_ = 0;
};

/// Cards in no order, as 16 bits for each suit. In JSON it is a list.
class CardSet {
public:
    using value_type = Card;

    constexpr CardSet() = default;
    constexpr explicit CardSet(std::uint64_t bits) : bits_(bits) {}
    constexpr CardSet(std::initializer_list<Card> cards) {
        for (const Card card : cards) push_back(card);
    }
    [[nodiscard]] static constexpr CardSet whole_deck() { return CardSet(0x1fff'1fff'1fff'1fff); }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    /// A bit for each rank held in `suit`, from the two up.
    [[nodiscard]] constexpr unsigned ranks_in(Suit suit) const {
        return static_cast<unsigned>(bits_ >> (16 * index_of(suit))) & 0x1fffU;
    }
    [[nodiscard]] constexpr bool has(Card card) const { return (bits_ >> card.bit() & 1U) != 0; }
    [[nodiscard]] constexpr bool has_all(CardSet other) const { return (other - *this).empty(); }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr std::size_t size() const {
        return static_cast<std::size_t>(std::popcount(bits_));
    }

    constexpr void clear() { bits_ = 0; }
    constexpr void push_back(Card card) { bits_ |= std::uint64_t{1} << card.bit(); }

    constexpr CardSet operator|(CardSet other) const { return CardSet(bits_ | other.bits_); }
    constexpr CardSet operator&(CardSet other) const { return CardSet(bits_ & other.bits_); }
    constexpr CardSet operator-(CardSet other) const { return CardSet(bits_ & ~other.bits_); }
    constexpr CardSet& operator|=(CardSet other) { return *this = *this | other; }
    constexpr CardSet& operator-=(CardSet other) { return *this = *this - other; }
    bool operator==(const CardSet&) const = default;

    class Iterator {
    public:
        using difference_type = std::ptrdiff_t;
        using value_type = Card;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr Card operator*() const {
            const int bit = std::countr_zero(rest_);
            return {static_cast<Rank>(bit % 16), static_cast<Suit>(bit / 16)};
        }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_ = 0;
    };
    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static constexpr Iterator end() { return {}; }

private:
    std::uint64_t bits_ = 0;
};

/// How cards rank: by rank, with the ace or the two on top, and then by suit.
struct RankRule {
    bool two_high = false;
    std::array<Suit, 4> suits{Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades};  ///< rising

    /// From 0 for the lowest to 12.
    [[nodiscard]] constexpr int height(Rank rank) const {
        return (static_cast<int>(rank) + (two_high ? 12 : 0)) % 13;
    }
    [[nodiscard]] constexpr int height(Suit suit) const {
        return static_cast<int>(std::ranges::find(suits, suit) - suits.begin());
    }
    /// From 0 for the lowest to 51.
    [[nodiscard]] constexpr int height(Card card) const {
        return 4 * height(card.rank()) + height(card.suit());
    }
    bool operator==(const RankRule&) const = default;
};

}  // namespace cardhall::standard
