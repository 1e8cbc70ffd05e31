#include "ui/games/duel/room/room_library.hpp"

#include "engine/games/duel/library/bans.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/games/duel/store/library_store.hpp"
#include "ui/games/duel/collection/own_cards.hpp"

namespace cardhall::ui::room {
namespace {

/// The player's own cards and decks when the loading began.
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

RoomLibrary load_room_library(duel::LibraryStore& store, const OwnDecks& own,
                              const CardChoice& choice) {
    RoomLibrary loaded{choice, store.installed()};
    const auto library = store.library(choice.packs);
    if (!library) return loaded;
    loaded.library = *library;
    loaded.pool = loaded.library->pool;
    const duel::Pool& pool = *loaded.pool;
    for (duel::DeckFile& file : candidates(own, **library)) {
        if (why_not_allowed(pool, file.deck, choice.banned)) {
            // The same bans give the same deck, so what is shown is what was last played.
            RandomStream random(RandomKey::from_seed(1, "mending"));
            const duel::Deck mended = allowed_deck(pool, {&file, 1}, choice.banned, random);
            if (mended.hero != file.deck.hero || why_not_allowed(pool, mended, choice.banned))
                continue;
            file.deck = mended;
            loaded.mended.insert(file.id);
        }
        loaded.decks.push_back(std::move(file));
    }
    return loaded;
}

}  // namespace

const duel::DeckFile& RoomLibrary::deck(const std::string& id) const {
    return decks.at(choices().place_of(id));
}

RawJson RoomLibrary::entry(const std::string& id) const {
    return duel::entry_for(*pool, deck(id).deck);
}

bool RoomLibraryLoader::follow(const RoomSettings& settings) {
    const bool has_loaded = busy() && loading_.wait_for(Time(0)) == std::future_status::ready;
    if (has_loaded) loaded_ = std::make_shared<const RoomLibrary>(loading_.get());
    if (busy()) return false;
    const auto is_same = [&](const CardChoice& choice) {
        return choice.banned == settings.banned &&
               std::ranges::equal(choice.packs, settings.packs, {}, {}, &PackInfo::hash);
    };
    if (std::exchange(is_stale_, false) || !is_same(loaded_->choice))
        loading_ = std::async(
            std::launch::async, load_room_library, std::ref(duel::store_of(app_.games)),
            OwnDecks{own_cards(app_).library->pool, own_cards(app_).decks}, settings.cards());
    return has_loaded;
}

}  // namespace cardhall::ui::room
