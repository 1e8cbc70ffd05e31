#include "ui/screens/room/lounge.hpp"

namespace cardhall::ui::room {

bool Lounge::is_playing() const {
    const TableView* table = visit.table();
    return table != nullptr && visit.self().seat && table->stage == TableStage::playing;
}

bool Lounge::is_tournament_running() const {
    return view().tournament && view().tournament->stage == TournamentStage::running;
}

bool Lounge::is_contestant() const {
    const Contestant* own = view().tournament ? view().tournament->find(visit.you) : nullptr;
    return own != nullptr && !own->has_left;
}

request::ChangeRoom Lounge::room_as_it_is() const {
    const RoomSettings& settings = view().settings;
    return {settings.name, settings.settles_absences, settings.cards()};
}

bool Lounge::can_enter(const std::string& game) const {
    return !needs_deck(game) || cards.has_decks();
}

RawJson Lounge::entry_for(const std::string& game) const {
    return needs_deck(game) && cards.has_decks() ? cards.stock()->entry(hall.easel.settings.deck)
                                                 : RawJson{};
}

std::string Lounge::deck_name() const {
    const std::shared_ptr<const Stock>& stock = cards.stock();
    if (!stock || stock->decks.empty())
        return hall.say(stock && stock->pool ? "room.no_deck" : "room.awaiting_cards");
    const duel::DeckFile& file = stock->deck(hall.easel.settings.deck);
    return hall.say(stock->mended.contains(file.id) ? "room.deck.mended" : "room.deck",
                    {{"deck", file.name.in(catalogue().language())}});
}

bool needs_deck(const std::string& game) {
    const std::optional<GameId> known = enum_named<GameId>(game);
    return known && has_decks(*known);
}

float part_received(const PackProgress& progress) {
    return clamp_unit(static_cast<float>(progress.received) /
                      static_cast<float>(std::max<std::size_t>(progress.bytes, 1)));
}

std::string percent_received(const PackProgress& progress) {
    return std::to_string(static_cast<int>(100 * part_received(progress))) + '%';
}

}  // namespace cardhall::ui::room
