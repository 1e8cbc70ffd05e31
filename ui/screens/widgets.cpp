#include "ui/screens/widgets.hpp"

#include <imgui.h>

#include <charconv>

#include "engine/core/unicode.hpp"

namespace cardhall::ui {

std::optional<int> whole_number_in(std::string_view typed) {
    const std::string text = clean_line(normal_form(typed), 9);
    const char* last = text.data() + text.size();
    int number = 0;
    const auto [end, error] =
        std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

Sheet::Sheet(Hall& hall, Time now, Reach reach) : hall_(hall), now_(now) {
    if (reach == Reach::blocks) hall.desk.block();
}

Sheet open_dialog(Hall& hall, Time now, Rect frame, const std::string& heading, Colour colour) {
    draw_veil(hall.easel.canvas, 0.7F);
    draw_frame(hall.easel, frame);
    draw_heading(hall.easel.canvas, {frame.x + 30, frame.y + 22, frame.width - 60, 54}, heading, 36,
                 colour);
    return Sheet(hall, now);
}

Sheet::Touch Sheet::area(const std::string& id, Rect rect, Desk::Use use) {
    if (hall_.is_behind_panel) return {};
    hall_.desk.add({id, rect, use});
    const bool is_clicked = hall_.desk.take_click(id) && use != Desk::Use::look;
    if (is_clicked) hall_.easel.speaker.play(Sound::click, now_);
    return {hall_.desk.is_hovered(id), is_clicked};
}

bool Sheet::button(const std::string& key, Rect rect, Emphasis emphasis) {
    return button(key, hall_.say(key), rect, emphasis);
}

bool Sheet::button(const std::string& id, const std::string& label, Rect rect, Emphasis emphasis) {
    const Touch touch = area(id, rect,
                             emphasis == Emphasis::inert ? Desk::Use::look
                             : is_bright(emphasis)       ? Desk::Use::bright
                                                         : Desk::Use::press);
    draw_button(hall_.easel, rect, label, emphasis, touch.is_hovered);
    return touch.is_clicked;
}

void Sheet::draw_well(Rect rect, bool is_lit) {
    hall_.easel.canvas.fill(rect, 6, {rgb(0x060912), rgb(0x101829)});
    hall_.easel.canvas.stroke(rect, 6, is_lit ? 2 : 1, colours::gold.faded(is_lit ? 1 : 0.5F));
}

std::size_t Sheet::options(const std::string& id, Rect rect, const std::vector<std::string>& labels,
                           std::size_t picked) {
    Canvas& canvas = hall_.easel.canvas;
    draw_well(rect, false);
    const std::size_t was = picked;
    Rect cell{rect.x, rect.y, rect.width / static_cast<float>(labels.size()), rect.height};
    for (std::size_t i = 0; i < labels.size(); ++i, cell.x += cell.width) {
        const Touch touch = area(id + '.' + std::to_string(i), cell);
        if (touch.is_clicked) picked = i;
        if (i == was) canvas.fill(cell.inset(3), 4, {rgb(0xf0d078), rgb(0xb8862c)});
        if (i != was && touch.is_hovered) canvas.fill(cell.inset(3), 4, colours::raised);
        canvas.text(labels[i], cell.inset(5),
                    {.font = rect.height < 48 ? Font::menu_bold : Font::title,
                     .size = rect.height < 48 ? 14.F : 22.F,
                     .colour = i == was ? rgb(0x1d1505) : rgb(0xc9d1e2),
                     .min_size = 10,
                     .line_height = 1.1F});
    }
    return picked;
}

void Sheet::toggle(const std::string& id, Rect rect, bool& is_on) {
    is_on = options(id, rect, {hall_.say("settings.off"), hall_.say("settings.on")},
                    is_on ? 1 : 0) == 1;
}

Rect Sheet::labelled(const std::string& key, Rect row, float width) {
    hall_.easel.canvas.text(
        hall_.say(key), {row.x, row.y, width - 10, row.height},
        {.size = 17, .align = Align::start, .min_size = 12, .line_height = 1.1F});
    return {row.x + width, row.y, row.width - width, row.height};
}

int Sheet::stepper(const std::string& id, Rect rect, const std::string& label, float filled) {
    Canvas& canvas = hall_.easel.canvas;
    const float arrow = rect.height;
    const Rect middle{rect.x + arrow + 4, rect.y, rect.width - 2 * arrow - 8, rect.height};
    draw_well(middle, false);
    Rect bar = middle.inset(3);
    bar.width *= filled;
    canvas.fill(bar, 4, {rgb(0x3c64b4), rgb(0x203a74)});
    canvas.text(label, middle.inset(5),
                {.font = Font::menu_bold, .size = 14, .wrap = false, .min_size = 10});
    const bool less = button(id + ".less", "◀", {rect.x, rect.y, arrow, arrow}, Emphasis::plain);
    const bool more =
        button(id + ".more", "▶", {rect.right() - arrow, rect.y, arrow, arrow}, Emphasis::plain);
    return static_cast<int>(more) - static_cast<int>(less);
}

void Sheet::caption(const std::string& key, Rect above) {
    hall_.easel.canvas.text(hall_.say(key), {above.x + 2, above.y - 22, above.width, 20},
                            {.size = 13,
                             .colour = rgb(0xc9d1e2),
                             .align = Align::start,
                             .min_size = 10,
                             .shadow = true});
}

Rect Sheet::scroller(const std::string& id, Rect area, float height, float& offset, float pace) {
    constexpr float side = 26;
    const float most = std::max(0.F, height - area.height);
    if (!hall_.is_behind_panel) hall_.desk.add_scroller(id, area);
    offset += pace * hall_.desk.take_scroll(id);
    if (most > 0) {
        const float x = area.right() - side;
        if (button(id + ".up", "▲", {x, area.y, side, side}, Emphasis::plain))
            offset -= area.height * 0.8F;
        if (button(id + ".down", "▼", {x, area.bottom() - side, side, side}, Emphasis::plain))
            offset += area.height * 0.8F;
        const Rect track{x + 9, area.y + side + 6, side - 18, area.height - 2 * side - 12};
        const float length = std::round(std::max(12.F, track.height * area.height / height));
        const bool is_clicked =
            this->area(id + ".bar", {x, track.y, side, track.height}, Desk::Use::surface)
                .is_clicked;
        if (const auto& at = hall_.desk.pointer();
            at && (is_clicked || hall_.desk.drag_of(id + ".bar")))
            offset = most * (at->y - track.y - length / 2) / std::max(1.F, track.height - length);
        const float top = track.y + (track.height - length) * std::clamp(offset / most, 0.F, 1.F);
        hall_.easel.canvas.fill(track, 4, rgb(0x060912));
        hall_.easel.canvas.fill(Rect{track.x, top, track.width, length}, 4,
                                colours::gold.faded(0.7F));
        area.width -= side + 6;
    }
    offset = std::clamp(offset, 0.F, most);
    return area;
}

std::vector<Sheet::Row> Sheet::rows(const std::string& id, Rect area, float row_height,
                                    std::size_t count, float& offset) {
    const auto fit = static_cast<std::size_t>(area.height / row_height);
    area.height = static_cast<float>(fit) * row_height;
    Rect rect = scroller(id, area, static_cast<float>(count) * row_height, offset,
                         std::max(1.F, std::round(row_height / Desk::scroll_step)));
    rect.height = row_height;
    const auto first = static_cast<std::size_t>(nearest_int(offset / row_height));
    std::vector<Row> shown;
    for (std::size_t i = first; i < std::min(count, first + fit); ++i, rect.y += row_height)
        shown.push_back({i, rect});
    return shown;
}

std::vector<Sheet::Row> Sheet::cells(const std::string& id, Rect area, Size cell, std::size_t count,
                                     float& offset) {
    const auto across = static_cast<std::size_t>(area.width / cell.width);
    std::vector<Row> shown;
    for (Row row : rows(id, area, cell.height, (count + across - 1) / across, offset)) {
        row.rect.width /= static_cast<float>(across);
        for (std::size_t i = row.index * across; i < std::min(count, (row.index + 1) * across);
             ++i) {
            shown.push_back({i, row.rect});
            row.rect.x += row.rect.width;
        }
    }
    return shown;
}

bool Sheet::drop_down(const std::string& id, Rect rect, const std::string& label, bool is_set) {
    const Touch touch = area(id, rect);
    draw_well(rect, touch.is_hovered);
    Canvas& canvas = hall_.easel.canvas;
    canvas.text(label, {rect.x + 12, rect.y, rect.width - 36, rect.height},
                {.font = is_set ? Font::menu_bold : Font::menu,
                 .size = 14,
                 .colour = is_set ? colours::ivory : rgb(0x9ca7bf),
                 .align = Align::start,
                 .wrap = false,
                 .min_size = 11});
    canvas.text("▼", {rect.right() - 26, rect.y, 20, rect.height},
                {.size = 10, .colour = colours::gold});
    return touch.is_clicked;
}

bool Sheet::chip(const std::string& id, Rect rect, const std::string& label, bool is_lit) {
    const Touch touch = area(id, rect);
    Canvas& canvas = hall_.easel.canvas;
    draw_well(rect, touch.is_hovered);
    if (is_lit) canvas.fill(rect.inset(3), 4, {rgb(0xf0d078), rgb(0xb8862c)});
    canvas.text(label, rect.inset(4),
                {.font = Font::menu_bold,
                 .size = 14,
                 .colour = is_lit ? rgb(0x1d1505) : rgb(0xc9d1e2),
                 .wrap = false,
                 .min_size = 10});
    return touch.is_clicked;
}

int Sheet::number(const std::string& id, Rect rect, int value, int least, int most) {
    const float arrow = std::min(rect.height, 32.F);
    std::string text = std::to_string(value);
    field(id, {rect.x + arrow + 3, rect.y, rect.width - 2 * arrow - 6, rect.height}, text, 5);
    // While what is typed is no number, the last one stands.
    value = whole_number_in(text).value_or(value);
    // They are no stops for Tab, which goes from one number to the next.
    for (const int step : {-1, 1}) {
        const Rect place{step < 0 ? rect.x : rect.right() - arrow, rect.y, arrow, rect.height};
        const Touch touch = area(id + (step < 0 ? ".less" : ".more"), place, Desk::Use::aside);
        draw_button(hall_.easel, place, step < 0 ? "−" : "+", Emphasis::plain, touch.is_hovered);
        if (touch.is_clicked) value += step;
    }
    return std::clamp(value, least, most);
}

bool Sheet::field(const std::string& id, Rect rect, std::string& text, std::size_t most_characters,
                  bool takes_keyboard, const FieldLook& look) {
    const bool is_clicked = area(id, rect, Desk::Use::type).is_clicked;
    const auto draw_text = [&](const std::string& shown) {
        hall_.easel.canvas.text(shown, {rect.x + 15, rect.y, rect.width - 24, rect.height},
                                {.size = 15,
                                 .colour = colours::muted,
                                 .align = Align::start,
                                 .wrap = false,
                                 .min_size = 11});
    };
    if (hall_.is_behind_panel) {
        draw_well(rect, false);
        if (!look.is_secret) draw_text(text.empty() ? look.hint : text);
        return false;
    }
    const Rect place = hall_.gui.place_of(rect);
    ImGui::PushFont(hall_.gui.font(place == rect ? GuiFont::body : GuiFont::small));
    ImGui::SetNextWindowPos({place.x, place.y});
    ImGui::SetNextWindowSize({place.width, place.height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {12, (place.height - ImGui::GetFontSize()) / 2});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0.F);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    ImGui::Begin(id.c_str(), nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::SetNextItemWidth(place.width);
    if (takes_keyboard || is_clicked) ImGui::SetKeyboardFocusHere();
    std::string buffer = text;
    buffer.resize(4 * most_characters + 1);
    const bool is_entered = ImGui::InputText(
        "##text", buffer.data(), buffer.size(),
        ImGuiInputTextFlags_EnterReturnsTrue | (look.is_secret ? ImGuiInputTextFlags_Password : 0));
    if (ImGui::IsItemEdited())
        text = encode_utf8(
            decode_utf8(buffer.substr(0, buffer.find('\0'))).substr(0, most_characters));
    if (ImGui::IsItemActive()) hall_.desk.type_in(id);
    draw_well(rect, ImGui::IsItemActive());
    if (text.empty() && (look.keeps_hint || !ImGui::IsItemActive())) draw_text(look.hint);
    ImGui::End();
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(4);
    ImGui::PopFont();
    return is_entered;
}

}  // namespace cardhall::ui
