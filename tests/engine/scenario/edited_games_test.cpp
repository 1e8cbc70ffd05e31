// Seeded games of random moves and random edits: what must hold after each, and of its export.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/games/bigtwo/narration.hpp"
#include "engine/games/duel/text/narration.hpp"
#include "engine/games/rummy/narration.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/random_pack.hpp"
#include "tests/engine/scenario/random_edits.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

/// CARDHALL_EDITED_GAMES multiplies the number of games, for a longer search by hand.
std::uint64_t edited_games(std::uint64_t usual) {
    const char* times = std::getenv("CARDHALL_EDITED_GAMES");
    return times == nullptr ? usual : usual * std::stoull(times);
}

std::vector<std::string> cards_named_by(const duel::Pool& pool, const duel::Event& event) {
    if (!event.card || event.card->id == duel::CardId::none) return {};
    return {pool[event.card->id].id};
}

std::vector<std::string> cards_named_by(const auto&, const auto& event) {
    std::vector<std::string> names;
    for (const standard::Card card : event.cards) names.push_back(card.to_text());
    return names;
}

template <Game G>
class EditedGame {
public:
    using State = typename G::State;
    using Action = typename G::Action;
    using Events = std::vector<typename G::Event>;

    EditedGame(const typename G::Rules& rules, std::span<const typename G::Entry> entries,
               RandomStream& random)
        : rules_(rules), random_(random), seats_(entries.size()) {
        for (std::size_t i = 0; i < seats_; ++i) viewers_.push_back(Viewer::at(seat_at(i)));
        viewers_.insert(viewers_.end(), {Viewer::spectator(), Viewer::all_seeing()});
        boards_.resize(viewers_.size());
        Events events;
        rest_ = state_ = G::start(rules, entries, random.next_key(), &events);
        expect_followed(events);
    }

    /// Exports are dear, so only some moments get one: the first of each kind, and most of those in
    /// the middle of a move.
    void play(int most_inputs, std::map<std::string, int>& met) {
        for (int i = 0; i < most_inputs && G::to_act(rules_, state_); ++i) {
            const StepInput<Action> input = pick_input();
            const auto* edit = std::get_if<Edit>(&input);
            SCOPED_TRACE(fmt::format("deed {} {}", i, edit ? to_json(*edit).text : ""));
            const State before = state_;
            Events events;
            if (const auto refusal = attempt<G>(rules_, state_, input, &events)) {
                for (const Language language : test::both_languages)
                    ASSERT_TRUE(is_worded(catalogue_of(language).say(*refusal)));
                continue;
            }
            if (edit != nullptr) ++met[std::string(name_of(edit->kind))];
            expect_sound();
            expect_followed(events);
            if (edit != nullptr) expect_told_fairly(events, before);
            since_.push_back(input);
            if (G::is_at_rest(state_)) {
                rest_ = state_;
                since_.clear();
            }
            int& exports = met[kind_of_moment()];
            if (random_.below(since_.empty() ? 16 : 4) == 0 || !G::to_act(rules_, state_) ||
                exports == 0) {
                expect_exported();
                ++exports;
            }
            if (testing::Test::HasFailure()) return;
        }
    }

private:
    [[nodiscard]] std::string kind_of_moment() const {
        if constexpr (std::same_as<G, duel::Duel>) return std::string(name_of(state_.flow.stage));
        return G::to_act(rules_, state_) ? "main" : "over";
    }

    [[nodiscard]] std::vector<Action> legal(const State& state) const {
        std::vector<Action> actions;
        G::legal(rules_, state, actions);
        return actions;
    }

    [[nodiscard]] std::string text(const auto& value) const { return to_json(value, rules_).text; }

    [[nodiscard]] StepInput<Action> pick_input() {
        if (random_.below(400) == 0) return Concession{*G::to_act(rules_, state_)};
        if (random_.below(2) == 0) return random_edit(rules_, random_);
        return random_.pick(legal(state_));
    }

    /// A bot thinks in a sample of its view, so that must be sound too.
    void expect_sound() {
        const Result<> sound = G::check(rules_, state_);
        ASSERT_TRUE(sound) << in_english(sound.error());
        const std::optional<Seat> seat = G::to_act(rules_, state_);
        if (!seat) return;
        ASSERT_FALSE(legal(state_).empty());
        const Result<> sampled = G::check(
            rules_, G::sample(rules_, G::view(rules_, state_, Viewer::at(*seat)), random_));
        ASSERT_TRUE(sampled) << "a sample: " << in_english(sampled.error());
    }

    void expect_followed(const Events& events) {
        for (std::size_t i = 0; i < viewers_.size(); ++i) {
            for (const auto& event : events) {
                if (const auto seen = G::seen_by(event, viewers_[i])) boards_[i].advance(*seen);
            }
            const auto board = G::view(rules_, state_, viewers_[i]).board;
            if (board != boards_[i])
                FAIL() << "viewer " << i << is_same_text(text(boards_[i]), text(board)).message();
        }
    }

