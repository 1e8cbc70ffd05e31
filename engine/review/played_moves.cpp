#include "engine/review/played_moves.hpp"

#include "engine/match/replay.hpp"

namespace cardhall {

Result<std::vector<PlayedMove>> played_moves(const Recording& recording, const Ruleset& ruleset) {
    if (recording.header().viewer) return fail(error_of("error.review.one_viewer"));
    if (ruleset.leads_to_tournament()) return fail(error_of("error.review.no_winner"));
    const std::span<const RecordedStep> steps = recording.steps();
    std::vector<PlayedMove> moves;
    const auto look = [&](const Match& match, std::size_t step) {
        const std::optional<Seat> seat = match.to_act();
        if (!seat || step + 1 == steps.size() || steps[step + 1].type != RecordType::action) return;
        PlayedMove played{step, match.turn(), *seat, match.standing(Viewer::at(*seat))};
        std::vector<RawJson>& legal = played.update.actions;
        if (legal.size() < 2) return;
        const RawJson& action = steps[step + 1].action;
        auto found = std::ranges::find(legal, action);
        if (found == legal.end())
            found = std::ranges::find_if(
                legal, [&](const RawJson& one) { return say_the_same(one, action); });
        if (found == legal.end()) return;
        played.move = static_cast<std::size_t>(found - legal.begin());
        moves.push_back(std::move(played));
    };
    return branch(recording, steps.size(), ruleset,
                  {.players = recording.header().players, .look = look})
        .map([&](const Match&) { return std::move(moves); });
}

}  // namespace cardhall
