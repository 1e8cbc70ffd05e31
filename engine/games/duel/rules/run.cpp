#include "engine/games/duel/rules/run.hpp"

namespace cardhall::duel {

Run::Run(Referee& acting)
    : referee(acting),
      state(acting.state),
      frame(state.effect.frames.back()),
      scope(state.effect.scope),
      node(acting.pool[frame.node]),
      evaluate{acting.pool, state, scope},
      you(scope.you()) {}

std::size_t Run::count() const {
    return static_cast<std::size_t>(std::clamp<int>(evaluate.amount(node.count, 1), 0, max_deck));
}

FixedVector<Seat, 2> Run::seats() const {
    if (node.who == Who::both) return {you, other(you)};
    return {node.who == Who::you ? you : other(you)};
}

void Run::produce(const CardRef& card) {
    has_produced_ = true;
    if (card && !produced_.full()) produced_.push_back(card);
}

void Run::enter(NodeId next) {
    continues_ = next != NodeId::none;
    if (continues_) frame = {next};
}

void Run::run_body() {
    continues_ = true;
    frame.body_left = static_cast<std::uint8_t>(node.body.size());
}

void Run::ask(ChoiceKind kind, Seat seat) {
    continues_ = true;
    state.effect.choice = {kind, seat};
    state.flow.stage = Stage::choice;
    state.flow.to_act = seat;
    referee.tell(EventKind::asked, seat);
}

void Run::close() {
    // Once the effect is over, nothing asks what "it" is.
    if (!continues_ && state.effect.frames.size() == 1) return state.effect.frames.clear();
    if (!has_produced_ && node.target && !continues_) {
        has_produced_ = true;
        for (const CardRef& target : targets) produce(target);
    }
    if (has_produced_) scope.it.assign(produced_);
    if (!continues_) state.effect.frames.pop_back();
}

}  // namespace cardhall::duel
