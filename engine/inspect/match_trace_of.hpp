#pragma once

#include <fmt/format.h>

#include <functional>
#include "engine/core/fields.hpp"
#include "engine/inspect/match_trace.hpp"
#include "engine/match/recording.hpp"
#include "engine/match/timeline.hpp"

namespace cardhall {

/// What a game is given to log one step from.
template <Game G>
struct StepFacts {
    const JournalHeader& header;
    const RecordedStep& record;
    const typename G::View& before;
    std::span<const typename G::Event> events;   ///< as the viewer was told them
    const typename G::Action* action = nullptr;  ///< null if it is not known, or is no move
    /// It gives the recorded events when it is run again, from `state` or, if that is null, from
    /// the header.
    bool can_rerun = false;
    const typename G::State* state = nullptr;
};

template <Game G>
struct StepAccount {
    /// How far the step had come at one entry.
    struct Reach {
        std::size_t events = 0;
        /// Adds what events do not tell, such as the running node. It may be empty.
        std::function<void(typename G::View&)> touch_up;
    };

    std::vector<LogEntry> entries;
    std::vector<Reach> reaches;  ///< one for each entry
};

/// The part of a trace that is the same for every game: following the recording, running it again,
/// and finding the view at an instant. A game derives from this, and supplies the words.
template <Game G>
class MatchTraceOf : public MatchTrace {
public:
    using State = typename G::State;
    using View = typename G::View;
    using Event = typename G::Event;
    using Action = typename G::Action;

    MatchTraceOf(const typename G::Rules& game_rules, const Recording& recording, Viewer seen_by,
                 WordingContext words)
        : rules(game_rules), viewer(seen_by), wording(std::move(words)), recording_(recording) {}

    std::size_t follow() final {
        const std::span<const RecordedStep> steps = recording_.steps();
        std::size_t standing = std::min(steps.size(), kept_.size());
        while (standing > 0 && kept_[standing - 1].led_to != steps[standing - 1].led_to())
            --standing;
        if (standing < kept_.size()) forget_from(standing);
        for (std::size_t i = standing; i < steps.size(); ++i) {
            const Result<> added = add(steps[i]);
            if (added) continue;
            trouble_ = wording.catalogue.say("study.unreadable",
                                             {{"cause", wording.catalogue.say(added.error())}});
            break;
        }
        return standing;
    }

    std::span<const LoggedStep> steps() const final { return log_; }
    std::string trouble() const final { return trouble_; }

    Snapshot snapshot(Instant at) const final {
        const std::optional<State> state = state_at(at);
        return describe(view_at(at), state ? &*state : nullptr);
    }

    std::optional<CardDetails> details(Instant at, const CardPlace& place) const final {
        const View view = view_at(at);
        const std::optional<State> state = state_at(at);
        const Snapshot all = describe(view, state ? &*state : nullptr);
        const CardRow* row = all.find(place);
        if (row == nullptr || row->id.empty()) return std::nullopt;
        return describe(*row, view, state ? &*state : nullptr);
    }

    Update update(Instant at) const final {
        // A table cannot be laid in the middle of the first deal.
        if (at.step == 0) at.entry = Instant::end;
        Update update{.decision = kept_.at(at.step).led_to,
                      .catching_up = true,
                      .view = to_json(view_at(at), rules)};
        const std::size_t next = at.entry == Instant::end ? at.step + 1 : at.step;
        update.to_act = next < log_.size() ? log_[next].seat : log_[at.step].seat;
        if (!update.to_act) update.to_act = Seat{};
        for (std::size_t i = 0; i <= at.step; ++i) {
            if (log_[i].turn + 1 < log_[at.step].turn) continue;
            const std::span<const Event> events =
                events_at({i, i < at.step ? Instant::end : at.entry});
            for (const Event& event : events) update.events.push_back(to_json(event, rules));
        }
        return update;
    }

    std::optional<Update> decision_after(std::size_t step) const final {
        if (step >= log_.size() || !log_[step].is_traced) return std::nullopt;
        const State state = timeline_->after(step);
        const std::optional<Seat> seat = G::to_act(rules, state);
        if (!seat || (!viewer.sees_all && viewer.seat != seat)) return std::nullopt;
        Update update{.decision = kept_[step].led_to,
                      .to_act = seat,
                      .view = to_json(G::view(rules, state, Viewer::at(*seat)), rules)};
        std::vector<Action> actions;
        G::legal(rules, state, actions);
        for (const Action& action : actions) update.actions.push_back(to_json(action, rules));
        return update;
    }

    Result<std::string> scenario(std::size_t step) const final {
        if (step >= log_.size() || !log_[step].is_traced)
            return fail(wording.catalogue.say("study.no_scenario"));
        if constexpr (HasScenarios<G>) {
            std::size_t from = step;
            while (from > 0 && !G::is_at_rest(timeline_->after(from))) --from;
            const auto inputs = std::span(timeline_->inputs()).subspan(from, step - from);
            const RawJson& position = recording_.header().position;
            if constexpr (requires { G::scenario(rules, position, inputs); }) {
                if (!G::is_at_rest(timeline_->after(from)))
                    return G::scenario(rules, position, inputs);
            }
            return G::scenario(rules, timeline_->after(from), inputs);
        }
        return fail(error_of("error.scenario.none_for_game"));
    }

protected:
    const typename G::Rules& rules;
    const Viewer viewer;
    const WordingContext wording;

private:
    struct Kept {
        DecisionId led_to{};
        std::vector<Event> events;
        std::vector<typename StepAccount<G>::Reach> reaches;
        View after;
    };

