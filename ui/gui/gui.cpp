#include "ui/gui/gui.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <deque>

#include "ui/gui/gui_atlas.hpp"
#include "ui/gui/gui_theme.hpp"
#include "ui/gui/gui_versions.hpp"

namespace cardhall::ui {
namespace {

constexpr std::size_t timed_frames = 120;

/// Underlined, on a plate that hides what follows the caret.
void draw_composition(std::string_view text, Point caret) {
    const char* end = text.data() + text.size();
    const ImVec2 size = ImGui::CalcTextSize(text.data(), end);
    const ImVec2 from{std::min(caret.x + 1, table_area.right() - size.x), caret.y};
    const ImVec2 to{from.x + size.x, from.y + size.y};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(from, to, ImGui::GetColorU32(ImGuiCol_Button));
    list.AddText(from, ImGui::GetColorU32(ImGuiCol_Text), text.data(), end);
    list.AddRectFilled({from.x, to.y - 1.5F}, to, ImGui::GetColorU32(ImGuiCol_CheckMark));
}

}  // namespace

struct ContextCloser {
    void operator()(ImGuiContext* context) const { ImGui::DestroyContext(context); }
};

struct Gui::State {
    Window& window;
    GuiAtlas atlas;
    std::unique_ptr<ImGuiContext, ContextCloser> context{ImGui::CreateContext()};
    Viewport viewport;
    std::deque<SDL_Event> events;
    std::string pasted;
    Time last_frame{0};
    bool took_input = false;
    bool drops_keyboard = false;
    Rect wanted_stage = table_area;
    bool has_moved_stage = false;
    std::vector<Landmark> landmarks;
    std::chrono::steady_clock::time_point frame_began;
    std::deque<float> frame_times;

    /// Whether `area` lies beside a shrunk table, where the canvas draws nothing to be restored.
    [[nodiscard]] bool is_docked(PixelRect area) const {
        if (window.stage() == table_area) return false;
        const Rect inside = window.stage().inset(4 / viewport.scale());
        const Point corner = viewport.to_pixels(Point{inside.x, inside.y});
        const PixelSize size = viewport.to_pixels(inside.size());
        return (area &
                PixelRect{nearest_int(corner.x), nearest_int(corner.y), size.width, size.height})
            .empty();
    }

    void move_pointer(int x, int y) const {
        set_pointer(context->IO, viewport.to_table({static_cast<float>(x), static_cast<float>(y)}));
    }

    void apply(const SDL_Event& event) const {
        ImGuiIO& io = context->IO;
        switch (event.type) {
            case SDL_MOUSEMOTION: move_pointer(event.motion.x, event.motion.y); break;
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP:
                move_pointer(event.button.x, event.button.y);
                if (event.button.button == SDL_BUTTON_LEFT ||
                    event.button.button == SDL_BUTTON_RIGHT) {
                    set_button(io, event.button.button == SDL_BUTTON_LEFT ? 0 : 1,
                               event.type == SDL_MOUSEBUTTONDOWN);
                }
                break;
            case SDL_FINGERDOWN:
            case SDL_FINGERMOTION:
            case SDL_FINGERUP:
                set_pointer(io, viewport.part_to_table({event.tfinger.x, event.tfinger.y}));
                set_button(io, 0, event.type != SDL_FINGERUP);
                break;
            case SDL_MOUSEWHEEL: add_wheel(io, static_cast<float>(event.wheel.y)); break;
            case SDL_TEXTINPUT: io.AddInputCharactersUTF8(event.text.text); break;
            case SDL_KEYDOWN:
            case SDL_KEYUP:
                set_modifiers(io, event.key.keysym.mod);
                for (const auto& [code, key] : gui_keys) {
                    if (code == event.key.keysym.sym) set_key(io, key, event.type == SDL_KEYDOWN);
                }
                break;
            case SDL_WINDOWEVENT:
                if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                    set_pointer(io, {-FLT_MAX, -FLT_MAX});
                    for (const int button : {0, 1}) set_button(io, button, false);
                }
                break;
            default: break;
        }
    }

