#include "ui/screens/game_options.hpp"

#include "ui/screens/seating.hpp"
#include "ui/tables/bigtwo/bigtwo_table.hpp"
#include "ui/tables/rummy/rummy_table.hpp"

namespace cardhall::ui {
namespace {

/// Through the orders that are played in one place or another.
void step_suits(bigtwo::Options& options, int step) {
    using enum standard::Suit;
    constexpr std::array<std::array<standard::Suit, 4>, 4> orders{
        {{diamonds, clubs, hearts, spades},
         {clubs, diamonds, hearts, spades},
         {spades, clubs, diamonds, hearts},
         {clubs, spades, hearts, diamonds}}};
    const auto from =
        static_cast<std::size_t>(std::ranges::find(orders, options.suits) - orders.begin());
    if (step != 0) options.suits = orders.at(stepped(from, step, orders.size()));
}

void step_number(Form& form, const std::string& key, int& value, int step, int least, int most) {
    const int way = form.stepper(key, std::to_string(value));
    if (way != 0) value = std::clamp(value + way * step, least, most);
}

}  // namespace

Rect Form::row(const std::string& key) {
    const Rect rest = sheet_.labelled(key, next_, label_width_);
    next_.y += next_.height + 8;
    return rest;
}

std::size_t stepped(std::size_t from, int step, std::size_t count) {
    return (from + (step < 0 ? count - 1 : static_cast<std::size_t>(step))) % count;
}

void draw_seat_count(Form& form, Settings& picks) {
    if (picks.game == GameId::duel) return;
    const int seats = seats_for(picks.game, picks);
    const int way = form.stepper("options.seats", std::to_string(seats));
    if (way != 0) picks.seats = std::clamp(seats + way, 2, static_cast<int>(max_seats));
}

void draw_game_options(Form& form, Settings& picks) {
    if (picks.game == GameId::rummy) {
        step_number(form, "options.target", picks.rummy.target, 50, 50, 1000);
        form.toggle("options.ace_high", picks.rummy.ace_high);
    } else if (picks.game == GameId::bigtwo) {
        bigtwo::Options& options = picks.bigtwo;
        step_number(form, "options.deals", options.deals, 1, 1, 20);
        form.toggle("options.aces_on_top", options.ace_high);
        step_suits(options, form.stepper("options.suits", cards::suit_order(options)));
        form.toggle("options.any_five", options.any_five);
    }
}

std::string brief_for(const Catalogue& catalogue, const Settings& picks) {
    switch (picks.game) {
        case GameId::rummy: return cards::rules_in_brief(catalogue, picks.rummy);
        case GameId::bigtwo: return cards::rules_in_brief(catalogue, picks.bigtwo);
        case GameId::duel: break;
    }
    return catalogue.say("options.duel_in_brief");
}

}  // namespace cardhall::ui
