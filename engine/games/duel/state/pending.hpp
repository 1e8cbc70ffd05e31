#pragma once

// Work that waits in the state: links, triggers, and the effect that is running. Views show the
// same types, less what the viewer may not know.

#include <array>

#include "engine/core/fixed_vector.hpp"
#include "engine/games/duel/state/card.hpp"

namespace cardhall::duel {

using Targets = std::array<Handle, max_targets>;

struct Link {
    Handle handle{};  ///< its card's, for a played card
    LinkKind kind = LinkKind::card;
    std::uint8_t place = 0;
    AbilityId ability{};
    CardRef source;  ///< its controller is the link's
    Targets targets{};
    Handle weapon{};  ///< that a hero attacks with
    /// The link no longer minds which side its first target is on, as long as that stays the same.
    std::optional<Seat> redirected_to;
    std::uint8_t x = 0;
    bool paid_optional = false;

    bool operator==(const Link&) const = default;
    static void fields(auto&& field) {
        field("handle", &Link::handle);
        field("kind", &Link::kind);
        field("place", &Link::place);
        field("ability", &Link::ability);
        field("source", &Link::source);
        field("targets", &Link::targets);
        field("weapon", &Link::weapon);
        field("redirected_to", &Link::redirected_to);
        field("x", &Link::x);
        field("paid_optional", &Link::paid_optional);
    }
};

/// The place of a creature or relic that has left no gap on the battlefield.
inline constexpr std::uint8_t no_place = UINT8_MAX;

/// An ability that is due to run, with the event that it answers.
struct Trigger {
    AbilityId ability{};
    CardRef self;
    CardRef subject;
    Handle source{};
    Number amount = 0;
    Cause cause = Cause::rules;
    std::uint8_t event = 0;  ///< the same for the triggers of one event
    std::uint8_t place = 0;  ///< where `self` last stood on the battlefield
    // What was paid for a card or an ability, and the targets of a spell that an effect casts.
    std::uint8_t x = 0;
    bool paid_optional = false;
    Targets targets{};
    Keywords keywords;  ///< that `self` had when it left play

    bool operator==(const Trigger&) const = default;
    static void fields(auto&& field) {
        field("ability", &Trigger::ability);
        field("self", &Trigger::self);
        field("subject", &Trigger::subject);
        field("source", &Trigger::source);
        field("amount", &Trigger::amount);
        field("cause", &Trigger::cause);
        field("event", &Trigger::event);
        field("place", &Trigger::place);
        field("x", &Trigger::x);
        field("paid_optional", &Trigger::paid_optional);
        field("targets", &Trigger::targets);
        field("keywords", &Trigger::keywords);
    }
};

struct Delayed {
    AbilityId ability{};
    CardRef self;
    CardRef kept;  ///< what "it" meant when the delay was set

    bool operator==(const Delayed&) const = default;
    static void fields(auto&& field) {
        field("ability", &Delayed::ability);
        field("self", &Delayed::self);
        field("kept", &Delayed::kept);
    }
};

/// How often a moment has come to one seat's cards of one name; for damage and healing, how much.
struct HistoryLine {
    Moment moment = Moment::played;
    Seat seat{};
    CardType type = CardType::spell;  ///< says nothing of a card that was drawn
    CardId card{};                    ///< `none` if it was face down
    Number this_turn = 0;
    Number this_game = 0;  ///< 0 unless some card asks for it

    bool operator==(const HistoryLine&) const = default;
    static void fields(auto&& field) {
        field("moment", &HistoryLine::moment);
        field("seat", &HistoryLine::seat);
        field("type", &HistoryLine::type);
        field("card", &HistoryLine::card);
        field("this_turn", &HistoryLine::this_turn);
        field("this_game", &HistoryLine::this_game);
    }
};

/// One node in progress.
struct Frame {
    NodeId node{};
    std::uint8_t step = 0;       ///< how far the node has got, by its own count
    std::uint8_t body_left = 0;  ///< nodes of its body that are still to run
    bool has_target = false;     ///< its target is picked
    Number left = 0;             ///< repeats or picks to go
    Handle each{};  ///< the card of a loop, or the first target of a spell that is being cast

    bool operator==(const Frame&) const = default;
    static void fields(auto&& field) {
        field("node", &Frame::node);
        field("step", &Frame::step);
        field("body_left", &Frame::body_left);
        field("has_target", &Frame::has_target);
        field("left", &Frame::left);
        field("each", &Frame::each);
    }
};

/// What expressions can refer to.
struct Scope {
    Trigger trigger;
    Targets targets{};
    FixedVector<CardRef, 16> it;  ///< the cards that the last action touched or made
    FixedVector<CardRef, max_picks> chosen;
    std::array<Number, max_remembered> remembered{};
    Handle each{};

    [[nodiscard]] Seat you() const { return trigger.self.controller; }

    bool operator==(const Scope&) const = default;
    static void fields(auto&& field) {
        field("trigger", &Scope::trigger);
        field("targets", &Scope::targets);
        field("it", &Scope::it);
        field("chosen", &Scope::chosen);
        field("remembered", &Scope::remembered);
        field("each", &Scope::each);
    }
};

/// Braces would clear all of a scope's unused room, which takes longer than most of its uses.
[[nodiscard]] inline Scope scope_of(const Trigger& trigger, const Targets& targets = {}) {
    Scope scope;
    scope.trigger = trigger;
    scope.targets = targets;
    return scope;
}

/// `cards` picks among a selector's cards, `offer` among new ones, `order` the next card from the
/// top of a deck, `branch` one of several effects; `may` is yes or no; `aim` is a
/// target for the spell that is being cast.
NAMED_ENUM(ChoiceKind, cards, offer, order, branch, may, aim);

/// The question that the top frame waits on. Its options follow from the node and the state.
struct Choice {
    ChoiceKind kind = ChoiceKind::cards;
    Seat seat{};

    bool operator==(const Choice&) const = default;
    static void fields(auto&& field) {
        field("kind", &Choice::kind);
        field("seat", &Choice::seat);
    }
};

/// `for_each` nests at most twice, and has room for every card in play or in a hand.
inline constexpr std::size_t max_loop_depth = 2;
using LoopCards = FixedVector<Handle, 48>;

/// The lowest and highest cost, attack and health among the options of a choice among cards. A
/// filter's bounds can depend on cards that the chooser cannot see, so while the question is open
/// these stand in for them. Views leave them out, since they follow from the options.
struct OptionSpread {
    std::array<Number, 3> least{max_number, max_number, max_number};
    std::array<Number, 3> most{-max_number, -max_number, -max_number};

    [[nodiscard]] bool is_known() const { return least[0] <= most[0]; }
    bool operator==(const OptionSpread&) const = default;
};

/// The one effect that is running, if it has frames.
struct Effect {
    Scope scope;
    FixedVector<Frame, max_effect_depth + 1> frames;
    FixedVector<LoopCards, max_loop_depth> loops;  ///< the cards still to visit, last first
    FixedVector<CardId, max_offered> offered;      ///< or the spell that is being cast
    std::optional<Choice> choice;
    OptionSpread spread;

    [[nodiscard]] bool running() const { return !frames.empty(); }

    bool operator==(const Effect&) const = default;
    static void fields(auto&& field) {
        field("scope", &Effect::scope);
        field("frames", &Effect::frames);
        field("loops", &Effect::loops);
        field("offered", &Effect::offered);
        field("choice", &Effect::choice);
    }
};

}  // namespace cardhall::duel
