#include "ui/inspector/inspector.hpp"

#include "ui/inspector/pane_layout.hpp"
#include "ui/inspector/panes.hpp"
#include "ui/scene/buttons_and_panels.hpp"

namespace cardhall::ui {
namespace inspect {
namespace {

constexpr Colour shown_tab = rgb(0x7d6128);

/// A card that the pointer only crosses, on its way to a pane, is not picked.
constexpr Time picking_delay{150};
constexpr Time figures_interval{500};

/// Denser than a menu's, for as long as it lives. Square corners are also quick without a GPU.
class PaneStyle {
public:
    explicit PaneStyle(const Gui& gui) : usual_(ImGui::GetStyle()) {
        ImGuiStyle& style = ImGui::GetStyle();
        style.WindowPadding = {8, 6};
        style.FramePadding = {6, 2};
        style.ItemSpacing = {6, 2};
        style.CellPadding = {3, 1};
        style.IndentSpacing = 10;
        style.WindowMinSize = {1, 1};
        style.ScrollbarSize = 8;
        style.WindowBorderSize = style.FrameBorderSize = 0;
        style.Colors[ImGuiCol_FrameBg] = ImGui::ColorConvertU32ToFloat4(packed(rgb(0x04060c)));
        style.WindowRounding = style.PopupRounding = style.ChildRounding = style.FrameRounding = 0;
        style.GrabRounding = style.TabRounding = style.ScrollbarRounding = 0;
        style.Colors[ImGuiCol_PopupBg] = style.Colors[ImGuiCol_FrameBg];
        ImGui::PushFont(gui.font(GuiFont::small));
    }
    ~PaneStyle() {
        ImGui::PopFont();
        ImGui::GetStyle() = usual_;
    }
    PaneStyle(const PaneStyle&) = delete;
    PaneStyle& operator=(const PaneStyle&) = delete;

private:
    ImGuiStyle usual_;
};

void draw_docked(const char* id, Rect area, const auto& draw_inside) {
    ImGui::SetNextWindowPos({area.x, area.y});
    ImGui::SetNextWindowSize({area.width, area.height});
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 edge = ImGui::GetColorU32(ImGuiCol_Separator);
    list.PushClipRectFullScreen();
    list.AddRectFilled({area.x, area.y}, {area.right(), area.y + 1}, edge);
    list.AddRectFilled({area.x, area.y}, {area.x + 1, area.bottom()}, edge);
    list.PopClipRect();
    draw_inside();
    ImGui::End();
}

void outline(Canvas& canvas, const GameTable& table, CardKey card, Colour colour) {
    if (card == CardKey::none) return;
    if (const std::optional<Box> box = table.box_of(card)) {
        canvas.stroke({box->centre, {box->size.width + 14, box->size.height + 14}, box->angle}, 12,
                      4, colour);
    }
}

}  // namespace

/// The panes in their places, and the table of a past instant.
struct Dock {
    const DrawContext& drawing;
    InspectorContext context;
    bool is_open = false;

    TreePane tree;
    LogPane log;
    BreakpointsPane breakpoints;
    ChangesPane changes;
    ShufflesPane shuffles;
    CandidatesPane candidates;
    SandboxPane sandbox;

    std::unique_ptr<GameTable> past;
    std::pair<std::optional<Instant>, std::size_t> laid_for;  ///< and the log's edition
    Time hovered_since{0};
    bool is_hover_taken = true;
    Time drawn_at{0};

    /// Returns whether the table in sight is another.
    bool lay_past_table(Time now) {
        const Inspection& inspection = context.inspection;
        const InspectedMatch& subject = inspection.subject();
        const std::pair wanted(
            inspection.cursor() ? std::optional(inspection.shown()) : std::nullopt,
            inspection.edition());
        if (std::exchange(laid_for, wanted) == wanted) return false;
        std::unique_ptr<GameTable> table =
            wanted.first && subject.make_table ? subject.make_table() : nullptr;
        if (table) {
            Roster roster;
            for (const std::string& name : subject.names)
                roster.players.push_back({name, std::nullopt, Presence::here});
            table->take(roster);
            if (past) table->take_over_from(*past);
            if (!table->take(inspection.trace().update(*wanted.first), now)) table.reset();
        }
        past = std::move(table);
        return true;
    }

    /// Returns whether it is still to be picked, or just was.
    bool pick_hovered_card(Time now) {
        if (is_hover_taken) return false;
        if (now - hovered_since < picking_delay) return true;
        is_hover_taken = true;
        const CardRow* row = context.inspection.snapshot().find(context.on_table);
        if (row != nullptr && !context.inspection.is_pinned) context.inspection.pick(*row);
        return true;
    }

