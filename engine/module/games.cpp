#include "engine/module/games.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"
#include "engine/match/recording.hpp"
#include "engine/module/options.hpp"

namespace cardhall {

Result<std::unique_ptr<Games>> Games::open(std::vector<GameModule> modules,
                                           const Folders& folders) {
    CardStores stores;
    for (const GameModule& game : modules) {
        if (!game.has_decks()) continue;
        Result<std::unique_ptr<CardStore>> store = game.open_cards(folders);
        if (!store) return fail(store.error());
        stores.emplace(game.id, std::move(*store));
    }
    return std::make_unique<Games>(std::move(modules), std::move(stores));
}

Games::Games(std::vector<GameModule> modules, CardStores stores)
    : modules_(std::move(modules)), stores_(std::move(stores)) {
    const auto with_packs = std::ranges::find_if(modules_, &GameModule::has_decks);
    if (with_packs != modules_.end()) packs_ = &cards_of(with_packs->id);
}

std::vector<Error> Games::problems() const {
    std::vector<Error> all;
    for (const auto& [game, store] : stores_) {
        const std::vector<Error> own = store->problems();
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

Result<SharedRuleset> Games::ruleset(const HouseRules& rules) {
    const GameModule* game = find(rules.game);
    if (game == nullptr)
        return fail(error_of("error.game.none", {{"game", clean_line(rules.game, 60)}}));
    const Result<RawJson> options = checked_options(*game, rules.options);
    if (!options) return fail(options.error());
    if (game->has_decks()) return cards_of(game->id).ruleset(*options, rules.cards);
    return game->make_ruleset(*options);
}

Result<SharedRuleset> Games::ruleset_of(const Recording& recording, const Path& folder) const {
    const JournalHeader& header = recording.header();
    const GameModule* game = find(header.game);
    if (game == nullptr) {
        return fail(
            on_line(1, error_of("error.game.unknown", {{"game", clean_line(header.game, 60)}})));
    }
    const Result<RawJson> options = checked_options(*game, header.options);
    if (!options) return fail(on_line(1, options.error()));
    if (game->has_decks()) return cards_of(game->id).ruleset_of(recording, folder);
    return game->make_ruleset(*options);
}

}  // namespace cardhall
