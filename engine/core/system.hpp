#pragma once

// All that the engine asks of one operating system in particular.

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "engine/core/result.hpp"

namespace cardhall {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// Null if it cannot be opened; `last_file_error` then says why.
[[nodiscard]] File open_file(const std::filesystem::path& path, const char* mode);
[[nodiscard]] Error last_file_error(const std::filesystem::path& path);
/// Waits until what was flushed to `file` is on the disk.
bool sync_to_disk(std::FILE& file);
/// Waits until the names in `folder` are on the disk.
bool sync_folder(const std::filesystem::path& folder);
/// A lock that lasts until the handle is closed or the program ends, and leaves no file behind.
/// Nothing if another holds it, in this program or any other.
[[nodiscard]] std::optional<File> try_lock_folder(const std::filesystem::path& folder);
/// Keeps other writers off until `file` is closed. False if one has it, in this program or another.
[[nodiscard]] bool claim_for_writing(std::FILE& file);
/// Asking takes nothing from a writer who is about to claim it.
[[nodiscard]] bool is_claimed(const std::filesystem::path& path);

/// The assets that were built or installed with the running program.
[[nodiscard]] std::filesystem::path assets_folder();
/// Where this user's journals, decks and packs go unless `--data-dir` says otherwise.
[[nodiscard]] std::filesystem::path default_data_folder();

[[nodiscard]] std::filesystem::path home_folder();

/// The user's locale, such as "zh_CN.UTF-8"; empty if none is set.
[[nodiscard]] std::string system_locale();
/// The user's login name; empty if unknown.
[[nodiscard]] std::string system_user_name();
[[nodiscard]] bool is_terminal(std::FILE* stream);

}  // namespace cardhall
