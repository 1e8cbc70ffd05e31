#include "engine/games/duel/rating/rating.hpp"

#include <algorithm>
#include <cmath>

#include "engine/games/duel/rating/arena.hpp"
#include "engine/games/duel/rating/even_cost.hpp"

namespace cardhall::duel::rating {
namespace {

/// In points. A hero is there in every game from the first turn, and so counts for more.
constexpr double card_tolerance = 2;
constexpr double hero_tolerance = 6;
/// A verdict is looked at after every round, so to stop on it takes more than the usual margin.
constexpr double margins_to_stop = 1.3;

struct Thoroughness {
    std::uint64_t games = 0;
    /// The widest margins to stop at, as shares of the tolerance.
    double margin_if_fair = 0;
    double margin_if_unfair = 0;
    bool prices_fair_cards = false;
};
constexpr Thoroughness for_one_card{24'000, 0.25, 0.25, true};
constexpr Thoroughness for_many_cards{6'000, 0.6, 0.5, false};
/// A card's first look, and each other cost, get the games of a card divided by these.
constexpr std::uint64_t first_look_divisor = 5;
constexpr std::uint64_t other_cost_divisor = 4;

class Rater {
public:
    Rater(const Library& library, const Plan& plan, Thoroughness thoroughness)
        : library_(library), pool_(*library.pool), plan_(plan), thoroughness_(thoroughness) {
        thoroughness_.games = std::max<std::uint64_t>(1, plan.games.value_or(thoroughness.games));
    }

    Report rate(std::span<const CardId> cards) {
        const std::uint64_t first_games = thoroughness_.games / first_look_divisor + 1;
        const double first_part = cards.size() > 1 ? 0.4 : 0.1;
        for (std::size_t i = 0; i < cards.size() && !is_stopped(); ++i) {
            enter_part(0, first_part, i, cards.size());
            if (enrol(cards[i])) play(subjects_.back(), first_games);
        }
        const double second_end = cards.size() > 1 ? 0.8 : 0.5;
        in_turn(first_part, second_end, &Rater::is_unsettled,
                [this](Subject& subject) { play(subject, thoroughness_.games); });
        in_turn(second_end, 1, &Rater::needs_price, [this](Subject& subject) { price(subject); });
        if (!is_stopped()) done_ = 1;
        return report();
    }

private:
    struct Subject {
        Lineup lineup;
        CardRating rating;
        Tally tally;
    };

    [[nodiscard]] bool is_stopped() const { return plan_.stop.stop_requested(); }

    /// The card whose cost is the subject's.
    [[nodiscard]] CardId priced_card(CardId card) const {
        return pool_[card].type == CardType::hero ? pool_[card].power : card;
    }

    bool enrol(CardId id) {
        Result<Lineup> lineup = lineup_for(library_, id);
        if (!lineup) {
            unrated_.emplace_back(id, lineup.error());
            return false;
        }
        const bool is_hero = pool_[lineup->card].type == CardType::hero;
        CardRating rating{.card = lineup->card,
                          .tolerance = is_hero ? hero_tolerance : card_tolerance,
                          .cost = pool_[priced_card(lineup->card)].cost,
                          .decks = lineup->host_names};
        subjects_.push_back({std::move(*lineup), std::move(rating)});
        return true;
    }

    [[nodiscard]] bool is_unsettled(const Subject& subject) const {
        const CardRating& rating = subject.rating;
        const double widest = rating.verdict() == Verdict::fair ? thoroughness_.margin_if_fair
                                                                : thoroughness_.margin_if_unfair;
        const double clearance = std::abs(std::abs(rating.edge.points) - rating.tolerance);
        // A card that is far out needs no fine figure.
        const double fine_enough = std::max(widest * rating.tolerance, clearance / 8);
        return subject.tally.deals == 0 || rating.edge.margin > fine_enough ||
               clearance < margins_to_stop * rating.edge.margin;
    }

    [[nodiscard]] bool needs_price(const Subject& subject) const {
        return thoroughness_.prices_fair_cards ||
               (subject.rating.verdict() != Verdict::fair && subject.rating.is_sure());
    }

    void in_turn(double from, double to, bool (Rater::*needs)(const Subject&) const,
                 const std::function<void(Subject&)>& work) {
        std::vector<Subject*> due;
        for (Subject& subject : subjects_) {
            if ((this->*needs)(subject)) due.push_back(&subject);
        }
        for (std::size_t i = 0; i < due.size() && !is_stopped(); ++i) {
            enter_part(from, to, i, due.size());
            work(*due[i]);
        }
    }

    void play(Subject& subject, std::uint64_t games) {
        CardRating& rating = subject.rating;
        Tally& tally = subject.tally;
        while (is_unsettled(subject) && !Arena::has_reached(tally, games) && !is_stopped()) {
            arena_.play_round(subject.lineup, tally, games);
            rating.edge = tally.edge();
            rating.drawn = tally.mean(&DealResult::drawn);
            rating.deck_wins = tally.mean(&DealResult::host_won);
            rating.games = tally.sum.games;
            tell(static_cast<double>(rating.games) / static_cast<double>(games));
        }
    }

    void price(Subject& subject) {
        CardRating& rating = subject.rating;
        const CardId priced = priced_card(rating.card);
        const int cheapest = pool_[priced].type == CardType::instant ? 1 : 0;
        CardRating found = rating;
        found.costs = {{rating.cost, rating.edge}};
        while (const std::optional<int> cost = next_cost_to_try(found, cheapest)) {
            found.costs.push_back({*cost, edge_at(subject, *cost)});
            if (is_stopped()) return;
            std::ranges::sort(found.costs, {}, &CostEdge::cost);
        }
        rating.even_cost = even_cost_of(found);
        rating.costs = std::move(found.costs);
    }

    Estimate edge_at(Subject& subject, int cost) {
        Pool repriced = pool_;
        repriced.cards[index_of(priced_card(subject.rating.card))].cost = saturate(cost);
        Arena arena(repriced, plan_);
        const std::uint64_t games = thoroughness_.games / other_cost_divisor + 1;
        const std::uint64_t before = subject.rating.games;
        Tally tally;
        // Of a cost that is far from even, it is enough to know on which side it lies.
        const auto is_far = [&] {
            const Estimate edge = tally.edge();
            return std::abs(edge.points) - 2 * edge.margin > subject.rating.tolerance;
        };
        while (!Arena::has_reached(tally, games) && !is_far() && !is_stopped()) {
            arena.play_round(subject.lineup, tally, games);
            subject.rating.games = before + tally.sum.games;
            // How many costs it will take is not known.
            const auto spent = static_cast<double>(subject.rating.games - subject.tally.sum.games);
            tell(spent / (spent + static_cast<double>(games)));
        }
        return tally.edge();
    }

    /// The work that follows is part `index` of `count`, which together go from `from` to `to`.
    void enter_part(double from, double to, std::size_t index, std::size_t count) {
        part_size_ = (to - from) / static_cast<double>(count);
        part_start_ = from + part_size_ * static_cast<double>(index);
    }

    void tell(double share_of_part) {
        done_ = std::max(done_, part_start_ + part_size_ * std::min(share_of_part, 1.0));
        if (plan_.on_progress) plan_.on_progress(report());
    }

    [[nodiscard]] Report report() const {
        Report report{.unrated = unrated_, .done = done_};
        for (const Subject& subject : subjects_) {
            if (subject.tally.deals > 0) report.ratings.push_back(subject.rating);
            report.games += subject.rating.games;
        }
        std::ranges::stable_sort(report.ratings, {}, [&](const CardRating& rating) {
            return std::pair(pool_[rating.card].type == CardType::hero, -rating.edge.points);
        });
        return report;
    }

    const Library& library_;
    const Pool& pool_;
    const Plan& plan_;
    Thoroughness thoroughness_;
    Arena arena_{pool_, plan_};
    std::vector<Subject> subjects_;
    std::vector<std::pair<CardId, Error>> unrated_;
    double done_ = 0;
    double part_start_ = 0;
    double part_size_ = 0;
};

}  // namespace

Verdict verdict_on(const Estimate& edge, double tolerance) {
    if (edge.points > tolerance) return Verdict::strong;
    return edge.points < -tolerance ? Verdict::weak : Verdict::fair;
}

bool CardRating::is_sure() const {
    return std::abs(std::abs(edge.points) - tolerance) >= edge.margin;
}

Result<CardRating> rate_card(const Library& library, CardId card, const Plan& plan) {
    Report report = Rater(library, plan, for_one_card).rate({&card, 1});
    if (!report.unrated.empty()) return fail(report.unrated.front().second);
    if (report.ratings.empty()) return fail(error_of("error.rating.stopped"));
    return std::move(report.ratings.front());
}

Report rate_cards(const Library& library, std::span<const CardId> cards, const Plan& plan) {
    return Rater(library, plan, for_many_cards).rate(cards);
}

std::vector<CardId> ratable_cards(const Pool& pool, std::string_view pack) {
    std::vector<CardId> cards = pool.card_ids();
    std::erase_if(cards, [&](CardId card) {
        return pack_of(pool[card].id) != pack || !is_ratable(pool[card]);
    });
    return cards;
}

}  // namespace cardhall::duel::rating
