#include "engine/games/duel/run/map.hpp"

namespace cardhall::duel::run {
namespace {

/// Deals ids in a random order, and starts again when they run out.
class Subjects {
public:
    void add(std::string id) { all_.push_back(std::move(id)); }

    std::string next(RandomStream& random) {
        if (all_.empty()) return {};
        if (dealt_ % all_.size() == 0) random.shuffle(all_);
        return all_[dealt_++ % all_.size()];
    }

private:
    std::vector<std::string> all_;
    std::size_t dealt_ = 0;
};

/// Each kind once, and any of them in the places that are left.
std::vector<Stop> floor_of(std::vector<StopKind> kinds, RandomStream& random) {
    for (const std::size_t listed = kinds.size(); kinds.size() < stops_on_a_floor;)
        kinds.push_back(kinds[random.below(listed)]);
    random.shuffle(kinds);
    std::vector<Stop> floor;
    floor.reserve(kinds.size());
    for (const StopKind kind : kinds) floor.push_back({kind});
    return floor;
}

/// Each stop leads straight on, and between two neighbours one leads across too.
void join(std::vector<Stop>& floor, std::size_t stops_ahead, RandomStream& random) {
    for (std::size_t i = 0; i < floor.size(); ++i) floor[i].next = {std::min(i, stops_ahead - 1)};
    for (std::size_t i = 0; i + 1 < stops_ahead; ++i) {
        const bool leads_down = random.below(2) == 0;
        floor[leads_down ? i : i + 1].next.push_back(leads_down ? i + 1 : i);
    }
    for (Stop& stop : floor) std::ranges::sort(stop.next);
}

}  // namespace

std::vector<Map> maps_for(const Course& course, std::uint32_t seed) {
    RandomStream random(RandomKey::from_seed(seed, "maps"));
    Subjects events;
    for (const Encounter& event : course.events) events.add(event.id);
    std::vector<Map> maps;
    for (const Act& act : course.acts) {
        std::array<Subjects, enum_count<StopKind>> opponents;
        for (const Opponent& one : course.opponents) {
            if (one.act == maps.size())
                opponents[index_of(one.rank)].add((*course.pool)[one.deck.hero].id);
        }
        Map& map = maps.emplace_back();
        for (const std::vector<StopKind>& kinds : act.floors)
            map.push_back(floor_of(kinds, random));
        map.push_back({{StopKind::boss}});
        for (std::size_t i = 0; i < map.size(); ++i) {
            for (Stop& stop : map[i])
                stop.subject =
                    (stop.kind == StopKind::event ? events : opponents[index_of(stop.kind)])
                        .next(random);
            if (i + 1 < map.size()) join(map[i], map[i + 1].size(), random);
        }
    }
    return maps;
}

}  // namespace cardhall::duel::run
