#include "engine/games/duel/run/run.hpp"

#include <fmt/format.h>

#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/format.hpp"

namespace cardhall::duel::run {
namespace {

bool has_sound_ways(const Map& map) {
    for (std::size_t floor = 0; floor < map.size(); ++floor) {
        const std::size_t stops_ahead = floor + 1 < map.size() ? map[floor + 1].size() : 0;
        const auto leads_on = [&](const Stop& stop) {
            return stop.next.empty() == (stops_ahead == 0) &&
                   std::ranges::all_of(stop.next,
                                       [&](std::size_t next) { return next < stops_ahead; });
        };
        if (map[floor].empty() || !std::ranges::all_of(map[floor], leads_on)) return false;
    }
    return !map.empty();
}

bool has_sound_place(const Run& run) {
    if (run.act >= run.maps.size() || !std::ranges::all_of(run.maps, has_sound_ways) ||
        run.path.size() > run.maps[run.act].size())
        return false;
    for (std::size_t floor = 0; floor < run.path.size(); ++floor) {
        if (run.path[floor] >= run.maps[run.act][floor].size()) return false;
    }
    if (run.tasks.empty())
        return run.fate != Fate::open || run.path.size() < run.maps[run.act].size();
    return std::ranges::all_of(run.tasks, [&](const Task& task) {
        if (run.path.empty()) return task.kind > TaskKind::event;
        return (task.kind != TaskKind::fight || is_fight(run.stop().kind)) &&
               (task.kind != TaskKind::event || run.stop().kind == StopKind::event);
    });
}

/// Empty if the course has all that the run names.
std::string first_missing(const Course& course, const Run& run) {
    const Pool& pool = *course.pool;
    std::vector<std::pair<std::string, bool>> needs{
        {run.hero, pool[course.card(run.hero)].type == CardType::hero}};
    const auto need_all = [&](const std::vector<std::string>& ids, bool are_treasures) {
        for (const std::string& id : ids) {
            const CardId card = course.card(id);
            needs.emplace_back(
                id, are_treasures ? can_be_a_treasure(pool, card) : is_playable(pool[card]));
        }
    };
    need_all(run.deck, false);
    need_all(run.treasures, true);
    for (const Task& task : run.tasks) need_all(task.offered, task.kind == TaskKind::treasure);
    for (const Map& map : run.maps) {
        for (const std::vector<Stop>& floor : map) {
            for (const Stop& stop : floor)
                needs.emplace_back(stop.subject, is_fight(stop.kind)
                                                     ? course.opponent(stop.subject) != nullptr
                                                     : stop.kind == StopKind::camp ||
                                                           course.event(stop.subject) != nullptr);
        }
    }
    const auto missing = std::ranges::find(needs, false, &std::pair<std::string, bool>::second);
    return missing == needs.end() ? "" : '"' + missing->first + '"';
}

}  // namespace

Result<> check_run(const Course& course, const Run& run) {
    if (!has_sound_place(run) || run.maps.size() > course.acts.size() ||
        run.difficulty >= course.difficulties.size() || run.deck.empty() ||
        run.deck.size() > max_deck || run.treasures.size() > max_treasures || run.health < 1 ||
        run.health > max_number)
        return fail(error_of("error.run.damaged"));
    if (const std::string id = first_missing(course, run); !id.empty())
        return fail(error_of("error.run.missing", {{"id", clean_line(id, 80)}}));
    return {};
}

RandomStream chance_for(const Run& run, std::string_view purpose) {
    return RandomStream(
        RandomKey::from_seed(run.seed, fmt::format("{} {} {}", purpose, run.act, run.path.size())));
}

}  // namespace cardhall::duel::run
