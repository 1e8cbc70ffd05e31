#pragma once

#include <functional>

#include "engine/core/quick_random.hpp"
#include "engine/games/duel/bot/policy.hpp"
#include "engine/games/duel/model/deck.hpp"
#include "tests/tools/training/positions.hpp"

namespace cardhall::test {

/// Plays games between networks, each of which makes the move that looks best to it.
class SelfPlay {
public:
    /// `rival` may be `network` itself.
    SelfPlay(const duel::Pool& pool, const duel::Network& network, const duel::Network& rival,
             RandomStream& random);

    enum class Opponent : std::uint8_t { itself, rival };

    /// Adds the game's positions, each with the chance that was found a few moves later:
    /// TD(lambda). With open hands that chance is the surer. Against the rival, it has the first
    /// deck.
    void learn_from_game(std::span<const duel::Deck> decks, Opponent opponent, duel::Sight judging,
                         Positions& positions);

    /// The first deck's points against the rival, from 0 to 1, in a game with no trial moves.
    /// `watch` is shown each position of a main phase.
    double play(std::span<const duel::Deck> decks, const RandomKey& key,
                const std::function<void(const duel::State&)>& watch = {});

private:
    duel::DeckContents tell_decks(const duel::State& start);
    duel::Action pick(duel::Policy& policy, const duel::State& state, std::size_t noise);

    const duel::Pool& pool_;
    RandomStream& keys_;
    QuickRandom random_;
    duel::Lookahead lookahead_;
    duel::Policy policy_;
    duel::Policy rival_;
    std::vector<duel::Action> moves_;
};

}  // namespace cardhall::test
