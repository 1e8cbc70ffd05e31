#include "engine/core/json_layout.hpp"

#include <algorithm>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"

namespace cardhall {

std::string label_of(const Json& member) {
    return to_raw(json_text(member.key)).text + ": ";
}

std::size_t width_of(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

std::string on_one_line(const Json& value) {
    if (value.items.empty()) return to_raw(value).text;
    const bool is_object = value.kind == Json::Kind::object;
    std::string text(1, is_object ? '{' : '[');
    for (const Json& item : value.items) {
        if (&item != &value.items.front()) text += ", ";
        text += (is_object ? label_of(item) : "") + on_one_line(item);
    }
    return text + (is_object ? '}' : ']');
}

std::string laid_out(const Json& value, std::size_t indent, std::size_t taken) {
    std::string line = on_one_line(value);
    return indent + taken + width_of(line) < json_columns ? line : laid_open(value, indent);
}

std::string laid_open(const Json& value, std::size_t indent) {
    if (value.items.empty()) return on_one_line(value);
    const bool is_object = value.kind == Json::Kind::object;
    std::string text(1, is_object ? '{' : '[');
    for (const Json& item : value.items) {
        const std::string label = is_object ? label_of(item) : "";
        text += &item == &value.items.front() ? "\n" : ",\n";
        text.append(indent + 2, ' ').append(label) += laid_out(item, indent + 2, width_of(label));
    }
    return text + '\n' + std::string(indent, ' ') + (is_object ? '}' : ']');
}

}  // namespace cardhall
