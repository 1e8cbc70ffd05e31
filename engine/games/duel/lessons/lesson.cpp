#include "engine/games/duel/lessons/lesson.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/lessons/open_position.hpp"
#include "engine/games/duel/library/library.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/games/duel/scenario/scenario.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {
namespace {

LessonHeading heading_in(const JsonAt& lesson, const Path& file) {
    lesson.allow_only({"title", "intro", "hint"});
    const auto text = [](const std::optional<JsonAt>& at) {
        return at ? read_translated(*at) : Translated{};
    };
    return {file.stem().string(), file, text(lesson.need("title")), text(lesson.find("intro")),
            text(lesson.find("hint"))};
}

Caption caption_in(const JsonAt& step, const Script& script) {
    step.allow_only({"say", "point"});
    Caption caption{read_translated(*step.find("say"))};
    const std::optional<JsonAt> point = step.find("point");
    if (!point) return caption;
    caption.part = enum_named<TablePart>(point->text());
    if (caption.part) return caption;
    const Result<Handle> card = script.card_called(point->text());
    if (!card) point->complain(card.error());
    caption.card = card.value_or(Handle::none);
    return caption;
}

/// Plays the scenario through, to learn each move exactly.
void read_lesson_moves(const JsonAt& scenario, Lesson& lesson, const Catalogue& english) {
    const Pool& pool = *pool_of(*lesson.start.ruleset);
    const std::unique_ptr<Script> script = stage_scenario(pool, scenario, &english);
    if (!script) return;
    Script follower(pool, script->start());
    std::vector<Caption> captions;
    const auto catch_up = [&](bool is_written) {
        for (const auto& input : std::span(script->inputs()).subspan(lesson.moves.size())) {
            const auto* action = std::get_if<Action>(&input);
            if (action == nullptr) return scenario.complain(error_of("error.lesson.only_moves"));
            const Flow& flow = follower.state().flow;
            const bool is_pass = action->kind == ActionKind::pass;
            const bool is_own = flow.to_act == Seat{0};
            const bool is_implied = is_pass && (!is_written || &input != &script->inputs().back());
            if (!captions.empty()) captions.back().is_about_move = is_own && !is_implied;
            lesson.moves.push_back({std::exchange(captions, {}), flow.to_act, *action,
                                    is_own && !is_pass && flow.stage == Stage::response,
                                    is_implied});
            static_cast<void>(follower.make(input));
        }
    };
    const WordingContext wording{english};
    for (const JsonAt& step : items_of(scenario, "moves")) {
        if (step.find("say")) {
            captions.push_back(caption_in(step, *script));
            lesson.is_guided = true;
        } else if (play_step(*script, step, {&wording})) {
            catch_up(step.json().text != "resolve");
        }
        if (!scenario.reading().problems.empty()) return;
    }
    script->resolve();
    catch_up(false);
    if (!script->is_over() || script->ask("winner")->value.kind != Json::Kind::integer ||
        script->ask("winner")->value.number != 0)
        scenario.complain(error_of("error.lesson.must_win"));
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
                   : LessonHeading{file.stem().string(), file, Translated(file.stem().string())});
    }
    return puzzles;
}

bool is_a_lesson(const Path& file) {
    const Result<Json> json = read_json_file(file, max_pack_bytes);
    return json && json->find("lesson") != nullptr;
}

Result<Lesson> open_lesson(const Path& file, const Path& assets, const std::optional<Path>& data) {
    Result<Json> json = read_json_file(file, max_pack_bytes);
    if (!json) return fail(json.error());
    if (const std::string game = text_in(*json, "game"); !game.empty() && game != "duel")
        return fail(at_place(file.string(), error_of("error.lesson.other_game")));
    Json position = *json;
    erase_member(position, "moves");
    Result<OpenedScenario> start =
        open_position(std::move(position), file, read_installed_packs(assets, data), assets);
    if (!start) return fail(start.error());

    static_cast<void>(take_own_cards(*json));
    JsonReading reading{*json, file.string(), true};
    const JsonAt scenario(reading);
    Lesson lesson{.start = std::move(*start)};
    if (const auto heading = scenario.need("lesson")) lesson.heading = heading_in(*heading, file);
    if (lesson.start.to_act != Seat{0}) scenario.complain(error_of("error.lesson.first_seat"));
    if (reading.problems.empty())
        read_lesson_moves(scenario, lesson, catalogue_of(Language::english));
    if (!reading.problems.empty()) return fail(reading.problems.front());
    return lesson;
}

}  // namespace cardhall::duel
