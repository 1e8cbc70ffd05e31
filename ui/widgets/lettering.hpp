#pragma once

// Text as the menus write it.

#include "ui/widgets/widget_context.hpp"

namespace cardhall::ui {

namespace inks {
inline constexpr Colour soft = rgb(0xc9d1e2);
inline constexpr Colour faint = rgb(0x9ca7bf);
inline constexpr Colour own = rgb(0x8cc8ff);
inline constexpr Colour fine = rgb(0x8ee69a);
inline constexpr Colour wary = rgb(0xffc070);
inline constexpr Colour alarm = rgb(0xff8c7c);
inline constexpr Colour heading = rgb(0xf0d288);
}  // namespace inks

struct Ink {
    float size = 15;
    Colour colour = colours::ivory;
    Align align = Align::start;
    bool is_bold = false;
};

/// One line, which shrinks a little and is then cut short.
void write_line(WidgetContext& context, std::string_view text, Rect box, const Ink& ink = {});
/// Wrapped, from the top of the box.
void write_text(WidgetContext& context, std::string_view text, Rect box, const Ink& ink = {});
/// In the middle of a list that has nothing in it.
void write_empty(WidgetContext& context, std::string_view glyph, const std::string& key, Rect area);

/// At the start of a page's header.
void write_page_title(WidgetContext& context, const std::string& key, Rect header);

/// Adds `item` to a list whose separator is the catalogue's `key`.
void add_to_list(const Catalogue& catalogue, std::string& list, const std::string& item,
                 std::string_view key = "room.comma");

}  // namespace cardhall::ui
