#include "tests/engine/games/bigtwo/fixtures.hpp"

#include "engine/core/system.hpp"
#include "engine/games/bigtwo/narration.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::bigtwo {

CardSet cards_of(std::string_view text) {
    CardSet cards;
    for (std::size_t i = 0; i < text.size(); i += 3)
        cards.push_back(Card::from_text(text.substr(i, 2)).value());
    return cards;
}

Action move_of(std::string_view text) {
    return text == "pass" ? Action{Move::pass} : Action{Move::play, cards_of(text)};
}

/// Everyone knows where the opening card is, and that no lower card was dealt.
State twin_of(const Rules& rules, State state, Viewer viewer, RandomStream& random) {
    const standard::RankRule rule = rules.options.rank_rule();
    std::vector<CardSet*> hidden{&state.aside};
    for (std::size_t i = 0; i < state.players.size(); ++i) {
        if (viewer.seat != seat_at(i)) hidden.push_back(&state.players[i].hand);
    }
    std::vector<CardSet*> places;
    std::vector<Card> unseen;
    for (CardSet* place : hidden) {
        for (const Card card : CardSet(*place)) {
            if (rule.height(card) <= rule.height(state.lowest)) continue;
            *place -= CardSet{card};
            places.push_back(place);
            unseen.push_back(card);
        }
    }
    random.shuffle(unseen);
    for (std::size_t i = 0; i < unseen.size(); ++i) places[i]->push_back(unseen[i]);
    state.random = RandomStream(random.next_key());
    return state;
}

Sitting::Sitting(std::initializer_list<std::string_view> hands, const Options& options)
    : rules{options} {
    for (const std::string_view hand : hands) {
        for (const Card card : cards_of(hand)) rules.preset.push_back(card);
    }
    start(hands.size(), 1);
    for (std::size_t i = 0; i < hands.size(); ++i)
        EXPECT_EQ(state.players[i].hand, cards_of(hands.begin()[i])) << "seat " << i;
}

Sitting::Sitting(std::size_t seats, std::uint64_t seed, const Options& options) : rules{options} {
    start(seats, seed);
}

void Sitting::start(std::size_t seats, std::uint64_t seed) {
    state = BigTwo::start(rules, std::vector<standard::NoEntry>(seats),
                          RandomKey::from_seed(seed, "match"), &events);
}

void Sitting::make(std::initializer_list<std::string_view> moves) {
    for (const std::string_view move : moves) {
        ASSERT_EQ(refusal(move), "") << move;
        make(move_of(move));
    }
}

void Sitting::make(const Action& action) {
    BigTwo::apply(rules, state, action, &events);
    const Result<> sound = BigTwo::check(rules, state);
    EXPECT_TRUE(sound) << in_english(sound.error());
}

void Sitting::concede(std::size_t seat) {
    BigTwo::concede(rules, state, seat_at(seat), &events);
    const Result<> sound = BigTwo::check(rules, state);
    EXPECT_TRUE(sound) << in_english(sound.error());
}

std::vector<Action> Sitting::legal() const {
    std::vector<Action> actions;
    BigTwo::legal(rules, state, actions);
    return actions;
}

std::string Sitting::refusal(std::string_view move) const {
    const Action action = move_of(move);
    const std::optional<Message> reason = BigTwo::why_not(rules, state, action);
    EXPECT_EQ(why_not(active_view(), action), reason) << move;
    EXPECT_EQ(std::ranges::count(legal(), action), reason ? 0 : 1) << move;
    return reason ? catalogue_of(Language::english).say(*reason) : "";
}

std::vector<std::string> Sitting::last_told(std::size_t count) const {
    const WordingContext wording{catalogue_of(Language::english), {"Ana", "Bo", "Cy", "Di"}};
    std::vector<std::string> sentences;
    for (const Event& event : std::span(events).last(count))
        sentences.push_back(
            event_text(BigTwo::seen_by(event, Viewer::spectator()).value(), wording));
    return sentences;
}

}  // namespace cardhall::bigtwo
