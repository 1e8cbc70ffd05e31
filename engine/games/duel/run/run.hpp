#pragma once

// One attempt at a course. All its chance follows from its seed and the place on the map, so the
// same seed offers the same, whatever else was chosen.

#include "engine/core/files.hpp"
#include "engine/core/random.hpp"
#include "engine/games/duel/run/course.hpp"

namespace cardhall::duel::run {

inline constexpr std::uint32_t max_seed = 999'999'999;

struct Stop {
    StopKind kind = StopKind::duel;
    std::string subject;            ///< the id of its opponent or its event
    std::vector<std::size_t> next;  ///< the stops of the next floor that it leads to

    bool operator==(const Stop&) const = default;
    static void fields(auto&& field) {
        field("kind", &Stop::kind);
        field("subject", &Stop::subject);
        field("next", &Stop::next);
    }
};

/// By floor. The last has only the boss.
using Map = std::vector<std::vector<Stop>>;

/// The last three ask for a card of the deck.
NAMED_ENUM(TaskKind, fight, camp, event, card, treasure, remove, improve, copy);

/// Something to settle before the way goes on.
struct Task {
    TaskKind kind = TaskKind::fight;
    std::vector<std::string> offered;  ///< cards or treasures

    bool operator==(const Task&) const = default;
    static void fields(auto&& field) {
        field("kind", &Task::kind);
        field("offered", &Task::offered);
    }
};

NAMED_ENUM(Fate, open, cleared, lost);

/// It names cards by their ids, and keeps its maps, so that it outlasts changes to its course.
struct Run {
    static constexpr std::string_view format = "cardhall_run";
    static constexpr int newest = 1;

    int version = 0;
    std::string id;
    std::string course;
    std::uint32_t seed = 0;
    std::size_t difficulty = 0;
    std::string hero;
    int health = 0;
    std::vector<std::string> deck;
    std::vector<std::string> treasures;
    std::vector<Map> maps;  ///< by act
    std::size_t act = 0;
    std::vector<std::size_t> path;   ///< the stop that was taken on each floor of this act
    std::vector<Task> tasks;         ///< the next first
    std::optional<bool> won_gamble;  ///< if the last choice was one
    int wins = 0;
    int draws = 0;  ///< of the fight in hand, which is then played again
    Fate fate = Fate::open;
    std::string journal;  ///< of the fight in hand, once that has begun

    /// Only once a stop of this act has been taken.
    [[nodiscard]] const Stop& stop() const { return maps[act][path.size() - 1][path.back()]; }

    bool operator==(const Run&) const = default;
    static void fields(auto&& field) {
        field(format, &Run::version);
        field("id", &Run::id);
        field("course", &Run::course);
        field("seed", &Run::seed);
        field("difficulty", &Run::difficulty);
        field("hero", &Run::hero);
        field("health", &Run::health);
        field("deck", &Run::deck);
        field("treasures", &Run::treasures);
        field("maps", &Run::maps);
        field("act", &Run::act);
        field("path", &Run::path);
        field("tasks", &Run::tasks);
        field("won_gamble", &Run::won_gamble);
        field("wins", &Run::wins);
        field("draws", &Run::draws);
        field("fate", &Run::fate);
        field("journal", &Run::journal);
    }
};

[[nodiscard]] inline Path saved_run_path(const Path& data) {
    return data / "saves" / "run.json";
}

/// Fails, and names the cause, if a saved run cannot go on with that course as it is now.
[[nodiscard]] Result<> check_run(const Course& course, const Run& run);

/// For one purpose at the present place.
[[nodiscard]] RandomStream chance_for(const Run& run, std::string_view purpose);

}  // namespace cardhall::duel::run
