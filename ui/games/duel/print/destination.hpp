#pragma once

// Where printed cards go. They are written under a hidden name and moved there once they are all
// done, so a job that fails or is cancelled changes nothing.

#include <cstdint>

#include "engine/core/files.hpp"
#include "engine/core/named_enum.hpp"

namespace cardhall::ui::print {

NAMED_ENUM(Format, pdf, pictures);

/// What to do about a file of that name, or a folder that holds anything. Overwriting a folder
/// replaces only the files whose names are needed.
enum class IfTaken : std::uint8_t { refuse, overwrite, add_number };

struct Destination {
    Path path;  ///< a file for a PDF, and a folder for pictures
    Format format = Format::pdf;
    IfTaken if_taken = IfTaken::refuse;
};

/// The hidden file or folder. It is removed with this, unless it was delivered.
class PrintDraft {
public:
    explicit PrintDraft(Destination destination);
    ~PrintDraft();
    PrintDraft(const PrintDraft&) = delete;
    PrintDraft& operator=(const PrintDraft&) = delete;

    /// Fails if the destination will not do. After it, `path` can be written to.
    [[nodiscard]] Result<> prepare() const;
    [[nodiscard]] const Path& path() const { return draft_; }
    /// Returns where it went, which has a number added if another took the name meanwhile.
    [[nodiscard]] Result<Path> deliver() const;

private:
    Destination destination_;
    Path real_;
    bool fills_folder_ = false;  ///< one that is already there
    Path draft_;
};

}  // namespace cardhall::ui::print
