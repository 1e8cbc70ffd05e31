#include "engine/module/game_module.hpp"

#include <algorithm>

namespace cardhall {

const GameModule* find_game(std::span<const GameModule> games, std::string_view id) {
    const auto found = std::ranges::find(games, id, &GameModule::id);
    return found == games.end() ? nullptr : &*found;
}

std::vector<std::string_view> ids_of(std::span<const GameModule> games) {
    std::vector<std::string_view> ids;
    ids.reserve(games.size());
    for (const GameModule& game : games) ids.push_back(game.id);
    return ids;
}

}  // namespace cardhall
