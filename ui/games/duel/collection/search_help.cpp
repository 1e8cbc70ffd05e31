#include "ui/games/duel/collection/search_help.hpp"

#include <utility>

#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {
namespace {

class SearchHelp final : public Dialog {
public:
    SearchHelp(AppContext& app, std::function<void(const std::string&)> try_out)
        : app_(app), try_out_(std::move(try_out)) {}

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({860, 600});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("search.help"));
        Rect rest = dialog.body;
        bool stays = true;
        for (int number = 1; app_.drawing.catalogue.has(key_of(number)); ++number) {
            Rect row = cut_top(rest, 40, 6);
            const std::string example = app_.say(key_of(number));
            if (widgets.chip(key_of(number), cut_left(row, 240, 16), example, false)) {
                try_out_(example);
                stays = false;
            }
            app_.drawing.canvas.text(
                app_.say(key_of(number) + ".text"), row,
                {.size = 15, .align = Align::start, .min_size = 11, .line_height = 1.15F});
        }
        return !widgets.button("control.close", dialog.button(), Emphasis::primary) && stays;
    }

private:
    static std::string key_of(int number) { return "search.example." + std::to_string(number); }

    AppContext& app_;
    std::function<void(const std::string&)> try_out_;
};

}  // namespace

std::unique_ptr<Dialog> search_help(AppContext& app,
                                    std::function<void(const std::string&)> try_out) {
    return std::make_unique<SearchHelp>(app, std::move(try_out));
}

}  // namespace cardhall::ui
