#include "ui/screens/common/editing_screen.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {

bool EditingScreen::back() {
    if (dialogs().close()) return true;
    app_.wants_to_return = !has_unsaved_work();
    if (!app_.wants_to_return) ask(Way::back);
    return true;
}

bool EditingScreen::may_quit() {
    if (!has_unsaved_work()) return true;
    ask(Way::quit);
    return false;
}

void EditingScreen::ask(Way way) {
    const auto close = [this, way] {
        is_given_up_ = app_.wants_to_return = true;
        // The screens behind this one may have questions too.
        app_.asks_to_quit = way == Way::quit;
    };
    const auto save_and_close = [this, close] {
        if (save()) close();
    };
    app_.panel.reset();
    dialogs().ask({app_.say("editing.unsaved"),
                   app_.say(question_),
                   {{"editing.discard", close},
                    {"editing.stay"},
                    {"editing.save", save_and_close, Emphasis::primary}},
                   inks::wary});
}

}  // namespace cardhall::ui
