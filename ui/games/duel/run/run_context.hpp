#pragma once

#include "engine/core/held_file.hpp"
#include "engine/games/duel/run/choices.hpp"
#include "ui/context/app_context.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::run {

using duel::CardId;
using duel::run::Choice;
using duel::run::ChoiceKind;
using duel::run::Course;
using duel::run::Run;
using duel::run::StopKind;
using duel::run::TaskKind;

/// What the pages of a run share. Each change to the run is saved before it is shown.
class RunContext {
public:
    /// If the saved run cannot go on, a dialog says why.
    explicit RunContext(AppContext& shared);

    AppContext& app;
    DialogHost dialogs{app};
    std::vector<Course> courses;
    std::vector<Error> problems;  ///< of the courses that are left out
    /// The card or treasure under the pointer in this frame, to be shown in full.
    std::optional<std::pair<CardId, Rect>> pointed_at;

    /// False while another window has the run, or the saved one cannot be read.
    [[nodiscard]] bool is_usable() const { return is_usable_; }
    [[nodiscard]] const std::optional<Run>& run() const { return run_; }
    /// Rises with each change to the run.
    [[nodiscard]] int changes() const { return changes_; }

    /// These need a course. It is the run's, if there is a run.
    [[nodiscard]] const Course& course() const { return courses[course_]; }
    [[nodiscard]] const duel::Pool& pool() const { return *course().pool; }
    [[nodiscard]] DuelFaces& faces() { return *faces_; }
    [[nodiscard]] std::size_t course_number() const { return course_; }
    void show_course(std::size_t number);

    [[nodiscard]] Language language() const { return app.drawing.catalogue.language(); }
    [[nodiscard]] const std::string& name_of(CardId card) const {
        return pool()[card].name(language());
    }

    void begin(std::size_t hero, std::size_t difficulty, std::uint32_t seed);
    void choose(const Choice& choice);
    /// Pushes the fight in hand.
    void fight();
    void give_up();
    /// Of a run that is over.
    void forget();

private:
    [[nodiscard]] Result<> take_up(const Run& saved);
    void save();
    void report(const Result<>& done);

    HeldFile<Run> file_;
    bool is_usable_ = true;
    std::optional<Run> run_;
    std::size_t course_ = 0;
    std::optional<DuelFaces> faces_;
    int changes_ = 0;
};

/// What fills the screen at one step of a run. It is made afresh at each.
class Page {
public:
    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    /// The run may have changed by the time that this returns.
    virtual void draw(Widgets& widgets, Rect area, Time now) = 0;
    /// Returns false if there is no step to go back.
    virtual bool back() { return false; }
};

[[nodiscard]] std::unique_ptr<Page> start_page(RunContext& context);
[[nodiscard]] std::unique_ptr<Page> map_page(RunContext& context);
[[nodiscard]] std::unique_ptr<Page> reward_page(RunContext& context);
[[nodiscard]] std::unique_ptr<Page> event_page(RunContext& context);
/// A camp, or the choice of a card from the deck.
[[nodiscard]] std::unique_ptr<Page> deck_page(RunContext& context);
[[nodiscard]] std::unique_ptr<Page> summary_page(RunContext& context);

}  // namespace cardhall::ui::run
