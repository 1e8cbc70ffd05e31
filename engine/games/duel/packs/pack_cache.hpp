#pragma once

#include "engine/core/hash.hpp"
#include "engine/games/duel/packs/bundle.hpp"

namespace cardhall::duel {

/// Writes a bundle's files under `folder`, where none of them may be yet. It does not sync.
[[nodiscard]] std::error_code unpack(const Bundle& bundle, const Path& folder);

/// Bundles on disk, each unpacked in a folder named by its hash so that its pictures can be shown.
/// Threads and programs may share it. Its errors name no path.
class PackCache {
public:
    explicit PackCache(Path folder) : folder_(std::move(folder)) {}

    /// Nothing unless the files there still make a bundle with this hash.
    [[nodiscard]] std::optional<Bundle> load(const Hash256& hash) const;
    /// Keeps all of it or none, in place of a damaged entry. Its paths must be safe ones, as those
    /// from `read_bundle` and `bundle_pack` are.
    [[nodiscard]] Result<> keep(const Hash256& hash, const Bundle& bundle) const;
    /// What the paths of that bundle start from.
    [[nodiscard]] Path files_of(const Hash256& hash) const;

private:
    Path folder_;
};

}  // namespace cardhall::duel
