#include "engine/games/duel/state/history.hpp"

#include "engine/games/duel/state/filters.hpp"

namespace cardhall::duel {
namespace {

HistoryLine line_for(const Pool& pool, Moment moment, const CardRef& card) {
    if (moment == Moment::drawn) return {moment, card.controller};
    const CardType type = pool[card.id].type;
    const bool is_face_down = type == CardType::secret && moment == Moment::played;
    return {moment, card.controller, type, is_face_down ? CardId::none : card.id};
}

bool is_counted(const Evaluator& evaluate, const Selector& filter, const HistoryLine& line) {
    if (line.card != CardId::none)
        return evaluate.passes(
            filter, ref_in(evaluate.pool, line.card, Zone::nowhere, line.seat, everyone));
    return filter.is_simple && filter.tribe == TribeId::none &&
           is_on_side(filter, line.seat, evaluate.scope.you()) &&
           (filter.types.empty() || filter.types.has(line.type));
}

}  // namespace

[[gnu::noinline]] bool add_to_history(const Pool& pool, State& state, Moment moment,
                                      const CardRef& card, int amount) {
    const HistoryLine blank = line_for(pool, moment, card);
    const auto is_kept = [&](Period period) {
        return pool.history_kept[index_of(period)][index_of(moment)].has(blank.type);
    };
    if (state.flow.stage == Stage::mulligan ||
        (!is_kept(Period::this_turn) && !is_kept(Period::this_game)))
        return true;
    HistoryLine* line = std::ranges::find_if(state.history, [&](const HistoryLine& old) {
        return old.card == blank.card && old.moment == moment && old.seat == blank.seat;
    });
    if (line == state.history.end()) {
        if (state.history.full()) return false;
        state.history.push_back(blank);
    }
    line->this_turn = saturate(line->this_turn + amount);
    if (is_kept(Period::this_game)) line->this_game = saturate(line->this_game + amount);
    return true;
}

void forget_last_turn(State& state) {
    state.history.erase_if([](HistoryLine& line) {
        line.this_turn = 0;
        return line.this_game == 0;
    });
}

int count_in_history(const Evaluator& evaluate, const Amount& amount) {
    int total = 0;
    for (const HistoryLine& line : evaluate.state.history) {
        if (line.moment == amount.moment && is_counted(evaluate, *amount.cards, line))
            total += amount.period == Period::this_turn ? line.this_turn : line.this_game;
    }
    const Trigger& trigger = evaluate.scope.trigger;
    const bool is_being_played = amount.moment == Moment::played &&
                                 trigger.ability != AbilityId::none &&
                                 evaluate.pool[trigger.ability].kind == AbilityKind::play &&
                                 trigger.self.handle != Handle::none;
    if (is_being_played && total > 0 &&
        is_counted(evaluate, *amount.cards, line_for(evaluate.pool, Moment::played, trigger.self)))
        --total;
    return total;
}

}  // namespace cardhall::duel
