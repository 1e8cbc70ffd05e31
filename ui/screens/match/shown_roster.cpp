#include "ui/screens/match/shown_roster.hpp"

#include <algorithm>

namespace cardhall::ui {

Roster with_bots_named(Roster roster, const Catalogue& catalogue) {
    const auto bots = std::ranges::count_if(roster.players,
                                            [](const Player& one) { return one.bot.has_value(); });
    int number = 0;
    for (Player& player : roster.players) {
        if (!player.bot || player.is_character) continue;
        player.name =
            catalogue.name("bot", *player.bot) + (bots > 1 ? ' ' + std::to_string(++number) : "");
    }
    return roster;
}

void follow_after_match(Roster& played, const Roster& seated) {
    for (std::size_t i = 0; i < played.players.size(); ++i) {
        Player& player = played.players[i];
        if (i < seated.players.size() && seated.players[i].name == player.name) {
            player = seated.players[i];
        } else {
            player = {.name = player.name, .bot = player.bot, .presence = Presence::left};
        }
    }
}

}  // namespace cardhall::ui
