#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/json.hpp"

namespace cardhall {

/// Writes compact JSON straight to text, on one line, and places the commas.
class JsonWriter {
public:
    void open_object() { raw("{"); }
    void close_object() { text_ += '}'; }
    void open_array() { raw("["); }
    void close_array() { text_ += ']'; }
    void key(std::string_view name);
    /// Bytes that are not UTF-8 are written as U+FFFD.
    void string(std::string_view value);
    void integer(std::int64_t value);
    void boolean(bool value) { raw(value ? "true" : "false"); }
    void raw(std::string_view json);
    void tree(const Json& value);
    /// Adds the members of another object's text to the open object.
    void members_of(const RawJson& object);

    [[nodiscard]] RawJson finish() && { return {std::move(text_)}; }

private:
    std::string text_;
};

[[nodiscard]] RawJson to_raw(const Json& value);

}  // namespace cardhall
