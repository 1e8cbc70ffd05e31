#pragma once

#include "engine/duel/cards/deck.hpp"
#include "engine/duel/cards/pack.hpp"

namespace cardhall::duel {

[[nodiscard]] std::vector<Pack> read_installed_packs(const Path& assets,
                                                     const std::optional<Path>& data);

/// The cards and decks that a program starts with: its own, and those in the user's data folder.
struct Library {
    std::shared_ptr<const Pool> pool;
    std::vector<DeckFile> starters;
    std::vector<DeckFile> saved;
    std::vector<Error> problems;  ///< what was set aside, and why

    /// Fails only if there is nothing to play with, as when the assets are missing.
    [[nodiscard]] static Result<Library> load(const Path& assets, const std::optional<Path>& data);

    /// Those cards, with the decks read against them whether they are legal there or not.
    [[nodiscard]] static Library around(CompiledPool cards, const Path& assets,
                                        const std::optional<Path>& data);

    /// By a starter's or saved deck's id or name, or else from the file at that path.
    [[nodiscard]] Result<DeckFile> find_deck(std::string_view name_or_path) const;
};

}  // namespace cardhall::duel