    /// The first entry, which stands for the whole step, needs its text only for an action.
    [[nodiscard]] virtual StepAccount<G> account_of(const StepFacts<G>& facts) const = 0;
    /// `state` is null where it is not known. It holds secrets, which the viewer may not be told.
    [[nodiscard]] virtual Snapshot describe(const View& view, const State* state) const = 0;
    [[nodiscard]] virtual CardDetails describe(const CardRow& card, const View& view,
                                               const State* state) const = 0;

    void forget_from(std::size_t step) {
        kept_.resize(step);
        log_.resize(step);
        if (step == 0) timeline_.reset();
        if (step > 0 && !log_.back().is_traced) return;
        if (timeline_) timeline_->keep(step - 1);
        trouble_.clear();
    }

    [[nodiscard]] std::span<const Event> events_at(Instant at) const {
        const Kept& step = kept_.at(at.step);
        const std::span<const Event> events = step.events;
        return at.entry < step.reaches.size() ? events.first(step.reaches[at.entry].events)
                                              : events;
    }

    [[nodiscard]] View view_at(Instant at) const {
        const Kept& step = kept_.at(at.step);
        if (at.entry >= step.reaches.size() || step.events.empty()) return step.after;
        View view = at.step == 0 ? View{.viewer = viewer} : kept_[at.step - 1].after;
        for (const Event& event : events_at(at)) G::follow(view, event);
        if (const auto& touch_up = step.reaches[at.entry].touch_up) touch_up(view);
        return view;
    }

    [[nodiscard]] std::optional<State> state_at(Instant at) const {
        if (!log_.at(at.step).is_traced || at.entry < log_[at.step].entries.size())
            return std::nullopt;
        return timeline_->after(at.step);
    }

    [[nodiscard]] Result<State> opening(std::vector<Event>& events) const {
        const JournalHeader& header = recording_.header();
        if (header.position != RawJson{}) return position_in<G>(rules, header.position);
        const auto entries = all_from_json<typename G::Entry>(header.entries, rules);
        if (!entries) return fail(entries.error());
        const auto is_refused = [&](const auto& entry) {
            return G::why_not_enter(rules, entry).has_value();
        };
        if (entries->size() < G::fewest_seats || entries->size() > G::most_seats ||
            std::ranges::any_of(*entries, is_refused))
            return fail(error_of("error.journal.undealt"));
        return G::start(rules, *entries, header.key, &events);
    }

    /// Adds the step to the timeline. Returns whether that gave the recorded events.
    bool rerun(const RecordedStep& step, const Action* action) {
        std::vector<Event> events;
        if (step.type == RecordType::start) {
            const Result<State> state = opening(events);
            if (!state) return false;
            timeline_.emplace(rules, *state);
        } else {
            if (action == nullptr && step.type == RecordType::action) return false;
            using Done = StepInput<Action>;
            const Done input = action      ? Done(*action)
                               : step.edit ? Done(*step.edit)
                                           : Done(Concession{step.seat.value_or(Seat{})});
            if (timeline_->add(input, &events)) return false;
        }
        return std::ranges::equal(events, step.events.all, {}, [&](const Event& event) {
            return to_json(G::seen_by(event, Viewer::all_seeing()), rules);
        });
    }

    [[nodiscard]] Result<View> view_after(const Kept& step, View before, bool is_traced) const {
        if (is_traced) return G::view(rules, timeline_->now(), viewer);
        if (const RawJson* recorded = recording_.view_of(kept_.size(), viewer))
            return from_json<View>(*recorded, rules);
        for (const Event& event : step.events) G::follow(before, event);
        return before;
    }

    [[nodiscard]] Result<> add(const RecordedStep& step) {
        auto events = all_from_json<Event>(step.events.to(viewer), rules);
        if (!events) return fail(events.error());
        const Result<Action> read = from_json<Action>(step.action, rules);
        const Action* action = read && step.type == RecordType::action ? &*read : nullptr;

        const bool may_rerun =
            !recording_.header().viewer && (log_.empty() || log_.back().is_traced);
        const std::optional<State> state =
            may_rerun && !log_.empty() ? std::optional(timeline_->now()) : std::nullopt;
        const bool is_traced = may_rerun && rerun(step, action);
        if (may_rerun && !is_traced)
            trouble_ =
                wording.catalogue.say("study.untraced", {{"turn", std::to_string(step.turn)}});

        const View before = kept_.empty() ? View{.viewer = viewer} : kept_.back().after;
        Kept kept{step.led_to(), std::move(*events)};
        Result<View> after = view_after(kept, before, is_traced);
        if (!after) return fail(after.error());
        kept.after = std::move(*after);
        StepAccount<G> account = account_of({recording_.header(), step, before, kept.events, action,
                                             is_traced, is_traced && state ? &*state : nullptr});
        title(account.entries.at(0), step);
        kept.reaches = std::move(account.reaches);
        kept_.push_back(std::move(kept));
        log_.push_back({step.seat, step.turn, step.at, is_traced, std::move(account.entries)});
        return {};
    }

    void title(LogEntry& move, const RecordedStep& step) const {
        move.kind = EntryKind::move;
        move.name = step.type == RecordType::action ? "move" : name_of(step.type);
        if (step.seat) move.source = wording.name(*step.seat);
        if (step.type != RecordType::action)
            move.text = wording.catalogue.name("study.step", step.type, {{"player", move.source}});
        if (const std::optional<Edit>& edit = step.edit) {
            move.parameters = fmt::format("{} {}{}", name_of(edit->kind), edit->card, edit->value);
            if (edit->kind > EditKind::remove) move.parameters += fmt::format(" {}", edit->number);
        }
    }

    const Recording& recording_;
    std::optional<Timeline<G>> timeline_;  ///< through the last traced step, at least
    std::vector<Kept> kept_;
    std::vector<LoggedStep> log_;  ///< one for each of `kept_`
    std::string trouble_;
};

}  // namespace cardhall
