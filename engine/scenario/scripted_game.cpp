#include "engine/scenario/scripted_game.hpp"

#include <fmt/format.h>

#include <charconv>

#include "engine/core/fields.hpp"

namespace cardhall {
namespace {

std::vector<std::string> texts_of(const Json& list) {
    std::vector<std::string> texts;
    texts.reserve(list.items.size());
    for (const Json& item : list.items) texts.push_back(item.text);
    return texts;
}

bool holds_in_order(const std::vector<std::string>& log, const std::vector<std::string>& lines) {
    auto next = log.begin();
    for (const std::string& line : lines) {
        next = std::find(next, log.end(), line);
        if (next == log.end()) return false;
        ++next;
    }
    return !lines.empty();
}

/// A number stands for a list of that length. The log need only hold the wanted lines, in order.
bool agrees(std::string_view question, const JsonAt& at, const Answer& answer) {
    if (answer.value.kind != Json::Kind::array) return to_raw(at.json()) == to_raw(answer.value);
    if (at.is(Json::Kind::integer)) return at.json().number == std::ssize(answer.value.items);
    const Json wanted = answer.read_expected ? answer.read_expected(at) : at.json();
    if (wanted.kind != Json::Kind::array) return false;
    const std::vector<std::string> found = texts_of(answer.value);
    if (question == "log") return holds_in_order(found, texts_of(wanted));
    return answer.has_order ? found == texts_of(wanted)
                            : std::ranges::is_permutation(found, texts_of(wanted));
}

void test_expectations(const ScriptedGame& game, const JsonAt& expectations,
                       const WordingContext& wording) {
    for (const JsonAt& wanted : expectations.members()) {
        std::string_view question = wanted.json().key;
        const bool ignores_order = cut_tail(question, " in any order").has_value();
        Result<Answer> answer = question == "log"
                                    ? Answer{list_json(game.log(wording), std::identity())}
                                    : game.ask(question);
        if (!answer) {
            wanted.complain(answer.error());
            continue;
        }
        if (ignores_order) answer->has_order = false;
        if (agrees(wanted.json().key, wanted, *answer)) continue;
        wanted.complain(error_of(
            "error.expected", {{"wanted", to_raw(wanted.json()).text},
                               {"found", question == "log" ? error_of("error.scenario.log_below")
                                                           : Error(to_raw(answer->value).text)}}));
    }
}

void make_written_edit(ScriptedGame& game, const JsonAt& at, const WordingContext* wording) {
    Edit edit;
    read_value(at, edit, NoNames{});
    if (!at.reading().problems.empty()) return;
    if (const std::optional<Message> refusal = game.edit(edit))
        at.complain(
            error_of("error.scenario.edit_refused",
                     {{"reason", (wording ? wording->catalogue.say(*refusal) : refusal->key)}}));
}

/// Stops at the first step that fails, since the rest would only fail after it.
bool play_moves(ScriptedGame& game, const JsonAt& holder, ScriptReader reader) {
    const auto moves = holder.find("moves");
    return std::ranges::all_of(moves ? moves->items() : std::vector<JsonAt>(),
                               [&](const JsonAt& step) { return play_step(game, step, reader); });
}

}  // namespace

bool play_step(ScriptedGame& game, const JsonAt& step, ScriptReader reader) {
    if (const auto repeat = step.find("repeat")) {
        step.allow_only({"repeat", "moves"});
        const bool has_moves = step.need("moves").has_value();
        for (std::int64_t left = repeat->integer(1, 1000); has_moves && left > 0; --left) {
            if (!play_moves(game, step, reader)) return false;
        }
    } else if (const auto edit = step.find("edit")) {
        step.allow_only({"edit"});
        make_written_edit(game, *edit, reader.wording);
    } else if (step.is(Json::Kind::object)) {
        // What a lesson's guide says is no part of the game.
        if (reader.tests_expectations && !step.find("say"))
            test_expectations(game, step, *reader.wording);
    } else if (const Result<> made = game.move(step.text()); !made) {
        step.complain(at_place('"' + step.json().text + '"', made.error()));
    }
    return step.reading().problems.empty();
}

std::vector<std::string> play_out(ScriptedGame& game, const JsonAt& scenario,
                                  const Catalogue& catalogue) {
    const auto expectations = scenario.need("expect");
    if (expectations && expectations->members().empty())
        expectations->complain(error_of("error.scenario.expect"));
    if (!expectations || !scenario.reading().problems.empty()) return {};
    WordingContext wording{catalogue};
    for (std::size_t i = 0; i < max_seats; ++i) wording.names.push_back(fmt::format("Seat {}", i));
    if (play_moves(game, scenario, {&wording, true})) {
        game.resolve();
        test_expectations(game, *expectations, wording);
    }
    return game.log(wording);
}

Result<> play_position(const RawJson& scenario,
                       const std::function<ScriptedGame*(const JsonAt&)>& stage) {
    Result<Json> json = parse_json(scenario.text);
    if (!json) return fail(json.error());
    static_cast<void>(take_own_cards(*json));
    JsonReading reading{.root = *json, .refuses_unknown_fields = true};
    const JsonAt root(reading);
    if (ScriptedGame* game = stage(root)) play_moves(*game, root, {});
    return reading.problems.empty() ? Result<>() : fail(reading.problems.front());
}

Json take_own_cards(Json& file) {
    Json own{.kind = Json::Kind::object};
    std::erase_if(file.items, [&](const Json& member) {
        constexpr std::array of_a_pack{"cards",    "tribes",   "counter_kinds",
                                       "factions", "keywords", "formats"};
        const bool is_own = std::ranges::count(of_a_pack, member.key) > 0;
        if (is_own) own.items.push_back(member);
        return is_own || member.key == "cardhall_scenario";
    });
    return own;
}

void allow_scenario_fields(const JsonAt& scenario, std::vector<std::string_view> own) {
    own.insert(own.end(), {"game", "options", "about", "seats", "active", "turn", "seed", "random",
                           "moves", "expect", "lesson"});
    scenario.allow_only(own);
}

int number_or(const JsonAt& at, std::string_view key, int if_absent, int least, int most) {
    const auto value = at.find(key);
    return value ? static_cast<int>(value->integer(least, most)) : if_absent;
}

Seat seat_or(const JsonAt& at, std::string_view key, Seat if_absent, std::size_t seats) {
    return static_cast<Seat>(
        number_or(at, key, static_cast<int>(if_absent), 0, static_cast<int>(seats) - 1));
}

bool is_set(const JsonAt& at, std::string_view key) {
    const auto value = at.find(key);
    return value && value->boolean();
}

std::vector<JsonAt> items_of(const JsonAt& at, std::string_view key) {
    const auto value = at.find(key);
    return value ? value->one_or_more() : std::vector<JsonAt>();
}

RandomStream stream_for(int seed) {
    return RandomStream(RandomKey::from_seed(static_cast<std::uint64_t>(seed), "scenario"));
}

RandomStream read_random(const JsonAt& scenario) {
    RandomStream random = stream_for(number_or(scenario, "seed", 0, 0, INT32_MAX));
    if (const auto written = scenario.find("random")) {
        if (scenario.find("seed")) written->complain(error_of("error.scenario.seed_and_random"));
        random = {};
        read_value(*written, random, NoNames{});
    }
    return random;
}

std::optional<std::string_view> cut_tail(std::string_view& text, std::string_view word) {
    const std::size_t at = text.rfind(word);
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view tail = text.substr(at + word.size());
    text = text.substr(0, at);
    return tail;
}

bool cut_head(std::string_view& text, std::string_view word) {
    if (!text.starts_with(word)) return false;
    text.remove_prefix(word.size());
    return true;
}

std::optional<std::uint16_t> number_in(std::string_view text) {
    std::uint16_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

}  // namespace cardhall
