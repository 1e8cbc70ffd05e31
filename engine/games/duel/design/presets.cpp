#include "engine/games/duel/design/presets.hpp"

#include "engine/games/duel/design/card_preview.hpp"

namespace cardhall::duel::design {
namespace {

constexpr std::string_view preset_source = R"({
"ability": {
  "when_played_at": {"on": "played", "targets": [{"type": "character"}]},
  "when_it_dies": {"on": "destroyed"},
  "when_it_attacks": {"on": "attacks"},
  "when_it_is_damaged": {"on": "damaged"},
  "turn_starts": {"on": "phase_entered", "phase": "start"},
  "turn_ends": {"on": "phase_entered", "phase": "end"},
  "friend_dies": {"on": "destroyed", "of": {"side": "friendly", "type": "creature", "other": true}},
  "you_play_a_spell": {"on": "played", "of": {"side": "friendly", "type": "spell"}},
  "friends_have": {"aura": {"side": "friendly", "type": "creature", "other": true}, "attack": 1}
},
"effect": {
  "if_that_kills": {"do": "if", "check": {"any": {"is": "it", "dying": true}}}
},
"cards": {
  "random_enemy_creature": {"side": "enemy", "type": "creature", "pick": "random"},
  "random_enemy": {"side": "enemy", "type": "character", "pick": "random"},
  "random_friendly_creature": {"side": "friendly", "type": "creature", "pick": "random"},
  "enemy_creatures": {"side": "enemy", "type": "creature"},
  "friendly_creatures": {"side": "friendly", "type": "creature"},
  "creatures": {"type": "creature"},
  "characters": {"type": "character"}
},
"condition": {
  "that_kills": {"any": {"is": "it", "dying": true}},
  "you_have_a_creature": {"any": {"side": "friendly", "type": "creature", "other": true}}
}})";

/// The fields of `holder` that could take `block`, the likeliest first.
std::vector<const Field*> open_fields(const Graph& graph, const Block& holder, BlockId block) {
    std::vector<const Field*> fields;
    for (const Field& field : holder.shape->fields) {
        const Slot* slot = holder.slot(field.name);
        const bool has_room = slot == nullptr || (field.count != Field::Count::one && !slot->value);
        if (has_room && applies(graph, holder, field) &&
            graph.can_link({holder.id, std::string(field.name)}, block))
            fields.push_back(&field);
    }
    std::ranges::stable_sort(fields, std::greater(), &Field::need);
    return fields;
}

std::optional<Port> last_gap_for(const Graph& graph, BlockId block) {
    std::optional<Port> gap;
    for_each_block(graph.card(), [&](const Block& holder) {
        for (const Field* field : open_fields(graph, holder, block)) {
            if (is_needed(graph, holder, *field) && holder.slot(field->name) == nullptr)
                gap = {holder.id, std::string(field->name)};
        }
    });
    return gap;
}

}  // namespace

bool Preset::suits(const Field& field) const {
    // A field that takes no anchor takes no pick either.
    return field.takes_part(sort) && (json.find("pick") == nullptr || !field.words.empty());
}

std::span<const Preset> presets() {
    static const std::vector<Preset> table = [] {
        std::vector<Preset> all;
        static const Json source = parse_json(preset_source).value();
        for (const Json& group : source.items) {
            for (const Json& one : group.items)
                all.push_back({enum_named<Sort>(group.key).value(), one.key, one});
        }
        return all;
    }();
    return table;
}

std::optional<Port> free_port(const Graph& graph, BlockId holder, BlockId block) {
    if (graph.find(holder) == nullptr) return std::nullopt;
    const std::vector<const Field*> fields = open_fields(graph, *graph.find(holder), block);
    if (fields.empty()) return std::nullopt;
    return Port{holder, std::string(fields.front()->name)};
}

void link_near(Graph& graph, BlockId block, BlockId near) {
    std::optional<Port> port;
    for (BlockId at = near; !port && at != BlockId::none && at != graph.card().id;
         at = graph.holder_of(at).value_or(Port{}).block)
        port = free_port(graph, at, block);
    const Sort sort = graph.find(block)->shape->sort;
    if (!port) port = last_gap_for(graph, block);
    const Slot* abilities = graph.card().slot("abilities");
    if (!port && abilities != nullptr && !abilities->links.empty())
        port = free_port(graph, abilities->links.back().id, block);
    if (!port) port = free_port(graph, graph.card().id, block);
    if (!port && sort == Sort::effect) {
        port = {graph.add(shape_called(Sort::ability, "play")), "resolve"};
        graph.link({graph.card().id, "abilities"}, port->block);
    }
    if (port) graph.link(*port, block);
}

}  // namespace cardhall::duel::design
