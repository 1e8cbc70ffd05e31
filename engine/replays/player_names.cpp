#include "engine/replays/player_names.hpp"

#include <fmt/format.h>

#include "engine/core/unicode.hpp"

namespace cardhall {

std::vector<std::string> names_in(const JournalHeader& header, std::size_t seats,
                                  const Catalogue& catalogue) {
    std::vector<Player> players = header.players;
    players.resize(std::min(seats, max_seats));
    std::vector<std::string> names;
    int bot = 0;
    for (const Player& player : players) {
        std::string name = clean_line(player.name, max_name_length);
        if (player.bot && !player.is_character)
            name = catalogue.name("bot", *player.bot) +
                   (std::ranges::count(players, player.bot, &Player::bot) > 1
                        ? fmt::format(" {}", ++bot)
                        : "");
        if (name.empty())
            name = catalogue.say("seat.numbered", {{"number", std::to_string(names.size() + 1)}});
        names.push_back(std::move(name));
    }
    return names;
}

}  // namespace cardhall
