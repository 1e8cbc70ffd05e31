#include "engine/games/duel/rating/paired_games.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/games/duel/rules/legal.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/progress.hpp"

namespace cardhall::duel::rating {
namespace {

constexpr Seat host_seat{0};
/// The card is compared with at least so many of its deck's: those nearest to it in cost.
constexpr std::size_t fewest_comparable = 8;
/// Dearer cards are set aside from an opening hand, as the `normal` bot does.
constexpr int dearest_card_kept = 3;
/// A game with the card is judged so many turns after the card has stopped working. What comes
/// later is mostly luck, which would take five times as long to average out.
constexpr std::size_t turns_to_settle = 3;

/// A game before the opening hands are drawn. The mulligans are already in the order of the decks,
/// since a real one shuffles, and the two games of a pair would have nothing left in common.
struct Opening {
    Player::Game game;
    std::array<std::size_t, 2> hand_sizes{};
};

std::vector<CardId> deck_after_mulligan(const Pool& pool, const State& dealt, Seat seat,
                                        RandomStream& random) {
    const Pile& pile = dealt[seat].pile(Zone::deck);
    std::vector<CardId> deck(pile.begin(), pile.end());
    std::vector<CardId> hand;
    for (const Slot slot : dealt[seat].row(Zone::hand)) hand.push_back(dealt[slot].id);
    for (std::size_t i = 0; i < std::min(hand.size(), deck.size()); ++i) {
        if (pool[hand[i]].cost > dearest_card_kept) std::swap(hand[i], deck[i]);
    }
    random.shuffle(deck);
    deck.insert(deck.end(), hand.begin(), hand.end());
    return deck;
}

Opening opening_of(const Pool& pool, const std::array<Deck, 2>& decks, RandomStream random) {
    State dealt(RandomStream(random.next_key()));
    Referee dealer(pool, dealt);
    deal(dealer, decks);

    Opening opening{{.seed = random.next()}};
    State& state = opening.game.state;
    state.flow.active = state.flow.to_act = dealt.flow.active;
    Referee referee(pool, state);
    for (const Seat seat : both_seats) {
        seat_hero(referee, seat, decks[index_of(seat)].hero);
        opening.hand_sizes[index_of(seat)] = dealt[seat].count(Zone::hand);
        for (const CardId card : deck_after_mulligan(pool, dealt, seat, random)) {
            state[seat].pile(Zone::deck).push_back(card);
            state[seat].deck_known.push_back({});
        }
    }
    referee.update();
    return opening;
}

/// With a card for each copy. Chance decides among those that are equally near.
std::vector<CardId> comparable_cards(const Pool& pool, std::vector<CardId> cards, CardId rated,
                                     RandomStream& random) {
    std::erase(cards, rated);
    std::vector<CardId> kinds = cards;
    std::ranges::sort(kinds);
    kinds.erase(std::ranges::unique(kinds).begin(), kinds.end());
    random.shuffle(kinds);
    std::ranges::stable_sort(
        kinds, {}, [&](CardId card) { return std::abs(pool[card].cost - pool[rated].cost); });
    std::vector<CardId> nearest;
    for (const CardId kind : kinds) {
        if (nearest.size() >= fewest_comparable) break;
        nearest.insert(nearest.end(), static_cast<std::size_t>(std::ranges::count(cards, kind)),
                       kind);
    }
    return nearest;
}

/// Whether the card is in a hand or in play, or an effect of its still lasts.
bool is_at_work(const Pool& pool, const State& state, CardId card) {
    const auto is_its = [&](CardId id) { return id == card || pool[id].front == card; };
    bool is_there = false;
    state.for_each_card(
        [&](const Card& one) { is_there |= one.owner == host_seat && is_its(one.id); });
    return is_there ||
           std::ranges::any_of(state.buffs,
                               [&](const Buff& buff) { return is_its(pool[buff.node].owner); }) ||
           std::ranges::any_of(state.delayed,
                               [&](const Delayed& effect) { return is_its(effect.self.id); });
}

class PairedGames {
public:
    PairedGames(const Pool& pool, Player& player, const std::stop_token& stop)
        : pool_(pool), player_(player), stop_(stop) {}

    DealResult with_heroes(const Opening& usual, const Opening& rated) {
        result_.host_won = play_whole(usual);
        result_.gain = play_whole(rated) - result_.host_won;
        result_.drawn = 1;
        return result_;
    }

    /// Until a card leaves the deck the two games are one, so the second starts from there. Where
    /// it never does, the gain is 0 with no second game.
    DealResult with_swaps(const Opening& opening, std::span<const Swap> swaps) {
        const auto places = static_cast<double>(swaps.size());
        std::vector<Swap> waiting(swaps.begin(), swaps.end());
        std::vector<Fork> forks;
        Player::Game game = opening.game;
        player_.begin_game();
        std::optional<Action> move;
        while (true) {
            const Fork step{game, move};
            take_step(game, move, opening);
            // A choice among the deck's cards would be another choice with other cards, so the
            // games part only before an effect or after it.
            while (game.state.flow.stage == Stage::choice && !has_ended(game))
                player_.make(game, player_.pick(game));
            add_forks(step, game.state, waiting, forks);
            if (has_ended(game)) break;
            if (game.state.flow.stage == Stage::main && chances_.size() <= game.state.flow.turn)
                chances_.resize(game.state.flow.turn + 1U, player_.chance_to_win(game, host_seat));
            move = player_.pick(game);
        }
        result_.host_won = score(game);
        gains.resize(swaps.size());
        for (Fork& fork : forks) {
            gains[fork.swap] = gain_of(fork, opening, swaps[fork.swap].in);
            result_.gain += gains[fork.swap] / places;
        }
        result_.drawn = static_cast<double>(forks.size()) / places;
        return result_;
    }

