// Whole packs: making one, and carrying one as a single file.
#pragma once

#include "engine/core/file_change.hpp"
#include "engine/games/duel/library/library.hpp"
#include "engine/games/duel/packs/bundle.hpp"

namespace cardhall::duel::design {

inline constexpr std::string_view pack_file_extension = ".cardpack";

/// The id that a pack with this title gets.
[[nodiscard]] std::string pack_id_for(std::string_view title);

/// Where the user's pack with that id is, or would be made. It refuses the game's own.
[[nodiscard]] Result<Path> user_pack_path(const Library& library, const Path& data,
                                          const std::string& id);

/// Its bundle, as a file holds it.
[[nodiscard]] Result<std::string> pack_file_bytes(const Path& pack);
[[nodiscard]] Result<> export_pack(const Path& pack, const Path& file);

[[nodiscard]] bool is_pack_file(const Path& file);
/// A file that `export_pack` wrote, or a pack's folder, checked as one from a room is.
[[nodiscard]] Result<BundledPack> open_pack_file(const Path& path);

/// Unpacks it under `packs/`, and turns it on. A pack that had its id moves to `replaced/` in the
/// data folder, and that place is returned.
[[nodiscard]] Saved<std::optional<Path>> install_pack(const Bundle& bundle, const Library& library,
                                                      const Path& data,
                                                      const SaveTerms& terms = {});

}  // namespace cardhall::duel::design
