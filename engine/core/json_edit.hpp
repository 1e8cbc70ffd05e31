// Making and changing JSON trees, for the tools that write files for people.
#pragma once

#include "engine/core/json.hpp"
#include "engine/core/language.hpp"

namespace cardhall {

[[nodiscard]] Json json_object();
[[nodiscard]] Json json_list(std::vector<Json> items = {});
[[nodiscard]] Json json_text(std::string_view text);
[[nodiscard]] Json json_number(auto number) {
    return {.kind = Json::Kind::integer, .number = static_cast<std::int64_t>(number)};
}
[[nodiscard]] Json json_flag(bool flag);
/// Plain text if it is only English, and otherwise an object of the languages that it has.
[[nodiscard]] Json json_of(const Translated& text);

/// In the place of the member with that key, or else last.
void set_member(Json& object, std::string_view key, Json value);
void erase_member(Json& object, std::string_view key);
/// Null if there is none.
[[nodiscard]] Json* find_member(Json& object, std::string_view key);

/// Empty if there is no such member, or it is not text.
[[nodiscard]] std::string text_in(const Json& object, std::string_view key);
/// The inverse of `json_of`, for the member with that key. It passes over what is not text.
[[nodiscard]] Translated translated_in(const Json& object, std::string_view key);

/// Puts every value on that line, so that a fault in it is traced to where it came from.
void set_lines(Json& json, std::uint32_t line);

}  // namespace cardhall
