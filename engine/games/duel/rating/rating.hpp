#pragma once

// How much a card moves the win rate of a deck that suits it. docs/rating.md has the method.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/language.hpp"
#include "engine/core/named_enum.hpp"
#include "engine/core/result.hpp"
#include "engine/games/duel/library/library.hpp"

namespace cardhall::duel::rating {

/// In percentage points of win rate, with its 95% interval.
struct Estimate {
    double points = 0;
    double margin = 0;

    [[nodiscard]] double low() const { return points - margin; }
    [[nodiscard]] double high() const { return points + margin; }
    bool operator==(const Estimate&) const = default;
};

NAMED_ENUM(Verdict, weak, fair, strong);

[[nodiscard]] Verdict verdict_on(const Estimate& edge, double tolerance);

struct CostEdge {
    int cost = 0;
    Estimate edge;

    bool operator==(const CostEdge&) const = default;
};

struct CardRating {
    CardId card{};  ///< the hero, if its power was asked for
    /// What one copy adds in place of a card of about its cost; or a hero, in place of another.
    Estimate edge;
    double tolerance = 0;  ///< a fair card's edge is within this of 0

    int cost = 0;                 ///< for a hero, these three are of its power
    std::vector<CostEdge> costs;  ///< those tried, in order; empty if no others were
    /// Nothing if no other cost was tried, or if none would make it fair.
    std::optional<int> even_cost;

    double drawn = 0;               ///< the share of games in which a copy is drawn
    double deck_wins = 0;           ///< the share that its decks win against the starters
    std::vector<Translated> decks;  ///< those starters; empty if decks were built for it
    std::uint64_t games = 0;        ///< at all costs

    [[nodiscard]] Verdict verdict() const { return verdict_on(edge, tolerance); }
    /// Whether the whole interval has that verdict.
    [[nodiscard]] bool is_sure() const;
    bool operator==(const CardRating&) const = default;
};

struct Report {
    /// From the strongest to the weakest: the cards, and then the heroes.
    std::vector<CardRating> ratings;
    std::vector<std::pair<CardId, Error>> unrated;
    std::uint64_t games = 0;
    double done = 0;  ///< from 0 to 1, by a guess that never falls
};

/// The results depend on `seed` and `games`, and on nothing else here.
struct Plan {
    std::uint64_t seed = 0;
    /// About the most for a card at its own cost. It stops sooner once the verdict is clear.
    std::optional<std::uint64_t> games;
    std::size_t threads = 1;
    /// After a stop, the result is what had been found by then.
    std::stop_token stop;
    /// Is called on the caller's thread, a few times a second.
    std::function<void(const Report& so_far)> on_progress;
};

/// One card closely, with its even cost. Fails for a card that no deck can hold.
[[nodiscard]] Result<CardRating> rate_card(const Library& library, CardId card, const Plan& plan);

/// Many cards: each roughly, then more closely those that may be unfair, and last the even costs of
/// those that are.
[[nodiscard]] Report rate_cards(const Library& library, std::span<const CardId> cards,
                                const Plan& plan);

/// The pack's heroes, and those of its cards that a deck may hold.
[[nodiscard]] std::vector<CardId> ratable_cards(const Pool& pool, std::string_view pack);

}  // namespace cardhall::duel::rating