    /// An edit names to a viewer only cards that its view showed before, or shows now.
    void expect_told_fairly(const Events& events, const State& before) const {
        const Viewer viewer = viewers_[random_.below(seats_ + 1)];
        const std::string known =
            text(G::view(rules_, before, viewer)) + text(G::view(rules_, state_, viewer));
        const WordingContext wording{catalogue_of(random_.pick(test::both_languages))};
        for (const auto& event : events) {
            const auto seen = G::seen_by(event, viewer);
            if (!seen) continue;
            for (const std::string& card : cards_named_by(rules_, *seen))
                EXPECT_THAT(known, testing::HasSubstr('"' + card + '"'));
            if constexpr (std::same_as<G, duel::Duel>) {
                EXPECT_TRUE(is_worded(event_text(rules_, *seen, wording)));
            } else {
                EXPECT_TRUE(is_worded(event_text(*seen, wording)));
            }
        }
    }

    void expect_exported() {
        const Result<std::string> file = G::scenario(rules_, rest_, since_);
        ASSERT_TRUE(file) << in_english(file.error());
        Result<State> opened = G::position(rules_, RawJson{*file});
        ASSERT_TRUE(opened) << in_english(opened.error()) << '\n' << *file;
        ASSERT_TRUE(opened->random == state_.random) << *file;
        State original = state_;
        for (int moves = 0; moves < 8; ++moves) {
            for (const Viewer viewer :
                 moves == 0 ? std::span(viewers_) : std::span(viewers_).last(1)) {
                const auto was = G::view(rules_, original, viewer);
                const auto is = G::view(rules_, *opened, viewer);
                if (was != is) FAIL() << is_same_text(text(was), text(is)).message() << *file;
            }
            if (!G::to_act(rules_, original)) return;
            const std::vector<Action> actions = legal(original);
            ASSERT_TRUE(actions == legal(*opened)) << *file;
            const Action action = random_.pick(actions);
            std::array<Events, 2> events;
            G::apply(rules_, original, action, events.data());
            G::apply(rules_, *opened, action, &events[1]);
            ASSERT_TRUE(events[0] == events[1]) << *file;
        }
    }

    const typename G::Rules& rules_;
    RandomStream& random_;
    std::size_t seats_;
    std::vector<Viewer> viewers_;
    std::vector<decltype(G::View::board)> boards_;
    State state_;
    State rest_;  ///< the last state at rest
    std::vector<StepInput<Action>> since_;
};

/// Calls `play(random, met)` for each seed, and expects each of `wanted` to be met on the way.
void for_each_edited_game(
    std::uint64_t games, const std::vector<std::string>& wanted,
    const std::function<void(RandomStream&, std::map<std::string, int>&)>& play) {
    std::map<std::string, int> met;
    for (std::uint64_t seed = 1; seed <= edited_games(games); ++seed) {
        SCOPED_TRACE(fmt::format("game {}", seed));
        RandomStream random(RandomKey::from_seed(seed, "edits"));
        play(random, met);
        if (testing::Test::HasFailure()) return;
    }
    for (const std::string& kind : wanted) EXPECT_GT(met[kind], 0) << kind;
}

void play_edited_duel(const duel::Pool& pool, RandomStream& random,
                      std::map<std::string, int>& met) {
    const std::array decks{random_deck(pool, random), random_deck(pool, random)};
    EditedGame<duel::Duel>(pool, decks, random).play(250, met);
}

}  // namespace

TEST(EditedGames, OfDuelHoldTogetherAndAreExportedExactly) {
    for_each_edited_game(4,
                         {"add", "remove", "set_card", "set_seat", "reorder", "main", "response"},
                         [](RandomStream& random, auto& met) {
                             play_edited_duel(*built_in_library().pool, random, met);
                         });
}

TEST(EditedGames, OfRandomCardsHoldTogetherAndAreExportedExactly) {
    for_each_edited_game(
        6, {"mulligan", "response", "choice", "over"}, [](RandomStream& random, auto& met) {
            const duel::CompiledPool compiled =
                duel::compile_pool(std::array{pack_from_text("random", random_pack(random))});
            play_edited_duel(*compiled.pool, random, met);
        });
}

TEST(EditedGames, OfRummyHoldTogetherAndAreExportedExactly) {
    for_each_edited_game(
        8, {"add", "remove", "set_seat", "reorder", "main", "over"},
        [](RandomStream& random, auto& met) {
            const rummy::Rules rules{{.ace_high = random.below(2) == 0, .target = 60}};
            const std::vector<standard::NoEntry> seats(2 + random.below(5));
            EditedGame<rummy::Rummy>(rules, seats, random).play(400, met);
        });
}

TEST(EditedGames, OfBigTwoHoldTogetherAndAreExportedExactly) {
    for_each_edited_game(
        8, {"add", "remove", "set_seat", "main", "over"}, [](RandomStream& random, auto& met) {
            const bigtwo::Rules rules{{.ace_high = random.below(2) == 0, .deals = 2}};
            const std::vector<standard::NoEntry> seats(2 + random.below(3));
            EditedGame<bigtwo::BigTwo>(rules, seats, random).play(400, met);
        });
}

}  // namespace cardhall::test
