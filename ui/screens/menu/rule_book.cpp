#include "ui/screens/menu/rule_book.hpp"

#include <algorithm>
#include <cmath>

#include "ui/screens/common/game_options.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {
namespace {

std::vector<BookPage> pages_of_book(const AppContext& app) {
    std::vector<BookPage> pages;
    for (const GameModule& game : app.games.modules()) {
        const std::vector<BookPage>& own = app.ui_of(game).book;
        own.empty() ? pages.push_back({game.id})
                    : void(pages.insert(pages.end(), own.begin(), own.end()));
    }
    pages.push_back({credits_page, [](const Catalogue& catalogue) {
                         return numbered_passages(catalogue, credits_page);
                     }});
    return pages;
}

std::string title_of_page(const AppContext& app, const BookPage& page) {
    const std::string key = "book.page." + std::string(page.id);
    return app.say(app.drawing.catalogue.has(key) ? key : "game." + std::string(page.id));
}

std::vector<BookPassage> passages_of(const AppContext& app, const BookPage& page) {
    if (page.passages != nullptr) return page.passages(app.drawing.catalogue);
    Settings picks = app.drawing.settings;
    picks.game = page.id;
    return {{title_of_page(app, page), brief_for(app, picks)}};
}

/// Returns the page that is open after this frame.
BookPage draw_book_tabs(AppContext& app, Widgets& widgets, Rect rect) {
    const std::vector<BookPage> pages = pages_of_book(app);
    std::vector<std::string> titles;
    std::size_t before = 0;
    for (const BookPage& page : pages) {
        if (page.id == app.book.page) before = titles.size();
        titles.push_back(title_of_page(app, page));
    }
    const std::size_t after = widgets.options("book.page", rect, titles, before);
    if (after != before) app.open_book(pages[after].id);
    return pages[after];
}

}  // namespace

void draw_book(AppContext& app, Time now) {
    const DialogLayout dialog = centred_dialog({1028, 694});
    constexpr float heading_width = 170;
    constexpr TextStyle style{
        .size = 16, .align = Align::start, .vertical = Align::start, .line_height = 1.35F};
    Canvas& canvas = app.drawing.canvas;
    Widgets widgets =
        open_dialog(app, now, dialog,
                    app.say(app.book.page == credits_page ? "book.page.credits" : "book.title"));
    Rect rest = dialog.body;
    const BookPage page = draw_book_tabs(app, widgets, cut_top(rest, 40, 14));
    if (widgets.button("control.close", dialog.button(), Emphasis::primary)) app.panel.reset();

    const std::vector<BookPassage> passages = passages_of(app, page);
    const float width = rest.width - heading_width - 40;
    const float gap = page.is_dense ? 8 : 16;
    const auto height_of = [&](const BookPassage& one) {
        return std::ceil(canvas.measure(one.text, style, width).height);
    };
    float whole = 0;
    for (const BookPassage& one : passages) whole += height_of(one) + gap;
    static_cast<void>(widgets.scroller("book", rest, whole - gap, app.book.offset));
    canvas.clipped(rest, [&] {
        float top = rest.y - std::round(app.book.offset);
        for (const BookPassage& one : passages) {
            const float height = height_of(one);
            if (top + height > rest.y && top < rest.bottom()) {
                write_text(app, one.heading,
                           {rest.x, top, heading_width - 14, std::max(height, 22.F)},
                           {16, colours::gold, Align::start, true});
                canvas.text(one.text, {rest.x + heading_width, top, width, height + 2}, style);
            }
            top += height + gap;
        }
    });
}

}  // namespace cardhall::ui
