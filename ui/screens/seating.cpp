#include "ui/screens/seating.hpp"

#include "engine/core/unicode.hpp"
#include "engine/duel/ruleset.hpp"
#include "engine/match/offline_authority.hpp"
#include "ui/tables/bigtwo/bigtwo_table.hpp"
#include "ui/tables/duel/duel_table.hpp"
#include "ui/tables/duel/mat.hpp"
#include "ui/tables/rummy/rummy_table.hpp"

namespace cardhall::ui {

int seats_for(GameId game, const Settings& settings) {
    const std::size_t most = game == GameId::rummy    ? rummy::Rummy::most_seats
                             : game == GameId::bigtwo ? bigtwo::BigTwo::most_seats
                                                      : 2;
    return std::clamp(settings.seats, 2, static_cast<int>(most));
}

RawJson options_for(GameId game, const Settings& settings) {
    switch (game) {
        case GameId::rummy: return to_json(settings.rummy);
        case GameId::bigtwo: return to_json(settings.bigtwo);
        case GameId::duel: break;
    }
    return RawJson{"{}"};
}

std::unique_ptr<Authority> practice_authority(const Hall& hall) {
    const Settings& settings = hall.easel.settings;
    const GameId game = settings.game;
    // The options were checked when the settings were read.
    const std::shared_ptr<const Ruleset> ruleset =
        ruleset_for(game, options_for(game, settings), hall.library).value();
    const auto entry = [&](std::optional<std::size_t> deck) {
        return deck && has_decks(game) ? duel::entry_for(*hall.library.pool, hall.decks[*deck].deck)
                                       : RawJson{};
    };
    const std::string name = clean_line(settings.name, max_name_length);
    std::vector<Entrant> entrants(static_cast<std::size_t>(seats_for(game, settings)),
                                  {hall.easel.catalogue.name("bot", settings.bot),
                                   entry(hall.deck_called(settings.bot_deck)), settings.bot});
    entrants.front() = {name.empty() ? hall.say("seat.unnamed") : name, entry(hall.picked_deck())};
    return std::make_unique<OfflineAuthority>(ruleset, entrants, hall.practice);
}

std::unique_ptr<GameTable> table_for(const Hall& hall, GameId game, Authority& authority,
                                     Seat seat) {
    switch (game) {
        case GameId::rummy: return std::make_unique<cards::RummyTable>(hall.easel, authority, seat);
        case GameId::bigtwo:
            return std::make_unique<cards::BigTwoTable>(hall.easel, authority, seat);
        case GameId::duel: break;
    }
    return std::make_unique<DuelTable>(*hall.library.pool, hall.easel, authority, seat);
}

Scenery scenery_for(GameId game) {
    return game == GameId::duel ? duel_mat() : cards::card_table_mat();
}

}  // namespace cardhall::ui
