#include "engine/games/duel/design/schema.hpp"

#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/design/grammar.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel::design {
namespace {

Json schema_with(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json json = json_object();
    for (const auto& [key, value] : members) set_member(json, key, value);
    return json;
}

Json of_type(std::string_view type) {
    return schema_with({{"type", json_text(type)}});
}

Json reference_to(std::string_view name) {
    return schema_with({{"$ref", json_text(fmt::format("#/definitions/{}", name))}});
}

Json any_of(std::vector<Json> choices) {
    return choices.size() == 1 ? choices.front()
                               : schema_with({{"anyOf", json_list(std::move(choices))}});
}

Json list_of(const Json& item) {
    return schema_with({{"type", json_text("array")}, {"items", item}});
}

Json closed_object(Json properties, std::vector<Json> required = {}) {
    Json json = schema_with({{"type", json_text("object")}, {"properties", std::move(properties)}});
    if (!required.empty()) set_member(json, "required", json_list(std::move(required)));
    set_member(json, "additionalProperties", json_flag(false));
    return json;
}

Json schema_of(const Field& field) {
    using enum Field::Takes;
    std::vector<Json> choices;
    if (field.takes_number()) {
        choices.push_back(schema_with(
            {{"type", json_text("integer")},
             {"minimum", json_number(field.sort == Sort::range ? -max_number : field.least)},
             {"maximum", json_number(field.most)}}));
    }
    if (!field.words.empty()) {
        Json words = json_list();
        std::ranges::transform(field.words, std::back_inserter(words.items), json_text);
        choices.push_back(schema_with({{"enum", words}}));
    }
    if (field.takes == flag) choices.push_back(of_type("boolean"));
    if (field.takes == text || field.takes == card || field.takes_defined())
        choices.push_back(of_type("string"));
    if (field.takes == translated) choices.push_back(reference_to("translated"));
    if (field.takes == art) choices.push_back(reference_to("art"));
    if (field.takes == part) choices.push_back(reference_to(name_of(field.sort)));
    if (field.takes_part(Sort::option)) {
        choices.push_back(reference_to("effect"));
        choices.push_back(list_of(reference_to("effect")));
    }
    if (field.count == Field::Count::list) return list_of(any_of(choices));
    if (field.count == Field::Count::some) choices.push_back(list_of(any_of(choices)));
    return any_of(choices);
}

Json schema_of(const Shape& shape) {
    Json properties = json_object();
    std::vector<Json> required;
    if (!shape.marker_value.empty()) {
        Json marker = schema_with({{"const", json_text(shape.marker_value)}});
        if (!shape.about.empty()) set_member(marker, "description", json_text(shape.about));
        set_member(properties, shape.marker, std::move(marker));
        required.push_back(json_text(shape.marker));
    }
    for (const Field& field : shape.fields) {
        set_member(properties, field.name, schema_of(field));
        if (field.need == Field::Need::required) required.push_back(json_text(field.name));
    }
    return closed_object(std::move(properties), std::move(required));
}

Json schema_definitions() {
    Json definitions = json_object();
    for (const Sort sort : enum_values<Sort>) {
        std::vector<Json> choices;
        for (const Shape& shape : shapes()) {
            if (shape.sort == sort && !shape.is_bare) choices.push_back(schema_of(shape));
        }
        set_member(definitions, name_of(sort), any_of(std::move(choices)));
    }
    set_member(definitions, "art",
               schema_of(Shape{.fields = {art_fields().begin(), art_fields().end()}}));
    Json languages = json_object();
    for (const std::string_view code : language_tags())
        set_member(languages, code, of_type("string"));
    set_member(definitions, "translated", any_of({of_type("string"), closed_object(languages)}));
    return definitions;
}

}  // namespace

std::string pack_schema() {
    const Json tribe = closed_object(
        schema_with({{"name", reference_to("translated")}, {"plural", of_type("string")}}),
        {json_text("name")});
    const auto by_id = [](const Json& entry) {
        return schema_with({{"type", json_text("object")}, {"additionalProperties", entry}});
    };
    const auto some = [](const Json& item) { return any_of({item, list_of(item)}); };
    const std::pair<std::string_view, Json> name{"name", reference_to("translated")};
    const auto art_word = [](std::string_view field) {
        return schema_of(*std::ranges::find(art_fields(), field, &Field::name));
    };
    const Json faction = closed_object(
        schema_with({name,
                     {"colour", schema_with({{"type", json_text("string")},
                                             {"pattern", json_text("^#[0-9a-fA-F]{6}$")}})},
                     {"light", some(art_word("light"))},
                     {"effect", art_word("effect")}}),
        {json_text("name"), json_text("colour")});
    Json format = schema_with({name});
    for (const auto* key : {"deck_size", "copies", "legendary_copies", "health", "hand"})
        set_member(format, key, of_type("integer"));
    for (const auto* key : {"packs", "factions", "banned"})
        set_member(format, key, some(of_type("string")));
    const Json cards = list_of(reference_to("card"));
    const Json file = closed_object(schema_with(
        {{"$schema", of_type("string")},
         {"cardhall_pack", schema_with({{"const", json_number(pack_version)}})},
         {"about", reference_to("translated")},
         {"factions", by_id(faction)},
         {"tribes", by_id(tribe)},
         {"keywords", by_id(reference_to("keyword"))},
         {"counter_kinds", by_id(closed_object(schema_with({name}), {json_text("name")}))},
         {"formats", by_id(closed_object(format, {json_text("name")}))},
         {"runs", by_id(of_type("object"))},
         {"cards", cards}}));
    return laid_out(schema_with({{"$schema", json_text("http://json-schema.org/draft-07/schema#")},
                                 {"title", json_text("A file of a Cardhall pack")},
                                 {"anyOf", json_list({file, cards, reference_to("card")})},
                                 {"definitions", schema_definitions()}}),
                    0);
}

}  // namespace cardhall::duel::design
