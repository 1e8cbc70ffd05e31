#include "engine/bots/bigtwo_search.hpp"

#include "engine/bots/bigtwo_hunch.hpp"
#include "engine/bots/bigtwo_world.hpp"
#include "engine/bots/shortlist.hpp"

namespace cardhall::bigtwo {
namespace {

/// For one move. A rehearsal counts once for each seat at the table.
constexpr std::uint64_t rehearsed_hands = 50'000;
constexpr std::size_t most_moves_tried = 10;
/// What a turn saved adds to the chance to win, and for how many worlds that guess counts.
constexpr double chance_of_a_turn = 0.03;
constexpr double trust_in_instinct = 30;

}  // namespace

Thought search_move(const View& view, std::span<const Action> actions, RandomStream& random,
                    const Allowance& allowance) {
    Effort effort(allowance, rehearsed_hands / view.board.circle.seats.size());
    Hunch hunch(view, random);
    World world(hunch.guess(), view.options);
    std::vector<Prospect> prospects;
    for (std::size_t i = 0; i < actions.size(); ++i)
        prospects.push_back({i, world.cost_of(world.play_of(actions[i].cards))});
    std::ranges::stable_sort(prospects, {}, &Prospect::handicap);
    const standard::Circle& circle = view.board.circle;
    const bool goes_out =
        actions[prospects[0].action].cards == circle.seats[index_of(circle.active)].shown;
    prospects.resize(goes_out ? 1 : std::min(prospects.size(), most_moves_tried));

    const double least = prospects[0].handicap;
    std::vector<Play> plays;
    for (Prospect& prospect : prospects) {
        prospect.handicap = chance_of_a_turn * (prospect.handicap - least);
        plays.push_back(world.play_of(actions[prospect.action].cards));
    }
    const auto invent = [&] {
        hunch.guess_again(random);
        world.redeal(hunch.guess());
        return &world;
    };
    return Shortlist(prospects, trust_in_instinct)
        .settle(effort, invent,
                [&](World* invented, std::size_t i) { return invented->chance_after(plays[i]); });
}

}  // namespace cardhall::bigtwo
