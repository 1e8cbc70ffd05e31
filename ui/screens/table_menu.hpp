#pragma once

#include "ui/screens/screen.hpp"

namespace cardhall::ui {

/// The menu over a running match. Play goes on behind it.
class TableMenu {
public:
    enum class Wish : std::uint8_t { none, undo, away, back, see_room, concede, leave };
    /// What the viewer has to do with the match, which decides what is offered.
    enum class Part : std::uint8_t { practising, trying, playing, away, out, watching };

    explicit TableMenu(Hall& hall) : hall_(hall) {}

    [[nodiscard]] bool is_open() const { return page_ != Page::closed; }
    void set_game(const std::string& game) {
        rules_ = enum_named<BookPage>(game).value_or(BookPage::duel);
    }
    void toggle() { page_ = is_open() ? Page::closed : Page::choices; }
    void close() { page_ = Page::closed; }
    /// Returns false if it was not open.
    bool back();
    /// Any wish closes it.
    [[nodiscard]] Wish draw(Part part, std::size_t seats, Time now);

private:
    enum class Page : std::uint8_t { closed, choices, leaving, conceding };

    [[nodiscard]] Wish draw_choices(Part part, Time now);
    [[nodiscard]] Wish draw_question(std::size_t seats, Time now);

    Hall& hall_;
    BookPage rules_ = BookPage::duel;
    Page page_ = Page::closed;
};

}  // namespace cardhall::ui
