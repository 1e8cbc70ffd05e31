#include "ui/widgets/widgets.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <charconv>

#include "engine/core/unicode.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui {

std::optional<int> whole_number_in(std::string_view typed) {
    const std::string text = clean_line(normal_form(typed), 9);
    const char* last = text.data() + text.size();
    int number = 0;
    const auto [end, error] =
        std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

Widgets::Widgets(WidgetContext& context, Time now, Reach reach) : context_(context), now_(now) {
    if (reach == Reach::blocks) context.widget_state.block();
}

Widgets::Touch Widgets::area(const std::string& id, Rect rect, WidgetState::Use use) {
    if (context_.is_behind_panel) return {};
    context_.widget_state.add({id, rect, use});
    const bool is_clicked = context_.widget_state.take_click(id) && use != WidgetState::Use::look;
    if (is_clicked) context_.drawing.speaker.play(Sound::click, now_);
    return {context_.widget_state.is_hovered(id), is_clicked};
}

bool Widgets::button(const std::string& key, Rect rect, Emphasis emphasis) {
    return button(key, context_.say(key), rect, emphasis);
}

bool Widgets::button(const std::string& id, const std::string& label, Rect rect, Emphasis emphasis,
                     std::optional<Command> command) {
    const Touch touch = area(id, rect,
                             emphasis == Emphasis::inert ? WidgetState::Use::look
                             : is_bright(emphasis)       ? WidgetState::Use::bright
                                                         : WidgetState::Use::press);
    draw_button(context_.drawing, rect, label, emphasis, touch.is_hovered, command);
    return touch.is_clicked;
}

void Widgets::draw_well(Rect rect, bool is_lit) {
    context_.drawing.canvas.fill(rect, 6, {rgb(0x060912), rgb(0x101829)});
    context_.drawing.canvas.stroke(rect, 6, is_lit ? 2 : 1, colours::gold.faded(is_lit ? 1 : 0.5F));
}

std::size_t Widgets::options(const std::string& id, Rect rect,
                             const std::vector<std::string>& labels, std::size_t picked) {
    Canvas& canvas = context_.drawing.canvas;
    draw_well(rect, false);
    const std::size_t was = picked;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const Rect cell = column_of(rect, i, labels.size(), 0);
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

void Widgets::toggle(const std::string& id, Rect rect, bool& is_on) {
    is_on = options(id, rect, {context_.say("settings.off"), context_.say("settings.on")},
                    is_on ? 1 : 0) == 1;
}

Rect Widgets::labelled(const std::string& key, Rect row, float width) {
    context_.drawing.canvas.text(
        context_.say(key), cut_left(row, width - 10, 10),
        {.size = 17, .align = Align::start, .min_size = 12, .line_height = 1.1F});
    return row;
}

int Widgets::stepper(const std::string& id, Rect rect, const std::string& label, float filled) {
    Canvas& canvas = context_.drawing.canvas;
    const float arrow = rect.height;
    const Rect middle = padded(rect, arrow + 4);
    draw_well(middle, false);
    Rect bar = middle.inset(3);
    bar.width *= filled;
    canvas.fill(bar, 4, {rgb(0x3c64b4), rgb(0x203a74)});
    canvas.text(label, middle.inset(5),
                {.font = Font::menu_bold, .size = 14, .wrap = false, .min_size = 10});
    const bool less = button(id + ".less", "◀", left_strip(rect, arrow), Emphasis::plain);
    const bool more = button(id + ".more", "▶", right_strip(rect, arrow), Emphasis::plain);
    return static_cast<int>(more) - static_cast<int>(less);
}

Rect caption_box(Rect control) {
    Rect box = strip_above(control, 20, 2);
    box.x += 2;
    return box;
}

void Widgets::caption(const std::string& key, Rect control) {
    context_.drawing.canvas.text(context_.say(key), caption_box(control),
                                 {.size = 13,
                                  .colour = rgb(0xc9d1e2),
                                  .align = Align::start,
                                  .min_size = 10,
                                  .shadow = true});
}

Rect Widgets::scroller(const std::string& id, Rect area, float height, float& offset, float pace) {
    constexpr float side = 26;
    const float most = std::max(0.F, height - area.height);
    if (!context_.is_behind_panel) context_.widget_state.add_scroller(id, area);
    offset += pace * context_.widget_state.take_scroll(id);
    if (most > 0) {
        Rect bar = right_strip(area, side);
        if (button(id + ".up", "▲", cut_top(bar, side, 6), Emphasis::plain))
            offset -= area.height * 0.8F;
        if (button(id + ".down", "▼", cut_bottom(bar, side, 6), Emphasis::plain))
            offset += area.height * 0.8F;
        const Rect track = padded(bar, 9);
        const float length = std::round(std::max(12.F, track.height * area.height / height));
        const bool is_clicked = this->area(id + ".bar", bar, WidgetState::Use::surface).is_clicked;
        if (const auto& at = context_.widget_state.pointer();
            at && (is_clicked || context_.widget_state.drag_of(id + ".bar")))
            offset = most * (at->y - track.y - length / 2) / std::max(1.F, track.height - length);
        const float top = track.y + (track.height - length) * std::clamp(offset / most, 0.F, 1.F);
        context_.drawing.canvas.fill(track, 4, rgb(0x060912));
        context_.drawing.canvas.fill(Rect{track.x, top, track.width, length}, 4,
                                     colours::gold.faded(0.7F));
        area.width -= side + 6;
    }
    offset = std::clamp(offset, 0.F, most);
    return area;
}

std::vector<Widgets::Row> Widgets::rows(const std::string& id, Rect area, float row_height,
                                        std::size_t count, float& offset) {
    const auto fit = static_cast<std::size_t>(area.height / row_height);
    area.height = static_cast<float>(fit) * row_height;
    Rect rect = scroller(id, area, static_cast<float>(count) * row_height, offset,
                         std::max(1.F, std::round(row_height / WidgetState::scroll_step)));
    rect.height = row_height;
    const auto first = static_cast<std::size_t>(nearest_int(offset / row_height));
    std::vector<Row> shown;
    for (std::size_t i = first; i < std::min(count, first + fit); ++i, rect.y += row_height)
        shown.push_back({i, rect});
    return shown;
}

std::vector<Widgets::Row> Widgets::cells(const std::string& id, Rect area, Size cell,
                                         std::size_t count, float& offset) {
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

bool Widgets::drop_down(const std::string& id, Rect rect, const std::string& label, bool is_set) {
    const Touch touch = area(id, rect);
    draw_well(rect, touch.is_hovered);
    Canvas& canvas = context_.drawing.canvas;
    canvas.text(label, padded(rect, {.left = 12, .right = 24}),
                {.font = is_set ? Font::menu_bold : Font::menu,
                 .size = 14,
                 .colour = is_set ? colours::ivory : rgb(0x9ca7bf),
                 .align = Align::start,
                 .wrap = false,
                 .min_size = 11});
    canvas.text("▼", right_strip(padded(rect, 6), 20), {.size = 10, .colour = colours::gold});
    return touch.is_clicked;
}

bool Widgets::chip(const std::string& id, Rect rect, const std::string& label, bool is_lit) {
    const Touch touch = area(id, rect);
    Canvas& canvas = context_.drawing.canvas;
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

int Widgets::number(const std::string& id, Rect rect, int value, int least, int most) {
    const float arrow = std::min(rect.height, 32.F);
    std::string text = std::to_string(value);
    field(id, padded(rect, arrow + 3), text, 5);
    // While what is typed is no number, the last one stands.
    value = whole_number_in(text).value_or(value);
    // They are no stops for Tab, which goes from one number to the next.
    for (const int step : {-1, 1}) {
        const Rect place = step < 0 ? left_strip(rect, arrow) : right_strip(rect, arrow);
        const Touch touch =
            area(id + (step < 0 ? ".less" : ".more"), place, WidgetState::Use::aside);
        draw_button(context_.drawing, place, step < 0 ? "−" : "+", Emphasis::plain,
                    touch.is_hovered);
        if (touch.is_clicked) value += step;
    }
    return std::clamp(value, least, most);
}

bool Widgets::field(const std::string& id, Rect rect, std::string& text,
                    std::size_t most_characters, bool takes_keyboard, const FieldLook& look) {
    const bool is_clicked = area(id, rect, WidgetState::Use::type).is_clicked;
    const auto draw_text = [&](const std::string& shown) {
        context_.drawing.canvas.text(shown, padded(rect, {.left = 15, .right = 9}),
                                     {.size = 15,
                                      .colour = colours::muted,
                                      .align = Align::start,
                                      .wrap = false,
                                      .min_size = 11});
    };
    // ImGui would draw its text over the keys.
    if (context_.is_behind_panel || context_.screen_keyboard.covers(rect)) {
        draw_well(rect, false);
        if (!look.is_secret) draw_text(text.empty() ? look.hint : text);
        return false;
    }
    const Rect place = context_.gui.place_of(rect);
    ImGui::PushFont(context_.gui.font(place == rect ? GuiFont::body : GuiFont::small));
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
    // ImGui keeps a field's undo steps between uses, though its text may have been cleared since.
    if (ImGuiContext& gui = *ImGui::GetCurrentContext(); text.empty() && gui.ActiveId == 0)
        gui.InputTextState.ID = 0;
    std::string buffer = text;
    buffer.resize(4 * most_characters + 1);
    const bool is_entered = ImGui::InputText(
        "##text", buffer.data(), buffer.size(),
        ImGuiInputTextFlags_EnterReturnsTrue | (look.is_secret ? ImGuiInputTextFlags_Password : 0));
    if (ImGui::IsItemEdited())
        text = encode_utf8(
            decode_utf8(buffer.substr(0, buffer.find('\0'))).substr(0, most_characters));
    if (ImGui::IsItemActive()) context_.widget_state.type_in(id);
    draw_well(rect, ImGui::IsItemActive());
    if (text.empty() && (look.keeps_hint || !ImGui::IsItemActive())) draw_text(look.hint);
    ImGui::End();
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(4);
    ImGui::PopFont();
    return is_entered;
}

}  // namespace cardhall::ui
