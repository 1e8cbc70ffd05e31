#include "tests/rig/staged_authority.hpp"

#include <stdexcept>

namespace cardhall::test {

StagedAuthority::StagedAuthority(const std::shared_ptr<const duel::Pool>& pool,
                                 const duel::State& state)
    : pool_(pool), play_(pool, state, 2) {
    notices_.emplace_back(Roster{{{"Ana", {}, Presence::here}, {"Bo", {}, Presence::here}}});
    notices_.emplace_back(Started{{.number = 1}, {"duel"}, Viewer::at(Seat{0})});
    tell({.events = {.seats = {{}, {}}}}, true);
}

void StagedAuthority::tell(const Step& step, bool catching_up) {
    notices_.emplace_back(
        Update{.decision = static_cast<DecisionId>(++decision_),
               .to_act = play_.to_act(),
               .catching_up = catching_up,
               .events = step.events.seats[0],
               .view = play_.view(Viewer::at(Seat{0})),
               .actions = play_.to_act() == Seat{0} ? play_.legal(Seat{0}) : std::vector<RawJson>(),
               .outcome = play_.outcome()});
}

void StagedAuthority::submit(const Intent& intent) {
    if (intent.decision != static_cast<DecisionId>(decision_))
        throw std::logic_error("a stale intent was sent");
    received.push_back(from_json<duel::Action>(intent.action, *pool_).value());
    if (!holds_answers) answer();
}

void StagedAuthority::answer() {
    act(received.back());
}

void StagedAuthority::refuse(const std::string& key) {
    notices_.emplace_back(Refused{static_cast<DecisionId>(decision_), {key}});
}

void StagedAuthority::act(const duel::Action& action) {
    tell(play_.act(*play_.to_act(), to_json(action, *pool_)).value());
    if (other_seat_passes && play_.to_act() == Seat{1} &&
        view(Seat{1}).flow.stage == duel::Stage::response) {
        act({duel::ActionKind::pass});
    }
}

duel::View StagedAuthority::view(Seat seat) const {
    return from_json<duel::View>(play_.view(Viewer::at(seat)), *pool_).value();
}

}  // namespace cardhall::test
