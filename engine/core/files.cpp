#include "engine/core/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <utility>

#include "engine/core/random.hpp"
#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall {
namespace {

namespace fs = std::filesystem;

Error file_error(const Path& path, std::error_code error) {
    return at_place(path.string(), error.message());
}

Result<> sync_folder_of(const Path& path) {
    if (sync_folder(through_links(path.parent_path()))) return {};
    return fail(last_file_error(path));
}

std::error_code write_draft(const Path& draft, std::string_view bytes, fs::file_status old) {
    const File file = open_file(draft, "wbx");
    // Before the bytes, which may be private. Some file systems have no permissions.
    if (std::error_code ignored; file && fs::exists(old))
        fs::permissions(draft, old.permissions(), ignored);
    const bool is_written =
        file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
        std::fflush(file.get()) == 0 && sync_to_disk(*file);
    return {is_written ? 0 : errno, std::generic_category()};
}

/// Hidden, so that nothing takes it for one of the folder's files.
Path draft_beside(const Path& path) {
    return path.parent_path() / ('.' + RandomKey::fresh().to_text().substr(0, 16) + ".part");
}

Result<> move_to_another_disk(const Path& from, const Path& to) {
    const Path draft = draft_beside(to);
    std::error_code error;
    fs::copy(from, draft, fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
    Result<> copied = error ? fail(file_error(from, error))
                            : sync_all(draft).and_then([&] { return move_file(draft, to); });
    fs::remove_all(copied ? from : draft, error);
    if (!copied) return copied;
    return error ? fail(file_error(from, error)) : sync_folder_of(from);
}

}  // namespace

bool is_about(const Error& error, const Path& path) {
    return error.place() == path.string() || error.place().starts_with((path / "").string());
}

Result<std::string> read_file(const Path& path, std::size_t limit) {
    std::error_code error;
    static_cast<void>(fs::file_size(path, error));  // opening a pipe would wait
    if (error) return fail(file_error(path, error));
    const File file = open_file(path, "rb");
    // The size of the file that was opened, as another may take its name at any time.
    if (!file || std::fseek(file.get(), 0, SEEK_END) != 0) return fail(last_file_error(path));
    const auto size = static_cast<std::size_t>(std::max(std::ftell(file.get()), 0L));
    if (size > limit) {
        return fail(at_place(
            path.string(),
            error_of("error.file.too_large", {{"limit", (limit + mebibyte - 1) / mebibyte}})));
    }
    std::rewind(file.get());
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) return fail(last_file_error(path));
    return bytes;
}

Result<Json> read_json_file(const Path& path, std::size_t limit) {
    Result<std::string> bytes = read_file(path, limit);
    if (!bytes) return fail(bytes.error());
    return decode_text_file(std::move(*bytes)).and_then(parse_json).map_error([&](const Error& e) {
        return at_place(path.string(), e);
    });
}

Result<> replace_file(const Path& path, std::string_view bytes) {
    const Path real = through_links(path);
    std::error_code error;
    const fs::file_status old = fs::status(real, error);
    if (!fs::status_known(old)) return fail(file_error(path, error));
    if (fs::is_other(old))
        return fail(at_place(path.string(), error_of("error.file.not_ordinary")));
    static_cast<void>(make_folder(real.parent_path()));  // writing the draft reports the cause
    const Path draft = draft_beside(real);
    error = write_draft(draft, bytes, old);
    if (!error) error = rename_file(draft, real);
    if (!error) return sync_folder_of(real);
    std::error_code ignored;
    fs::remove(draft, ignored);
    return fail(file_error(path, error));
}

Result<> make_folder(const Path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error)) return {};
    const Path real = through_links(folder);
    if (real.has_relative_path()) {
        if (Result<> made = make_folder(real.parent_path()); !made) return made;
    }
    fs::create_directory(real, error);
    return error ? fail(file_error(folder, error)) : sync_folder_of(real);
}

Result<> move_file(const Path& from, const Path& to) {
    if (Result<> made = make_folder(to.parent_path()); !made) return made;
    const std::error_code error = rename_file(from, to);
    if (error == std::errc::cross_device_link) return move_to_another_disk(from, to);
    if (error) return fail(file_error(from, error));
    return sync_folder_of(to).and_then([&] { return sync_folder_of(from); });
}

Result<> remove_file(const Path& path) {
    std::error_code error;
    fs::remove(path, error);
    return error ? fail(file_error(path, error)) : sync_folder_of(path);
}

Result<> sync_all(const Path& path) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (fs::is_regular_file(status)) {
        const File file = open_file(path, "rb");
        return file && sync_to_disk(*file) ? Result<>() : fail(last_file_error(path));
    }
    if (!fs::is_directory(status)) return {};
    for (fs::directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        if (Result<> synced = sync_all(entry->path()); !synced) return synced;
    }
    if (error) return fail(file_error(path, error));
    return sync_folder(path) ? Result<>() : fail(last_file_error(path));
}

std::string slug_of(std::string_view title, std::string_view otherwise) {
    constexpr std::size_t most_bytes = 48;
    std::string slug;
    bool is_between_words = false;
    for (const char32_t character : decode_utf8(normal_form(title))) {
        if (character == U'\'' || character == U'’') continue;
        const std::string folded = strip_name(encode_utf8({&character, 1}));
        const bool is_sign = folded.size() == 1 && std::isalnum(folded[0]) == 0;
        if (folded.empty() || is_sign) {
            is_between_words = !slug.empty();
            continue;
        }
        if (slug.size() + folded.size() >= most_bytes) break;
        slug += (std::exchange(is_between_words, false) ? "_" : "") + folded;
    }
    return slug.empty() ? std::string(otherwise) : slug;
}

bool is_device_name(std::string_view name) {
    constexpr std::array<std::string_view, 4> devices{"con", "prn", "aux", "nul"};
    std::string stem = fold_case(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    const bool is_port = stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9' &&
                         (stem.starts_with("com") || stem.starts_with("lpt"));
    return is_port || std::ranges::count(devices, stem) > 0;
}

Path unused_name(const Path& wanted) {
    Path path = wanted;
    const auto is_taken = [&] {
        std::error_code ignored;
        return fs::exists(fs::symlink_status(path, ignored));
    };
    for (int number = 2; (number == 2 && is_device_name(wanted.stem().string())) || is_taken();
         ++number) {
        path.replace_filename(
            fmt::format("{}_{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    return path;
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
         !error && entry != end; entry.increment(error)) {
        const Path& path = entry->path();
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (fold_name(path.extension().string()) == extension) {
            files.push_back(path);
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace cardhall
