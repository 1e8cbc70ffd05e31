#include "tests/support/games.hpp"

#include "engine/core/system.hpp"
#include "engine/registry/registry.hpp"

namespace cardhall::test {

std::span<const GameModule> shipped_games() {
    static const std::vector<GameModule> games = built_in_games();
    return games;
}

const duel::Library& built_in_library() {
    static const duel::Library library = duel::Library::load(assets_folder(), std::nullopt).value();
    return library;
}

std::unique_ptr<duel::LibraryStore> store_with(const duel::Library& library, const Path& data) {
    return std::make_unique<duel::LibraryStore>(
        std::shared_ptr<const duel::Library>(std::shared_ptr<void>(), &library),
        Folders{assets_folder(), data});
}

Games games_with(const duel::Library& library, const Path& data,
                 std::span<const GameModule> modules) {
    Games::CardStores stores;
    stores.emplace("duel", store_with(library, data));
    return {{modules.begin(), modules.end()}, std::move(stores)};
}

Result<SharedRuleset> ruleset_for(GameId game, const RawJson& options,
                                  const duel::Library& library) {
    return games_with(library, no_data).ruleset({std::string(name_of(game)), options});
}

}  // namespace cardhall::test
