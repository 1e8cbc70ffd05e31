#include "ui/inspector/inspector_context.hpp"

#include <fmt/format.h>

#include "engine/core/file_change.hpp"

namespace cardhall::ui::inspect {

void InspectorContext::tell(std::string text, bool is_bad) {
    news = std::move(text);
    is_bad_news = is_bad;
}

void InspectorContext::watch(Breakpoint point, std::string label) {
    shown_watch = inspection.watch(std::move(point), std::move(label));
    wanted_tab = Tab::breakpoints;
}

bool InspectorContext::can_edit() const {
    return tab == Tab::sandbox && inspection.subject().sandbox != nullptr && !inspection.cursor();
}

void InspectorContext::edit(const Edit& edit) {
    if (const std::optional<Message> refusal = inspection.subject().sandbox->edit(edit))
        tell(widgets.catalogue().say(*refusal), true);
}

bool InspectorContext::save(std::string_view folder, std::string_view extension,
                            std::string_view text) {
    if (!data_folder) {
        tell(widgets.say("no_folder"), true);
        return false;
    }
    const Path path = new_journal_path(*data_folder / folder, inspection.subject().ruleset->game())
                          .replace_extension(extension);
    const Saved<Path> saved = add_file(path, text, {window_patience});
    tell(saved ? widgets.say("saved", {{"path", saved->string()}})
               : widgets.say("unsaved", {{"cause", widgets.catalogue().say(saved.error().error)}}),
         !saved);
    return saved.has_value();
}

std::string InspectorContext::turn_of(Instant at) const {
    // A move that ends a turn is made in that turn, and not in the one that it leads to.
    const std::size_t step = at.entry == 0 && at.step > 0 ? at.step - 1 : at.step;
    return widgets.say("turn", {{"turn", std::to_string(inspection.log()[step].turn)}});
}

std::vector<const LogEntry*> InspectorContext::causes_of(Instant at) const {
    std::vector<const LogEntry*> causes;
    for (const std::size_t cause : cardhall::causes_of(inspection.log()[at.step], at.entry)) {
        if (cause != at.entry) causes.insert(causes.begin(), &inspection.entry({at.step, cause}));
    }
    return causes;
}

void InspectorContext::point_at(const LogEntry& entry) {
    if (!entry.cards.empty()) in_pane = entry.cards.front().key;
}

Colour colour_of(CardState state) {
    switch (state) {
        case CardState::hidden: return rgb(0x7c879e);
        case CardState::running: return inks::running;
        case CardState::dying: return colours::bad;
        case CardState::frozen: return inks::cool;
        case CardState::silenced: return inks::violet;
        case CardState::ready: return inks::good;
        case CardState::damaged: return rgb(0xffab70);
        case CardState::buffed: return rgb(0x6fe8d8);
        case CardState::spent: return inks::faint;
        case CardState::plain: break;
    }
    return inks::plain;
}

Colour colour_of(const LogEntry& entry) {
    if (entry.has_failed) return inks::bad;
    switch (entry.kind) {
        case EntryKind::move: return inks::heading;
        case EntryKind::ability: return inks::violet;
        case EntryKind::node: return inks::cool;
        case EntryKind::check: return inks::good;
        case EntryKind::damage: return colour_of(CardState::damaged);
        case EntryKind::buff: return colour_of(CardState::buffed);
        case EntryKind::shuffle:
        case EntryKind::event: break;
    }
    return inks::faint;
}

std::string clock_text(Millis time) {
    const auto tenths = time.count() / 100;
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace cardhall::ui::inspect
