#include "engine/games/duel/draft/ratings.hpp"

#include <cmath>

#include "engine/games/duel/bot/card_traits.hpp"
#include "engine/games/duel/rating/arena.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel::draft {
namespace {

constexpr std::size_t games_for_a_card = 120;
constexpr std::size_t fewest_games = 2'000;
constexpr std::size_t most_games = 12'000;
/// Only extreme cards or a slow machine come to this.
constexpr std::chrono::seconds longest_rating{22};
/// A player remembers each card that it meets, so each batch has new ones.
constexpr std::size_t games_in_a_batch = 250;

/// A card so deep in a deck is nearly always drawn, and one so deep never.
constexpr double surely_drawn = 6;
constexpr double never_drawn = 16;
/// A game's score is the mean of the chance to win at these turns, which has less luck in it than
/// the result alone.
constexpr std::array scored_turns{12, 16, 20, 255};

/// What a card's traits suggest counts for as much as so many draws of it.
constexpr double weight_of_traits = 130;
constexpr int fitting_passes = 12;
constexpr double trait_step = 0.1;
/// From a card's gain when it is drawn, to its rating in a deck, where it is drawn half the time.
constexpr double rating_of_card_gain = 500;
constexpr double rating_of_hero_gain = 1000;

/// A card in one game, with how likely it was to be drawn; below 0 in the second seat's deck.
struct Exposure {
    CardId card{};
    double weight = 0;
};

struct Trial {
    std::vector<Exposure> exposures;
    double lead = 0;  ///< the first seat's score, less a half
};

/// Random decks of two factions, half of whose cards are unrated ones if there are so many.
class DeckMaker {
public:
    DeckMaker(const Supply& supply, std::span<const CardId> unrated, const Ratings& known)
        : supply_(supply) {
        for (const CardId card : unrated) {
            if (supply[card].type != CardType::hero) unrated_.push_back(card);
        }
        for (const CardId card : supply.pool->card_ids()) {
            const bool is_new = std::ranges::binary_search(unrated, card);
            if (supply[card].collectible && (is_new || known.has(card)))
                (is_new ? new_ : old_)[index_of(supply[card].faction)].push_back(card);
        }
    }

    [[nodiscard]] Deck make(RandomStream& random) const {
        Deck deck{random.pick(supply_.heroes)};
        const std::array factions{
            supply_[deck.hero].faction, Faction::neutral,
            supply_[random.pick(unrated_.empty() ? supply_.cards : unrated_)].faction};
        while (deck.cards.size() < limited_deck_size) {
            const std::size_t faction = index_of(random.pick(factions));
            const bool takes_new =
                old_[faction].empty() || random.below(2 * limited_deck_size) <
                                             std::min(new_[faction].size(), limited_deck_size);
            const std::vector<CardId>& cards = takes_new ? new_[faction] : old_[faction];
            deck.cards.push_back(random.pick(cards.empty() ? supply_.basics : cards));
        }
        return deck;
    }

private:
    const Supply& supply_;
    std::vector<CardId> unrated_;
    std::array<std::vector<CardId>, max_factions> new_;
    std::array<std::vector<CardId>, max_factions> old_;
};

Trial play_trial(const Pool& pool, const DeckMaker& maker, std::uint64_t seed,
                 rating::Player& player) {
    RandomStream random(RandomKey::from_seed(seed, "draft ratings"));
    const std::array decks{maker.make(random), maker.make(random)};
    rating::Player::Game game{Duel::start(pool, decks, random.next_key(), nullptr), seed};
    Trial trial;
    for (const Seat seat : both_seats) {
        const double sign = seat == Seat{0} ? 1 : -1;
        const Side& side = game.state[seat];
        trial.exposures.push_back({decks[index_of(seat)].hero, sign});
        for (const Slot slot : side.row(Zone::hand))
            trial.exposures.push_back({game.state[slot].id, sign});
        auto depth = static_cast<double>(side.count(Zone::deck));
        for (const CardId card : side.pile(Zone::deck)) {
            const double drawn = (never_drawn - --depth) / (never_drawn - surely_drawn);
            if (drawn > 0) trial.exposures.push_back({card, sign * std::min(drawn, 1.0)});
        }
    }
    player.begin_game();
    for (const int turn : scored_turns) {
        while (!player.is_done(game) && game.state.flow.turn < turn)
            player.make(game, player.pick(game));
        trial.lead += (player.chance_to_win(game, Seat{0}) - 0.5) / scored_turns.size();
    }
    return trial;
}

/// Finds the gains that best explain the trials. Each is drawn towards what the gains of cards with
/// the same traits suggest, which is most of what is known of a card in a very large pack.
class Fit {
public:
    Fit(const Supply& supply, const Ratings& known, std::span<const CardId> unrated,
        std::span<const Trial> trials)
        : supply_(supply), trait_gains_(trait_count()) {
        for (const CardId card : unrated)
            unknowns_.push_back({card, traits_of(*supply.pool, card, /*is_in_hand=*/true)});
        for (const Trial& trial : trials) {
            double unexplained = trial.lead;
            for (const auto& [card, weight] : trial.exposures) {
                unexplained -= weight * known[card] / scale_of(card);
                const auto found = std::ranges::lower_bound(unrated, card);
                if (found != unrated.end() && *found == card)
                    unknowns_[static_cast<std::size_t>(found - unrated.begin())].draws.emplace_back(
                        unexplained_.size(), weight);
            }
            unexplained_.push_back(unexplained);
        }
    }

