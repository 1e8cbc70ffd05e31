#pragma once

#include <string_view>

#include "engine/core/files.hpp"

namespace cardhall::test {

/// A new empty folder that is removed with this object. Its name has a space and Chinese in it, as
/// users' folders do.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    /// Writes a file at a path inside the folder, and returns the whole path.
    Path write(const Path& name, std::string_view bytes) const;

private:
    Path path_;
};

/// The standard library makes no symbolic links on Windows.
[[nodiscard]] bool can_make_links();

}  // namespace cardhall::test
