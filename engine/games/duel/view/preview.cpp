#include "engine/games/duel/view/preview.hpp"

#include <algorithm>
#include <span>

#include "engine/games/duel/rules/legal.hpp"
#include "engine/games/duel/rules/progress.hpp"
#include "engine/games/duel/view/doubt_tracer.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel {
namespace {

/// They miss one of eight equally likely targets once in five thousand times.
constexpr int preview_worlds = 64;
/// Some milliseconds, which only extreme cards need.
constexpr int most_preview_work = 1'500'000;
constexpr int most_preview_moves = 100;

/// What an unknown secret would do is left to the mark of doubt.
View without_unknown_secrets(View view) {
    for (SideView& side : view.board.sides)
        std::erase_if(side.secrets, [](const CardView& card) { return card.id == CardId::none; });
    return view;
}

/// Plays one aim out in sampled worlds, within a limit on its work.
class AimTrials {
public:
    AimTrials(const Pool& pool, const View& view, const Aim& aim)
        : pool_(pool), view_(view), seen_(without_unknown_secrets(view)), aim_(aim) {}

    [[nodiscard]] State new_world() { return sample(pool_, seen_, random_); }
    [[nodiscard]] bool is_spent() const { return work_ > most_preview_work; }

    /// Returns how many of the `events` happen in every world, or nothing if all goes the same way.
    std::optional<std::size_t> trace(State& state, std::vector<Event>& events) {
        DoubtTracer tracer(pool_, view_, state, events);
        const bool is_finished = play(state, [&](const Action& move) {
            Narrator narrator(pool_, state, events);
            Referee referee(pool_, state, &narrator, &tracer);
            carry_out(referee, move);
            tracer.at_decision();
            return referee.meter.of_move();
        });
        if (!is_finished) tracer.doubt();
        return tracer.sure_events();
    }

    /// Returns false if the world is of no use.
    bool play(State& state) {
        return play(state, [&](const Action& move) {
            return apply_and_count(pool_, state, move, nullptr);
        });
    }

private:
    bool play(State& state, const auto& apply) {
        if (why_not(pool_, state, aim_.move)) return false;
        std::optional<Action> move = aim_.move;
        for (int made = 0; move && made < most_preview_moves && !is_spent(); ++made) {
            work_ += apply(*move).work;
            move = state.flow.stage == Stage::choice
                       ? any_answer(state)
                       : next_of_aim(pool_, state, view_.flow.to_act, aim_);
        }
        return !move;
    }

    Action any_answer(const State& state) {
        legal_actions(pool_, state, answers_);
        return random_.pick(answers_);
    }

    const Pool& pool_;
    const View& view_;
    View seen_;
    const Aim& aim_;
    RandomStream random_{RandomKey::from_seed(0, "preview")};
    std::vector<Action> answers_;
    int work_ = 0;
};

const Event* leaving_of(Handle card, std::span<const Event> events) {
    const auto found = std::ranges::find_if(events, [&](const Event& event) {
        return event.kind == EventKind::moved && event.was == card && event.card->handle != card;
    });
    return found == events.end() ? nullptr : &*found;
}

}  // namespace

Fate fate_in(const State& state, Handle card) {
    const Card* live = state.find(card);
    if (live == nullptr) return {.is_gone = true};
    const bool is_hero = live->zone == Zone::hero;
    if (is_hero && live->health() <= 0 && state.flow.stage == Stage::over) return {.is_gone = true};
    return {.controller = live->controller,
            .attack = live->now.attack,
            .health = saturate(live->health()),
            .armor = is_hero ? state[live->controller].resources.armor : Number{0},
            .has_shield = live->has(Keyword::shield),
            .is_frozen = state.is(*live, Mark::frozen)};
}

const CardPreview* Preview::find(Handle card) const {
    const auto found = std::ranges::find(cards, card, &CardPreview::card);
    return found == cards.end() ? nullptr : &*found;
}

std::optional<Action> next_of_aim(const Pool& pool, const State& state, Seat seat, const Aim& aim) {
    const Flow& flow = state.flow;
    if (flow.stage == Stage::response && !state.chain.empty()) return Action{ActionKind::pass};
    if (!aim.is_all_out || flow.stage != Stage::main || flow.to_act != seat) return std::nullopt;
    std::vector<Action> moves;
    legal_actions(pool, state, moves);
    const auto next = std::ranges::find_if(moves, [&](const Action& move) {
        return move.kind == ActionKind::attack && move.targets == aim.move.targets;
    });
    return next == moves.end() ? std::nullopt : std::optional(*next);
}

Preview preview_of(const Pool& pool, const View& view, const Aim& aim) {
    if (!can_be_sampled(view)) return {};
    AimTrials trials(pool, view, aim);
    const State start = trials.new_world();
    State end = start;
    std::vector<Event> events;
    const std::optional<std::size_t> sure_events = trials.trace(end, events);

    Preview preview{.is_sure = !sure_events};
    start.for_each_card([&](const Card& card) {
        if (!in_play.has(card.zone) || card.zone == Zone::secrets) return;
        const Event* leaving = leaving_of(card.handle, events);
        const bool is_sure =
            !sure_events || (leaving != nullptr && leaving < events.data() + *sure_events);
        const Fate after = fate_in(end, card.handle);
        preview.cards.push_back(
            {card.handle, is_sure ? Certainty::sure : Certainty::likely,
             fate_in(start, card.handle), after,
             after.is_gone && (leaving == nullptr || leaving->moment == Moment::destroyed)});
    });
    for (int world = 1; sure_events && world < preview_worlds && !trials.is_spent(); ++world) {
        State state = trials.new_world();
        if (!trials.play(state)) continue;
        for (CardPreview& one : preview.cards) {
            if (one.after != fate_in(state, one.card))
                one = {one.card, Certainty::unknown, one.before, one.before};
        }
    }
    std::erase_if(preview.cards, [](const CardPreview& one) {
        return one.certainty != Certainty::unknown && one.after == one.before;
    });
    return preview;
}

}  // namespace cardhall::duel
