#include "ui/screens/seating.hpp"

#include "engine/core/unicode.hpp"
#include "engine/duel/ruleset.hpp"
#include "engine/match/offline_authority.hpp"
#include "ui/screens/room/screens.hpp"
#include "ui/tables/bigtwo/bigtwo_table.hpp"
#include "ui/tables/duel/duel_table.hpp"

#include "ui/tables/duel/mat.hpp"
#include "ui/tables/rummy/rummy_table.hpp"

namespace cardhall::ui {

namespace {

std::size_t most_seats_at(GameId game) {
    return game == GameId::rummy    ? rummy::Rummy::most_seats
           : game == GameId::bigtwo ? bigtwo::BigTwo::most_seats
                                    : 2;
}

}  // namespace

int seats_for(GameId game, const Settings& settings) {
    return std::clamp(settings.seats, 2, static_cast<int>(most_seats_at(game)));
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
        ruleset_for(game, options_for(game, settings), *hall.library).value();
    const auto entry = [&](std::optional<std::size_t> deck) {
        return deck && has_decks(game)
                   ? duel::entry_for(*hall.library->pool, hall.decks[*deck].deck)
                   : RawJson{};
    };
    const std::string name = clean_line(settings.name, max_name_length);
    std::vector<Entrant> entrants(static_cast<std::size_t>(seats_for(game, settings)),
                                  {hall.easel.catalogue.name("bot", settings.bot),
                                   entry(hall.deck_called(settings.bot_deck)), settings.bot});
    entrants.front() = {name.empty() ? hall.say("seat.unnamed") : name, entry(hall.picked_deck())};
    return std::make_unique<OfflineAuthority>(ruleset, entrants, hall.practice);
}

std::vector<Player> among_bots(const Hall& hall, std::size_t seats, Seat own, BotLevel level) {
    std::vector<Player> players(seats,
                                {hall.easel.catalogue.name("bot", level), level, Presence::here});
    players.at(index_of(own)) = {room::own_name(hall), std::nullopt, Presence::here};
    return players;
}

Result<std::unique_ptr<GameTable>> table_for(const Hall& hall, const HouseRules& rules,
                                             const Sitting& sitting, const Ruleset* own) {
    const std::optional<GameId> game = enum_named<GameId>(rules.game);
    if (!game) return fail(hall.say("seats.unknown_game", {{"game", rules.game}}));
    if (index_of(sitting.viewer.seat.value_or(Seat{})) >= most_seats_at(*game))
        return fail(hall.say("refusal.seat_count"));
    if (game == GameId::rummy) return std::make_unique<cards::RummyTable>(sitting);
    if (game == GameId::bigtwo) return std::make_unique<cards::BigTwoTable>(sitting);
    if (own != nullptr) return std::make_unique<DuelTable>(duel::pool_of(*own), sitting);
    if (rules.cards.packs.empty()) return std::make_unique<DuelTable>(hall.library->pool, sitting);
    const auto library = hall.shelf.library(rules.cards.packs);
    if (!library) return fail(library.error());
    return std::make_unique<DuelTable>((*library)->pool, sitting);
}

std::unique_ptr<GameTable> empty_table(const Hall& hall, Authority& authority) {
    return std::make_unique<DuelTable>(hall.library->pool,
                                       Sitting{hall.easel, authority, Viewer::spectator()});
}

Scenery scenery_for(GameId game) {
    return game == GameId::duel ? duel_mat() : cards::card_table_mat();
}

}  // namespace cardhall::ui
