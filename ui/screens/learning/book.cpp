// The rules of each game, a glossary and the credits, over any screen.
#include "engine/duel/terms.hpp"
#include "ui/screens/fittings.hpp"
#include "ui/screens/game_options.hpp"
#include "ui/screens/learning/screens.hpp"

namespace cardhall::ui::learning {
namespace {

struct Passage {
    std::string heading;
    std::string text;
};

/// The catalogue's `book.PAGE.1` and on, each with its `.text`.
std::vector<Passage> numbered_passages(const Catalogue& catalogue, BookPage page) {
    std::vector<Passage> passages;
    const std::string start = "book." + std::string(name_of(page)) + '.';
    for (int number = 1; catalogue.has(start + std::to_string(number)); ++number) {
        const std::string key = start + std::to_string(number);
        passages.push_back({catalogue.say(key), catalogue.say(key + ".text")});
    }
    return passages;
}

/// Every word that the table explains beside a card, and some more.
std::vector<Passage> glossary_of(const Catalogue& catalogue) {
    constexpr std::string_view start = "explain.";
    std::vector<Passage> passages = numbered_passages(catalogue, BookPage::glossary);
    for (const auto& [key, text] : catalogue.patterns()) {
        if (!key.starts_with(start)) continue;
        for (const std::string group : {"keyword.", "type.", "term.", "card_state."}) {
            const std::string word = group + key.substr(start.size());
            const bool is_new =
                std::ranges::count(passages, catalogue.say(word), &Passage::heading) == 0;
            if (catalogue.has(word) && is_new) passages.push_back({catalogue.say(word), text});
        }
    }
    std::ranges::sort(passages, {}, &Passage::heading);
    return passages;
}

std::vector<Passage> passages_of(const Hall& hall, BookPage page) {
    const Catalogue& catalogue = hall.easel.catalogue;
    if (page == BookPage::glossary) return glossary_of(catalogue);
    if (page != BookPage::rummy && page != BookPage::bigtwo)
        return numbered_passages(catalogue, page);
    Settings picks = hall.easel.settings;
    picks.game = page == BookPage::rummy ? GameId::rummy : GameId::bigtwo;
    return {{catalogue.name("game", picks.game), brief_for(catalogue, picks)}};
}

}  // namespace

void draw_book(Hall& hall, Time now) {
    constexpr Rect frame{130, 20, 1020, 680};
    constexpr float heading_width = 170;
    constexpr TextStyle style{
        .size = 16, .align = Align::start, .vertical = Align::start, .line_height = 1.35F};
    Canvas& canvas = hall.easel.canvas;
    Sheet sheet = open_dialog(
        hall, now, frame,
        hall.say(hall.book.page == BookPage::credits ? "book.page.credits" : "book.title"));
    Rect rest{frame.x + 40, frame.y + 84, frame.width - 80, frame.height - 110};
    BookPage page = hall.book.page;
    sheet.pick_among("book.page", cut_top(rest, 40, 14), page);
    if (page != hall.book.page) hall.open_book(page);
    if (sheet.button("control.close", Rect::around(cut_bottom(rest, 48, 12).centre(), {220, 48}),
                     Emphasis::primary))
        hall.panel.reset();

    const std::vector<Passage> passages = passages_of(hall, page);
    const float width = rest.width - heading_width - 40;
    const float gap = page == BookPage::glossary ? 8 : 16;
    const auto height_of = [&](const Passage& one) {
        return std::ceil(canvas.measure(one.text, style, width).height);
    };
    float whole = 0;
    for (const Passage& one : passages) whole += height_of(one) + gap;
    static_cast<void>(sheet.scroller("book", rest, whole - gap, hall.book.offset));
    canvas.clipped(rest, [&] {
        float top = rest.y - std::round(hall.book.offset);
        for (const Passage& one : passages) {
            const float height = height_of(one);
            if (top + height > rest.y && top < rest.bottom()) {
                write_text(hall, one.heading,
                           {rest.x, top, heading_width - 14, std::max(height, 22.F)},
                           {16, colours::gold, Align::start, true});
                canvas.text(one.text, {rest.x + heading_width, top, width, height + 2}, style);
            }
            top += height + gap;
        }
    });
}

}  // namespace cardhall::ui::learning
