#include "tests/engine/games/duel/fixtures.hpp"

#include <cstdlib>

#include "engine/core/fields.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/scenario/position.hpp"
#include "engine/games/duel/text/narration.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;

std::uint64_t test_setting(const char* name, std::uint64_t if_unset) {
    const char* value = std::getenv(name);
    return value == nullptr ? if_unset : std::stoull(value);
}

Pack pack_from_text(const std::string& id, std::string_view json) {
    Result<Json> parsed = parse_json(json);
    if (!parsed) return {.id = id, .problems = {parsed.error()}};
    return {id, {{id + ".json", std::move(*parsed)}}};
}

std::shared_ptr<const Pool> core_with(std::string_view json) {
    static const std::vector<Pack> installed = read_installed_packs(assets_folder(), std::nullopt);
    std::vector<Pack> packs = installed;
    packs.push_back(pack_from_text("x", json));
    const CompiledPool compiled = compile_pool(packs);
    EXPECT_EQ(listed(compiled.problems), "");
    return compiled.pool;
}

std::shared_ptr<const Pool> test_pool(std::string_view cards) {
    const CompiledPool compiled = compile_pool(std::array{pack_from_text("x", R"([
        {"id": "hero", "name": "Hero", "type": "hero", "health": 30, "power": "power"},
        {"id": "power", "name": "Power", "type": "power", "cost": 2,
         "abilities": {"activate": {}, "resolve": {"do": "armor", "amount": 1}}},
        {"id": "plain", "name": "Plain", "type": "creature", "cost": 1, "attack": 1, "health": 1},
        )" + std::string(cards) + ']')});
    EXPECT_EQ(listed(compiled.problems), "");
    return compiled.pool;
}

std::string listed(std::span<const Error> problems) {
    std::string text;
    for (const Error& problem : problems) text += in_english(problem) + '\n';
    return text;
}

State lay_out(const Pool& pool, std::string_view seats) {
    const Json json = parse_json(R"({"seats": )" + std::string(seats) + '}').value();
    JsonReading reading{json, "position", true};
    const State state = read_position(pool, JsonAt(reading), {});
    EXPECT_EQ(listed(reading.problems), "");
    return state;
}

std::vector<Action> moves_in(const Pool& pool, const State& state) {
    std::vector<Action> actions;
    Duel::legal(pool, state, actions);
    return actions;
}

std::string json_text(const Pool& pool, const View& view) {
    return to_json(view, pool).text;
}

std::string json_text(const Pool& pool, std::span<const Event> events) {
    return to_json(events, pool).text;
}

testing::AssertionResult is_same_text(std::string_view one, std::string_view other) {
    if (one == other) return testing::AssertionSuccess();
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    const std::size_t from = at - std::min<std::size_t>(at, 300);
    return testing::AssertionFailure()
           << "\n..." << one.substr(from, 600) << "\n..." << other.substr(from, 600);
}

testing::AssertionResult is_same_view(const Pool& pool, const View& one, const View& other) {
    if (one == other) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << is_same_text(json_text(pool, one), json_text(pool, other)).message();
}

testing::AssertionResult is_worded(std::string_view text) {
    const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    bool is_raw = text.empty() || text.find_first_of("{}_") != std::string_view::npos;
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        is_raw = is_raw || (text[i] == '.' && is_lower(text[i - 1]) && is_lower(text[i + 1]));
    }
    return is_raw ? testing::AssertionFailure() << '"' << text << '"' : testing::AssertionSuccess();
}

void Audience::follow(std::span<const Event> events, const State& after) {
    for (std::size_t i = 0; i < boards_.size(); ++i) {
        for (const Event& event : events) {
            if (const auto seen = seen_by(event, every_viewer[i])) boards_[i].advance(*seen);
        }
        const Board board = view_of(pool_, after, every_viewer[i]).board;
        if (board == boards_[i]) continue;
        FAIL() << "viewer " << i << ", by events and then by its view:"
               << is_same_view(pool_, {.board = boards_[i]}, {.board = board}).message();
    }
}

void Audience::expect_worded(std::span<const Event> events, const State& after) const {
    const View view = view_of(pool_, after, Viewer::at(after.flow.to_act));
    const std::vector<Action> actions = moves_in(pool_, after);
    for (const Language language : test::both_languages) {
        const WordingContext wording{catalogue_of(language), {"Ana", "Bo"}};
        for (const Event& event : events) {
            for (const Seat seat : both_seats) {
                const std::optional<Event> seen = seen_by(event, Viewer::at(seat));
                if (!seen) continue;
                ASSERT_TRUE(is_worded(event_text(pool_, *seen, wording))) << name_of(event.kind);
            }
        }
        for (const Action& action : actions) {
            ASSERT_TRUE(is_worded(action_text(pool_, action, view, wording)))
                << name_of(action.kind);
        }
        if (view.effect.choice) ASSERT_TRUE(is_worded(choice_text(pool_, view, wording.catalogue)));
    }
}

}  // namespace cardhall::test
