#include "engine/games/duel/state/evaluator.hpp"

#include "engine/games/duel/state/filters.hpp"
#include "engine/games/duel/state/history.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

int total_of(const Evaluator& evaluate, const Amount& amount) {
    if (amount.kind == AmountKind::count) return static_cast<int>(evaluate.count(*amount.cards));
    int total = 0;
    for (const CardRef& card : evaluate.select(*amount.cards)) {
        const Card* live = evaluate.state.find(card.handle);
        switch (amount.kind) {
            case AmountKind::cost_of: total += stat_of(evaluate, card, Stat::cost); break;
            case AmountKind::attack_of: total += stat_of(evaluate, card, Stat::attack); break;
            case AmountKind::health_of:
                total += std::max(stat_of(evaluate, card, Stat::health), 0);
                break;
            case AmountKind::counters_on:
                total += live != nullptr && live->zone != Zone::chain
                             ? counters_on(evaluate.pool, evaluate.state, *live, amount.counter)
                             : 0;
                break;
            default: total += live != nullptr ? live->damage : 0;
        }
    }
    return total;
}

Number resource_of(const Evaluator& evaluate, Who who, Number Resources::*resource) {
    int total = 0;
    for (const Seat seat : both_seats) {
        if (includes(who, evaluate.scope.you(), seat))
            total += evaluate.state[seat].resources.*resource;
    }
    return saturate(total);
}

}  // namespace

Number Evaluator::work_out(const Amount& amount) const {
    switch (amount.kind) {
        case AmountKind::number: return saturate(amount.number);
        case AmountKind::event_amount: return scope.trigger.amount;
        case AmountKind::excess_damage:
            return saturate(std::clamp<int>(-scope.trigger.subject.health, 0,
                                            std::max<int>(0, scope.trigger.amount)));
        case AmountKind::x: return scope.trigger.x;
        case AmountKind::history: return saturate(count_in_history(*this, amount));
        case AmountKind::mana_of: return resource_of(*this, amount.who, &Resources::mana);
        case AmountKind::max_mana_of: return resource_of(*this, amount.who, &Resources::max_mana);
        case AmountKind::armor_of: return resource_of(*this, amount.who, &Resources::armor);
        case AmountKind::remembered:
            return scope.remembered[static_cast<std::size_t>(amount.number)];
        case AmountKind::when:
            return this->amount(amount.operands[holds(amount.condition) ? 0 : 1]);
        case AmountKind::sum:
        case AmountKind::product: {
            const bool adds = amount.kind == AmountKind::sum;
            Number result = adds ? 0 : 1;
            for (const Part<Amount>& operand : amount.operands) {
                const int term = this->amount(operand);
                result = saturate(adds ? result + term : result * term);
            }
            return result;
        }
        default: return saturate(total_of(*this, amount));
    }
}

bool Evaluator::work_out(const Condition& condition) const {
    const auto part_holds = [this](const Part<Condition>& part) { return holds(part); };
    switch (condition.kind) {
        case ConditionKind::any: return count(*condition.cards) > 0;
        case ConditionKind::none: return count(*condition.cards) == 0;
        case ConditionKind::value:
            return bounds_of(*this, condition.range).hold(amount(condition.value));
        case ConditionKind::all: return std::ranges::all_of(condition.operands, part_holds);
        case ConditionKind::either: return std::ranges::any_of(condition.operands, part_holds);
        case ConditionKind::unless: return std::ranges::none_of(condition.operands, part_holds);
        case ConditionKind::turn: return includes(condition.who, scope.you(), state.flow.active);
        case ConditionKind::cause: return scope.trigger.cause == condition.cause;
        case ConditionKind::paid: return scope.trigger.paid_optional == condition.is_paid;
    }
    return false;
}

}  // namespace cardhall::duel
