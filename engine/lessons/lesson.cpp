#include "engine/lessons/lesson.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/duel/cards/compiler.hpp"
#include "engine/duel/cards/library.hpp"
#include "engine/duel/ruleset.hpp"
#include "engine/duel/scenario/scenario.hpp"

namespace cardhall {
namespace {

LessonHeading heading_in(const JsonAt& lesson, const Path& file) {
    lesson.allow_only({"title", "intro", "hint"});
    const auto text = [](const std::optional<JsonAt>& at) {
        return at ? duel::read_translated(*at) : Translated{};
    };
    return {file.stem().string(), file, text(lesson.need("title")), text(lesson.find("intro")),
            text(lesson.find("hint"))};
}

Caption caption_in(const JsonAt& step, const duel::Script& script) {
    step.allow_only({"say", "point"});
    Caption caption{duel::read_translated(*step.find("say"))};
    const std::optional<JsonAt> point = step.find("point");
    if (!point) return caption;
    caption.part = enum_named<TablePart>(point->text());
    if (caption.part) return caption;
    const Result<duel::Handle> card = script.card_called(point->text());
    if (!card) point->complain(card.error().text);
    caption.card = card.value_or(duel::Handle::none);
    return caption;
}

/// Plays the scenario through, to learn each move exactly.
void read_lesson_moves(const JsonAt& scenario, Lesson& lesson, const Catalogue& english) {
    const duel::Pool& pool = *duel::pool_of(*lesson.start.ruleset);
    const std::unique_ptr<duel::Script> script = duel::stage_scenario(pool, scenario, &english);
    if (!script) return;
    duel::Script follower(pool, script->start());
    std::vector<Caption> captions;
    const auto catch_up = [&](bool is_written) {
        for (const auto& deed : std::span(script->deeds()).subspan(lesson.moves.size())) {
            const auto* action = std::get_if<duel::Action>(&deed);
            if (action == nullptr) return scenario.complain("a lesson has no edits or concessions");
            const duel::Flow& flow = follower.state().flow;
            const bool is_pass = action->kind == duel::ActionKind::pass;
            const bool is_own = flow.to_act == Seat{0};
            const bool is_implied = is_pass && (!is_written || &deed != &script->deeds().back());
            if (!captions.empty()) captions.back().is_about_move = is_own && !is_implied;
            lesson.moves.push_back({std::exchange(captions, {}), flow.to_act, *action,
                                    is_own && !is_pass && flow.stage == duel::Stage::response,
                                    is_implied});
            static_cast<void>(follower.make(deed));
        }
    };
    const Voice voice{english};
    for (const JsonAt& step : items_of(scenario, "moves")) {
        if (step.find("say")) {
            captions.push_back(caption_in(step, *script));
            lesson.is_guided = true;
        } else if (play_step(*script, step, {&voice})) {
            catch_up(step.json().text != "resolve");
        }
        if (!scenario.reading().problems.empty()) return;
    }
    script->resolve();
    catch_up(false);
    if (!script->is_over() || script->ask("winner")->value.kind != Json::Kind::integer ||
        script->ask("winner")->value.number != 0)
        scenario.complain("the moves of a lesson must win it for seat 0");
}

}  // namespace

Path tutorial_file(const Path& assets) {
    return assets / "lessons" / "tutorial.json";
}

std::vector<LessonHeading> list_puzzles(const Path& assets) {
    std::vector<LessonHeading> puzzles;
    for (const Path& file : json_files_in(assets / "lessons" / "puzzles")) {
        // One that cannot be read says why when it is opened.
        const Json json = read_json_file(file, mebibyte).value_or(json_object());
        JsonReading reading{json};
        const std::optional<JsonAt> lesson = JsonAt(reading).find("lesson");
        puzzles.push_back(
            lesson ? heading_in(*lesson, file)
                   : LessonHeading{file.stem().string(), file, {{file.stem().string()}}});
    }
    return puzzles;
}

bool is_a_lesson(const Path& file) {
    const Result<Json> json = read_json_file(file, duel::max_pack_bytes);
    return json && json->find("lesson") != nullptr;
}

Result<Lesson> open_lesson(const Path& file, const Path& assets, const std::optional<Path>& data) {
    Result<Json> json = read_json_file(file, duel::max_pack_bytes);
    if (!json) return fail(json.error());
    if (const std::string game = text_in(*json, "game"); !game.empty() && game != "duel")
        return fail(file.string() + ": a lesson is of Duel");
    Json position = *json;
    erase_member(position, "moves");
    Result<OpenedScenario> start =
        open_scenario(std::move(position), file, duel::read_installed_packs(assets, data), assets);
    if (!start) return fail(start.error());
    const Result<Catalogue> english = Catalogue::load(assets, Language::english);
    if (!english) return fail(english.error());

    static_cast<void>(take_own_cards(*json));
    JsonReading reading{*json, file.string(), true};
    const JsonAt scenario(reading);
    Lesson lesson{.start = std::move(*start)};
    if (const auto heading = scenario.need("lesson")) lesson.heading = heading_in(*heading, file);
    if (lesson.start.to_act != Seat{0}) scenario.complain("a lesson starts with seat 0 to act");
    if (reading.problems.empty()) read_lesson_moves(scenario, lesson, *english);
    if (!reading.problems.empty()) return fail(reading.problems.front());
    return lesson;
}

}  // namespace cardhall
