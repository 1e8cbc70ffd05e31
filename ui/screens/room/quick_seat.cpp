#include "ui/screens/room/quick_seat.hpp"

#include "engine/duel/cards/bans.hpp"
#include "ui/screens/room/dialogs.hpp"
#include "ui/screens/seating.hpp"

namespace cardhall::ui::room {

bool QuickSeating::tick() {
    const bool is_engaged = lounge_.is_playing() ||
                            (lounge_.is_tournament_running() && lounge_.is_contestant()) ||
                            (asked_about_ && lounge_.visit.self().table);
    if (is_engaged) start_.reset();
    if (!start_) return false;
    const std::string id = game();
    if (!lounge_.can_enter(id) || (needs_deck(id) && !has_deck())) return false;

    const Settings& settings = hall_.easel.settings;
    const GameId hosted = std::exchange(start_, std::nullopt)->game.value_or(GameId::duel);
    if (asked_about_) lounge_.front.close();
    if (lounge_.is_host())
        lounge_.ask(request::OpenTable{{id, options_for(hosted, settings),
                                        static_cast<std::size_t>(seats_for(hosted, settings))}});
    lounge_.ask(request::QuickSeat{id, lounge_.entry_for(id)});
    return true;
}

std::string QuickSeating::game() const {
    if (start_->game || lounge_.is_host())
        return std::string(name_of(start_->game.value_or(GameId::duel)));
    for (const TableView& table : lounge_.view().tables) {
        if (!table.pairing && table.stage != TableStage::playing &&
            std::ranges::any_of(table.players, &Player::is_vacant))
            return table.plan.game;
    }
    return std::string(name_of(GameId::duel));
}

bool QuickSeating::has_deck() {
    const Stock& stock = *lounge_.cards.stock();
    const duel::DeckFile& file = hall_.decks[hall_.picked_deck()];
    if (stock.deck(file.id).id == file.id && (may_mend_ || !stock.mended.contains(file.id)))
        return true;
    const std::set<std::string> packs =
        duel::packs_lacking(file.deck, *hall_.library->pool, *stock.pool);
    const std::string pack = packs.empty() ? "" : *packs.begin();
    if (std::exchange(asked_about_, pack) != pack) {
        lounge_.front.ask(packs.empty()
                              ? about_bans(file)
                              : about_pack(file.name.in(lounge_.catalogue().language()), pack));
    }
    return false;
}

Question QuickSeating::about_pack(const std::string& deck, const std::string& pack) {
    const std::vector<PackInfo>& installed = lounge_.cards.stock()->installed;
    const auto own = std::ranges::find(installed, pack, &PackInfo::id);
    const bool may_come = own != installed.end() && !own->is_required && lounge_.has_host() &&
                          !lounge_.is_tournament_running();
    const std::string key = !may_come           ? "room.deck_lacks.fixed"
                            : lounge_.is_host() ? "room.deck_lacks.host"
                                                : "room.deck_lacks.guest";
    Question question{hall_.say("room.deck_lacks"),
                      hall_.say(key, {{"deck", deck}, {"pack", pack}}),
                      {other_deck()},
                      inks::wary};
    if (!may_come) return question;
    question.answers.push_back(
        {lounge_.is_host() ? "room.deck_lacks.cards" : "room.deck_lacks.offer",
         [this, offer = request::OfferPack{*own}] {
             if (!lounge_.is_host()) lounge_.ask(offer);
             page_.show(Tab::cards);
         },
         Emphasis::primary});
    return question;
}

Question QuickSeating::about_bans(const duel::DeckFile& file) {
    const Stock& stock = *lounge_.cards.stock();
    const Catalogue& catalogue = lounge_.catalogue();
    const std::optional<Message> reason = duel::why_not_allowed(
        *stock.pool, carried_over(file, *hall_.library->pool, *stock.pool).deck,
        stock.choice.banned, catalogue.language());
    Question question{
        hall_.say("room.deck_banned"),
        hall_.say("room.deck_banned.text", {{"deck", file.name.in(catalogue.language())},
                                            {"reason", reason ? catalogue.say(*reason) : ""}}),
        {other_deck()},
        inks::wary};
    if (stock.mended.contains(file.id))
        question.answers.push_back(
            {"room.deck_banned.mend", [this] { may_mend_ = true; }, Emphasis::primary});
    return question;
}

Answer QuickSeating::other_deck() {
    // Whichever they pick is allowed here, as the dialog shows it.
    return {
        "room.other_deck", [this] {
            lounge_.front.open(deck_dialog(lounge_, "room.use_deck", [this] { may_mend_ = true; }));
        }};
}

}  // namespace cardhall::ui::room
