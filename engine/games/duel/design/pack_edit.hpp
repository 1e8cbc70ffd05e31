// Changing the cards of a pack on disk, which others may be changing too.
#pragma once

#include "engine/core/file_change.hpp"
#include "engine/games/duel/cards/pack.hpp"

namespace cardhall::duel::design {

/// A tribe, a counter, a faction, a keyword or a format.
struct WorldEdit {
    WorldPart part = WorldPart::tribe;
    Json json;  ///< with its id for a key
    /// Otherwise a pack that has one with this id keeps it.
    bool replaces = false;
    /// What it replaces, as that was when the edit began. Changes since then are merged in.
    std::optional<Json> seen;
};

/// As the sections of a pack's file.
[[nodiscard]] Json world_file(std::span<const WorldEdit> world);

struct PackEdit {
    std::vector<Json> cards;  ///< each takes the place of the card with its id, or is added
    std::vector<WorldEdit> world;
    std::vector<Json> seen;  ///< the cards as they were when it was made; any other is new
};

struct StoredCard {
    Path file;
    Json json;
};

/// Valid or not, if it has an id.
[[nodiscard]] std::vector<StoredCard> stored_cards(const Pack& pack);

/// Likewise.
[[nodiscard]] std::vector<WorldEdit> stored_world(const Pack& pack);

/// The file that has the card with that id, or that a new card would go to.
[[nodiscard]] Path file_for_card(const Path& pack, std::string_view id);

/// Says what would be wrong with a pack after that edit. The pack is locked while it runs.
using EditCheck = std::function<Result<>(const PackEdit&)>;

/// Merges each card with what has changed in it since it was seen, and returns them as they are
/// then stored. Edits that pass `check` apart but not together are a conflict.
[[nodiscard]] Saved<std::vector<Json>> save_to_pack(const Path& pack, const PackEdit& edit,
                                                    const SaveTerms& terms = {},
                                                    const EditCheck& check = {});
/// Lays out every card anew.
[[nodiscard]] Saved<> tidy_pack(const Path& pack);

/// The card `mine`, with the changes that led from `base` to `theirs` wherever it has none of its
/// own.
[[nodiscard]] Json with_changes(const Json& mine, const Json& base, const Json& theirs);

/// The packs as they would be after that edit to the one at `path`, which is read even if it is not
/// among them. The edited cards stand in a file of their own, called `file`.
[[nodiscard]] std::vector<Pack> with_edit(std::vector<Pack> packs, const Path& path,
                                          const PackEdit& edit, const Path& file);

/// Copies a PNG or JPEG into `pictures/` beside a card's file, and gives what its `image` must say.
[[nodiscard]] Saved<std::string> adopt_picture(const Path& picture, const Path& card_file,
                                               const SaveTerms& terms = {});

}  // namespace cardhall::duel::design
