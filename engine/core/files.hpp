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

/// Whether an error starts by naming that file, or one under that folder.
[[nodiscard]] bool is_about(const Error& error, const Path& path);

/// A whole file. One larger than `limit` bytes is refused unread.
[[nodiscard]] Result<std::string> read_file(const Path& path, std::size_t limit);

/// A JSON file, saved as UTF-8 or UTF-16. Errors start with its path.
[[nodiscard]] Result<Json> read_json_file(const Path& path, std::size_t limit);

/// Writes, syncs and renames, so that a crash leaves the old file or the new one. It makes the
/// folder, writes through links, and keeps the file's permissions. It takes no lock: a file that
/// others may be changing goes through `change_files`.
[[nodiscard]] Result<> replace_file(const Path& path, std::string_view bytes);

/// These three return once the change is on the disk. Moving makes the folder that it goes to.
[[nodiscard]] Result<> make_folder(const Path& folder);
[[nodiscard]] Result<> move_file(const Path& from, const Path& to);
[[nodiscard]] Result<> remove_file(const Path& path);
/// Waits until a file, or all that is under a folder, is on the disk.
[[nodiscard]] Result<> sync_all(const Path& path);

/// A name for a file or an id, made from a title: its letters and digits in lower case, with `_`
/// between words. It is `otherwise` if the title has none.
[[nodiscard]] std::string slug_of(std::string_view title, std::string_view otherwise);

/// Windows opens a device for such a name, whatever its extension.
[[nodiscard]] bool is_device_name(std::string_view name);

/// `wanted`, with a number after its stem if that name is taken, or is a device's.
[[nodiscard]] Path unused_name(const Path& wanted);

/// The files under `folder` with an extension such as "txt", in either case, in order of their
/// paths, without hidden ones.
[[nodiscard]] std::vector<Path> files_in(const Path& folder, std::string_view extension);
[[nodiscard]] inline std::vector<Path> json_files_in(const Path& folder) {
    return files_in(folder, "json");
}

}  // namespace cardhall
