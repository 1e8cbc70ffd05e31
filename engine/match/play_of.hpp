#pragma once

#include <memory>
#include <set>

#include "engine/core/fields.hpp"
#include "engine/core/game.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall {

/// Turns a game's typed values into JSON and back. Every event leaves through `G::seen_by` here.
template <Game G>
class PlayOf final : public Play {
public:
    using Events = std::vector<typename G::Event>;

    [[nodiscard]] static Opening start(std::shared_ptr<const typename G::Rules> rules,
                                       std::span<const typename G::Entry> entries,
                                       const RandomKey& key) {
        Events events;
        const typename G::State state = G::start(*rules, entries, key, &events);
        auto play = std::make_unique<PlayOf>(std::move(rules), state, entries.size());
        Step step = play->tell(events);
        return {std::move(play), std::move(step)};
    }

    PlayOf(std::shared_ptr<const typename G::Rules> rules, const typename G::State& state,
           std::size_t seats)
        : rules_(std::move(rules)), state_(state), seats_(seats) {}

    std::optional<Seat> to_act() const override { return G::to_act(*rules_, state_); }
    std::optional<Outcome> outcome() const override { return G::outcome(*rules_, state_); }
    int turn() const override { return G::turn(state_); }
    bool awaits_response() const override {
        if constexpr (requires { G::awaits_response(state_); }) return G::awaits_response(state_);
        return false;
    }
    RawJson view(Viewer viewer) const override {
        return to_json(G::view(*rules_, state_, viewer), *rules_);
    }

    std::vector<RawJson> legal() const override {
        std::vector<typename G::Action> actions;
        G::legal(*rules_, state_, actions);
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
        if (auto refusal = G::why_not(*rules_, state_, *action)) return tl::unexpected(*refusal);
        Events events;
        apply(*action, events);
        Step step = tell(events);
        step.action = to_json(*action, *rules_);
        return step;
    }

    Step concede(Seat seat) override {
        Events events;
        G::concede(*rules_, state_, seat, &events);
        earlier_.clear();
        return tell(events);
    }

    bool can_undo() const override { return !earlier_.empty(); }

    Step undo() override {
        state_ = earlier_.back();
        earlier_.pop_back();
        return tell({});
    }

private:
    void apply(const typename G::Action& action, Events& events) {
        if constexpr (HasUndo<G>) earlier_.push_back(state_);
        G::apply(*rules_, state_, action, &events);
        if constexpr (HasUndo<G>) {
            const bool acts_again = to_act() == G::to_act(*rules_, earlier_.back());
            if (!acts_again || !G::can_take_back(action, events)) earlier_.clear();
        }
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
    typename G::State state_;
    /// The state before each move that can still be taken back, oldest first.
    std::vector<typename G::State> earlier_;
    std::size_t seats_;
    std::set<std::string> introduced_;
};

}  // namespace cardhall
