#pragma once

#include "engine/core/files.hpp"
#include "engine/match/journal.hpp"

namespace cardhall {

/// Strictly as it was written, unlike `open_journal`.
[[nodiscard]] inline Result<Journal> read_journal(const Path& path) {
    const Result<std::string> bytes = read_file(path, max_journal_bytes);
    if (!bytes) return fail(bytes.error());
    return parse_journal(*bytes).map_error(
        [&](const Error& error) { return at_place(path.string(), error); });
}

}  // namespace cardhall
