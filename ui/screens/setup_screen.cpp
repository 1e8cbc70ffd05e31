// The game, the deck and the bots to practise with.

#include "ui/screens/deck_picker.hpp"
#include "ui/screens/decks/screens.hpp"
#include "ui/screens/game_options.hpp"
#include "ui/screens/seating.hpp"
#include "ui/screens/title_picture.hpp"
#include "ui/tables/standard/playing_card.hpp"
#include "ui/tables/standard/spread.hpp"

namespace cardhall::ui {
namespace {

constexpr Rect list_panel{930, 28, 310, 526};
constexpr Rect options_panel{40, 92, 560, 506};
constexpr Rect rules_panel{620, 28, 620, 570};

class SetupScreen final : public Screen {
public:
    explicit SetupScreen(Hall& hall) : hall_(hall), settings_(hall.easel.settings) { take_cards(); }

    void take_cards() override {
        decks_.emplace(hall_, DeckRack{*hall_.library->pool, hall_.decks}, settings_.deck);
    }

    bool back() override {
        hall_.next = menu_screen(hall_);
        return true;
    }

    void draw(Time now) override {
        const GameId game = settings_.game;
        hall_.easel.painter.draw(title_picture());
        hall_.easel.painter.prepare(scenery_for(game));
        draw_veil(hall_.easel.canvas, 0.62F);
        Sheet sheet(hall_, now);
        sheet.pick_among("game", {40, 28, 560, 50}, settings_.game);
        has_decks(game) ? decks_->draw_decks(sheet) : draw_options(sheet, game);

        draw_foot(sheet, game);
        if (sheet.button("decks.back", {40, 630, 140, 54})) back();
        if (sheet.button("decks.start.practice", {list_panel.x, 630, list_panel.width, 54},
                         Emphasis::primary))
            hall_.next = practice_screen(hall_);
        if (!has_decks(game)) return;
        decks::draw_ways_to_build(hall_, sheet, decks_->deck(), {hall_.library});
        decks_->draw_list(sheet, list_panel);
    }

    bool gives_way() const override { return true; }

private:
    void draw_options(Sheet& sheet, GameId game) {
        draw_frame(hall_.easel, options_panel);
        Form form(sheet, {options_panel.x + 32, options_panel.y + 30, options_panel.width - 64, 40},
                  200);
        draw_seat_count(form, settings_);
        draw_game_options(form, settings_);
        form.toggle("settings.four_colours", settings_.four_colours);
        draw_samples(form.top() + 6);

        draw_frame(hall_.easel, rules_panel);
        const Catalogue& catalogue = hall_.easel.catalogue;
        draw_heading(hall_.easel.canvas, {rules_panel.x, rules_panel.y + 18, rules_panel.width, 44},
                     catalogue.name("game", game), 30);
        hall_.easel.canvas.text(brief_for(catalogue, settings_),
                                {rules_panel.x + 34, rules_panel.y + 68, rules_panel.width - 68,
                                 rules_panel.height - 94},
                                {.size = 16,
                                 .align = Align::start,
                                 .vertical = Align::start,
                                 .min_size = 11,
                                 .line_height = 1.3F});
    }

    /// One card of each suit, in the room that the options leave.
    void draw_samples(float top) {
        const float bottom = options_panel.bottom() - 26;
        const float height = std::min(154.F, bottom - top);
        for (const standard::Suit suit : enum_values<standard::Suit>) {
            const standard::Card card(
                static_cast<standard::Rank>(index_of(standard::Rank::jack) + index_of(suit)), suit);
            const Point centre{options_panel.centre().x +
                                   cards::from_middle(index_of(suit), 4) * (height * 5 / 7 + 12),
                               (top + bottom) / 2};
            hall_.easel.painter.draw(
                playing_card(hall_.easel.canvas.fonts(), card, settings_.four_colours),
                Box(centre, {height * 5 / 7, height}));
        }
    }

    void draw_foot(Sheet& sheet, GameId game) {
        const auto captioned = [&](const std::string& key, float x, float width) {
            const Rect rect{x, 644, width, 40};
            sheet.caption(key, rect);
            return rect;
        };
        sheet.field("decks.name", captioned("decks.name", 196, 190), settings_.name,
                    max_name_length);
        const int level =
            sheet.stepper("decks.opponent",
                          captioned(has_decks(game) ? "decks.opponent" : "options.bots", 402, 220),
                          hall_.easel.catalogue.name("bot", settings_.bot));
        settings_.bot =
            static_cast<BotLevel>(stepped(index_of(settings_.bot), level, enum_count<BotLevel>));
        if (!has_decks(game)) return;
        const std::size_t any = hall_.decks.size();
        const std::size_t deck = hall_.deck_called(settings_.bot_deck).value_or(any);
        const int step = sheet.stepper(
            "decks.opponent_deck", captioned("decks.opponent_deck", 638, 268),
            deck == any ? hall_.say("decks.any")
                        : hall_.decks[deck].name.in(hall_.easel.catalogue.language()));
        const std::size_t next = stepped(deck, step, any + 1);
        if (step != 0) settings_.bot_deck = next == any ? "" : hall_.decks[next].id;
    }

    Hall& hall_;
    Settings& settings_;
    std::optional<DeckPicker> decks_;
};

}  // namespace

std::unique_ptr<Screen> setup_screen(Hall& hall) {
    return std::make_unique<SetupScreen>(hall);
}

}  // namespace cardhall::ui
