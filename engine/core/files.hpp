#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json.hpp"
#include "engine/core/result.hpp"

namespace cardhall {

using Path = std::filesystem::path;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// A whole file. One larger than `limit` bytes is refused unread.
[[nodiscard]] Result<std::string> read_file(const Path& path, std::size_t limit);

/// A JSON file, saved as UTF-8 or UTF-16. Errors start with its path.
[[nodiscard]] Result<Json> read_json_file(const Path& path, std::size_t limit);

/// Writes, syncs and renames, so that a crash leaves the old file or the new one. Makes the folder.
[[nodiscard]] Result<> replace_file(const Path& path, std::string_view bytes);

/// A name for a file or an id, made from a title: its letters and digits in lower case, with `_`
/// between words. It is `otherwise` if the title has none.
[[nodiscard]] std::string slug_of(std::string_view title, std::string_view otherwise);

/// `folder`/`stem``extension`, with a number after the stem if that name is taken.
[[nodiscard]] Path unused_path(const Path& folder, const std::string& stem,
                               std::string_view extension);

/// The `.json` files under `folder`, in order of their paths, without hidden ones.
[[nodiscard]] std::vector<Path> json_files_in(const Path& folder);

}  // namespace cardhall