    void draw_page() {
        switch (context.tab) {
            case Tab::log: return log.draw(context);
            case Tab::breakpoints: return breakpoints.draw(context);
            case Tab::changes: return changes.draw(context);
            case Tab::shuffles: return shuffles.draw(context);
            case Tab::candidates: return candidates.draw(context);
            case Tab::sandbox: return sandbox.draw(context);
            case Tab::figures: return draw_figures(context);
        }
    }

    [[nodiscard]] bool offers(Tab tab) const {
        if (tab == Tab::candidates && !context.inspection.subject().bot_threads) return false;
        return (tab != Tab::candidates && tab != Tab::sandbox) ||
               !context.inspection.is_one_seats();
    }

    void draw_tabs() {
        context.tab = std::exchange(context.wanted_tab, std::nullopt).value_or(context.tab);
        for (const Tab tab : enum_values<Tab>) {
            if (!offers(tab)) continue;
            if (tab != Tab::log) ImGui::SameLine(0, 2);
            const bool is_shown = tab == context.tab;
            ImGui::PushStyleColor(ImGuiCol_Button, packed(is_shown ? shown_tab : colours::night));
            ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                                  packed(is_shown ? shown_tab : colours::raised));
            if (context.widgets.button("tab." + std::string(name_of(tab))))
                context.wanted_tab = tab;
            ImGui::PopStyleColor(2);
        }
        const auto width_of_button = [&](std::string_view key) {
            return ImGui::CalcTextSize(context.widgets.say(key).c_str()).x +
                   2 * ImGui::GetStyle().FramePadding.x;
        };
        ImGui::SameLine(ImGui::GetWindowWidth() - 10 - width_of_button("keyboard") -
                        width_of_button("close"));
        if (context.widgets.button("keyboard")) context.widgets.focus().go_to(Pane::pages);
        ImGui::SameLine(0, 2);
        if (context.widgets.button("close")) close();
        ImGui::Separator();
    }

    void draw_pages() {
        draw_timeline(context);
        ImGui::Dummy({0, 1});
        draw_tabs();
        if (ImGui::IsMouseClicked(0)) context.news.clear();
        const bool tells_keys = context.news.empty() && context.widgets.focus().pane();
        const std::string news = tells_keys ? context.widgets.say("keyboard.help") : context.news;
        const float news_height = news.empty() ? 0
                                               : ImGui::CalcTextSize(news.c_str(), nullptr, false,
                                                                     ImGui::GetWindowWidth() - 16)
                                                         .y +
                                                     4;
        ImGui::PushID(static_cast<int>(context.tab));
        if (ImGui::BeginChild("page", {0, -news_height})) draw_page();
        ImGui::EndChild();
        ImGui::PopID();
        if (!news.empty())
            context.widgets.text("news", news,
                                 tells_keys            ? inks::faint
                                 : context.is_bad_news ? inks::bad
                                                       : inks::good);
    }

    void draw_pane(Pane pane, const char* id, Rect area, const auto& draw_inside) const {
        PaneFocus& focus = context.widgets.focus();
        focus.begin_pane(pane);
        draw_docked(id, area, [&] {
            focus.scrollable(draw_inside);
            if (focus.pane() != pane) return;
            ImGui::GetWindowDrawList()->PushClipRectFullScreen();
            draw_outline(area, 1, inks::running);
            ImGui::GetWindowDrawList()->PopClipRect();
        });
    }

    void draw_panes() {
        Gui& gui = context.widgets.gui();
        const PaneStyle style(gui);
        const PaneLayout layout =
            arrange_panes(context.widgets, context.widgets.focus().begin_frame(gui));
        gui.dock(layout.table);
        for (std::size_t i = 0; i < layout.margins.size(); ++i)
            draw_docked(("inspector.margin." + std::to_string(i)).c_str(), layout.margins[i],
                        [] {});
        const bool has_steps = !context.inspection.log().empty();
        draw_pane(Pane::flow, "inspector.flow", layout.flow,
                  [&] { has_steps ? draw_flow(context) : context.widgets.note("nothing"); });
        draw_pane(Pane::tree, "inspector.tree", layout.tree, [&] {
            if (has_steps) tree.draw(context);
        });
        draw_pane(Pane::card, "inspector.card", layout.card, [&] {
            if (has_steps) draw_card(context);
        });
        draw_pane(Pane::pages, "inspector.pages", layout.pages,
                  [&] { has_steps ? draw_pages() : draw_figures(context); });
    }

