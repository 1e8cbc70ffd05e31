#include "engine/games/duel/design/pack_files.hpp"

#include <fstream>

#include "engine/core/unicode.hpp"
#include "engine/games/duel/packs/pack_cache.hpp"
#include "engine/games/duel/packs/pack_switches.hpp"
#include "engine/games/duel/packs/portable_names.hpp"
#include "engine/games/duel/scenario/position.hpp"

namespace cardhall::duel::design {

std::string pack_id_for(std::string_view title) {
    const std::string id = slug_of(title, "pack");
    return is_portable_name(id) ? id : id + "_pack";
}

Result<Path> user_pack_path(const Library& library, const Path& data, const std::string& id) {
    const LoadedPack* known = library.find_pack(id);
    if (id == scenario_pack || (known != nullptr && known->is_built_in))
        return fail(error_of("error.pack.built_in_name", {{"name", id}}));
    if (known != nullptr) return known->path;
    if (!is_portable_name(id) || id.find_first_of("/#") != std::string::npos)
        return fail(error_of("error.pack.bad_name", {{"name", clean_line(id, 60)}}));
    return data / "packs" / id;
}

Result<std::string> pack_file_bytes(const Path& pack) {
    // A bundle would leave such a file out silently.
    if (const Pack read = read_pack(pack); !read.problems.empty())
        return fail(read.problems.front());
    return bundle_pack(pack).map([](const BundledPack& read) { return write_bundle(read.bundle); });
}

Result<> export_pack(const Path& pack, const Path& file) {
    return pack_file_bytes(pack).and_then(
        [&](const std::string& bytes) { return replace_file(file, bytes); });
}

bool is_pack_file(const Path& file) {
    constexpr std::string_view mark = "cardhall_bundle";
    std::string start(mark.size(), '\0');
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored))
        std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start == mark || file.extension() == pack_file_extension;
}

Result<BundledPack> open_pack_file(const Path& path) {
    const auto placed = [&](const Error& error) { return at_place(path.string(), error); };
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

Saved<std::optional<Path>> install_pack(const Bundle& bundle, const Library& library,
                                        const Path& data, const SaveTerms& terms) {
    namespace fs = std::filesystem;
    const Result<Path> old = user_pack_path(library, data, bundle.id);
    if (!old) return fail(old.error());
    const Path home = data / "packs" / bundle.id;
    // Hidden until it is whole.
    const Path draft = data / "packs" / ('.' + RandomKey::fresh().to_text());
    const Result<> unpacked = make_folder(draft).and_then([&] {
        const std::error_code error = unpack(bundle, draft);
        return error ? fail(at_place(old->string(), error.message())) : sync_all(draft);
    });
    std::error_code ignored;
    std::optional<Path> kept;
    const auto plan = [&](FileChange& change) {
        kept.reset();
        // The library may be older than the pack that is there now.
        for (const Path& taken : std::set{*old, home}) {
            if (fs::exists(fs::symlink_status(taken, ignored)))
                kept = change.move(taken, data / "replaced" / taken.filename());
        }
        change.move(draft, home);
        return Saved<>();
    };
    const Saved<> installed =
        unpacked ? change_files({*old, home}, terms, plan) : fail(unpacked.error());
    fs::remove_all(draft, ignored);
    return installed.and_then([&] { return switch_pack(data, bundle.id, true, terms); }).map([&] {
        return kept;
    });
}

}  // namespace cardhall::duel::design
