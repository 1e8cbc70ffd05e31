#include "ui/games/duel/art/notes.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/games/duel/text/reminders.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "ui/scene/buttons_and_panels.hpp"

namespace cardhall::ui {
namespace {

constexpr float highest = 10;
constexpr float lowest = 710;

/// Rules text gives the numbers of a token or another form, but has no room for its abilities.
std::vector<Note> notes_on_named_cards(const duel::Pool& pool, const Catalogue& catalogue,
                                       duel::CardId card) {
    std::set<duel::CardId> named{pool[card].form};
    for (const duel::Node& node : nodes_of_card(pool, card)) {
        if (!pool[node.card].abilities.empty()) named.insert(node.card);
    }
    std::vector<Note> notes;
    for (const duel::CardId id : named) {
        if (id == duel::CardId::none || id == card) continue;
        const duel::Definition& other = pool[id];
        const duel::RulesText text = rules_text(pool, catalogue, id);
        const std::string stats =
            other.health > 0 ? fmt::format(" {}/{}", other.attack, other.health) : "";
        const bool has_both = !text.keywords.empty() && !text.body.empty();
        notes.push_back({other.name(catalogue.language()) + stats,
                         text.keywords + (has_both ? "\n" : "") + text.body, rgb(0x9fd0ff)});
    }
    return notes;
}

}  // namespace

Note note_on_card(const duel::Pool& pool, const Catalogue& catalogue, duel::CardId card) {
    return {pool[card].name(catalogue.language()), rules_text(pool, catalogue, card).body};
}

std::vector<Note> notes_on_words(const duel::Pool& pool, const Catalogue& catalogue,
                                 const duel::CardView& card) {
    std::vector<Note> notes;
    for (const duel::CardId treasure : pool[card.id].treasures)
        notes.push_back(note_on_card(pool, catalogue, treasure));
    for (duel::Reminder& one : reminders_for(pool, catalogue, card.id, card.keywords, card.rules))
        notes.push_back({std::move(one.name), std::move(one.explanation)});
    std::ranges::move(notes_on_named_cards(pool, catalogue, card.id), std::back_inserter(notes));
    return notes;
}

void paint_notes(const DrawContext& drawing, const std::vector<Note>& notes, float x, float top,
                 bool may_rise) {
    Canvas& canvas = drawing.canvas;
    TextStyle style{.size = 13.5F, .align = Align::start, .vertical = Align::start};
    const auto spans_of = [](const Note& note) {
        return Spans{{note.heading + '\n', true}, {note.text}};
    };
    const auto height_of = [&](const Note& note) {
        return canvas.measure(spans_of(note), style, note_width - 20).height + 16;
    };
    float total = 0;
    for (const Note& note : notes) total += height_of(note) + 5;
    if (may_rise) top = std::max(highest, std::min(top, lowest - total));
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const bool is_last_with_room =
            i + 1 < notes.size() && top + height_of(notes[i]) + 60 > lowest;
        const Note note = is_last_with_room
                              ? Note{"…", drawing.catalogue.count(
                                              "note.more", static_cast<int>(notes.size() - i))}
                              : notes[i];
        const Rect panel{x, top, note_width, height_of(note)};
        style.bold_colour = note.colour;
        draw_panel(canvas, panel, 0.97F);
        canvas.text(spans_of(note), {panel.x + 10, panel.y + 8, note_width - 20, panel.height - 12},
                    style);
        if (is_last_with_room) return;
        top += panel.height + 5;
    }
}

}  // namespace cardhall::ui
