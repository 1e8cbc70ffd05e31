#pragma once

// All that the engine asks of one operating system in particular.

#include <cerrno>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "engine/core/result.hpp"

namespace cardhall {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// `mode` is "rb", "ab", "wb" or "wbx". Null if it cannot be opened; `last_file_error` then says
/// why.
[[nodiscard]] File open_file(const std::filesystem::path& path, const char* mode);
[[nodiscard]] inline Error last_file_error(const std::filesystem::path& path) {
    const int code = errno;
    return at_place(path.string(), std::generic_category().message(code));
}
/// In one step, over any file that is there.
[[nodiscard]] std::error_code rename_file(const std::filesystem::path& from,
                                          const std::filesystem::path& to);
/// The absolute path that it leads to, whether or not anything is there yet.
[[nodiscard]] std::filesystem::path through_links(const std::filesystem::path& path);
/// To a fraction of a second. It is the earliest time if there is no such file.
[[nodiscard]] std::filesystem::file_time_type last_written(const std::filesystem::path& path);
/// Waits until what was flushed to `file` is on the disk.
bool sync_to_disk(std::FILE& file);
/// Waits until the names in `folder` are on the disk.
bool sync_folder(const std::filesystem::path& folder);
/// It lasts until it is destroyed or the program ends, and leaves no file behind.
using FolderLock = std::shared_ptr<void>;
/// Nothing if another holds it, in this program or any other.
[[nodiscard]] std::optional<FolderLock> try_lock_folder(const std::filesystem::path& folder);
/// Keeps other writers off until `file` is closed. False if one has it, in this program or another.
[[nodiscard]] bool claim_for_writing(std::FILE& file);
/// Asking takes nothing from a writer who is about to claim it.
[[nodiscard]] bool is_claimed(const std::filesystem::path& path);

/// The assets that were built or installed with the running program.
[[nodiscard]] std::filesystem::path assets_folder();
/// Where this user's journals, decks and packs go unless `--data-dir` says otherwise.
[[nodiscard]] std::filesystem::path default_data_folder();

[[nodiscard]] std::filesystem::path home_folder();
/// Where the disks begin, on a system that has no one folder above them all.
[[nodiscard]] std::vector<std::filesystem::path> drives();

/// The user's languages or locales, the best first, such as "fr:zh_CN.UTF-8". It may be empty.
[[nodiscard]] std::string system_languages();
/// The user's login name; empty if unknown.
[[nodiscard]] std::string system_user_name();
[[nodiscard]] bool is_terminal(std::FILE* stream);
[[nodiscard]] std::tm local_time(std::time_t time);

struct ConvertedText {
    std::string text;  ///< UTF-8, up to the first bytes that are not in the encoding
    bool is_whole = false;
};
/// Nothing if the system knows no encoding of that name.
[[nodiscard]] std::optional<ConvertedText> convert_to_utf8(std::string_view bytes,
                                                           const std::string& encoding);

}  // namespace cardhall
