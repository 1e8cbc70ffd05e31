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

void list_decks(RoomLibrary& loaded, const OwnDecks& own) {
    loaded.pool = loaded.library->pool;
    const duel::Pool& pool = *loaded.pool;
    const std::vector<std::string>& banned = loaded.choice.banned;
    for (duel::DeckFile& file : candidates(own, *loaded.library)) {
        if (why_not_allowed(pool, file.deck, banned)) {
            // The same bans give the same deck, so what is shown is what was last played.
            RandomStream random(RandomKey::from_seed(1, "mending"));
            const duel::Deck mended = allowed_deck(pool, {&file, 1}, banned, random);
            if (mended.hero != file.deck.hero || why_not_allowed(pool, mended, banned)) continue;
            file.deck = mended;
            loaded.mended.insert(file.id);
        }
        loaded.decks.push_back(std::move(file));
    }
}

RoomLibrary load_room_library(duel::LibraryStore& store, const OwnDecks& own,
                              const CardChoice& choice) {
    RoomLibrary loaded{choice, store.installed()};
    loaded.library = store.library(choice.packs).value_or(nullptr);
    if (loaded.library) list_decks(loaded, own);
    return loaded;
}

}  // namespace

const duel::DeckFile& RoomLibrary::deck(const std::string& id) const {
    return decks.at(choices().place_of(id));
}

RawJson RoomLibrary::entry(const std::string& id) const {
    return duel::entry_for(*pool, deck(id).deck);
}

std::shared_ptr<const RoomLibrary> RoomLibraryLoader::loaded(const RawJson& options) const {
    const std::string format = duel::format_in(options);
    if (format.empty() || !loaded_ || !loaded_->library) return loaded_;
    std::shared_ptr<const RoomLibrary>& known = by_format_[format];
    if (known) return known;
    RoomLibrary fitted{loaded_->choice, loaded_->installed, loaded_->library, loaded_->pool};
    if (Result<duel::Library> library = loaded_->library->in_format(format)) {
        fitted.library = std::make_shared<const duel::Library>(std::move(*library));
        list_decks(fitted, {own_cards(app_).library->pool, own_cards(app_).decks});
    }
    return known = std::make_shared<const RoomLibrary>(std::move(fitted));
}

bool RoomLibraryLoader::follow(const RoomSettings& settings) {
    const bool has_loaded = busy() && loading_.wait_for(Time(0)) == std::future_status::ready;
    if (has_loaded) {
        loaded_ = std::make_shared<const RoomLibrary>(loading_.get());
        by_format_.clear();
    }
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
