#pragma once

#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/decks/deck_list.hpp"
#include "engine/games/duel/library/format_cache.hpp"

namespace cardhall::duel {

/// The game's own packs, and those of the user's that are not turned off.
[[nodiscard]] std::vector<Pack> read_installed_packs(const Path& assets,
                                                     const std::optional<Path>& data);

/// `held_back` was broken by an edit, and plays as it was before that.
NAMED_ENUM(PackStanding, on, off, held_back);

struct LoadedPack {
    std::string id;
    Path path;
    bool is_built_in = false;
    PackStanding standing = PackStanding::on;
    std::vector<Error> problems;  ///< of what is on the disk
    /// The user's files that are in play, by name, to go back to if an edit breaks them.
    std::shared_ptr<const std::map<std::string, RawJson>> in_play;
    std::size_t problems_in_play = 0;
};

/// The cards and decks that a program plays with: its own, and those in the user's data folder.
struct Library {
    std::shared_ptr<const Pool> pool;
    std::vector<DeckFile> starters;
    std::vector<DeckFile> saved;
    std::vector<Error> problems;  ///< what was set aside, and why
    std::vector<LoadedPack> packs;
    std::size_t problems_of_cards = 0;  ///< how many of `problems`, from the first, are not decks'

    /// What `in_format` has worked out, which the copies of a library share.
    std::shared_ptr<FormatCache> formats = std::make_shared<FormatCache>();

    /// Fails only if there is nothing to play with, as when the assets are missing. A pack that has
    /// lost cards to new faults since `before` is held back.
    [[nodiscard]] static Result<Library> load(const Path& assets, const std::optional<Path>& data,
                                              const Library* before = nullptr);

    /// Those cards, with the decks read against them whether they are legal there or not.
    [[nodiscard]] static Library around(CompiledPool cards, const Path& assets,
                                        const std::optional<Path>& data);

    /// The same cards and decks in a format. The starters are refitted to it, and the saved decks
    /// may be illegal. It fails for a format that no deck can be built for.
    [[nodiscard]] Result<Library> in_format(std::string_view format) const;

    /// The cards in that deck's format, or in the standard one if it is unknown.
    [[nodiscard]] std::shared_ptr<const Pool> pool_for(const DeckFile& deck) const;

    /// The same cards, with the saved decks read again.
    [[nodiscard]] Library with_decks_of(const Path& data) const;

    /// By a starter's or saved deck's id or name, or from a share code, or else from the deck file
    /// or deck list at that path. The closest name wins, and one that fits several is refused.
    [[nodiscard]] Result<DeckFile> find_deck(std::string_view name_or_path) const;
    /// The same, with what became of each line of a list.
    [[nodiscard]] Result<DeckList> find_list(std::string_view name_or_path,
                                             const std::string& encoding = {}) const;

    /// Null if there is none.
    [[nodiscard]] const LoadedPack* find_pack(std::string_view id) const;
};

}  // namespace cardhall::duel
