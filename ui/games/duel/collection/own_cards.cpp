#include "ui/games/duel/collection/own_cards.hpp"

#include <algorithm>

#include "engine/games/duel/view/duel.hpp"

namespace cardhall::ui {

std::optional<std::size_t> OwnCards::deck_called(const std::string& id) const {
    const auto found = std::ranges::find(decks, id, &duel::DeckFile::id);
    if (found == decks.end()) return std::nullopt;
    return static_cast<std::size_t>(found - decks.begin());
}

OwnCards& own_cards(const AppContext& app) {
    return dynamic_cast<OwnCards&>(*app.screens_of(duel::Duel::id));
}

}  // namespace cardhall::ui
