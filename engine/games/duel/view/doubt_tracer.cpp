#include "engine/games/duel/view/doubt_tracer.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

constexpr Moments moments_out_of_sight{Moment::created,   Moment::drawn,  Moment::added_to_hand,
                                       Moment::discarded, Moment::exiled, Moment::returned_to_deck};

bool makes_random_card_in_hand(const Node& node) {
    return node.from && node.to == Destination::hand &&
           std::ranges::count(node.type->params, "to", &Param::name) > 0;
}

bool has_face_down_secret(const View& view) {
    const auto is_face_down = [](const CardView& card) { return card.id == CardId::none; };
    return std::ranges::any_of(view.board.sides, [&](const SideView& side) {
        return std::ranges::any_of(side.secrets, is_face_down) ||
               std::ranges::any_of(side.chain, is_face_down);
    });
}

}  // namespace

DoubtTracer::DoubtTracer(const Pool& pool, const View& view, const State& state,
                         const std::vector<Event>& events)
    : pool_(pool),
      view_(view),
      state_(state),
      events_(events),
      seat_(view.flow.to_act),
      draws_seen_(state.random.draws()) {
    if (has_face_down_secret(view)) doubt();
    if (pool.has_hidden_triggers && state[other(seat_)].count(Zone::hand) > 0) doubt();
    examine_silent_abilities();
}

void DoubtTracer::doubt() {
    if (!doubt_from_) doubt_from_ = events_seen_;
}

void DoubtTracer::at_decision() {
    go_on();
    if (state_.flow.stage == Stage::choice && !makes_card_in_hand_) doubt();
}

void DoubtTracer::go_on() {
    examine_silent_abilities();
    catch_up();
    // A card that has just moved may be one that they read.
    if (has_unknown_moved_) examine_silent_abilities();
}

void DoubtTracer::check(const Evaluator& evaluate, bool) {
    examine(evaluate.scope.trigger);
}

void DoubtTracer::visit(const Run& run) {
    go_on();
    makes_card_in_hand_ = makes_random_card_in_hand(run.node);
    if (reads_of(run.you).in(run.node)) doubt();
}

void DoubtTracer::examine(const Trigger& trigger) {
    catch_up();
    const Ability& ability = pool_[trigger.ability];
    // A view leaves out the card that a delayed ability keeps, if that card is hidden.
    const bool may_keep_unknown = ability.kind == AbilityKind::delayed && !trigger.subject;
    if (may_keep_unknown || reads_of(trigger.self.controller).in(ability)) doubt();
}

void DoubtTracer::examine_silent_abilities() {
    if (doubt_from_) return;
    state_.for_each_card([&](const Card& card) {
        if (!knows(view_.viewer, card.known)) return;
        for_each_ability(pool_, state_, card, [&](AbilityId id) {
            const Ability& ability = pool_[id];
            const bool is_at_work = in_play.has(card.zone) ? ability.kind == AbilityKind::aura ||
                                                                 ability.kind == AbilityKind::before
                                                           : ability.prices_own_card();
            if (is_at_work && reads_of(card.controller).in(ability)) doubt();
        });
    });
    for (const Link& link : state_.chain) {
        if (reads_of(link.source.controller).in(pool_[link.ability])) doubt();
    }
}

void DoubtTracer::catch_up() {
    if (doubt_from_) return;
    const bool has_drawn =
        std::exchange(draws_seen_, state_.random.draws()) != state_.random.draws();
    if (has_drawn && !makes_card_in_hand_) doubt();
    for (const Event& event : std::span(events_).subspan(events_seen_)) {
        if (event.kind == EventKind::cut) doubt();
        if (event.kind == EventKind::moved) follow_move(event);
    }
    events_seen_ = events_.size();
}

void DoubtTracer::follow_move(const Event& event) {
    const bool is_unknown = event.from == Zone::deck ||
                            (event.from == Zone::hand && event.seat != seat_) ||
                            (event.from == Zone::nowhere && makes_card_in_hand_);
    if (!is_unknown) return;
    has_unknown_moved_ = true;
    if (in_play.has(event.card->zone) || may_be_answered(event)) doubt();
}

bool DoubtTracer::may_be_answered(const Event& event) const {
    for (const Moment moment : moments_out_of_sight) {
        const auto is_for_it = [&](const Delayed& delayed) {
            return pool_[delayed.ability].moment == moment;
        };
        if (!state_.masks.listeners[moment].empty() || state_.masks.buried.has(moment) ||
            std::ranges::any_of(view_.delayed, is_for_it) ||
            std::ranges::any_of(state_.delayed, is_for_it))
            return true;
    }
    Moments moments;
    if (event.moment) moments.add(*event.moment);
    if (event.card->zone == Zone::hand) moments.add(Moment::added_to_hand);
    const auto answers = [&](const Definition& card) {
        return !(card.awaits_own & moments).empty() ||
               (event.card->zone == Zone::hand
                    ? !(card.awaits_in_hand - phase_moments).empty()
                    : !(card.awaits_in_graveyard - phase_moments).empty());
    };
    if (event.from != Zone::deck || event.seat != seat_)
        return std::ranges::any_of(pool_.cards, answers);
    return std::ranges::any_of(view_.decks[index_of(seat_)].contents,
                               [&](CardId card) { return answers(pool_[card]); });
}

}  // namespace cardhall::duel
