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
    /// The same for a name out of the program's own source, which needs no escapes.
    void plain_key(std::string_view name);
    void plain_string(std::string_view name);
    /// With that many digits after the point.
    void real(double value, int digits);
    void integer(std::int64_t value);
    void boolean(bool value) { raw(value ? "true" : "false"); }
    void raw(std::string_view json);
    void tree(const Json& value);
    /// Adds the members of another object's text to the open object.
    void members_of(const RawJson& object);

    /// For writing many values in the room of one.
    void clear() { text_.clear(); }
    [[nodiscard]] std::string_view text() const { return text_; }

    [[nodiscard]] RawJson finish() && { return {std::move(text_)}; }

private:
    void separate();

    std::string text_;
};

[[nodiscard]] RawJson to_raw(const Json& value);

}  // namespace cardhall
