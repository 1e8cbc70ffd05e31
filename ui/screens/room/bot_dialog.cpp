// The bot in a seat, and its deck.

#include "ui/screens/common/game_options.hpp"
#include "ui/screens/room/dialogs.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui::room {
namespace {

class BotDialog final : public Dialog {
public:
    BotDialog(RoomContext& context, Seat seat, BotLevel level)
        : context_(context), app_(context.app), seat_(seat), level_(level) {
        const TablePlan& plan = context.session.table()->plan;
        if (context.needs_deck(plan.game) && context.cards->has_decks(plan.options))
            decks_ = context.cards->decks(plan.options);
    }

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({800, decks_.empty() ? 262.F : 310.F});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("room.bot"));
        Form form(widgets, top_strip(padded(dialog.body, {.top = 12}), 40), 130);
        widgets.pick_among("bot", form.row("room.bot.level"), level_);
        if (!decks_.empty()) draw_deck_choice(form);
        Rect foot = dialog.buttons;
        if (widgets.button("room.bot.dismiss", cut_left(foot, 280, 12))) {
            context_.ask(request::SeatBot{seat_});
            return false;
        }
        if (!widgets.button("control.done", foot, Emphasis::primary)) return true;
        app_.drawing.settings.bot = level_;
        context_.ask(
            request::SeatBot{seat_, level_, deck_ == 0 ? RawJson{} : decks_[deck_ - 1].entry});
        return false;
    }

private:
    void draw_deck_choice(Form& form) {
        const int step = form.stepper("decks.opponent_deck",
                                      deck_ == 0 ? app_.say("decks.any") : decks_[deck_ - 1].name);
        deck_ = stepped(deck_, step, decks_.size() + 1);
    }

    RoomContext& context_;
    AppContext& app_;
    Seat seat_;
    BotLevel level_;
    std::vector<NamedEntry> decks_;  ///< none if the game has none
    std::size_t deck_ = 0;           ///< counts them from 1; 0 is any starter
};

}  // namespace

std::unique_ptr<Dialog> bot_dialog(RoomContext& context, Seat seat, BotLevel level) {
    return std::make_unique<BotDialog>(context, seat, level);
}

}  // namespace cardhall::ui::room
