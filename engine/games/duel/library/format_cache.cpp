#include "engine/games/duel/library/format_cache.hpp"

#include "engine/games/duel/cards/format.hpp"
#include "engine/games/duel/library/bans.hpp"

namespace cardhall::duel {
namespace {

/// Those that can keep their heroes, or else a deck for each hero that the format allows.
std::vector<DeckFile> refitted(const Pool& pool, const std::vector<DeckFile>& starters) {
    std::vector<DeckFile> decks;
    const auto refit = [&](DeckFile file) {
        RandomStream random(RandomKey::from_seed(1, "refitting"));
        const Deck deck = allowed_deck(pool, {&file, 1}, {}, random);
        if (deck.hero != file.deck.hero || why_not_allowed(pool, deck, {})) return;
        file.deck = deck;
        file.format = pool.format.id;
        decks.push_back(std::move(file));
    };
    std::ranges::for_each(starters, refit);
    if (!decks.empty()) return decks;
    for (const CardId hero : pool.heroes)
        refit({.id = pool[hero].id, .name = pool[hero].noun.name, .deck = {hero}});
    return decks;
}

}  // namespace

Result<FormatCache::Cards> FormatCache::in_format(const Cards& own, std::string_view format) {
    const Result<const GameFormat*> found = find_format(*own.pool, format);
    if (!found) return fail(found.error());
    const std::string id = *found != nullptr ? (*found)->id : "";
    const std::scoped_lock lock(mutex_);
    if (!own.pool->standard && by_id_[""].pool != own.pool) by_id_ = {{"", own}};
    if (!by_id_.contains(id)) {
        const Cards& standard = by_id_.at("");
        const std::shared_ptr<const Pool> pool = duel::in_format(standard.pool, id).value();
        by_id_[id] = {pool, pool->heroes.empty() ? std::vector<DeckFile>()
                                                 : refitted(*pool, standard.starters)};
    }
    if (!id.empty() && by_id_[id].starters.empty())
        return fail(error_of("error.format.no_deck", {{"name", id}}));
    return by_id_[id];
}

}  // namespace cardhall::duel