    void add_to(Ratings& ratings) {
        for (int pass = 0; pass < fitting_passes; ++pass) {
            for (Unknown& unknown : unknowns_) refine(unknown);
        }
        for (const Unknown& unknown : unknowns_)
            ratings.set(unknown.card,
                        static_cast<int>(std::lround(unknown.gain * scale_of(unknown.card))));
    }

private:
    struct Unknown {
        CardId card{};
        SparseInput traits;
        std::vector<std::pair<std::size_t, double>> draws;  ///< each trial, and the weight in it
        double gain = 0;
    };

    [[nodiscard]] double scale_of(CardId card) const {
        return supply_[card].type == CardType::hero ? rating_of_hero_gain : rating_of_card_gain;
    }

    void refine(Unknown& unknown) {
        double suggested = 0;
        double trait_size = 1;
        for (const auto& [trait, amount] : unknown.traits) {
            suggested += trait_gains_[trait] * amount;
            trait_size += amount * amount;
        }
        double evidence = 0;
        double draws = 0;
        for (const auto& [trial, weight] : unknown.draws) {
            evidence += weight * (unexplained_[trial] + weight * unknown.gain);
            draws += weight * weight;
        }
        const double gain = (evidence + weight_of_traits * suggested) / (draws + weight_of_traits);
        for (const auto& [trial, weight] : unknown.draws)
            unexplained_[trial] -= weight * (gain - unknown.gain);
        unknown.gain = gain;
        for (const auto& [trait, amount] : unknown.traits)
            trait_gains_[trait] += trait_step * (gain - suggested) * amount / trait_size;
    }

    const Supply& supply_;
    std::vector<Unknown> unknowns_;
    std::vector<double> unexplained_;  ///< by trial
    std::vector<double> trait_gains_;
};

}  // namespace

std::vector<CardId> unrated_cards(const Supply& supply, const Ratings& known) {
    std::vector<CardId> cards;
    for (const std::vector<CardId>* some : {&supply.cards, &supply.heroes, &supply.basics})
        std::ranges::copy_if(*some, std::back_inserter(cards),
                             [&](CardId card) { return !known.has(card); });
    std::ranges::sort(cards);
    cards.erase(std::ranges::unique(cards).begin(), cards.end());
    return cards;
}

Ratings simulated_ratings(const Supply& supply, Ratings known, const RatingPlan& plan) {
    const std::vector<CardId> unrated = unrated_cards(supply, known);
    if (unrated.empty()) return known;
    const std::size_t games = plan.games.value_or(
        std::clamp(games_for_a_card * unrated.size(), fewest_games, most_games));
    const DeckMaker maker(supply, unrated, known);
    const rating::Plan threads{.threads = plan.threads, .stop = plan.stop};
    const auto start = std::chrono::steady_clock::now();
    const auto time_used = [&] {
        return plan.games
                   ? 0
                   : std::chrono::duration<double>(std::chrono::steady_clock::now() - start) /
                         longest_rating;
    };
    std::vector<Trial> trials;
    while (trials.size() < games && time_used() < 1 && !plan.stop.stop_requested()) {
        const std::size_t first = trials.size();
        trials.resize(std::min(games, first + games_in_a_batch));
        rating::Arena(*supply.pool, threads)
            .for_each(trials.size() - first, [&](std::size_t i, rating::Player& player) {
                if (time_used() < 1)
                    trials[first + i] = play_trial(*supply.pool, maker, first + i, player);
            });
        if (plan.done != nullptr)
            *plan.done = std::clamp(static_cast<double>(trials.size()) / static_cast<double>(games),
                                    std::min(time_used(), 1.0), 1.0);
    }
    Fit(supply, known, unrated, trials).add_to(known);
    return known;
}

}  // namespace cardhall::duel::draft
