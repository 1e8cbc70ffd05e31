#include "engine/module/scenario_files.hpp"

#include "engine/core/json_writer.hpp"
#include "engine/module/options.hpp"
#include "engine/text/languages.hpp"

namespace cardhall {
namespace {

std::vector<JsonAt> scenarios_in(const JsonAt& root) {
    const auto list = root.find("scenarios");
    if (list) root.allow_only({"game", "scenarios"});
    std::vector<JsonAt> scenarios = list ? list->items() : root.one_or_more();
    if (scenarios.empty()) root.complain(error_of("error.scenario.empty"));
    return scenarios;
}

/// A scenario file, with the rules of each of its scenarios.
class ScenarioFile {
public:
    ScenarioFile(Path path, const Games& games) : path_(std::move(path)), games_(games) {}

    [[nodiscard]] Result<std::vector<JsonAt>> read() {
        Result<Json> json = read_json_file(path_, max_scenario_bytes);
        if (!json) return fail(json.error());
        json_ = std::move(*json);
        Result<Json> own_cards = take_cards_of_file(json_, path_);
        if (!own_cards) return fail(own_cards.error());
        const std::vector<JsonAt> scenarios = scenarios_in(JsonAt(reading_));
        if (!reading_.problems.empty()) return fail(reading_.problems.front());
        for (const GameModule& game : games_.modules()) {
            if (!game.has_decks()) continue;
            const auto ruleset = games_.cards_of(game.id).ruleset_with(*own_cards, path_, {"{}"});
            if (!ruleset) return fail(ruleset.error());
            with_own_cards_.emplace(game.id, *ruleset);
        }
        own_cards_ = std::move(*own_cards);
        return scenarios;
    }

    /// Null if a problem is noted on the scenario.
    [[nodiscard]] SharedRuleset ruleset_in(const JsonAt& scenario) const {
        const GameModule& game = game_of(scenario);
        if (!scenario.expect(Json::Kind::object) || !reading_.problems.empty()) return nullptr;
        const auto written = scenario.find("options");
        const Result<RawJson> options =
            checked_options(game, written ? to_raw(written->json()) : RawJson{"{}"});
        const Result<SharedRuleset> ruleset =
            options.and_then([&](const RawJson& checked) -> Result<SharedRuleset> {
                if (game.borrow_cards != nullptr)
                    return fail(error_of("error.scenario.none_for_game"));
                if (!game.has_decks()) return game.make_ruleset(checked);
                if (checked.text == "{}") return with_own_cards_.at(game.id);
                return games_.cards_of(game.id).ruleset_with(own_cards_, path_, checked);
            });
        if (ruleset) return *ruleset;
        written.value_or(scenario).complain(ruleset.error());
        return nullptr;
    }

private:
    /// A scenario's own, or else its file's.
    [[nodiscard]] const GameModule& game_of(const JsonAt& scenario) const {
        for (const JsonAt& holder : {scenario, JsonAt(scenario.reading())}) {
            if (const auto game = holder.find("game"))
                return games_.modules()[game->one_of(ids_of(games_.modules()), "game").value_or(0)];
        }
        return games_.first();
    }

    Path path_;
    const Games& games_;
    Json json_;
    Json own_cards_;
    JsonReading reading_{json_, path_.string(), true};
    std::map<std::string_view, SharedRuleset> with_own_cards_;
};

/// The scenario without what it expects, and with its moves only as far as the match goes on.
RawJson playable_part(ScriptedGame& game, const JsonAt& scenario, const WordingContext& wording) {
    Json moves{.kind = Json::Kind::array, .key = "moves"};
    for (const JsonAt& step : items_of(scenario, "moves")) {
        if (!play_step(game, step, {&wording}) || game.is_over()) break;
        moves.items.push_back(step.json());
    }
    Json position = scenario.json();
    std::erase_if(position.items,
                  [](const Json& field) { return field.key == "moves" || field.key == "expect"; });
    position.items.push_back(std::move(moves));
    return to_raw(position);
}

}  // namespace

Result<Json> take_cards_of_file(Json& json, const Path& file) {
    const Json* version = json.find("cardhall_scenario");
    if (version != nullptr && version->number > scenario_version)
        return fail(at_place(file.string(), error_of("error.scenario.newer")));
    return take_own_cards(json);
}

Result<std::vector<ScenarioResult>> run_scenarios(const Path& file, const Games& games,
                                                  const Catalogue& catalogue) {
    ScenarioFile source(file, games);
    const Result<std::vector<JsonAt>> scenarios = source.read();
    if (!scenarios) return fail(scenarios.error());
    std::vector<ScenarioResult> results;
    for (const JsonAt& scenario : *scenarios) {
        ScenarioResult& result = results.emplace_back();
        if (const auto about = scenario.need("about")) result.about = about->text();
        if (const SharedRuleset ruleset = source.ruleset_in(scenario))
            ruleset->run_scenario(scenario, catalogue, result);
        result.failures = std::exchange(scenario.reading().problems, {});
    }
    return results;
}

Result<OpenedScenario> open_scenario(const Path& file, const Games& games) {
    ScenarioFile source(file, games);
    const Result<std::vector<JsonAt>> scenarios = source.read();
    if (!scenarios) return fail(scenarios.error());
    const JsonAt& scenario = scenarios->front();
    SharedRuleset ruleset = source.ruleset_in(scenario);
    if (!ruleset) return fail(scenario.reading().problems.front());
    return open_scenario(scenario, std::move(ruleset));
}

Result<OpenedScenario> open_scenario(const JsonAt& scenario, SharedRuleset ruleset) {
    const JsonReading& reading = scenario.reading();
    const Catalogue& catalogue = catalogue_of(Language::english);
    const std::unique_ptr<ScriptedGame> staged = ruleset->stage(scenario, catalogue);
    const RawJson position = staged ? playable_part(*staged, scenario, {catalogue}) : RawJson{};
    const auto about = scenario.find("about");
    std::string title = about ? about->text() : "";
    if (!reading.problems.empty()) return fail(reading.problems.front());

    const std::size_t seats = items_of(scenario, "seats").size();
    const auto opening = ruleset->start_at(position, seats);
    if (!opening) return fail(at_place(reading.file, opening.error().cause));
    Recording recording({.version = journal_version,
                         .game = std::string(ruleset->game()),
                         .options = ruleset->options(),
                         .pool = std::string(ruleset->pool_hash()),
                         .entries = std::vector(seats, RawJson{"{}"}),
                         .position = position,
                         .is_practice = true});
    return OpenedScenario{std::move(ruleset), std::move(recording),
                          opening->play->to_act().value_or(Seat{}), std::move(title)};
}

}  // namespace cardhall
