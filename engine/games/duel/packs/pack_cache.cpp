#include "engine/games/duel/packs/pack_cache.hpp"

#include <cerrno>
#include <chrono>

#include "engine/core/random.hpp"
#include "engine/core/system.hpp"

namespace cardhall::duel {
namespace {

namespace fs = std::filesystem;

/// An entry's list of files is its bundle with every file emptied.
constexpr std::string_view entry_index = "index";
constexpr std::string_view entry_files = "files";

/// It does not sync: an entry that a power cut damages fails its hash, and is fetched again.
std::error_code write_entry_file(const Path& path, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) return error;
    const File file = open_file(path, "wbx");
    if (file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
        std::fflush(file.get()) == 0)
        return {};
    return {errno, std::generic_category()};
}

std::error_code write_entry(const Path& entry, const Bundle& bundle) {
    if (const std::error_code error = unpack(bundle, entry / entry_files)) return error;
    Bundle index{bundle.id};
    for (const BundledFile& file : bundle.files) index.files.push_back({file.path});
    return write_entry_file(entry / entry_index, write_bundle(index));
}

/// Removes what a program that died left half written. A younger draft may be another program's.
void remove_old_drafts(const Path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().extension() == ".part" && last_written(entry->path()) < long_ago)
            fs::remove_all(entry->path(), ignored);
    }
}

}  // namespace

std::error_code unpack(const Bundle& bundle, const Path& folder) {
    for (const BundledFile& file : bundle.files) {
        if (const std::error_code error = write_entry_file(folder / file.path, file.bytes))
            return error;
    }
    return {};
}

std::optional<Bundle> PackCache::load(const Hash256& hash) const {
    std::size_t room = max_pack_bytes_with_art;
    Result<Bundle> bundle =
        read_file(folder_ / hash.to_text() / entry_index, room).and_then(read_bundle);
    if (!bundle) return std::nullopt;
    for (BundledFile& file : bundle->files) {
        Result<std::string> bytes = read_file(files_of(hash) / file.path, room);
        if (!bytes) return std::nullopt;
        room -= bytes->size();
        file.bytes = std::move(*bytes);
    }
    if (hash256_of(write_bundle(*bundle)) != hash) return std::nullopt;
    return std::move(*bundle);
}

Result<> PackCache::keep(const Hash256& hash, const Bundle& bundle) const {
    if (load(hash)) return {};
    remove_old_drafts(folder_);
    const Path entry = folder_ / hash.to_text();
    const Path draft = folder_ / (RandomKey::fresh().to_text() + ".part");
    std::error_code error = write_entry(draft, bundle);
    std::error_code ignored;
    if (!error) {
        error = rename_file(draft, entry);
        // What is in the way is damaged, unless someone else has just kept the same bundle.
        if (error && !load(hash)) {
            fs::remove_all(entry, ignored);
            error = rename_file(draft, entry);
        }
    }
    fs::remove_all(draft, ignored);
    if (!error || load(hash)) return {};
    return fail(error_of("error.pack.unsaved", {{"cause", error.message()}}));
}

Path PackCache::files_of(const Hash256& hash) const {
    return folder_ / hash.to_text() / entry_files;
}

}  // namespace cardhall::duel
