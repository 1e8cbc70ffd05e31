#include "engine/games/duel/scenario/scenario.hpp"

#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/scenario/cards_at_work.hpp"
#include "engine/games/duel/scenario/position.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {
namespace {

/// Why the game would not take what a scenario brings: the cards under `load`, and its decks.
std::vector<std::string> refusals_of(const Pool& pool, const JsonAt& at,
                                     std::span<const Deck> decks, const Catalogue& catalogue) {
    std::vector<std::string> refusals;
    if (const auto cards = at.find("load")) {
        const Pack pack{"load", {{at.reading().file, cards->json()}}};
        for (const Error& problem : compile_pool({&pack, 1}).problems)
            refusals.push_back(in_english(problem));
    }
    for (const Deck& deck : decks) {
        for (const Message& problem : deck_problems(pool, deck))
            refusals.push_back(catalogue.say(problem));
    }
    return refusals;
}

void expect_refusal(const JsonAt& wanted, std::span<const std::string> refusals) {
    const std::string words = wanted.text();
    if (refusals.empty()) wanted.complain(error_of("error.duel.nothing_refused"));
    for (const std::string& refusal : refusals) {
        if (refusal.find(words) == std::string::npos)
            wanted.complain(error_of("error.duel.other_refusal", {{"refusal", refusal}}));
    }
}

Result<std::unique_ptr<Script>> script_after(const Pool& pool, const RawJson& position) {
    std::unique_ptr<Script> script;
    const Result<> played = play_position(position, [&](const JsonAt& at) {
        script = stage_scenario(pool, at);
        return script.get();
    });
    if (!played) return fail(played.error());
    return script;
}

}  // namespace

std::unique_ptr<Script> stage_scenario(const Pool& pool, const JsonAt& scenario,
                                       const Catalogue* catalogue) {
    if (const auto refused = scenario.find("refused")) {
        refused->complain(error_of("error.duel.refusal_unplayable"));
        return nullptr;
    }
    allow_scenario_fields(scenario,
                          {"rules", "start", "phase", "skipped", "delayed", "history", "counters"});
    const std::vector<Deck> decks = read_decks(pool, scenario);
    const std::vector<Error>& problems = scenario.reading().problems;
    for (const Deck& deck : decks) {
        if (const auto refusal = Duel::why_not_enter(pool, deck); refusal && problems.empty())
            scenario.complain(
                error_of("error.duel.illegal_deck",
                         {{"reason", (catalogue ? catalogue->say(*refusal) : refusal->key)}}));
    }
    if (!problems.empty()) return nullptr;
    const State start = read_position(pool, scenario, decks);
    if (!problems.empty()) return nullptr;
    const Result<> sound = Duel::check(pool, start);
    if (sound) return std::make_unique<Script>(pool, start);
    scenario.complain(sound.error());
    return nullptr;
}

void run_scenario(const Pool& pool, const JsonAt& scenario, const Catalogue& catalogue,
                  ScenarioResult& result) {
    const auto refused = scenario.find("refused");
    if (refused)
        scenario.allow_only(
            {"game", "about", "rules", "options", "start", "seats", "load", "refused"});
    for (const JsonAt& rule : items_of(scenario, "rules")) result.rules.push_back(rule.text());
    const std::vector<Deck> decks = read_decks(pool, scenario);
    if (!scenario.reading().problems.empty()) return;
    const std::vector<std::string> refusals = refusals_of(pool, scenario, decks, catalogue);
    if (refused) return expect_refusal(*refused, refusals);
    if (!refusals.empty()) return scenario.complain(refusals.front());

    const std::unique_ptr<Script> script = stage_scenario(pool, scenario);
    if (!script) return;
    result.log = play_out(*script, scenario, catalogue);
    for (const CardId card : cards_at_work(pool, script->start(), script->events()))
        result.cards_at_work.insert(pool[card].id);
}

Result<State> Duel::position(const Pool& pool, const RawJson& scenario) {
    const Result<std::unique_ptr<Script>> script = script_after(pool, scenario);
    if (!script) return fail(script.error());
    return (*script)->state();
}

Result<std::string> Duel::scenario(const Pool& pool, const RawJson& position,
                                   std::span<const StepInput<Action>> inputs) {
    const Result<std::unique_ptr<Script>> script = script_after(pool, position);
    if (!script) return fail(script.error());
    std::vector<StepInput<Action>> all = (*script)->inputs();
    all.insert(all.end(), inputs.begin(), inputs.end());
    return scenario(pool, (*script)->start(), all);
}

}  // namespace cardhall::duel
