#include "engine/games/duel/design/new_card.hpp"

#include <fmt/format.h>

#include "engine/core/files.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/json_merge.hpp"
#include "engine/games/duel/cards/compiler.hpp"

namespace cardhall::duel::design {

std::string_view plain_glyph(CardType type) {
    return std::array<std::string_view, enum_count<CardType>>{
        "paw-print", "magic-swirl", "lightning-helix", "hidden", "broadsword", "jeweled-chalice",
        "hood",      "aura"}
        .at(index_of(type));
}

Graph blank_card(const Pool& pool, CardType type, const Translated& name) {
    Json art = json_object();
    set_member(art, "glyph", json_text(plain_glyph(type)));
    set_member(art, "backdrop", json_text("rays"));
    Json card = json_object();
    set_member(card, "name", json_of(name));
    set_member(card, "art", std::move(art));
    Graph graph(card);
    change_type(graph, pool, type);
    return graph;
}

void change_type(Graph& graph, const Pool& pool, CardType type) {
    const auto set = [&](std::string_view key, std::optional<Json> value) {
        graph.set({graph.card().id, std::string(key)}, std::move(value));
    };
    const std::vector<std::string_view> allowed = fields_of(type);
    const auto give = [&](std::string_view key, Json value) {
        if (std::ranges::count(allowed, key) > 0 && graph.card().slot(key) == nullptr)
            set(key, std::move(value));
    };
    if (graph.type() == CardType::hero || type == CardType::hero) set("health", std::nullopt);
    for (const Field& field : graph.card().shape->fields) {
        if (std::ranges::count(allowed, field.name) == 0) set(field.name, std::nullopt);
    }
    set("type", json_text(name_of(type)));
    give("cost", json_number(2));
    give("attack", json_number(2));
    give("health", json_number(type == CardType::hero ? 30 : 2));
    give("durability", json_number(2));
    if (!pool.heroes.empty()) give("power", json_text(pool[pool[pool.heroes.front()].power].id));

    if (graph.card().slot("abilities") != nullptr) return;
    const std::string_view first = type == CardType::spell || type == CardType::instant ? "play"
                                   : type == CardType::power  ? "activated"
                                   : type == CardType::secret ? "trigger"
                                                              : "";
    if (first.empty()) return;
    const BlockId ability = graph.add(shape_called(Sort::ability, first));
    graph.link({graph.card().id, "abilities"}, ability);
}

void keep_keywords(Graph& graph, std::string_view pack) {
    const auto qualify = [&](Json& name) {
        if (name.kind == Json::Kind::string && name.text.find('/') == std::string::npos &&
            !enum_named<Keyword>(name.text))
            name.text = fmt::format("{}/{}", pack, name.text);
    };
    const std::vector<Block> roots = graph.roots();
    const auto qualify_in = [&](const Block& block) {
        for (const Field& field : block.shape->fields) {
            if (field.takes != Field::Takes::keyword || block.value(field.name) == nullptr)
                continue;
            Json names = *block.value(field.name);
            qualify(names);
            std::ranges::for_each(names.items, qualify);
            graph.set({block.id, std::string(field.name)}, std::move(names));
        }
    };
    for (const Block& root : roots) for_each_block(root, qualify_in);
}

void keep_references(Graph& graph, std::string_view pack) {
    keep_keywords(graph, pack);
    rename_references(graph, [&](const std::string& id) {
        return id.find('/') == std::string::npos ? fmt::format("{}/{}", pack, id) : id;
    });
}

void rename_references(Graph& graph,
                       const std::function<std::string(const std::string&)>& renamed) {
    const std::vector<Block> roots = graph.roots();
    const auto rename_in = [&](const Block& block) {
        for (const Field& field : block.shape->fields) {
            const std::string id = block.word(field.name);
            if (field.takes == Field::Takes::card && !id.empty() && renamed(id) != id)
                graph.set({block.id, std::string(field.name)}, json_text(renamed(id)));
        }
    };
    for (const Block& root : roots) for_each_block(root, rename_in);
}

void change_id(Graph& graph, const std::string& id) {
    const std::string old = graph.card().word("id");
    if (id == old) return;
    graph.set({graph.card().id, "id"}, json_text(id));
    if (graph.is_keyword()) return;
    rename_references(graph, [&](const std::string& named) { return named == old ? id : named; });
}

void take_json(Graph& graph, const Json& card) {
    const Json old = graph.json();
    for (const Json* side : {&old, &card}) {
        for (const Json& member : side->items) {
            const Json* value = card.find(member.key);
            if (is_same_json(value, old.find(member.key))) continue;
            const Field* field = graph.card().shape->field(member.key);
            if (field != nullptr && field->takes == Field::Takes::part) {
                graph = Graph(card);
                return;
            }
            graph.set({graph.card().id, member.key},
                      value != nullptr ? std::optional(*value) : std::nullopt);
        }
    }
}

std::string free_id(const Translated& name, const std::set<std::string>& taken) {
    const std::string stem = slug_of(name.in(Language::english), "card");
    std::string id = stem;
    for (int number = 2; taken.contains(id); ++number) id = fmt::format("{}_{}", stem, number);
    return id;
}

}  // namespace cardhall::duel::design
