#include "engine/duel/scenario/scenario.hpp"

#include <fmt/format.h>

#include "engine/core/json_writer.hpp"
#include "engine/duel/rules/check.hpp"
#include "engine/duel/scenario/cards_at_work.hpp"
#include "engine/duel/scenario/position.hpp"
#include "engine/duel/scenario/script.hpp"

namespace cardhall::duel {
namespace {

std::vector<std::string> texts_of(const Json& list) {
    std::vector<std::string> texts;
    texts.reserve(list.items.size());
    for (const Json& item : list.items) texts.push_back(item.text);
    return texts;
}

/// A number stands for a list of that length. The log need only hold the wanted lines, in order.
/// Keywords and the cards of a cut loop may be in any order.
bool agrees(std::string_view question, const Json& wanted, const Json& answer) {
    if (answer.kind != Json::Kind::array) return to_raw(wanted) == to_raw(answer);
    if (wanted.kind == Json::Kind::integer) return wanted.number == std::ssize(answer.items);
    if (wanted.kind != Json::Kind::array || (question == "log" && wanted.items.empty()))
        return false;
    const std::vector<std::string> found = texts_of(answer);
    if (question.ends_with(" keywords") || question == "cut" ||
        question.ends_with(" in any order")) {
        return std::ranges::is_permutation(found, texts_of(wanted));
    }
    if (question != "log") return found == texts_of(wanted);
    auto next = found.begin();
    for (const std::string& line : texts_of(wanted)) {
        next = std::find(next, found.end(), line);
        if (next++ == found.end()) return false;
    }
    return true;
}

void expect(const Script& script, const JsonAt& expectations) {
    for (const JsonAt& wanted : expectations.members()) {
        const std::string& question = wanted.json().key;
        const Result<Json> answer =
            script.ask(std::string_view(question).substr(0, question.rfind(" in any order")));
        if (!answer) {
            wanted.complain(answer.error().text);
        } else if (!agrees(question, wanted.json(), *answer)) {
            wanted.complain(
                fmt::format("expected {}, found {}", to_raw(wanted.json()).text,
                            question == "log" ? "the log below" : to_raw(*answer).text));
        }
    }
}

/// Returns false at the first step that fails, since the rest would only fail after it.
bool play_steps(Script& script, const JsonAt& steps) {
    for (const JsonAt& step : steps.items()) {
        if (const auto repeat = step.find("repeat")) {
            step.allow_only({"repeat", "moves"});
            const auto moves = step.need("moves");
            for (std::int64_t left = repeat->integer(1, 1000); moves && left > 0; --left) {
                if (!play_steps(script, *moves)) return false;
            }
        } else if (step.is(Json::Kind::object)) {
            expect(script, step);
        } else if (const Result<> made = script.move(step.text()); !made) {
            step.complain(fmt::format("\"{}\": {}", step.json().text, made.error().text));
        }
        if (!step.reading().problems.empty()) return false;
    }
    return true;
}

/// Why the game would not take what a scenario brings: the cards under `load`, and its decks.
std::vector<std::string> refusals_of(const Pool& pool, const JsonAt& at,
                                     std::span<const Deck> decks, const Catalogue& catalogue) {
    std::vector<std::string> refusals;
    if (const auto cards = at.find("load")) {
        const Pack pack{"load", {{at.reading().file, cards->json()}}};
        for (const Error& problem : compile_pool({&pack, 1}).problems)
            refusals.push_back(problem.text);
    }
    for (const Deck& deck : decks) {
        for (const Message& problem : deck_problems(pool, deck))
            refusals.push_back(catalogue.say(problem));
    }
    return refusals;
}

void expect_refusal(const JsonAt& wanted, std::span<const std::string> refusals) {
    const std::string words = wanted.text();
    if (refusals.empty()) wanted.complain("nothing is refused");
    for (const std::string& refusal : refusals) {
        if (refusal.find(words) == std::string::npos)
            wanted.complain(fmt::format("the refusal is another: {}", refusal));
    }
}

void play_out(const Pool& pool, const JsonAt& at, std::span<const Deck> decks,
              const Catalogue& catalogue, ScenarioResult& result) {
    const State start = read_position(pool, at, decks);
    const auto expectations = at.need("expect");
    if (expectations && expectations->members().empty()) expectations->complain("expect something");
    if (!expectations || !at.reading().problems.empty()) return;
    if (const Result<> sound = check_invariants(pool, start); !sound)
        return at.complain(sound.error().text);

    const Voice voice{catalogue, {"Seat 0", "Seat 1"}};
    Script script(pool, start, voice);
    if (const auto moves = at.find("moves"); !moves || play_steps(script, *moves)) {
        script.resolve();
        expect(script, *expectations);
    }
    result.log = script.log();
    for (const CardId card : cards_at_work(pool, start, script.events()))
        result.cards_at_work.insert(pool[card].id);
}

ScenarioResult run_one(const Pool& pool, const JsonAt& at, const Catalogue& catalogue) {
    const auto refused = at.find("refused");
    refused ? at.allow_only({"about", "rules", "start", "seats", "load", "refused"})
            : at.allow_only({"about", "rules", "start", "seed", "turn", "active", "seats", "moves",
                             "expect"});
    ScenarioResult result;
    if (const auto about = at.need("about")) result.about = about->text();
    if (const auto rules = at.find("rules")) {
        for (const JsonAt& rule : rules->one_or_more()) result.rules.push_back(rule.text());
    }
    const std::vector<Deck> decks = read_decks(pool, at);
    if (at.reading().problems.empty()) {
        const std::vector<std::string> refusals = refusals_of(pool, at, decks, catalogue);
        if (refused) {
            expect_refusal(*refused, refusals);
        } else if (!refusals.empty()) {
            at.complain(refusals.front());
        } else {
            play_out(pool, at, decks, catalogue, result);
        }
    }
    result.failures = std::exchange(at.reading().problems, {});
    return result;
}

}  // namespace

Result<std::vector<ScenarioResult>> run_scenarios(const Path& file, std::vector<Pack> packs,
                                                  const Catalogue& catalogue) {
    Result<Json> json = read_json_file(file, max_pack_bytes);
    if (!json) return fail(json.error());
    if (const Json* version = json->find("cardhall_scenario");
        version && version->number > scenario_version) {
        return fail(file.string() + ": this scenario was written for a newer Cardhall");
    }
    // What is left once the file's own cards are taken out is a scenario, or a list of them.
    Json own_cards{.kind = Json::Kind::object};
    std::erase_if(json->items, [&](const Json& member) {
        if (member.key == "cards" || member.key == "tribes") own_cards.items.push_back(member);
        return member.key == "cards" || member.key == "tribes" || member.key == "cardhall_scenario";
    });
    packs.push_back({std::string(scenario_pack), {{file.string(), std::move(own_cards)}}});
    const CompiledPool compiled = compile_pool(packs);
    for (const Error& problem : compiled.problems) {
        if (problem.text.starts_with(file.string())) return fail(problem);
    }

    JsonReading reading{*json, file.string(), true};
    const JsonAt root(reading);
    const auto list = root.find("scenarios");
    if (list) root.allow_only({"scenarios"});
    const std::vector<JsonAt> scenarios = list ? list->items() : root.one_or_more();
    if (scenarios.empty()) root.complain("there is no scenario here");
    if (!reading.problems.empty()) return fail(reading.problems.front());
    std::vector<ScenarioResult> results;
    results.reserve(scenarios.size());
    for (const JsonAt& scenario : scenarios)
        results.push_back(run_one(*compiled.pool, scenario, catalogue));
    return results;
}

}  // namespace cardhall::duel
