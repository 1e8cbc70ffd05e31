#include "engine/core/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/unicode.hpp"

namespace cardhall {

void JsonWriter::separate() {
    if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') {
        text_ += ',';
    }
}

void JsonWriter::raw(std::string_view json) {
    separate();
    text_ += json;
}

void JsonWriter::plain_key(std::string_view name) {
    plain_string(name);
    text_ += ':';
}

void JsonWriter::plain_string(std::string_view name) {
    separate();
    text_ += '"';
    text_ += name;
    text_ += '"';
}

void JsonWriter::real(double value, int digits) {
    raw(fmt::format("{:.{}f}", value, digits));
}

void JsonWriter::key(std::string_view name) {
    string(name);
    text_ += ':';
}

void JsonWriter::string(std::string_view value) {
    separate();
    text_ += '"';
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(value, is_plain)) {
        text_ += value;
    } else {
        for (const char c : encode_utf8(decode_utf8(value))) {
            if (static_cast<std::uint8_t>(c) < ' ') {
                text_ += fmt::format("\\u{:04x}", static_cast<int>(c));
                continue;
            }
            if (c == '"' || c == '\\') text_ += '\\';
            text_ += c;
        }
    }
    text_ += '"';
}

void JsonWriter::integer(std::int64_t value) {
    const fmt::format_int digits(value);
    raw({digits.data(), digits.size()});
}

void JsonWriter::tree(const Json& value) {
    switch (value.kind) {
        case Json::Kind::null: return raw("null");
        case Json::Kind::boolean: return boolean(value.number != 0);
        case Json::Kind::integer: return integer(value.number);
        case Json::Kind::real: return raw(value.text);
        case Json::Kind::string: return string(value.text);
        case Json::Kind::array:
            open_array();
            for (const Json& item : value.items) tree(item);
            return close_array();
        case Json::Kind::object:
            open_object();
            for (const Json& member : value.items) {
                key(member.key);
                tree(member);
            }
            return close_object();
    }
}

void JsonWriter::members_of(const RawJson& object) {
    const std::string_view text = object.text;
    if (text.size() > 2 && text.front() == '{') raw(text.substr(1, text.size() - 2));
}

RawJson to_raw(const Json& value) {
    JsonWriter writer;
    writer.tree(value);
    return std::move(writer).finish();
}

}  // namespace cardhall
