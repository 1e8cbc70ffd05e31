#pragma once

#include <bitset>
#include <memory>
#include <set>

#include "engine/core/fields.hpp"
#include "engine/match/ruleset.hpp"
#include "engine/match/timeline.hpp"

namespace cardhall {

/// Turns a game's typed values into JSON and back. Every event leaves through `G::seen_by` here.
template <Game G>
class PlayOf final : public Play {
public:
    using Events = std::vector<typename G::Event>;

    /// `events` are those that led to `state`.
    [[nodiscard]] static Opening start(std::shared_ptr<const typename G::Rules> rules,
                                       const typename G::State& state, std::size_t seats,
                                       const Events& events) {
        auto play = std::make_unique<PlayOf>(std::move(rules), state, seats);
        Step step = play->tell(events);
        return {std::move(play), std::move(step)};
    }

    PlayOf(std::shared_ptr<const typename G::Rules> rules, const typename G::State& state,
           std::size_t seats)
        : rules_(std::move(rules)), timeline_(*rules_, state), seats_(seats) {}

    std::optional<Seat> to_act() const override { return G::to_act(*rules_, state()); }
    std::optional<Outcome> outcome() const override { return G::outcome(*rules_, state()); }
    int turn() const override { return G::turn(state()); }
    bool awaits_response() const override {
        if constexpr (requires { G::awaits_response(state()); }) return G::awaits_response(state());
        return false;
    }

    RawJson view(Viewer viewer) const override {
        return to_json(G::view(*rules_, state(), viewer), *rules_);
    }

    std::vector<RawJson> legal() const override {
        std::vector<typename G::Action> actions;
        G::legal(*rules_, state(), actions);
        std::vector<RawJson> written;
        written.reserve(actions.size());
        for (const auto& action : actions) written.push_back(to_json(action, *rules_));
        return written;
    }

    tl::expected<Step, Message> act(const RawJson& json) override {
        const auto action = from_json<typename G::Action>(json, *rules_);
        if (!action) {
            return tl::unexpected(Message{"refusal.unreadable", {{"cause", action.error().text}}});
        }
        tl::expected<Step, Message> step = add(*action);
        if (step) step->action = to_json(*action, *rules_);
        return step;
    }

    Step concede(Seat seat) override { return add(Concession{seat}).value(); }
    tl::expected<Step, Message> edit(const Edit& edit) override { return add(edit); }

    bool can_undo() const override { return !stakes_.empty() && stakes_.back().is_free; }

    bool showed_hidden(Seat seat, std::size_t steps) const override {
        return std::ranges::any_of(std::span(stakes_).last(steps),
                                   [&](const Stake& one) { return one.showed[index_of(seat)]; });
    }

    void rewind(std::size_t steps) override {
        stakes_.resize(stakes_.size() - steps);
        timeline_.keep(stakes_.size());
    }

private:
    /// What taking one step back would mean.
    struct Stake {
        bool is_free = false;
        std::bitset<max_seats> showed;
    };

    [[nodiscard]] const typename G::State& state() const { return timeline_.now(); }

    tl::expected<Step, Message> add(const Deed<typename G::Action>& deed) {
        const std::optional<Seat> actor = to_act();
        Events events;
        if (auto refusal = timeline_.add(deed, &events)) return tl::unexpected(*refusal);
        Stake& stake = stakes_.emplace_back();
        if constexpr (HasUndo<G>) {
            const auto* action = std::get_if<typename G::Action>(&deed);
            stake.is_free = action && to_act() == actor && G::can_take_back(*action, events);
        }
        for (std::size_t i = 0; i < seats_; ++i) {
            stake.showed[i] = std::ranges::any_of(
                events, [&](const auto& event) { return G::shows_hidden(event, seat_at(i)); });
        }
        return tell(events);
    }

    std::vector<RawJson> tell(const Events& events, Viewer viewer) const {
        std::vector<RawJson> told;
        for (const auto& event : events) {
            if (const auto seen = G::seen_by(event, viewer))
                told.push_back(to_json(*seen, *rules_));
        }
        return told;
    }

    Step tell(const Events& events) {
        Step step;
        step.events.all = tell(events, Viewer::all_seeing());
        step.events.spectator = tell(events, Viewer::spectator());
        for (std::size_t i = 0; i < seats_; ++i) {
            step.events.seats.push_back(tell(events, Viewer::at(seat_at(i))));
        }
        // A game whose cards are data says which definitions an event depends on.
        if constexpr (requires { G::definitions_in(*rules_, events.front()); }) {
            for (const auto& event : events) {
                for (const auto& [id, definition] : G::definitions_in(*rules_, event)) {
                    if (introduced_.emplace(id).second) step.introduced.emplace(id, *definition);
                }
            }
        }
        return step;
    }

    std::shared_ptr<const typename G::Rules> rules_;
    Timeline<G> timeline_;
    std::vector<Stake> stakes_;  ///< one for each of the timeline's deeds
    std::size_t seats_;
    std::set<std::string> introduced_;
};

}  // namespace cardhall
