// Where cards are made: all cards and packs, the editor of one card, and a sheet of many.
#pragma once

#include "engine/games/duel/design/graph.hpp"
#include "engine/games/duel/design/pack_edit.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui::editor {

/// Where a user's first cards go.
inline constexpr std::string_view first_pack = "my_cards";

/// What the editor opens with.
struct EditorSetup {
    duel::design::Graph graph;
    std::string pack;
    bool is_stored = false;  ///< it is that pack's card with its id
    Path picture;            ///< of a copy: the file that its `image` means
    /// Is given the card's whole id, each time that it is saved.
    std::function<void(const std::string& id)> on_saved;
};

/// What the editor of a faction or a format opens with.
struct WorldSetup {
    duel::design::WorldEdit entry;  ///< a new one has no key
    std::string pack;
    /// Is given its id, each time that it is saved.
    std::function<void(const std::string& id)> on_saved;
};

[[nodiscard]] std::unique_ptr<Screen> cards_screen(AppContext& app);
/// These are to be pushed.
[[nodiscard]] std::unique_ptr<Screen> editor_screen(AppContext& app, EditorSetup setup);
[[nodiscard]] std::unique_ptr<Screen> world_screen(AppContext& app, WorldSetup setup);
/// For cards of `own_cards` that are in the user's packs.
[[nodiscard]] std::unique_ptr<Screen> card_sheet_screen(AppContext& app,
                                                        std::span<const duel::CardId> cards);

}  // namespace cardhall::ui::editor
