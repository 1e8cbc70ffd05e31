#include "engine/games/duel/design/node_places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"

namespace cardhall::duel::design {
namespace {

constexpr std::size_t most_places_bytes = 16 * mebibyte;
constexpr int farthest_place = 100'000;

Path places_file(const Path& data) {
    return data / "node_places.json";
}

void for_each_way(const Block& block, const std::string& way,
                  const std::function<void(const Block&, const std::string&)>& visit) {
    visit(block, way);
    for (const Slot& slot : block.slots) {
        for (std::size_t i = 0; i < slot.links.size(); ++i) {
            const Block& linked = slot.links[i];
            for_each_way(linked, fmt::format("{}/{}.{}.{}", way, slot.key, i, linked.shape->name),
                         visit);
        }
    }
}

bool is_coordinate(const Json& value) {
    return value.kind == Json::Kind::integer && value.number >= -farthest_place &&
           value.number <= farthest_place;
}

}  // namespace

NodePlaces places_in(const Graph& graph) {
    NodePlaces places;
    for_each_way(graph.card(), "card", [&](const Block& block, const std::string& way) {
        if (block.place) places.emplace(way, *block.place);
    });
    return places;
}

void put_nodes(Graph& graph, const NodePlaces& places) {
    for_each_way(graph.card(), "card", [&](const Block& block, const std::string& way) {
        if (const auto found = places.find(way); found != places.end())
            graph.put(block.id, found->second);
    });
}

NodePlaces read_node_places(const Path& data, const std::string& card) {
    const Result<Json> all = read_json_file(places_file(data), most_places_bytes);
    const Json* own = all ? all->find(card) : nullptr;
    NodePlaces places;
    if (own == nullptr) return places;
    for (const Json& one : own->items) {
        if (one.items.size() != 2 || !std::ranges::all_of(one.items, is_coordinate)) continue;
        places.emplace(one.key, NodePlace{static_cast<int>(one.items[0].number),
                                          static_cast<int>(one.items[1].number)});
    }
    return places;
}

Saved<> write_node_places(const Path& data, const std::string& card, const NodePlaces& places,
                          const SaveTerms& terms) {
    const Path file = places_file(data);
    return change_files({file}, terms, [&](FileChange& change) -> Saved<> {
        const Result<std::optional<std::string>> bytes = change.read(file, most_places_bytes);
        if (!bytes) return fail(bytes.error());
        Json all = parse_json(bytes->value_or("{}")).value_or(json_object());
        if (all.kind != Json::Kind::object) all = json_object();
        Json own = json_object();
        for (const auto& [way, place] : places)
            set_member(own, way, json_list({json_number(place.x), json_number(place.y)}));
        places.empty() ? erase_member(all, card) : set_member(all, card, std::move(own));
        change.write(file, laid_out(all, 0) + '\n');
        return {};
    });
}

}  // namespace cardhall::duel::design
