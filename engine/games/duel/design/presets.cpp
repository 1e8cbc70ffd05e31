#include "engine/games/duel/design/presets.hpp"

#include <algorithm>

#include "engine/core/json_edit.hpp"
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
  "from_hand": {"in": "hand", "activate": {"cost": 1, "extra_cost": {"discard": "self"}}},
  "from_graveyard": {"in": "graveyard", "activate": {"cost": 2, "extra_cost": {"exile": "self"}}},
  "if_extra_paid": {"on": "played", "check": {"paid": true}},
  "friends_have": {"aura": {"side": "friendly", "type": "creature", "other": true}, "attack": 1}
},
"effect": {
  "if_that_kills": {"do": "if", "check": {"any": {"is": "it", "dying": true}}}
},
"cards": {
  "random_enemy_creature": {"side": "enemy", "type": "creature", "pick": "random"},
  "random_enemy": {"side": "enemy", "type": "character", "pick": "random"},
  "random_friendly_creature": {"side": "friendly", "type": "creature", "pick": "random"},
  "the_enemy_hero": {"is": "enemy_hero"},
  "your_own_hero": {"is": "your_hero"},
  "enemy_creatures": {"side": "enemy", "type": "creature"},
  "friendly_creatures": {"side": "friendly", "type": "creature"},
  "creatures": {"type": "creature"},
  "characters": {"type": "character"},
  "your_hand": {"zone": "hand", "side": "friendly"},
  "random_in_your_hand": {"zone": "hand", "side": "friendly", "pick": "random"},
  "random_in_enemy_hand": {"zone": "hand", "side": "enemy", "pick": "random"}
},
"amount": {
  "hand_size": {"count": {"zone": "hand", "side": "friendly"}}
},
"condition": {
  "that_kills": {"any": {"is": "it", "dying": true}},
  "played_another": {"value": {"history": "played", "of": {"side": "friendly"}}, "at_least": 1},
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

/// An empty field that `holder` shows, or else a needed one that has only a plain value, such as
/// the target that an effect was given by default.
std::optional<Port> main_port(const Graph& graph, BlockId holder, BlockId block) {
    const Block* found = graph.find(holder);
    if (found == nullptr) return std::nullopt;
    const std::vector<const Field*> open = open_fields(graph, *found, block);
    if (!open.empty() && open.front()->need != Field::Need::optional)
        return Port{holder, std::string(open.front()->name)};
    for (const Field& field : found->shape->fields) {
        const Port port{holder, std::string(field.name)};
        if (field.need == Field::Need::required && found->value(field.name) != nullptr &&
            graph.can_link(port, block))
            return port;
    }
    return std::nullopt;
}

/// Null unless it is an effect.
const NodeType* node_type_of(const Block& block) {
    const auto found = std::ranges::find(node_types(), block.shape->name, &NodeType::name);
    return block.shape->sort == Sort::effect && found != node_types().end() ? &*found : nullptr;
}

/// Of a field that takes one word or several.
template <NamedEnum E>
std::vector<E> named_in(const Json* value) {
    std::vector<E> all;
    if (value == nullptr) return all;
    for (const Json& word : value->items.empty() ? std::span(value, 1) : std::span(value->items)) {
        if (const std::optional<E> one = enum_named<E>(word.text)) all.push_back(*one);
    }
    return all;
}

/// Whether a parameter that looks in `zones` could mean what a player picks by that selector.
bool can_reach(Zones zones, const Block& selector) {
    std::vector<Zone> places = named_in<Zone>(selector.value("zone"));
    if (places.empty() && selector.slot("link") != nullptr) places = {Zone::chain};
    if (places.empty()) {
        // A spell, an instant or a secret can be picked only while it is being played.
        for (const CardType type : named_in<CardType>(selector.value("type"))) {
            const Zone home = home_of(type);
            places.push_back(home == Zone::graveyard || home == Zone::secrets ? Zone::chain : home);
        }
    }
    if (places.empty()) places = {Zone::battlefield, Zone::hero};
    return zones.empty() || std::ranges::any_of(places, [&](Zone zone) { return zones.has(zone); });
}

std::optional<Anchor> usual_aim(const Graph& graph, BlockId effect, Zones zones) {
    for (auto port = graph.holder_of(effect); port; port = graph.holder_of(port->block)) {
        const Block& holder = *graph.find(port->block);
        if (const NodeType* type = node_type_of(holder); type && type->traits.has(NodeTrait::loop))
            return Anchor::each;
        if (holder.shape->sort != Sort::ability) continue;
        const Slot* targets = holder.slot("targets");
        constexpr std::array anchors{Anchor::target, Anchor::second_target};
        for (std::size_t i = 0; targets && i < std::min(targets->links.size(), anchors.size());
             ++i) {
            if (can_reach(zones, targets->links[i])) return anchors.at(i);
        }
        break;
    }
    return std::nullopt;
}

}  // namespace

bool Preset::suits(const Field& field) const {
    // A field lists its anchors by itself.
    if (json.find("is") != nullptr) return false;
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

void link_and_aim(Graph& graph, const Port& port, BlockId block) {
    if (!graph.can_link(port, block)) return;
    graph.link(port, block);
    std::vector<std::pair<Port, Anchor>> aims;
    // A new target is for the effects that were waiting for one.
    const Block& changed = *graph.find(port.field == "targets" ? port.block : block);
    for_each_block(changed, [&](const Block& effect) {
        const NodeType* type = node_type_of(effect);
        if (type == nullptr) return;
        for (const Param& param : type->params) {
            if (param.member != Param::Member(&Node::target) ||
                param.need != Param::Need::required || effect.slot(param.name) != nullptr)
                continue;
            if (const std::optional<Anchor> aim = usual_aim(graph, effect.id, param.zones))
                aims.emplace_back(Port{effect.id, std::string(param.name)}, *aim);
        }
    });
    for (const auto& [field, aim] : aims) graph.set(field, json_text(name_of(aim)));
}

void link_near(Graph& graph, BlockId block, BlockId near, const Port& gap) {
    std::optional<Port> port;
    if (gap.field.empty() && gap.block != graph.card().id)
        port = main_port(graph, gap.block, block);
    if (graph.can_link(gap, block)) port = gap;
    if (!port && near != graph.card().id) port = main_port(graph, near, block);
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
    if (port) link_and_aim(graph, *port, block);
}

}  // namespace cardhall::duel::design