    /// ImGui sees only the state at the start of a frame, so a frame takes one change of a button
    /// or of a key that it uses, and keeps that apart from the text typed before it.
    void apply_one_frame_of_events() {
        took_input = !events.empty();
        for (bool typed = false; !events.empty();) {
            const SDL_Event event = events.front();
            const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
            const bool changes = event.type == SDL_MOUSEBUTTONDOWN ||
                                 event.type == SDL_MOUSEBUTTONUP || event.type == SDL_FINGERDOWN ||
                                 event.type == SDL_FINGERUP ||
                                 (is_key && std::ranges::any_of(gui_keys, [&](const auto& key) {
                                      return key.first == event.key.keysym.sym;
                                  }));
            if (changes && typed) return;
            events.pop_front();
            apply(event);
            if (changes) return;
            typed = typed || event.type == SDL_TEXTINPUT;
        }
    }

    /// Turns the vertices into pixels, and returns the area that they cover.
    PixelRect place(ImDrawList& list) const {
        PixelRect area;
        const ImVec2 solid = context->IO.Fonts->TexUvWhitePixel;
        for (ImDrawVert& vertex : list.VtxBuffer) {
            const Point place = viewport.to_pixels(Point{vertex.pos.x, vertex.pos.y});
            // Letters go on whole pixels, or they would blur.
            const bool letter = vertex.uv.x != solid.x || vertex.uv.y != solid.y;
            vertex.pos = letter ? ImVec2(std::floor(place.x + 0.47F), std::floor(place.y + 0.47F))
                                : ImVec2(place.x, place.y);
            area = area | PixelRect{nearest_int(place.x) - 2, nearest_int(place.y) - 2, 4, 4};
        }
        return area;
    }

    void draw(const ImDrawList& list) const {
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const Point from = viewport.to_pixels(Point{command.ClipRect.x, command.ClipRect.y});
            const Point to = viewport.to_pixels(Point{command.ClipRect.z, command.ClipRect.w});
            const SDL_Rect clip{nearest_int(from.x), nearest_int(from.y),
                                nearest_int(to.x - from.x), nearest_int(to.y - from.y)};
            if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) continue;
            SDL_RenderSetClipRect(window.renderer(), &clip);
            const ImDrawVert* first = list.VtxBuffer.Data + command.VtxOffset;
            constexpr int stride = sizeof(ImDrawVert);
            SDL_RenderGeometryRaw(window.renderer(), atlas.texture_for(command), &first->pos.x,
                                  stride, reinterpret_cast<const SDL_Color*>(&first->col), stride,
                                  &first->uv.x, stride,
                                  list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                                  list.IdxBuffer.Data + command.IdxOffset,
                                  static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
        SDL_RenderSetClipRect(window.renderer(), nullptr);
    }
};

Gui::Gui(Window& window, const Fonts& fonts)
    : state_(new State{window, GuiAtlas(window.renderer(), fonts)}) {
    ImGui::SetCurrentContext(state_->context.get());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // nothing is drawn while nothing happens
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.DisplaySize = {table_area.width, table_area.height};
    prepare_input(io);
    connect_clipboard(state_->pasted);
    apply_theme(ImGui::GetStyle());
    // The software renderer puts vertices on whole pixels, which turns a soft edge into a ragged
    // one.
    ImGui::GetStyle().AntiAliasedFill = !window.draws_in_software();
}

Gui::~Gui() = default;

void Gui::feed(const SDL_Event& event) {
    const bool is_a_gamepads = event.type >= SDL_JOYAXISMOTION && event.type < SDL_FINGERDOWN;
    if (!is_a_gamepads) state_->events.push_back(event);
}

