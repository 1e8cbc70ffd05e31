// What sits in a seat: the player's deck, or a bot.

#include "ui/screens/decks/screens.hpp"
#include "ui/screens/game_options.hpp"
#include "ui/screens/room/dialogs.hpp"

namespace cardhall::ui::room {
namespace {

class DeckDialog final : public Dialog {
public:
    DeckDialog(Lounge& lounge, std::string key, std::function<void()> on_pick)
        : lounge_(lounge), hall_(lounge.hall), key_(std::move(key)), on_pick_(std::move(on_pick)) {
        follow_stock();
    }

    bool draw(Time now) override {
        constexpr Rect list{930, 28, 310, 526};
        follow_stock();
        draw_backdrop(hall_);
        Sheet sheet(hall_, now);
        draw_heading(hall_.easel.canvas, {42, 28, 560, 50}, hall_.say("room.pick_deck"), 34,
                     inks::heading, Align::start);
        picker_->draw_decks(sheet);
        write_line(hall_, hall_.say("room.pick_deck.text"), {200, 630, 710, 54},
                   {14, inks::soft, Align::centre});
        const bool goes_back = sheet.button("decks.back", {40, 630, 140, 54});
        const bool is_picked = sheet.button(key_, {list.x, 630, list.width, 54},
                                            primary_if(lounge_.cards.has_decks()));
        decks::draw_ways_to_build(hall_, sheet, picker_->deck(),
                                  {stock_->library, stock_->choice.banned, true});
        picker_->draw_list(sheet, list);
        if (!is_picked) return !goes_back;
        hall_.easel.settings.deck = picked_;
        on_pick_();
        return false;
    }

private:
    /// The builder picks the deck that it saves.
    void follow_stock() {
        if (stock_ == lounge_.cards.stock() || (stock_ && !lounge_.cards.has_decks())) return;
        picker_.reset();
        stock_ = lounge_.cards.stock();
        picked_ = stock_->deck(hall_.easel.settings.deck).id;
        DeckRack rack = stock_->rack();
        for (const std::string& id : stock_->mended) rack.warnings[id] = hall_.say("decks.mended");
        picker_.emplace(hall_, std::move(rack), picked_);
    }

    Lounge& lounge_;
    Hall& hall_;
    std::string key_;
    std::function<void()> on_pick_;
    std::shared_ptr<const Stock> stock_;
    std::string picked_;
    std::optional<DeckPicker> picker_;
};

class BotDialog final : public Dialog {
public:
    BotDialog(Lounge& lounge, Seat seat, BotLevel level)
        : lounge_(lounge), hall_(lounge.hall), seat_(seat), level_(level) {
        if (needs_deck(lounge.visit.table()->plan.game) && lounge.cards.has_decks())
            stock_ = lounge.cards.stock();
    }

    bool draw(Time now) override {
        const Rect frame = Rect::around({640, 360}, {660, stock_ ? 310.F : 262.F});
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say("room.bot"));
        Form form(sheet, {frame.x + 44, frame.y + 100, frame.width - 88, 40}, 130);
        sheet.pick_among("bot", form.row("room.bot.level"), level_);
        if (stock_) draw_deck_choice(form);
        Rect foot{frame.x + 44, frame.bottom() - 86, frame.width - 88, 52};
        if (sheet.button("room.bot.dismiss", cut_left(foot, 280, 12))) {
            lounge_.ask(request::SeatBot{seat_});
            return false;
        }
        if (!sheet.button("control.done", foot, Emphasis::primary)) return true;
        hall_.easel.settings.bot = level_;
        lounge_.ask(request::SeatBot{
            seat_, level_, deck_ == 0 ? RawJson{} : stock_->entry(stock_->decks[deck_ - 1].id)});
        return false;
    }

private:
    void draw_deck_choice(Form& form) {
        const int step = form.stepper(
            "decks.opponent_deck",
            deck_ == 0 ? hall_.say("decks.any")
                       : stock_->decks[deck_ - 1].name.in(hall_.easel.catalogue.language()));
        deck_ = stepped(deck_, step, stock_->decks.size() + 1);
    }

    Lounge& lounge_;
    Hall& hall_;
    Seat seat_;
    BotLevel level_;
    std::shared_ptr<const Stock> stock_;  ///< null if the game has no decks
    std::size_t deck_ = 0;                ///< counts the stock's from 1; 0 is any starter
};

}  // namespace

std::unique_ptr<Dialog> deck_dialog(Lounge& lounge, std::string key,
                                    std::function<void()> on_pick) {
    return std::make_unique<DeckDialog>(lounge, std::move(key), std::move(on_pick));
}

std::unique_ptr<Dialog> bot_dialog(Lounge& lounge, Seat seat, BotLevel level) {
    return std::make_unique<BotDialog>(lounge, seat, level);
}

}  // namespace cardhall::ui::room
