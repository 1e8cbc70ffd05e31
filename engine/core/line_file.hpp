#pragma once

#include <future>
#include <optional>

#include "engine/core/files.hpp"
#include "engine/core/system.hpp"

namespace cardhall {

/// A file that only grows, by a line of JSON at a time. After the first failure it writes nothing
/// more, and `failure()` says why.
class LineFile {
public:
    /// Makes the file and its folder if need be, and fails if it has another writer. A last line
    /// that was cut off is removed.
    explicit LineFile(Path path);

    /// The line has reached the operating system when this returns.
    void append(const RawJson& line);
    /// Starts pushing what was written to the disk, on another thread.
    void sync();

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

private:
    Path path_;
    File file_;
    std::optional<Error> failure_;
    bool is_synced_ = true;
    std::future<bool> syncing_;  // after the file, so that it is waited for before that closes
};

/// The lines of such a file, without a last one that was cut off.
[[nodiscard]] std::vector<RawJson> whole_lines(std::string_view bytes);

/// The first of `lines`, if its member `format` holds a version from 1 to `newest`. `what` names
/// the kind of file for the error.
[[nodiscard]] Result<Json> read_header(const std::vector<RawJson>& lines, std::string_view format,
                                       int newest, std::string_view what);

/// Each line is parsed alone, so the reader's own "line 1" would mislead. `index` counts from 0.
[[nodiscard]] Error at_line(std::size_t index, const Error& error);

}  // namespace cardhall
