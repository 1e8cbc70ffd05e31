#pragma once

// A pack as one run of bytes, in which it is hashed, sent and checked. docs/packs.md has the
// format. No error here names a path outside the pack, as it may be shown on another machine.

#include "engine/games/duel/cards/pack.hpp"

namespace cardhall::duel {

inline constexpr int bundle_version = 1;

struct BundledFile {
    std::string path;  ///< from the pack's folder, with `/` between folders
    std::string bytes;
};

/// A pack's JSON files, and the pictures that its cards name.
struct Bundle {
    std::string id;
    std::vector<BundledFile> files;  ///< in order of their paths, name by name
};

[[nodiscard]] std::string write_bundle(const Bundle& bundle);
/// Takes any bytes. What it gives has safe paths and writes as those very bytes, but its files
/// have not been looked into.
[[nodiscard]] Result<Bundle> read_bundle(std::string_view bytes);
/// How many cards it lists, if all its files are valid and within the limits. A card with a fault
/// counts, and is set aside when it is compiled, on every machine alike.
[[nodiscard]] Result<std::size_t> check_bundle(const Bundle& bundle);

struct BundledPack {
    Bundle bundle;
    std::size_t cards = 0;
};

/// The pack that `read_pack` finds at `path`, or why it cannot be shared. A file that is not JSON
/// and a picture that cannot be shown or sent are left out.
[[nodiscard]] Result<BundledPack> bundle_pack(const Path& path);

/// The pack that a bundle holds. Its pictures are looked for in `folder`.
[[nodiscard]] Pack unbundle(const Bundle& bundle, const Path& folder);

}  // namespace cardhall::duel
