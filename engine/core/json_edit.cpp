#include "engine/core/json_edit.hpp"

#include <algorithm>

namespace cardhall {

Json json_object() {
    return {.kind = Json::Kind::object};
}

Json json_list(std::vector<Json> items) {
    for (Json& item : items) item.key.clear();
    return {.kind = Json::Kind::array, .items = std::move(items)};
}

Json json_text(std::string_view text) {
    return {.kind = Json::Kind::string, .text = std::string(text)};
}

Json json_flag(bool flag) {
    return {.kind = Json::Kind::boolean, .number = flag ? 1 : 0};
}

Json json_of(const Translated& text) {
    const std::string& english = text.only_in(Language::english);
    if (text == Translated(english)) return json_text(english);
    Json json = json_object();
    for (const Language language : text.languages())
        set_member(json, language.tag(), json_text(text.in(language)));
    return json;
}

Json* find_member(Json& object, std::string_view key) {
    const auto found = std::ranges::find(object.items, key, &Json::key);
    return object.kind != Json::Kind::object || found == object.items.end() ? nullptr : &*found;
}

void set_member(Json& object, std::string_view key, Json value) {
    value.key = key;
    Json* old = find_member(object, key);
    (old != nullptr ? *old : object.items.emplace_back()) = std::move(value);
}

void erase_member(Json& object, std::string_view key) {
    std::erase_if(object.items, [&](const Json& member) { return member.key == key; });
}

std::string text_in(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    return member != nullptr && member->kind == Json::Kind::string ? member->text : "";
}

Translated translated_in(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    if (member == nullptr || member->kind != Json::Kind::object)
        return Translated(text_in(object, key));
    Translated text;
    for (const Json& item : member->items) {
        if (const std::optional<Language> language = Language::from_text(item.key))
            text.set(*language, text_in(*member, item.key));
    }
    return text;
}

void set_lines(Json& json, std::uint32_t line) {
    json.line = line;
    for (Json& item : json.items) set_lines(item, line);
}

}  // namespace cardhall
