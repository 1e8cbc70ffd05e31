#include "ui/screens/room/room_cards.hpp"

#include "engine/duel/cards/bans.hpp"
#include "engine/duel/ruleset.hpp"

namespace cardhall::ui::room {
namespace {

/// What the hall had when the reading began.
struct OwnDecks {
    std::shared_ptr<const duel::Pool> pool;
    std::vector<duel::DeckFile> decks;
};

/// The room's starters, the saved decks, and one that the command line gave.
std::vector<duel::DeckFile> candidates(const OwnDecks& own, const duel::Library& library) {
    std::vector<duel::DeckFile> decks = playable_decks(library);
    for (const duel::DeckFile& file : own.decks) {
        if (std::ranges::count(decks, file.id, &duel::DeckFile::id) == 0)
            decks.push_back(carried_over(file, *own.pool, *library.pool));
    }
    std::erase_if(decks,
                  [&](const duel::DeckFile& one) { return !is_playable(*library.pool, one); });
    return decks;
}

Stock read_stock(GameShelf& shelf, const OwnDecks& own, const CardChoice& choice) {
    Stock stock{choice, shelf.installed()};
    const auto library = shelf.library(choice.packs);
    if (!library) return stock;
    stock.library = *library;
    stock.pool = stock.library->pool;
    const duel::Pool& pool = *stock.pool;
    for (duel::DeckFile& file : candidates(own, **library)) {
        if (why_not_allowed(pool, file.deck, choice.banned)) {
            // The same bans give the same deck, so what is shown is what was last played.
            RandomStream random(RandomKey::from_seed(1, "mending"));
            const duel::Deck mended = allowed_deck(pool, {&file, 1}, choice.banned, random);
            if (mended.hero != file.deck.hero || why_not_allowed(pool, mended, choice.banned))
                continue;
            file.deck = mended;
            stock.mended.insert(file.id);
        }
        stock.decks.push_back(std::move(file));
    }
    return stock;
}

}  // namespace

const duel::DeckFile& Stock::deck(const std::string& id) const {
    return decks.at(rack().place_of(id));
}

RawJson Stock::entry(const std::string& id) const {
    return duel::entry_for(*pool, deck(id).deck);
}

bool RoomCards::follow(const RoomSettings& settings) {
    const bool has_loaded = busy() && loading_.wait_for(Time(0)) == std::future_status::ready;
    if (has_loaded) stock_ = std::make_shared<const Stock>(loading_.get());
    if (busy()) return false;
    const auto is_same = [&](const CardChoice& choice) {
        return choice.banned == settings.banned &&
               std::ranges::equal(choice.packs, settings.packs, {}, {}, &PackInfo::hash);
    };
    if (std::exchange(is_stale_, false) || !is_same(stock_->choice))
        loading_ = std::async(std::launch::async, read_stock, std::ref(hall_.shelf),
                              OwnDecks{hall_.library->pool, hall_.decks}, settings.cards());
    return has_loaded;
}

}  // namespace cardhall::ui::room
