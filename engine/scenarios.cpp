#include "engine/scenarios.hpp"

#include "engine/bigtwo/scenario.hpp"
#include "engine/core/fields.hpp"
#include "engine/duel/scenario/position.hpp"
#include "engine/duel/scenario/scenario.hpp"
#include "engine/games.hpp"
#include "engine/rummy/scenario.hpp"

namespace cardhall {
namespace {

struct ScenarioSource {
    Json json;  ///< a scenario or a list of them, once the file's own cards are taken out
    duel::CompiledPool cards;
};

Result<ScenarioSource> read_scenario_source(Json json, const Path& file,
                                            std::vector<duel::Pack> packs) {
    if (const Json* version = json.find("cardhall_scenario");
        version && version->number > scenario_version) {
        return fail(file.string() + ": this scenario was written for a newer Cardhall");
    }
    packs.push_back({std::string(duel::scenario_pack), {{file.string(), take_own_cards(json)}}});
    duel::CompiledPool cards = duel::compile_pool(packs);
    for (const Error& problem : cards.problems) {
        if (problem.text.starts_with(file.string())) return fail(problem);
    }
    return ScenarioSource{std::move(json), std::move(cards)};
}

std::vector<JsonAt> scenarios_in(const JsonAt& root) {
    const auto list = root.find("scenarios");
    if (list) root.allow_only({"game", "scenarios"});
    std::vector<JsonAt> scenarios = list ? list->items() : root.one_or_more();
    if (scenarios.empty()) root.complain("there is no scenario here");
    return scenarios;
}

/// A scenario's own, or else its file's.
GameId game_of(const JsonAt& scenario) {
    for (const JsonAt& holder : {scenario, JsonAt(scenario.reading())}) {
        if (const auto game = holder.find("game")) return game->named<GameId>("game");
    }
    return GameId::duel;
}

/// Null if a problem is noted on the scenario.
std::shared_ptr<const Ruleset> ruleset_in(const JsonAt& scenario, GameId game,
                                          const duel::Library& library) {
    if (!scenario.expect(Json::Kind::object) || !scenario.reading().problems.empty())
        return nullptr;
    const auto options = scenario.find("options");
    const auto ruleset =
        ruleset_for(game, options ? to_raw(options->json()) : RawJson{"{}"}, library);
    if (!ruleset) options.value_or(scenario).complain(ruleset.error().text);
    return ruleset.value_or(nullptr);
}

template <class Rules>
Rules rules_with_options_of(const Ruleset& ruleset) {
    return {from_json<decltype(Rules::options)>(ruleset.options()).value()};
}

std::unique_ptr<ScriptedGame> stage_game(const JsonAt& scenario, GameId game,
                                         const Ruleset& ruleset, const duel::Pool& pool,
                                         const Catalogue& catalogue) {
    switch (game) {
        case GameId::rummy:
            return stage_scenario(rules_with_options_of<rummy::Rules>(ruleset), scenario);
        case GameId::bigtwo:
            return stage_scenario(rules_with_options_of<bigtwo::Rules>(ruleset), scenario);
        case GameId::duel: break;
    }
    return stage_scenario(pool, scenario, &catalogue);
}

ScenarioResult run_one_scenario(const JsonAt& scenario, const duel::Library& library,
                                const Catalogue& catalogue) {
    ScenarioResult result;
    if (const auto about = scenario.need("about")) result.about = about->text();
    const GameId game = game_of(scenario);
    if (const auto ruleset = ruleset_in(scenario, game, library)) {
        if (game == GameId::duel) {
            run_scenario(*library.pool, scenario, catalogue, result);
        } else if (const auto staged =
                       stage_game(scenario, game, *ruleset, *library.pool, catalogue)) {
            result.log = play_out(*staged, scenario, catalogue);
        }
    }
    result.failures = std::exchange(scenario.reading().problems, {});
    return result;
}

/// The scenario without what it expects, and with its moves only as far as the match goes on.
RawJson playable_part(ScriptedGame& game, const JsonAt& scenario, const Voice& voice) {
    Json moves{.kind = Json::Kind::array, .key = "moves"};
    for (const JsonAt& step : items_of(scenario, "moves")) {
        if (!play_step(game, step, {&voice}) || game.is_over()) break;
        moves.items.push_back(step.json());
    }
    Json position = scenario.json();
    std::erase_if(position.items,
                  [](const Json& field) { return field.key == "moves" || field.key == "expect"; });
    position.items.push_back(std::move(moves));
    return to_raw(position);
}

}  // namespace

Result<std::vector<ScenarioResult>> run_scenarios(const Path& file, std::vector<duel::Pack> packs,
                                                  const Catalogue& catalogue) {
    const Result<ScenarioSource> source =
        read_json_file(file, duel::max_pack_bytes).and_then([&](Json json) {
            return read_scenario_source(std::move(json), file, std::move(packs));
        });
    if (!source) return fail(source.error());
    JsonReading reading{source->json, file.string(), true};
    const std::vector<JsonAt> scenarios = scenarios_in(JsonAt(reading));
    if (!reading.problems.empty()) return fail(reading.problems.front());
    const duel::Library library{.pool = source->cards.pool};
    std::vector<ScenarioResult> results;
    results.reserve(scenarios.size());
    for (const JsonAt& scenario : scenarios)
        results.push_back(run_one_scenario(scenario, library, catalogue));
    return results;
}

Result<OpenedScenario> open_scenario(const Path& file, const Path& assets,
                                     const std::optional<Path>& data) {
    return read_json_file(file, duel::max_pack_bytes).and_then([&](Json json) {
        return open_scenario(std::move(json), file, duel::read_installed_packs(assets, data),
                             assets);
    });
}

Result<OpenedScenario> open_scenario(Json json, const Path& file, std::vector<duel::Pack> packs,
                                     const Path& assets) {
    const auto source = read_scenario_source(std::move(json), file, std::move(packs));
    if (!source) return fail(source.error());
    JsonReading reading{source->json, file.string(), true};
    const std::vector<JsonAt> scenarios = scenarios_in(JsonAt(reading));
    if (!reading.problems.empty()) return fail(reading.problems.front());

    // What is said of a file is in English throughout.
    const Result<Catalogue> catalogue = Catalogue::load(assets, Language::english);
    if (!catalogue) return fail(catalogue.error());

    const JsonAt& scenario = scenarios.front();
    const GameId game = game_of(scenario);
    const duel::Library library = duel::Library::around(source->cards, assets, std::nullopt);
    const std::shared_ptr<const Ruleset> ruleset = ruleset_in(scenario, game, library);
    const auto staged =
        ruleset ? stage_game(scenario, game, *ruleset, *library.pool, *catalogue) : nullptr;
    const RawJson position = staged ? playable_part(*staged, scenario, {*catalogue}) : RawJson{};
    const auto about = scenario.find("about");
    std::string title = about ? about->text() : "";
    if (!reading.problems.empty()) return fail(reading.problems.front());

    const std::size_t seats = items_of(scenario, "seats").size();
    const auto opening = ruleset->start_at(position, seats);
    if (!opening) return fail(file.string() + ": " + opening.error().values.at("cause"));
    Recording recording({.version = journal_version,
                         .game = std::string(ruleset->game()),
                         .options = ruleset->options(),
                         .pool = std::string(ruleset->pool_hash()),
                         .entries = std::vector(seats, RawJson{"{}"}),
                         .position = position,
                         .is_practice = true});
    return OpenedScenario{ruleset, std::move(recording), opening->play->to_act().value_or(Seat{}),
                          std::move(title)};
}

}  // namespace cardhall
