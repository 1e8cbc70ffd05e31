#include "engine/games/duel/view/plain_threat.hpp"

#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel {
namespace {

/// What is left to chance must go the same way in so many worlds.
constexpr int threat_worlds = 8;

View public_part(const View& view) {
    View seen{.viewer = Viewer::spectator(),
              .board = view.board,
              .flow = view.flow,
              .delayed = view.delayed,
              .history = view.history,
              .departed = view.departed};
    for (SideView& side : seen.board.sides) {
        for (const Zone zone : {Zone::hand, Zone::chain}) {
            for (CardView& card : side.row(zone)) card = card.seen_by(seen.viewer);
        }
        side.secrets.clear();
    }
    return seen;
}

bool loses_by_passing(const Pool& pool, State state) {
    const Seat seat = state.flow.to_act;
    for (int passes = 0; passes < 2 && state.flow.stage == Stage::response; ++passes)
        Duel::apply(pool, state, {ActionKind::pass}, nullptr);
    return state.flow.stage == Stage::over && state.flow.winner == other(seat);
}

}  // namespace

bool is_plainly_lethal(const Pool& pool, const View& view) {
    const View seen = public_part(view);
    if (seen.flow.stage != Stage::response || !can_be_sampled(seen)) return false;
    RandomStream random(RandomKey::from_seed(0, "threat"));
    for (int world = 0; world < threat_worlds; ++world) {
        if (!loses_by_passing(pool, sample(pool, seen, random))) return false;
    }
    return true;
}

}  // namespace cardhall::duel
