#include "engine/games/bigtwo/bot/search.hpp"

#include "engine/bots/shortlist.hpp"
#include "engine/games/bigtwo/bot/belief.hpp"
#include "engine/games/bigtwo/bot/world.hpp"

namespace cardhall::bigtwo {
namespace {

/// For one move. A rollout counts once for each seat at the table.
constexpr std::uint64_t rollout_hands = 50'000;
constexpr std::size_t most_moves_tried = 10;
/// What a turn saved adds to the chance to win, and for how many worlds that guess counts.
constexpr double chance_of_a_turn = 0.03;
constexpr double trust_in_policy = 30;

}  // namespace

BotDecision search_move(const View& view, std::span<const Action> actions, RandomStream& random,
                        const SearchBudget& budget, const std::optional<Comparing>& comparing) {
    Belief belief(view, random);
    World world(belief.guess(), view.options);
    std::vector<ShortlistedMove> shortlisted;
    for (std::size_t i = 0; i < actions.size(); ++i)
        shortlisted.push_back({i, world.cost_of(world.play_of(actions[i].cards))});
    std::ranges::stable_sort(shortlisted, {}, &ShortlistedMove::handicap);
    const standard::Circle& circle = view.board.circle;
    const bool goes_out =
        actions[shortlisted[0].action].cards == circle.seats[index_of(circle.active)].shown;
    // The move to compare joins the others, however poor it looks.
    const auto dropped = std::ranges::stable_partition(
        std::span(shortlisted)
            .subspan(goes_out ? 1 : std::min(shortlisted.size(), most_moves_tried)),
        [&](const ShortlistedMove& move) { return comparing && move.action == comparing->with; });
    shortlisted.resize(shortlisted.size() - dropped.size());

    const double least = shortlisted[0].handicap;
    std::vector<Play> plays;
    for (ShortlistedMove& move : shortlisted) {
        move.handicap = chance_of_a_turn * (move.handicap - least);
        plays.push_back(world.play_of(actions[move.action].cards));
    }
    const auto invent = [&] {
        belief.guess_again(random);
        world.redeal(belief.guess());
        return &world;
    };
    return Shortlist(shortlisted, trust_in_policy)
        .settle(budget, rollout_hands / circle.seats.size(), comparing, invent,
                [&](World* invented, std::size_t i) { return invented->chance_after(plays[i]); });
}

}  // namespace cardhall::bigtwo
