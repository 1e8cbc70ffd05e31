#include "ui/context/app_context.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"

namespace cardhall::ui {

void AppContext::open_book(std::string_view page) {
    panel = Panel::book;
    book = {std::string(page)};
}

std::optional<Path> AppContext::data_folder() const {
    if (!practice.journal_folder) return std::nullopt;
    return practice.journal_folder->parent_path();
}

std::string AppContext::own_name() const {
    const std::string name = clean_line(drawing.settings.name, max_name_length);
    return name.empty() ? say("seat.unnamed") : name;
}

const GameModule& AppContext::game_or_first(std::string_view id) const {
    const GameModule* game = games.find(id);
    return game != nullptr ? *game : games.first();
}

const GameUi& AppContext::ui_of(const GameModule& game) const {
    return *std::ranges::find(game_uis, game.id, &GameUi::id);
}

GameScreens* AppContext::screens_of(std::string_view game) const {
    const auto found = game_screens.find(game);
    return found == game_screens.end() ? nullptr : found->second.get();
}

std::string_view AppContext::glyph_of(std::string_view game) const {
    const GameModule* known = games.find(game);
    return known != nullptr ? ui_of(*known).glyph : "card-random";
}

std::unique_ptr<Screen> main_menu(AppContext& app) {
    return app.menu(app);
}

}  // namespace cardhall::ui
