// Which of the user's packs are turned off: `packs.json` in the data folder.
#pragma once

#include <set>

#include "engine/core/file_change.hpp"

namespace cardhall::duel {

inline constexpr int pack_switches_version = 1;

[[nodiscard]] Path pack_switches_file(const Path& data);

/// Their ids; none if there is no file.
[[nodiscard]] Result<std::set<std::string>> packs_turned_off(const Path& data);

/// A file that cannot be read is left as it is.
[[nodiscard]] Saved<> switch_pack(const Path& data, const std::string& id, bool is_on,
                                  const SaveTerms& terms = {});

}  // namespace cardhall::duel
