#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/lock_file.hpp"

namespace cardhall {

/// A value in a JSON file that one program at a time may hold, such as a run in progress. `T` has
/// the constants `format` and `newest`, and a field `version` under that format's name.
template <class T>
class HeldFile {
public:
    /// With no path, the value is kept only in memory.
    [[nodiscard]] static Result<HeldFile> open(const std::optional<Path>& path) {
        HeldFile held;
        if (!path) return held;
        Result<File> lock = lock_in_private(Path(*path).replace_extension("lock"));
        if (!lock) return fail(lock.error());
        if (!*lock) return fail(at_place(path->string(), error_of("error.file.held")));
        held.path_ = path;
        held.lock_ = std::move(*lock);
        held.value_ = read(*path);
        return held;
    }

    /// For a look at it, with no lock. Nothing if there is no such file.
    [[nodiscard]] static Result<std::optional<T>> read(const Path& path) {
        if (std::error_code ignored; !std::filesystem::exists(path, ignored)) return std::nullopt;
        const Result<Json> json = read_json_file(path, 4 * mebibyte);
        if (!json) return fail(json.error());
        const Json* version = json->find(T::format);
        if (version == nullptr || version->number < 1 || version->number > T::newest)
            return fail(at_place(path.string(), error_of("error.file.version")));
        Result<T> value = from_json<T>(*json);
        if (!value) return fail(at_place(path.string(), value.error()));
        return std::move(*value);
    }

    /// A file that cannot be read stays as it is, until it is `set_aside`.
    [[nodiscard]] const Result<std::optional<T>>& value() const { return value_; }

    /// The value changes even if it cannot be written.
    [[nodiscard]] Result<> save(T value) {
        value.version = T::newest;
        value_ = std::move(value);
        return path_ ? replace_file(*path_, to_json(**value_).text + '\n') : Result<>();
    }
    [[nodiscard]] Result<> remove() {
        value_ = std::nullopt;
        return path_ ? remove_file(*path_) : Result<>();
    }
    /// Renames the file, so that a new one can be begun.
    [[nodiscard]] Result<> set_aside() {
        Result<> moved = path_
                             ? move_file(*path_, unused_name(Path(*path_).replace_extension("old")))
                             : Result<>();
        if (moved) value_ = std::nullopt;
        return moved;
    }

private:
    std::optional<Path> path_;
    File lock_;
    Result<std::optional<T>> value_;
};

}  // namespace cardhall
