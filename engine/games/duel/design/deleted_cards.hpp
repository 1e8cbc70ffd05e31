// A deleted card waits in the data folder as a file of its own, in `deleted/cards/PACK/`. Under
// that it has the same folders as its file had in the pack, since its picture is found from there.
#pragma once

#include "engine/games/duel/design/pack_edit.hpp"
#include "engine/games/duel/library/library.hpp"

namespace cardhall::duel::design {

struct DeletedCard {
    Path file;
    std::string pack;  ///< its id
    Translated name;
};

/// It is kept as it stands now, with any change that the caller has not seen.
[[nodiscard]] Saved<> delete_card(const LoadedPack& pack, const std::string& id, const Path& data,
                                  const SaveTerms& terms = {});

[[nodiscard]] bool has_deleted_cards(const Path& data);
/// The latest first.
[[nodiscard]] std::vector<DeletedCard> deleted_cards(const Path& data);

/// Puts it back in its pack, with a new id if another card has taken its own. It is refused while
/// it names a card that is not there.
[[nodiscard]] Saved<> restore_card(const DeletedCard& deleted, const Library& library,
                                   const Path& assets, const Path& data,
                                   const SaveTerms& terms = {});

/// The saved decks that hold the card with that whole id, or have it for their hero.
[[nodiscard]] std::vector<Translated> decks_using(const Library& library, std::string_view id);

}  // namespace cardhall::duel::design
