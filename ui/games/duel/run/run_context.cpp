#include "ui/games/duel/run/run_context.hpp"

#include "engine/core/unicode.hpp"
#include "engine/games/duel/run/course_reader.hpp"
#include "engine/games/duel/run/fight.hpp"
#include "ui/screens/practice/screens.hpp"

namespace cardhall::ui::run {

RunContext::RunContext(AppContext& shared) : app(shared) {
    const std::optional<Path> data = app.data_folder();
    duel::run::Courses read = duel::run::read_courses(duel::read_installed_packs(app.assets, data));
    courses = std::move(read.sound);
    problems = std::move(read.problems);
    if (!courses.empty()) show_course(0);
    Result<HeldFile<Run>> file =
        HeldFile<Run>::open(data ? std::optional(duel::run::saved_run_path(*data)) : std::nullopt);
    if (file) file_ = std::move(*file);
    const Result<> taken =
        !file ? fail(file.error()) : file_.value().and_then([&](const std::optional<Run>& saved) {
            return saved ? take_up(*saved) : Result<>();
        });
    is_usable_ = taken.has_value();
    if (taken) return;
    Question question{app.say("series.unopened"),
                      app.explain(taken.error()),
                      {{"decks.back", {}, Emphasis::primary}},
                      inks::wary};
    if (file)
        question.answers.push_back(
            {"series.set_aside", [this] { is_usable_ = file_.set_aside().has_value(); }});
    dialogs.ask(std::move(question));
}

Result<> RunContext::take_up(const Run& saved) {
    const auto found = std::ranges::find(courses, saved.course, &Course::id);
    if (found == courses.end())
        return fail(problems.empty()
                        ? error_of("error.run.missing", {{"id", clean_line(saved.course, 80)}})
                        : problems.front());
    return check_run(*found, saved).map([&] {
        show_course(static_cast<std::size_t>(found - courses.begin()));
        run_ = saved;
        // The program may have been ended between the two.
        if (saved.fate != duel::run::Fate::open) report(app.record.add(result_of(saved)));
    });
}

void RunContext::show_course(std::size_t number) {
    course_ = number;
    faces_.emplace(pool(), app.drawing);
}

void RunContext::report(const Result<>& done) {
    if (!done) dialogs.show_error("series.unsaved", done.error());
}

void RunContext::save() {
    ++changes_;
    report(file_.save(*run_));
    if (run_->fate != duel::run::Fate::open) report(app.record.add(result_of(*run_)));
}

void RunContext::begin(std::size_t hero, std::size_t difficulty, std::uint32_t seed) {
    run_ = begin_run(course(), hero, difficulty, seed);
    run_->id = RandomKey::fresh().to_text();
    save();
}

void RunContext::choose(const Choice& choice) {
    duel::run::choose(course(), *run_, choice);
    save();
    if (!run_->tasks.empty() && run_->tasks.front().kind == TaskKind::fight) fight();
}

void RunContext::fight() {
    play_in_series(app, dialogs, fight_in(course(), *run_, app.own_name(), language()),
                   run_->journal,
                   {[this](const std::string& journal) {
                        run_->journal = journal;
                        save();
                    },
                    [this](const Outcome& outcome) {
                        finish_fight(course(), *run_, outcome);
                        save();
                    }});
}

void RunContext::give_up() {
    run_->fate = duel::run::Fate::lost;
    run_->tasks.clear();
    run_->path.clear();
    save();
}

void RunContext::forget() {
    ++changes_;
    run_.reset();
    report(file_.remove());
}

}  // namespace cardhall::ui::run
