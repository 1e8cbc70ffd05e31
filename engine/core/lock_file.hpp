#pragma once

#include "engine/core/files.hpp"
#include "engine/core/system.hpp"

namespace cardhall {

/// Takes a lock that lasts until the file is closed or the process dies; null if another holds it.
/// The folder is made if need be, and closed to the machine's other users.
[[nodiscard]] inline Result<File> lock_in_private(const Path& path) {
    std::error_code ignored;  // opening the file reports the cause
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::filesystem::permissions(path.parent_path(), std::filesystem::perms::owner_all, ignored);
    File file = open_file(path, "ab");
    if (!file) return fail(last_file_error(path));
    if (!claim_for_writing(*file)) file.reset();
    return file;
}

}  // namespace cardhall
