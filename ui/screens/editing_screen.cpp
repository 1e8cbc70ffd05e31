#include "ui/screens/editing_screen.hpp"

namespace cardhall::ui {

bool EditingScreen::back() {
    if (front().close()) return true;
    hall_.wants_to_return = !has_unsaved_work();
    if (!hall_.wants_to_return) ask(Way::back);
    return true;
}

bool EditingScreen::may_quit() {
    if (!has_unsaved_work()) return true;
    ask(Way::quit);
    return false;
}

void EditingScreen::ask(Way way) {
    const auto close = [this, way] {
        is_given_up_ = hall_.wants_to_return = true;
        // The screens behind this one may have questions too.
        hall_.asks_to_quit = way == Way::quit;
    };
    const auto save_and_close = [this, close] {
        if (save()) close();
    };
    hall_.panel.reset();
    front().ask({hall_.say("editing.unsaved"),
                 hall_.say(question_),
                 {{"editing.discard", close},
                  {"editing.stay"},
                  {"editing.save", save_and_close, Emphasis::primary}},
                 inks::wary});
}

}  // namespace cardhall::ui
