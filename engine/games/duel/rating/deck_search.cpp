#include "engine/games/duel/rating/deck_search.hpp"

#include <cmath>
#include <map>

#include "engine/bots/paired_gap.hpp"
#include "engine/games/duel/rating/arena.hpp"

namespace cardhall::duel::rating {
namespace {

/// Each round tries the best so many candidates in place of any card, in so many deals.
struct Round {
    std::size_t candidates = 0;
    std::size_t deals = 0;
};
constexpr std::array rounds{Round{150, 300}, Round{36, 250}, Round{12, 250}};
/// The swaps that look best are then tried on their own, in deals that had no part in choosing
/// them.
constexpr std::size_t deals_to_confirm = 1'000;
constexpr std::size_t most_swaps = 6;
constexpr std::size_t deals_at_once = 50;
/// As in `Tally::edge`, though a single copy is drawn in only half of the games.
constexpr double surprise = 0.5;

Estimate estimate_of(const PairedGap& gains) {
    return {100 * gains.mean(), 196 * gains.error(surprise)};
}

class SwapSearch {
public:
    SwapSearch(const Pool& pool, const DeckSearch& search)
        : pool_(pool),
          search_(search),
          plan_{.threads = search.threads, .stop = search.stop},
          random_(RandomKey::from_seed(search.seed, "deck search")) {}

    DeckAdvice run() {
        std::vector<CardId> candidates = cards_to_try();
        if (candidates.empty() || search_.rivals.empty()) return {};
        for (const Round& round : rounds) {
            candidates.resize(std::min(candidates.size(), round.candidates));
            try_in_any_place(candidates, round.deals);
            std::ranges::stable_sort(candidates, std::greater(),
                                     [&](CardId card) { return put_in_[card].mean(); });
        }
        DeckAdvice advice{confirm(likeliest_swaps(candidates)), wins_.mean()};
        return search_.stop.stop_requested() ? DeckAdvice{} : advice;
    }

private:
    [[nodiscard]] int room_for(const Deck& deck, CardId card) const {
        return pool_[card].copies_allowed() -
               static_cast<int>(std::ranges::count(deck.cards, card));
    }

    /// In a random order, since of a large pool only the first are tried.
    std::vector<CardId> cards_to_try() {
        std::vector<CardId> cards = pool_.deck_choices[index_of(pool_[search_.deck.hero].faction)];
        std::erase_if(cards, [&](CardId card) {
            return room_for(search_.deck, card) <= 0 ||
                   std::ranges::count(search_.banned, pool_[card].id) > 0;
        });
        random_.shuffle(cards);
        return cards;
    }

    /// `pick` gives the card to try in place of one of the deck's, or none. `take` gets each gain.
    void play(std::size_t usual_deals, const auto& pick, const auto& take) {
        const auto deals =
            static_cast<std::size_t>(std::ceil(search_.share * static_cast<double>(usual_deals)));
        for (std::size_t first = 0; first < deals; first += deals_at_once) {
            std::vector<SwapTrial> trials(std::min(deals_at_once, deals - first));
            for (SwapTrial& trial : trials) {
                trial.decks = {search_.deck, search_.rivals[played_++ % search_.rivals.size()]};
                trial.key = random_.next_key();
                for (const CardId out : search_.deck.cards) {
                    if (const CardId in = pick(out); in != CardId::none && in != out)
                        trial.swaps.push_back({out, in});
                }
            }
            std::vector<SwapResults> results(trials.size());
            arena_.for_each(trials.size(), [&](std::size_t i, Player& player) {
                results[i] = play_swaps(pool_, trials[i], player, search_.stop);
            });
            if (search_.stop.stop_requested()) return;
            for (std::size_t i = 0; i < trials.size(); ++i) {
                wins_.add(results[i].host_won);
                for (std::size_t j = 0; j < trials[i].swaps.size(); ++j)
                    take(trials[i].swaps[j], results[i].gains[j]);
            }
            // A deal that tries every place takes about as long as three that confirm.
            work_ += static_cast<double>(trials.size()) * (usual_deals == deals_to_confirm ? 1 : 3);
            if (search_.on_progress) search_.on_progress(std::min(work_ / all_work(), 1.0));
        }
    }

    [[nodiscard]] double all_work() const {
        std::size_t work = deals_to_confirm;
        for (const Round& round : rounds) work += 3 * round.deals;
        return search_.share * static_cast<double>(work);
    }

    void try_in_any_place(std::span<const CardId> candidates, std::size_t deals) {
        play(
            deals, [&](CardId) { return random_.pick(candidates); },
            [&](const Swap& swap, double gain) {
                put_in_[swap.in].add(gain);
                taken_out_[swap.out].add(gain);
            });
    }

    /// The best candidates, each in place of one of the cards that are missed least.
    std::vector<Swap> likeliest_swaps(std::span<const CardId> candidates) {
        std::vector<CardId> outs = search_.deck.cards;
        std::ranges::stable_sort(outs, std::greater(),
                                 [&](CardId card) { return taken_out_[card].mean(); });
        std::vector<Swap> swaps;
        for (const CardId in : candidates) {
            std::erase(outs, in);
            if (std::ranges::count(swaps, in, &Swap::out) > 0) continue;
            for (int copies = std::min(room_for(search_.deck, in), 2);
                 copies > 0 && swaps.size() < std::min(most_swaps, outs.size()); --copies)
                swaps.push_back({outs[swaps.size()], in});
        }
        return swaps;
    }

    std::vector<Suggestion> confirm(const std::vector<Swap>& swaps) {
        std::map<std::pair<CardId, CardId>, PairedGap> gains;
        const auto pick = [&](CardId out) {
            std::vector<CardId> ins;
            for (const Swap& swap : swaps) {
                if (swap.out == out) ins.push_back(swap.in);
            }
            return ins.empty() ? CardId::none : random_.pick(ins);
        };
        play(deals_to_confirm, pick, [&](const Swap& swap, double gain) {
            gains[{swap.out, swap.in}].add(gain);
        });
        std::vector<Suggestion> sure;
        for (const Swap& swap : swaps) {
            const Estimate gain = estimate_of(gains[{swap.out, swap.in}]);
            if (gain.low() > 0) sure.push_back({swap, gain});
        }
        std::ranges::stable_sort(sure, std::greater(),
                                 [](const Suggestion& one) { return one.gain.points; });
        return sure;
    }

    const Pool& pool_;
    const DeckSearch& search_;
    Plan plan_;
    Arena arena_{pool_, plan_};
    RandomStream random_;
    std::size_t played_ = 0;
    double work_ = 0;
    PairedGap wins_;
    std::map<CardId, PairedGap> put_in_;
    std::map<CardId, PairedGap> taken_out_;
};

}  // namespace

DeckAdvice suggest_changes(const Pool& pool, const DeckSearch& search) {
    return SwapSearch(pool, search).run();
}

std::vector<Deck> legal_starters(const Library& library) {
    std::vector<Deck> decks;
    for (const DeckFile& starter : library.starters) {
        if (deck_problems(*library.pool, starter.deck).empty()) decks.push_back(starter.deck);
    }
    return decks;
}

void make_swap(Deck& deck, const Swap& swap) {
    if (const auto place = std::ranges::find(deck.cards, swap.out); place != deck.cards.end())
        *place = swap.in;
}

}  // namespace cardhall::duel::rating
