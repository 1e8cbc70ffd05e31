#include "engine/core/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <utility>

#include "engine/core/random.hpp"
#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall {

Result<std::string> read_file(const Path& path, std::size_t limit) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) return fail(fmt::format("{}: {}", path.string(), error.message()));
    if (size > limit) {
        return fail(fmt::format("{}: larger than the limit of {} MiB", path.string(),
                                (limit + mebibyte - 1) / mebibyte));
    }
    const File file = open_file(path, "rb");
    if (!file) return fail(last_file_error(path));
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) return fail(last_file_error(path));
    return bytes;
}

Result<Json> read_json_file(const Path& path, std::size_t limit) {
    Result<std::string> bytes = read_file(path, limit);
    if (!bytes) return fail(bytes.error());
    return decode_text_file(std::move(*bytes)).and_then(parse_json).map_error([&](const Error& e) {
        return Error{fmt::format("{}: {}", path.string(), e.text)};
    });
}

Result<> replace_file(const Path& path, std::string_view bytes) {
    std::error_code error;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    // Two programs may share a data folder, so each writes a draft of its own.
    Path draft = path;
    draft += "." + RandomKey::fresh().to_text().substr(0, 8) + ".part";

    File file = open_file(draft, "wb");
    if (!file) return fail(last_file_error(path));
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && sync_to_disk(*file);
    error.assign(written ? 0 : errno, std::generic_category());
    file.reset();
    if (written) std::filesystem::rename(draft, path, error);
    if (!error) return {};
    const Error failure{fmt::format("{}: {}", path.string(), error.message())};
    std::filesystem::remove(draft, error);
    return fail(failure);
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

Path unused_path(const Path& folder, const std::string& stem, std::string_view extension) {
    Path path = folder / fmt::format("{}{}", stem, extension);
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(path, ignored); ++number)
        path = folder / fmt::format("{}_{}{}", stem, number, extension);
    return path;
}

Result<> move_file(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::create_directories(to.parent_path(), error);
    std::filesystem::rename(from, to, error);
    if (error) return fail(from.string() + ": " + error.message());
    return {};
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
