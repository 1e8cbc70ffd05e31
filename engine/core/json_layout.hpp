// JSON as a person lays it out: on one line what fits there, and otherwise a member to a line.
#pragma once

#include "engine/core/json.hpp"

namespace cardhall {

inline constexpr std::size_t json_columns = 100;

/// `{"a": 1, "b": [2, 3]}`.
[[nodiscard]] std::string on_one_line(const Json& value);
/// `"key": `, or nothing for an item of a list.
[[nodiscard]] std::string label_of(const Json& member);
/// In characters.
[[nodiscard]] std::size_t width_of(std::string_view text);

/// For a value that starts `taken` columns after the `indent` of its line.
[[nodiscard]] std::string laid_out(const Json& value, std::size_t indent, std::size_t taken = 0);
/// The same, but never on one line.
[[nodiscard]] std::string laid_open(const Json& value, std::size_t indent);

}  // namespace cardhall
