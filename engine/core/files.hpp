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

/// The same with the stem and the extension of `file`.
[[nodiscard]] inline Path unused_name(const Path& folder, const Path& file) {
    return unused_path(folder, file.stem().string(), file.extension().string());
}

/// Makes the folder that it goes to.
[[nodiscard]] Result<> move_file(const Path& from, const Path& to);

/// The files under `folder` with an extension such as "txt", in either case, in order of their
/// paths, without hidden ones.
[[nodiscard]] std::vector<Path> files_in(const Path& folder, std::string_view extension);
[[nodiscard]] inline std::vector<Path> json_files_in(const Path& folder) {
    return files_in(folder, "json");
}

}  // namespace cardhall
