#pragma once

#include "ui/inspector/inspection.hpp"
#include "ui/inspector/inspector_widgets.hpp"

namespace cardhall::ui::inspect {

/// The pages under the table. Each has the catalogue key `inspector.tab.NAME`.
NAMED_ENUM(Tab, log, breakpoints, changes, shuffles, candidates, sandbox, figures);

/// What the inspector's panes share.
struct InspectorContext {
    InspectorWidgets widgets;
    Inspection inspection;
    std::optional<Path> data_folder;

    Tab tab = Tab::log;
    std::optional<Tab> wanted_tab;
    std::size_t shown_watch = 0;  ///< the breakpoint whose hits are listed
    CardKey on_table{};           ///< the card that is pointed at there
    CardKey in_pane{};            ///< and here, in this frame
    /// What came of an export or an edit, until the next click.
    std::string news;
    bool is_bad_news = false;

    void tell(std::string text, bool is_bad = false);
    /// Sets a breakpoint, and lists where it has held so far.
    void watch(Breakpoint point, std::string label);
    /// Whether the sandbox's controls are shown, and can be used at this instant.
    [[nodiscard]] bool can_edit() const;
    /// Says why, if it is refused.
    void edit(const Edit& edit);
    /// Writes a new file in that part of the data folder, and says where, or why not.
    bool save(std::string_view folder, std::string_view extension, std::string_view text);

    /// "Turn 3".
    [[nodiscard]] std::string turn_of(Instant at) const;
    /// What led to an entry, the nearest first.
    [[nodiscard]] std::vector<const LogEntry*> causes_of(Instant at) const;
    /// Outlines the entry's card on the table.
    void point_at(const LogEntry& entry);
};

[[nodiscard]] Colour colour_of(CardState state);
[[nodiscard]] Colour colour_of(const LogEntry& entry);
/// Such as "12:05.3".
[[nodiscard]] std::string clock_text(Millis time);

}  // namespace cardhall::ui::inspect
