#include "engine/duel/design/pack_files.hpp"

#include <fmt/format.h>

#include <fstream>

#include "engine/core/unicode.hpp"
#include "engine/duel/cards/pack_cache.hpp"
#include "engine/duel/cards/pack_switches.hpp"
#include "engine/duel/cards/portable_names.hpp"
#include "engine/duel/scenario/position.hpp"

namespace cardhall::duel::design {

std::string pack_id_for(std::string_view title) {
    const std::string id = slug_of(title, "pack");
    return is_portable_name(id) ? id : id + "_pack";
}

Result<Path> user_pack_path(const Library& library, const Path& data, const std::string& id) {
    const LoadedPack* known = library.find_pack(id);
    if (id == scenario_pack || (known != nullptr && known->is_built_in))
        return fail(fmt::format("\"{}\" is the name of one of the game's own packs", id));
    if (known != nullptr) return known->path;
    if (!is_portable_name(id) || id.find_first_of("/#") != std::string::npos)
        return fail(fmt::format("\"{}\" is not a name that a pack can have", clean_line(id, 60)));
    return data / "packs" / id;
}

Result<> export_pack(const Path& pack, const Path& file) {
    // A bundle would leave such a file out without a word.
    if (const Pack read = read_pack(pack); !read.problems.empty())
        return fail(read.problems.front());
    return bundle_pack(pack).and_then(
        [&](const BundledPack& read) { return replace_file(file, write_bundle(read.bundle)); });
}

bool is_pack_file(const Path& file) {
    constexpr std::string_view mark = "cardhall_bundle";
    std::string start(mark.size(), '\0');
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored))
        std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start == mark || file.extension() == pack_file_extension;
}

Result<BundledPack> open_pack_file(const Path& path) {
    const auto placed = [&](const Error& error) {
        return Error{fmt::format("{}: {}", path.string(), error.text)};
    };
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        if (const Pack read = read_pack(path); !read.problems.empty())
            return fail(read.problems.front());
        return bundle_pack(path).map_error(placed);
    }
    const Result<std::string> bytes = read_file(path, max_pack_bytes_with_art);
    if (!bytes) return fail(bytes.error());
    Result<Bundle> bundle = read_bundle(*bytes);
    const Result<std::size_t> cards = bundle.and_then(check_bundle);
    if (!cards) return fail(placed(cards.error()));
    return BundledPack{std::move(*bundle), *cards};
}

Result<std::optional<Path>> install_pack(const Bundle& bundle, const Library& library,
                                         const Path& data) {
    namespace fs = std::filesystem;
    const Result<Path> old = user_pack_path(library, data, bundle.id);
    if (!old) return fail(old.error());
    // Hidden until it is whole.
    const Path draft = data / "packs" / ('.' + RandomKey::fresh().to_text());
    std::error_code error = unpack(bundle, draft);
    std::error_code ignored;
    std::optional<Path> kept;
    if (!error && fs::exists(fs::symlink_status(*old, ignored))) {
        fs::create_directories(data / "replaced", ignored);
        kept = unused_path(data / "replaced", bundle.id,
                           fs::is_directory(*old, ignored) ? "" : ".json");
        fs::rename(*old, *kept, error);
    }
    if (!error) {
        fs::rename(draft, data / "packs" / bundle.id, error);
        if (error && kept) fs::rename(*kept, *old, ignored);
    }
    fs::remove_all(draft, ignored);
    if (error) return fail(fmt::format("{}: {}", old->string(), error.message()));
    return switch_pack(data, bundle.id, true).map([&] { return kept; });
}

}  // namespace cardhall::duel::design