void Gui::begin_frame(Time now) {
    ImGui::SetCurrentContext(state_->context.get());
    ImGuiIO& io = ImGui::GetIO();
    state_->frame_began = std::chrono::steady_clock::now();
    state_->landmarks.clear();
    state_->viewport = state_->window.whole_viewport();
    state_->atlas.begin_frame(io, state_->viewport.scale());
    const std::chrono::duration<float> passed = now - std::exchange(state_->last_frame, now);
    io.DeltaTime = std::max(passed.count(), 0.0001F);
    state_->apply_one_frame_of_events();
    ImGui::NewFrame();
    // Only once all that was typed before has reached the field.
    if (!state_->took_input && std::exchange(state_->drops_keyboard, false)) ImGui::ClearActiveID();
}

PixelRect Gui::end_frame(std::string_view composition) {
    if (has_keyboard() && !composition.empty())
        draw_composition(composition, caret_of(*state_->context));
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    state_->atlas.end_frame(data);
    PixelRect area;
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const PixelRect covered = state_->place(*data.CmdLists[i]);
        if (!state_->is_docked(covered)) area = area | covered;
    }
    state_->has_moved_stage = state_->wanted_stage != state_->window.stage();
    state_->window.set_stage(std::exchange(state_->wanted_stage, table_area));

    if (has_keyboard()) {
        const Point caret = state_->viewport.to_window(caret_of(*state_->context));
        SDL_Rect line{nearest_int(caret.x), nearest_int(caret.y), 1,
                      nearest_int(20 * state_->viewport.scale())};
        SDL_SetTextInputRect(&line);
        if (!SDL_IsTextInputActive()) SDL_StartTextInput();
    } else if (SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
    return area;
}

void Gui::show() {
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) state_->draw(*data.CmdLists[i]);
    // SDL only queues what is drawn.
    SDL_RenderFlush(state_->window.renderer());
    const std::chrono::duration<float, std::milli> taken =
        std::chrono::steady_clock::now() - state_->frame_began;
    state_->frame_times.push_back(taken.count());
    if (state_->frame_times.size() > timed_frames) state_->frame_times.pop_front();
}

void Gui::dock(Rect stage) {
    state_->wanted_stage = stage;
}

Rect Gui::place_of(Rect on_table) const {
    const Rect stage = state_->window.stage();
    const float scale = stage.width / table_area.width;
    return {stage.x + on_table.x * scale, stage.y + on_table.y * scale, on_table.width * scale,
            on_table.height * scale};
}

void Gui::add_landmark(std::string id, std::string text) {
    ImRect seen(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    seen.ClipWithFull(ImGui::GetCurrentWindowRead()->ClipRect);
    state_->landmarks.push_back({std::move(id),
                                 std::move(text),
                                 {seen.Min.x, seen.Min.y, seen.GetWidth(), seen.GetHeight()}});
}

const std::vector<Gui::Landmark>& Gui::landmarks() const {
    return state_->landmarks;
}

const std::deque<float>& Gui::frame_times() const {
    return state_->frame_times;
}

void Gui::drop_keyboard() {
    if (has_keyboard()) state_->drops_keyboard = true;
}

bool Gui::busy() const {
    const auto settling = [](const ImGuiWindow* window) {
        return window->Active && (window->Appearing || window->HiddenFramesCannotSkipItems > 0);
    };
    return state_->took_input || !state_->events.empty() || state_->atlas.stale() ||
           state_->has_moved_stage || std::ranges::any_of(state_->context->Windows, settling);
}

ImFont* Gui::font(GuiFont font) const {
    return state_->atlas.font(font);
}

bool Gui::has_pointer(Point point) const {
    // ImGui's own WantCaptureMouse is about where the pointer was a frame ago.
    const ImGuiContext& context = *state_->context;
    const Rect place = place_of({point.x, point.y});
    return !context.OpenPopupStack.empty() ||
           std::ranges::any_of(context.Windows, [&](const ImGuiWindow* window) {
               return window->Active && !window->Hidden &&
                      (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                      window->OuterRectClipped.Contains(ImVec2(place.x, place.y));
           });
}

bool Gui::has_keyboard() const {
    const ImGuiContext& context = *state_->context;
    return !state_->drops_keyboard && context.ActiveId != 0 &&
           context.ActiveId == context.InputTextState.ID;
}

}  // namespace cardhall::ui
