#include "ui/screens/room/room_cards.hpp"

#include "engine/core/fields.hpp"
#include "engine/duel/cards/bans.hpp"
#include "engine/duel/ruleset.hpp"

namespace cardhall::ui::room {
namespace {

/// The room's starters, the saved decks, and one that the command line gave.
std::vector<duel::DeckFile> candidates(const Hall& hall, const duel::Library& library) {
    std::vector<duel::DeckFile> decks = playable_decks(library);
    std::erase_if(decks, [&](const duel::DeckFile& file) {
        return !deck_problems(*library.pool, file.deck).empty();
    });
    for (const duel::DeckFile& file : hall.decks) {
        if (std::ranges::count(decks, file.id, &duel::DeckFile::id) > 0) continue;
        // Each pool numbers its cards in its own way.
        const Result<duel::Deck> deck =
            from_json<duel::Deck>(duel::entry_for(*hall.library.pool, file.deck), *library.pool);
        if (deck && deck_problems(*library.pool, *deck).empty())
            decks.emplace_back(file).deck = *deck;
    }
    return decks;
}

Stock read_stock(const Hall& hall, const CardChoice& choice) {
    Stock stock{choice, hall.shelf.installed()};
    const auto library = hall.shelf.library(choice.packs);
    if (!library) return stock;
    stock.pool = (*library)->pool;
    const duel::Pool& pool = *stock.pool;
    for (duel::DeckFile& file : candidates(hall, **library)) {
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
        loading_ = std::async(std::launch::async, read_stock, std::cref(hall_), settings.cards());
    return has_loaded;
}

}  // namespace cardhall::ui::room