    std::vector<double> gains;  ///< by swap

private:
    struct Fork {
        Player::Game game;
        std::optional<Action> move;  ///< nothing for drawing the opening hands
        std::size_t swap = 0;
    };

    /// For each swap whose card the step took from the deck, the same step with the other card in
    /// its place. That swap then waits for no card any more.
    static void add_forks(const Fork& step, const State& after, std::vector<Swap>& waiting,
                          std::vector<Fork>& forks) {
        const Pile& was = step.game.state[host_seat].pile(Zone::deck);
        const Pile& is = after[host_seat].pile(Zone::deck);
        if (std::ranges::equal(was, is)) return;
        for (std::size_t place = 0; place < was.size(); ++place) {
            const auto copy = std::ranges::find(waiting, was[place], &Swap::out);
            if (copy == waiting.end()) continue;
            // Of several copies, the lowest are taken to be those that stayed.
            const auto below = std::count(was.begin(), was.begin() + place, copy->out);
            if (below < std::ranges::count(is, copy->out)) continue;
            copy->out = CardId::none;
            Fork& fork = forks.emplace_back(step);
            fork.game.state[host_seat].pile(Zone::deck)[place] = copy->in;
            fork.swap = static_cast<std::size_t>(copy - waiting.begin());
        }
    }

    void take_step(Player::Game& game, const std::optional<Action>& move, const Opening& opening) {
        if (move) return player_.make(game, *move);
        Referee referee(pool_, game.state);
        for (const Seat seat : both_seats) {
            for (std::size_t i = 0; i < opening.hand_sizes[index_of(seat)]; ++i)
                draw_card(referee, seat);
        }
        referee.update();
    }

    double play_whole(const Opening& opening) {
        Player::Game game = opening.game;
        player_.begin_game();
        take_step(game, std::nullopt, opening);
        while (!has_ended(game)) player_.make(game, player_.pick(game));
        return score(game);
    }

    /// Plays on from the fork, and compares it with the first game at the same turn.
    double gain_of(Fork& fork, const Opening& opening, CardId rated) {
        Player::Game& game = fork.game;
        const Flow& flow = game.state.flow;
        player_.begin_game();
        // A card may ask what the deck holds.
        if (fork.move && why_not(pool_, game.state, *fork.move)) fork.move = player_.pick(game);
        take_step(game, fork.move, opening);
        constexpr std::size_t never = SIZE_MAX;
        std::size_t last_turn = never;
        for (std::size_t turn = 0; !has_ended(game); player_.make(game, player_.pick(game))) {
            if (flow.stage != Stage::main || flow.turn == turn) continue;
            turn = flow.turn;
            if (is_at_work(pool_, game.state, rated)) {
                last_turn = never;
            } else if (last_turn == never) {
                last_turn = turn + turns_to_settle;
            } else if (turn >= last_turn) {
                break;
            }
        }
        return score(game) - (last_turn < chances_.size() ? chances_[last_turn] : result_.host_won);
    }

    [[nodiscard]] bool has_ended(const Player::Game& game) const {
        return player_.is_done(game) || stop_.stop_requested();
    }

    /// Counts the game too.
    double score(const Player::Game& game) {
        ++result_.games;
        result_.work += player_.work();
        return player_.chance_to_win(game, host_seat);
    }

    const Pool& pool_;
    Player& player_;
    const std::stop_token& stop_;
    std::vector<double> chances_;  ///< the host's in the first game, as each turn began
    DealResult result_;
};

}  // namespace

SwapResults play_swaps(const Pool& pool, const SwapTrial& trial, Player& player,
                       const std::stop_token& stop) {
    PairedGames games(pool, player, stop);
    const double host_won =
        games.with_swaps(opening_of(pool, trial.decks, RandomStream(trial.key)), trial.swaps)
            .host_won;
    return {host_won, std::move(games.gains)};
}

DealResult play_deal(const Pool& pool, const Lineup& lineup, Player& player, std::uint64_t seed,
                     std::uint64_t deal, const std::stop_token& stop) {
    // Unlike a sum, this gives neighbouring seeds no deals in common.
    RandomStream random(RandomKey::from_seed(seed * 0x9E3779B97F4A7C15U + deal, "rating"));
    const RandomStream dealing(random.next_key());
    std::array decks{lineup.hosts[deal % lineup.hosts.size()],
                     lineup.rivals[deal / lineup.hosts.size() % lineup.rivals.size()]};
    const Opening opening = opening_of(pool, decks, dealing);
    PairedGames games(pool, player, stop);
    Deck& host = decks[index_of(host_seat)];
    if (pool[lineup.card].type != CardType::hero) {
        std::vector<Swap> swaps;
        std::ranges::transform(comparable_cards(pool, host.cards, lineup.card, random),
                               std::back_inserter(swaps), [&](CardId card) {
                                   return Swap{card, lineup.card};
                               });
        return games.with_swaps(opening, swaps);
    }
    host.hero = random.pick(lineup.other_heroes);
    return games.with_heroes(opening_of(pool, decks, dealing), opening);
}

}  // namespace cardhall::duel::rating
