#include "engine/games/duel/ruleset/gauntlet.hpp"

#include "engine/games/duel/ruleset/ruleset.hpp"

namespace cardhall::duel {

Gauntlet::Score Gauntlet::Standing::total() const {
    Score sum;
    for (const Score& score : against) sum = {sum.games + score.games, sum.wins + score.wins};
    return sum;
}

Gauntlet::Gauntlet(std::shared_ptr<const Library> library, Deck deck)
    : standing_{std::vector<Score>(library->starters.size())} {
    std::ranges::sort(deck.cards);
    thread_ = std::jthread([this, library = std::move(library), deck = std::move(deck)](
                               const std::stop_token& stop) { run(*library, deck, stop); });
}

Gauntlet::Standing Gauntlet::standing() const {
    const std::scoped_lock lock(mutex_);
    return standing_;
}

void Gauntlet::run(const Library& library, const Deck& deck, const std::stop_token& stop) {
    const SharedRuleset ruleset = make_ruleset(library);
    const std::size_t rivals = library.starters.size();
    for (std::size_t game = 0; game < games_against_each * rivals && !stop.stop_requested();
         ++game) {
        const Deck& rival = library.starters[game % rivals].deck;
        const Result<PlayoutResult> result = ruleset->play_out(
            {.bots = {BotLevel::normal, BotLevel::normal},
             .entries = {entry_for(*library.pool, deck), entry_for(*library.pool, rival)},
             .seed = game});
        const std::scoped_lock lock(mutex_);
        if (!result) {
            standing_.failure = result.error();
            break;
        }
        Score& score = standing_.against[game % rivals];
        ++score.games;
        if (std::ranges::count(result->outcome.winners, Seat{0}) > 0) ++score.wins;
    }
    const std::scoped_lock lock(mutex_);
    standing_.is_over = true;
}

}  // namespace cardhall::duel
