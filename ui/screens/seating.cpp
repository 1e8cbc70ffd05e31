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

int guests_for(GameId game, const Settings& settings) {
    return std::clamp(settings.guests, 1, seats_for(game, settings) - 1);
}

std::unique_ptr<Authority> take_seat(const Hall& hall, Mode mode, GameId game) {
    const Settings& settings = hall.easel.settings;
    // They were checked when the settings were read.
    const RawJson options = game == GameId::rummy    ? to_json(settings.rummy)
                            : game == GameId::bigtwo ? to_json(settings.bigtwo)
                                                     : RawJson{"{}"};
    const std::shared_ptr<const Ruleset> ruleset = ruleset_for(game, options, hall.library).value();
    const auto entry = [&](std::optional<std::size_t> deck) {
        return deck && has_decks(game) ? duel::entry_for(*hall.library.pool, hall.decks[*deck].deck)
                                       : RawJson{};
    };
    const std::string name = clean_line(settings.name, max_name_length);
    const Entrant person{name.empty() ? hall.say("seat.unnamed") : name, entry(hall.picked_deck())};
    if (mode == Mode::join) return hall.lobby.join(settings.address, ruleset, person);

    const int guests = mode == Mode::host ? guests_for(game, settings) : 0;
    std::vector<Entrant> others(static_cast<std::size_t>(seats_for(game, settings) - 1 - guests),
                                {hall.easel.catalogue.name("bot", settings.bot),
                                 entry(hall.deck_called(settings.bot_deck)), settings.bot});
    if (mode == Mode::host)
        return hall.lobby.host(ruleset, person, static_cast<std::size_t>(guests), others);
    others.insert(others.begin(), person);
    return std::make_unique<OfflineAuthority>(ruleset, others, hall.practice);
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
