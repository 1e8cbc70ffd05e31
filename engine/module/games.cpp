#include "engine/module/games.hpp"

#include <algorithm>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"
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
    if (with_packs == modules_.end()) return;
    CardStore& cards = cards_of(with_packs->id);
    packs_ = &cards;
    for (const GameModule& game : modules_) {
        if (game.borrow_cards != nullptr) borrowers_.emplace(game.id, game.borrow_cards(cards));
    }
}

RulesSource* Games::source_of(std::string_view id) const {
    if (stores_.contains(id)) return &cards_of(id);
    return borrowers_.contains(id) ? borrowers_.at(id).get() : nullptr;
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
    if (RulesSource* source = source_of(game->id)) return source->ruleset(*options, rules.cards);
    return game->make_ruleset(*options);
}

Result<SharedRuleset> Games::ruleset_of(const Recording& recording, const Path& folder) const {
    const JournalHeader& header = recording.header();
    const GameModule* game = find(header.game);
    if (game == nullptr) {
        return fail(
            on_line(1, error_of("error.game.unknown", {{"game", clean_line(header.game, 60)}})));
    }
    Json asked = parse_json(header.options.text).value_or(Json{});
    erase_member(asked, game->inner_option);
    const Result<RawJson> options = checked_options(*game, to_raw(asked));
    if (!options) return fail(on_line(1, options.error()));
    if (RulesSource* source = source_of(game->id)) return source->ruleset_of(recording, folder);
    return game->make_ruleset(*options);
}

}  // namespace cardhall