    /// Says that the table does not show the present.
    void draw_sign(const GameTable& table) const {
        const Inspection& inspection = context.inspection;
        Canvas& canvas = drawing.canvas;
        if (!past) return;
        const Colour colour = inspection.stopped_by() ? inks::bad : inks::running;
        const Rect moves = table.margins().moves;
        const Rect sign{moves.x, moves.y, moves.width, 92};
        for (const Rect edge : {Rect{0, 0, 1280, 5}, Rect{0, 715, 1280, 5}, Rect{0, 0, 5, 720},
                                Rect{1275, 0, 5, 720}})
            canvas.fill(edge, 0, colour);
        if (table.margins().has_dialog) return;
        draw_panel(canvas, sign, 1);
        canvas.stroke(sign, 10, 2, colour);
        canvas.text(
            context.widgets.say(inspection.stopped_by() ? "sign.stopped" : "sign.past"),
            {sign.x + 8, sign.y + 10, sign.width - 16, 38},
            {.font = Font::menu_bold, .size = 27, .colour = colour, .wrap = false, .min_size = 16});
        canvas.text(context.widgets.say("sign.keys"),
                    {sign.x + 8, sign.y + 48, sign.width - 16, 34},
                    {.size = 21, .wrap = false, .min_size = 14});
    }

    void draw_outlines(const GameTable& table) const {
        // They would lie across the enlarged card.
        if (context.on_table != CardKey::none) return;
        const std::optional<Inspection::Picked>& picked = context.inspection.picked();
        if (picked && picked->is_in_sight && picked->row.key != context.in_pane)
            outline(drawing.canvas, table, picked->row.key, inks::running);
        outline(drawing.canvas, table, context.in_pane, inks::cool);
    }

    void close() {
        is_open = false;
        context.widgets.focus().go_to(std::nullopt);
        candidates = {};
        context.inspection.look_away();
        context.news.clear();
    }
};

}  // namespace inspect

struct Inspector::Parts : inspect::Dock {};

Inspector::Inspector(const DrawContext& drawing, Gui& gui, std::optional<Path> data_folder)
    : parts_(new Parts{{drawing,
                        {inspect::InspectorWidgets(drawing, gui),
                         inspect::Inspection(drawing.catalogue), std::move(data_folder)}}}) {}

Inspector::~Inspector() = default;

bool Inspector::is_open() const {
    return parts_->is_open;
}

bool Inspector::on(Command command) {
    inspect::Inspection& inspection = parts_->context.inspection;
    if (command == Command::toggle_inspector) {
        if (std::exchange(parts_->is_open, true)) parts_->close();
        return true;
    }
    const bool is_its_own =
        command == Command::step_back || command == Command::step_on || command == Command::resume;
    if (!parts_->is_open || inspection.log().empty()) return is_its_own;
    if (command == Command::step_back) inspection.step_back();
    if (command == Command::step_on) inspection.step_on();
    if (command == Command::resume) inspection.run_on();
    return is_its_own;
}

bool Inspector::take_key(std::int32_t key, bool is_shifted) {
    const inspect::InspectorWidgets& widgets = parts_->context.widgets;
    return parts_->is_open && widgets.focus().take_key(key, is_shifted, widgets.gui());
}

bool Inspector::tick(const InspectedMatch& subject, Time now) {
    Parts& parts = *parts_;
    if (!parts.is_open) return false;
    bool has_changed = parts.pick_hovered_card(now);
    has_changed |= parts.context.inspection.follow(subject);
    has_changed |= parts.lay_past_table(now);
    has_changed |=
        parts.candidates.tick(parts.context, parts.context.tab == inspect::Tab::candidates);
    if (parts.past) has_changed |= parts.past->tick(now);
    return has_changed || parts.context.wanted_tab || parts.context.widgets.focus().is_busy() ||
           (parts.context.tab == inspect::Tab::figures &&
            now - parts.drawn_at >= inspect::figures_interval);
}

void Inspector::reread() {
    parts_->context.inspection.reread();
}

std::optional<Instant> Inspector::instant() const {
    return parts_->context.inspection.cursor();
}

void Inspector::resume() {
    parts_->context.inspection.resume();
}

GameTable* Inspector::past_table() const {
    return instant() ? parts_->past.get() : nullptr;
}

void Inspector::draw(const GameTable& table, Time now) {
    Parts& parts = *parts_;
    if (!parts.is_open) return;
    inspect::InspectorContext& context = parts.context;
    parts.drawn_at = now;
    if (std::exchange(context.on_table, table.hovered_card()) != table.hovered_card()) {
        parts.hovered_since = now;
        parts.is_hover_taken = context.on_table == CardKey::none;
    }
    context.in_pane = CardKey::none;
    context.inspection.refresh();
    parts.draw_sign(table);
    parts.draw_panes();
    parts.draw_outlines(table);
}

}  // namespace cardhall::ui
