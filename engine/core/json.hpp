#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

namespace cardhall {

inline constexpr std::size_t max_json_depth = 64;
/// A parsed value takes about 100 bytes, so a list of zeros would take 50 times its size. Real
/// cards reach a pack's limit on bytes first.
inline constexpr std::size_t max_json_values = 4'000'000;
inline constexpr std::size_t max_json_items = 500'000;  ///< in one list or object

/// A parsed JSON value. Read it through `JsonAt`, which checks types and names the place of a
/// fault.
struct Json {
    enum class Kind : std::uint8_t { null, boolean, integer, real, string, array, object };

    Kind kind = Kind::null;
    std::uint32_t line = 0;
    std::int64_t number = 0;  ///< of an integer or a boolean
    std::string text;         ///< of a string, or a real as it was written
    std::string key;          ///< when this is a member of an object
    std::vector<Json> items;  ///< of an array or an object, in the order written

    [[nodiscard]] const Json* find(std::string_view name) const;
};

/// JSON text that is passed along unread.
struct RawJson {
    std::string text = "null";

    bool operator==(const RawJson&) const = default;
};

/// The one door for JSON from outside. It allows comments, and refuses repeated keys and whatever
/// passes the limits above.
[[nodiscard]] Result<Json> parse_json(std::string_view text);
/// Whether its syntax is sound, which is quicker to tell than what it says.
[[nodiscard]] bool is_json(std::string_view text);

}  // namespace cardhall
