#include "engine/games/duel/rating/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace cardhall::duel::rating {
namespace {

std::string whole_percent(double share) {
    return std::to_string(std::lround(100 * share));
}

std::string cost_sentence(const Catalogue& catalogue, const CardRating& rating,
                          const std::string& group) {
    if (rating.costs.empty()) return {};
    if (!rating.even_cost) {
        const bool is_strong = rating.edge.points > 0;
        const CostEdge& last = is_strong ? rating.costs.back() : rating.costs.front();
        return catalogue.say(group + (is_strong ? ".never_dear_enough" : ".never_cheap_enough"),
                             {{"cost", std::to_string(last.cost)}});
    }
    const bool is_fair = rating.verdict() == Verdict::fair;
    const char* key = *rating.even_cost != rating.cost ? (is_fair ? ".closer_at" : ".even_at")
                      : is_fair                        ? ".even_now"
                                                       : ".between_costs";
    return catalogue.say(group + key, {{"even", std::to_string(*rating.even_cost)},
                                       {"cost", std::to_string(rating.cost)}});
}

std::string decks_phrase(const Catalogue& catalogue, const CardRating& rating) {
    constexpr std::size_t most_named = 3;
    if (rating.decks.empty()) return catalogue.say("rating.decks.built");
    if (rating.decks.size() > most_named)
        return catalogue.count("rating.decks.starters", static_cast<int>(rating.decks.size()));
    std::string names;
    for (const Translated& deck : rating.decks) {
        const std::string name =
            catalogue.say("rating.decks.name", {{"name", deck.in(catalogue.language())}});
        names =
            names.empty() ? name : catalogue.say("rating.decks.and", {{"a", names}, {"b", name}});
    }
    return names;
}

}  // namespace

std::string signed_points(double points) {
    return std::abs(points) < 0.05 ? "0.0" : fmt::format("{:+.1f}", points);
}

std::string verdict_words(const Catalogue& catalogue, const CardRating& rating) {
    return catalogue.name(rating.is_sure() ? "rating.verdict" : "rating.likely", rating.verdict());
}

std::string remark_on(const Catalogue& catalogue, const CardRating& rating) {
    if (rating.verdict() == Verdict::fair) return {};
    std::string verdict = verdict_words(catalogue, rating);
    if (!rating.even_cost || *rating.even_cost == rating.cost) return verdict;
    return catalogue.say("rating.remark",
                         {{"verdict", verdict}, {"even", std::to_string(*rating.even_cost)}});
}

Explanation explain(const Catalogue& catalogue, const Pool& pool, const CardRating& rating) {
    const std::string group =
        pool[rating.card].type == CardType::hero ? "rating.hero" : "rating.card";
    const Estimate& edge = rating.edge;
    return {catalogue.say(group + (edge.points < 0 ? ".lowers" : ".raises"),
                          {{"points", fmt::format("{:.1f}", std::abs(edge.points))},
                           {"low", signed_points(edge.low())},
                           {"high", signed_points(edge.high())},
                           {"tolerance", fmt::format("{}", rating.tolerance)}}),
            cost_sentence(catalogue, rating, group),
            catalogue.say(group + ".method", {{"games", std::to_string(rating.games)},
                                              {"decks", decks_phrase(catalogue, rating)},
                                              {"wins", whole_percent(rating.deck_wins)},
                                              {"drawn", whole_percent(rating.drawn)}})};
}

std::string summary_of(const Catalogue& catalogue, const Report& report) {
    const auto having = [&](Verdict verdict) {
        return std::to_string(std::ranges::count(report.ratings, verdict, &CardRating::verdict));
    };
    return catalogue.say("rating.summary", {{"strong", having(Verdict::strong)},
                                            {"fair", having(Verdict::fair)},
                                            {"weak", having(Verdict::weak)},
                                            {"games", std::to_string(report.games)}});
}

}  // namespace cardhall::duel::rating
