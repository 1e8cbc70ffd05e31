#include "engine/games/duel/design/card_layout.hpp"

#include <algorithm>
#include <array>

#include "engine/core/json_layout.hpp"

namespace cardhall::duel::design {
namespace {

std::string new_line(std::size_t indent) {
    return '\n' + std::string(indent, ' ');
}

/// `[{`, the fields of one, `}, {`, and so on.
std::string packed_list(const Json& list, std::size_t indent) {
    std::string text = "[";
    for (const Json& item : list.items)
        text += (&item == &list.items.front() ? "" : ", ") + laid_open(item, indent);
    return text + ']';
}

/// As many members to a line as fit, each line starting in that column.
std::string wrapped_object(const Json& object, std::size_t column) {
    std::string text = "{";
    std::size_t width = column;
    for (const Json& member : object.items) {
        const std::string piece = label_of(member) + on_one_line(member);
        if (&member != &object.items.front()) {
            const bool fits = width + width_of(piece) + 3 < json_columns;
            text += ',' + (fits ? " " : new_line(column));
            width = fits ? width + 2 : column;
        }
        text += piece;
        width += width_of(piece);
    }
    return text + '}';
}

}  // namespace

std::string card_text(const Json& card, std::size_t indent) {
    constexpr std::array<std::string_view, 7> alone{
        "art", "text", "reminder", "play_if", "extra_cost", "optional_cost", "abilities"};
    const std::size_t inner = indent + 2;
    std::string text = "{";
    std::size_t width = json_columns;
    for (const Json& member : card.items) {
        const std::string label = label_of(member);
        const bool is_alone = std::ranges::count(alone, member.key) > 0;
        const std::string value = member.key == "abilities" && member.kind == Json::Kind::array
                                      ? packed_list(member, inner)
                                  : member.key == "art" && member.kind == Json::Kind::object
                                      ? wrapped_object(member, inner + width_of(label) + 1)
                                      : laid_out(member, inner, width_of(label));
        const std::size_t length = width_of(label + value);
        const bool starts_line = is_alone || member.key == "type" || member.key == "cost" ||
                                 width + 2 + length >= json_columns;
        if (&member != &card.items.front()) text += ',';
        text.append(starts_line ? new_line(inner) : " ").append(label) += value;
        width = is_alone ? json_columns : (starts_line ? inner : width + 2) + length;
    }
    return text + new_line(indent) + '}';
}

}  // namespace cardhall::duel::design
