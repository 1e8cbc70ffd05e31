// The one way to change stored files, which other programs and threads may be changing too.
#pragma once

#include <chrono>
#include <functional>

#include "engine/core/files.hpp"
#include "engine/core/json_merge.hpp"

namespace cardhall {

/// Why nothing was changed.
struct SaveFailure {
    SaveFailure(Error cause) : error(std::move(cause)) {}

    /// With an error that names the first few.
    [[nodiscard]] static SaveFailure of_conflicts(const Path& file,
                                                  std::vector<Conflict> conflicts);

    Error error;
    bool is_busy = false;             ///< another writer kept the lock, so a later try may work
    std::vector<Conflict> conflicts;  ///< for the user to answer
};

template <class T = void>
using Saved = tl::expected<T, SaveFailure>;

/// For a caller that has nobody to ask.
template <class T>
[[nodiscard]] Result<T> as_result(Saved<T> saved) {
    return std::move(saved).map_error([](const SaveFailure& failure) { return failure.error; });
}

/// How long a window waits for another writer.
inline constexpr std::chrono::milliseconds window_patience{1000};

struct SaveTerms {
    std::chrono::milliseconds patience{60'000};  ///< for another writer's lock
    std::vector<Conflict> answers;               ///< to the conflicts of earlier tries
};

/// What is to be done to some files. None of it happens until the whole change is known.
class FileChange {
public:
    /// Nothing if there is no such file.
    [[nodiscard]] Result<std::optional<std::string>> read(const Path& path, std::size_t limit);
    /// To a file that this change has read, or that is not there.
    void write(const Path& path, std::string bytes);
    /// A new file, with a number after its name if that is taken. Returns its path.
    Path add(const Path& wanted, std::string bytes);
    /// A file, a folder or a link itself, to a name that is chosen in the same way.
    Path move(const Path& from, const Path& wanted);
    /// A file that this change has read. It goes after all else is done.
    void remove(const Path& path);

    using Plan = std::function<Saved<>(FileChange&)>;
    friend Saved<> change_files(const std::vector<Path>& places, const SaveTerms& terms,
                                const Plan& plan);

private:
    struct Step {
        Path path;
        std::optional<std::string> bytes;  ///< none to remove it, or to move `from` there
        Path from;
    };

    FileChange() = default;

    /// False if a file is no longer as it was read. Unless it gives true, nothing has changed.
    [[nodiscard]] Result<bool> carry_out();
    [[nodiscard]] bool is_as_read(const Path& path) const;
    [[nodiscard]] static Result<> take(const Step& step);

    std::map<Path, std::optional<std::string>> read_;
    std::vector<Step> steps_;
};

/// Locks the folders that hold `places`, and those that their links lead into. Then it has `plan`
/// read what is there and say what is to change, and does all of that or none. A text editor takes
/// no lock, so `plan` runs again if a file has changed under it.
[[nodiscard]] Saved<> change_files(const std::vector<Path>& places, const SaveTerms& terms,
                                   const FileChange::Plan& plan);

/// These two are changes of one step. Each returns the name that was free.
[[nodiscard]] Saved<Path> add_file(const Path& wanted, std::string_view bytes,
                                   const SaveTerms& terms);
[[nodiscard]] Saved<Path> move_to_unused_name(const Path& from, const Path& wanted,
                                              const SaveTerms& terms);

}  // namespace cardhall
