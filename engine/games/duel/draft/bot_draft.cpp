#include "engine/games/duel/draft/bot_draft.hpp"

#include "engine/games/duel/draft/building.hpp"
#include "engine/games/duel/draft/picking.hpp"

namespace cardhall::duel::draft {

View bot_draft(const Supply& supply, const Ratings& ratings, std::span<const BotLevel> bots,
               std::uint64_t seed) {
    State state = Draft::start(supply, std::vector<Entry>(bots.size()),
                               RandomKey::from_seed(seed, "match"), nullptr);
    RandomStream random(RandomKey::from_seed(seed, "bots"));
    while (const std::optional<Seat> seat = Draft::to_act(supply, state)) {
        const Drafter& own = state.seats[index_of(*seat)];
        const BotLevel level = bots[index_of(*seat)];
        Action action{*seat};
        if (state.stage == Stage::building)
            action.deck = suggested_deck(supply, ratings, own.pool);
        else if (level == BotLevel::random)
            action.card = random.pick(own.booster);
        else
            action.card =
                own.booster[pick_for(level, supply, ratings, own.pool, own.booster, random)];
        Draft::apply(supply, state, action, nullptr);
    }
    return Draft::view(supply, state, Viewer::all_seeing());
}

}  // namespace cardhall::duel::draft
