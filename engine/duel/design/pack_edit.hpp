// Changing the cards of a pack on disk. Only the text of the cards that change is written anew:
// the rest of a file, and every comment, stays as its author left it.
#pragma once

#include "engine/duel/cards/pack.hpp"

namespace cardhall::duel::design {

struct PackEdit {
    std::vector<Json> cards;   ///< each takes the place of the card with its id, or is added
    std::vector<Json> tribes;  ///< new ones, each with its id for a key
};

struct StoredCard {
    Path file;
    Json json;
};

/// Sound or not, if it has an id.
[[nodiscard]] std::vector<StoredCard> stored_cards(const Pack& pack);

/// The file that has the card with that id, or that a new card would go to.
[[nodiscard]] Path file_for_card(const Path& pack, std::string_view id);

/// Changes every file or none. It refuses a pack with a file that cannot be read. A pack that is
/// not there is made, as a folder.
[[nodiscard]] Result<> save_to_pack(const Path& pack, const PackEdit& edit);
[[nodiscard]] Result<> remove_from_pack(const Path& pack, std::string_view id);

/// The packs as they would be after that edit to the one at `path`, which is read even if it is not
/// among them. The edited cards stand in a file of their own, called `file`.
[[nodiscard]] std::vector<Pack> with_edit(std::vector<Pack> packs, const Path& path,
                                          const PackEdit& edit, const Path& file);

/// Copies a PNG or JPEG into `pictures/` beside a card's file, and gives what its `image` must say.
[[nodiscard]] Result<std::string> adopt_picture(const Path& picture, const Path& card_file);

}  // namespace cardhall::duel::design
