#include "engine/games/duel/packs/portable_names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall::duel {
namespace {

/// Unlike `fold_name` it keeps accents and punctuation, as file systems do.
std::string without_case(std::string_view name) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    // No character unfolds to more than four for each of its bytes.
    std::vector<utf8proc_int32_t> parts(4 * name.size());
    const utf8proc_ssize_t count =
        utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                           parts.data(), std::ssize(parts), options);
    const auto end = parts.begin() + std::clamp(count, {}, std::ssize(parts));
    return encode_utf8(std::u32string(parts.begin(), end));
}

}  // namespace

bool is_portable_name(std::string_view name) {
    return !name.empty() && name.size() <= max_shared_path_bytes && !name.starts_with('.') &&
           !name.ends_with('.') && name.find_first_of(R"(/\:*?"<>|)") == std::string_view::npos &&
           clean_line(name, name.size()) == name && !is_device_name(name);
}

Result<> PortableNames::add(std::string_view path) {
    const auto refuse = [&](std::string_view key) {
        return fail(error_of(
            key, {{"path", clean_line(path.substr(0, 240), 60)}, {"most", max_shared_path_bytes}}));
    };
    if (path.size() > max_shared_path_bytes) return refuse("error.bundle.long_path");

    std::map<std::string, Kind> added;
    for (std::size_t start = 0; start <= path.size();) {
        const std::size_t end = std::min(path.find('/', start), path.size());
        if (!is_portable_name(path.substr(start, end - start)))
            return refuse("error.bundle.bad_path");
        const Kind kind = end == path.size() ? Kind::file : Kind::folder;
        std::string folded = without_case(path.substr(0, end));
        if (const auto other = taken_.find(folded); other == taken_.end())
            added.emplace(std::move(folded), kind);
        else if (kind == Kind::file || other->second == Kind::file)
            return refuse("error.bundle.path_clash");
        start = end + 1;
    }
    if (taken_.size() + added.size() > max_shared_names)
        return fail(error_of("error.bundle.most_files", {{"most", max_shared_names}}));
    taken_.merge(added);
    return {};
}

}  // namespace cardhall::duel
