#include "engine/game_shelf.hpp"

#include <fmt/format.h>

#include <list>
#include <mutex>
#include <set>

#include "engine/core/unicode.hpp"
#include "engine/duel/cards/pack_cache.hpp"
#include "engine/duel/cards/pack_switches.hpp"
#include "engine/match/recording.hpp"

namespace cardhall {

struct InstalledPack {
    PackInfo info;
    Path path;
    std::optional<duel::Bundle> held;
};

namespace {

static_assert(max_bundle_bytes == duel::max_pack_bytes_with_art);

constexpr std::size_t libraries_kept = 4;
/// Installed packs are held in memory as they were hashed while they fit in this, so that an edit
/// cannot take one away from a room that has only listed it so far.
constexpr std::size_t installed_bytes_held = 8 * mebibyte;

using InstalledPacks = std::vector<InstalledPack>;
using SharedLibrary = std::shared_ptr<const duel::Library>;

const InstalledPack* installed_with(const InstalledPacks& packs, const Seal& hash) {
    const auto found =
        std::ranges::find(packs, hash, [](const InstalledPack& pack) { return pack.info.hash; });
    return found == packs.end() ? nullptr : &*found;
}

/// The packs that are on the disk now and not turned off, the game's own first.
std::vector<duel::LoadedPack> packs_to_offer(const Path& assets, const Path& data) {
    const auto off = duel::packs_turned_off(data).value_or(std::set<std::string>());
    std::vector<duel::LoadedPack> packs;
    for (const bool is_built_in : {true, false}) {
        for (const Path& path : duel::pack_paths_in((is_built_in ? assets : data) / "packs")) {
            std::string id = duel::locate_pack(path).id;
            if (is_built_in || !off.contains(id))
                packs.push_back({std::move(id), path, is_built_in});
        }
    }
    return packs;
}

/// Without those that cannot be shared. One that `library` holds back stays as it was `before`.
InstalledPacks hash_installed_packs(const Path& assets, const Path& data,
                                    const duel::Library& library, const InstalledPacks& before) {
    InstalledPacks packs;
    std::size_t room = installed_bytes_held;
    for (const duel::LoadedPack& loaded : packs_to_offer(assets, data)) {
        const duel::LoadedPack* known = library.find_pack(loaded.id);
        const auto old = std::ranges::find(before, loaded.path, &InstalledPack::path);
        if (known != nullptr && known->standing == duel::PackStanding::held_back &&
            old != before.end()) {
            packs.push_back(*old);
            continue;
        }
        Result<duel::BundledPack> read = duel::bundle_pack(loaded.path);
        if (!read) continue;
        const std::string bytes = duel::write_bundle(read->bundle);
        InstalledPack pack{
            {read->bundle.id, seal_of(bytes), bytes.size(), read->cards, loaded.is_built_in},
            loaded.path};
        if (installed_with(packs, pack.info.hash) != nullptr) continue;
        if (bytes.size() <= room) {
            room -= bytes.size();
            pack.held = std::move(read->bundle);
        }
        packs.push_back(std::move(pack));
    }
    return packs;
}

}  // namespace

/// The mutex guards only what is remembered. Files are read and cards compiled outside it, so two
/// threads may do the same work, and neither waits for the other.
struct GameShelf::Parts {
    Parts(const duel::Library& library, Path assets_folder, Path data_folder)
        : own_library(SharedLibrary(), &library),
          assets(std::move(assets_folder)),
          data(std::move(data_folder)) {}

    struct Fetched {
        duel::Bundle bundle;
        Path folder;  ///< of its pictures
    };

    SharedLibrary own() const {
        const std::scoped_lock lock(mutex);
        return own_library;
    }

    std::shared_ptr<const InstalledPacks> installed() {
        if (const std::scoped_lock lock(mutex); listing) return listing;
        auto packs =
            std::make_shared<const InstalledPacks>(hash_installed_packs(assets, data, *own(), {}));
        const std::scoped_lock lock(mutex);
        if (!listing) listing = std::move(packs);
        return listing;
    }

    PackInfo remember(PackInfo info) {
        const auto packs = installed();
        if (const InstalledPack* pack = installed_with(*packs, info.hash)) info = pack->info;
        const std::scoped_lock lock(mutex);
        cached.insert_or_assign(info.hash, info);
        return info;
    }

    /// Exactly the bytes that have this hash. An installed pack is kept in the cache from now on,
    /// so that a match can be resumed with it whatever becomes of the installed one.
    Result<Fetched> fetch(const Seal& hash) {
        if (std::optional<duel::Bundle> bundle = cache.load(hash))
            return Fetched{std::move(*bundle), cache.files_of(hash)};
        {
            const std::scoped_lock lock(mutex);
            cached.erase(hash);
        }
        const auto packs = installed();
        const InstalledPack* pack = installed_with(*packs, hash);
        if (pack == nullptr)
            return fail(fmt::format("the pack {:.12} is not on this machine", hash.to_text()));
        Result<duel::Bundle> bundle = as_it_was_hashed(*pack);
        if (!bundle) return fail(bundle.error());
        // A full disk does not stop play with what is installed.
        const bool is_kept = cache.keep(hash, *bundle).has_value();
        return Fetched{std::move(*bundle),
                       is_kept ? cache.files_of(hash) : duel::locate_pack(pack->path).folder};
    }

    Result<duel::Bundle> as_it_was_hashed(const InstalledPack& pack) {
        if (pack.held) return *pack.held;
        Result<duel::BundledPack> read = duel::bundle_pack(pack.path);
        if (read && seal_of(duel::write_bundle(read->bundle)) == pack.info.hash)
            return std::move(read->bundle);
        const std::scoped_lock lock(mutex);
        listing.reset();
        return fail(
            fmt::format("the pack \"{}\" has been changed since it was chosen", pack.info.id));
    }

    Result<SharedLibrary> compile(const std::vector<Seal>& hashes) {
        std::vector<duel::Pack> packs;
        std::set<Seal> taken;
        for (const Seal& hash : hashes) {
            if (!taken.insert(hash).second) continue;
            const Result<Fetched> fetched = fetch(hash);
            if (!fetched) return fail(fetched.error());
            packs.push_back(duel::unbundle(fetched->bundle, fetched->folder));
        }
        // The first pack to name a tribe or price a secret settles it, so they go in the order
        // in which installed ones load. Two with one id stay in the order given.
        const auto here = installed();
        std::set<std::string> required;
        for (const InstalledPack& pack : *here) {
            if (pack.info.is_required) required.insert(pack.info.id);
        }
        std::ranges::stable_sort(packs, {}, [&](const duel::Pack& pack) {
            return std::pair(!required.contains(pack.id), std::string_view(pack.id));
        });
        duel::CompiledPool compiled = duel::compile_pool(packs);

        // It was read before the packs were hashed, so only its pool can vouch for it.
        SharedLibrary usual = own();
        const auto is_taken = [&](const InstalledPack& pack) {
            return taken.contains(pack.info.hash);
        };
        if (taken.size() == here->size() && std::ranges::all_of(*here, is_taken) &&
            compiled.pool->hash == usual->pool->hash)
            return usual;
        return std::make_shared<const duel::Library>(
            duel::Library::around(std::move(compiled), assets, data));
    }

    /// Null unless those packs were compiled lately. The mutex is held.
    SharedLibrary recall(const std::vector<Seal>& hashes) {
        const auto found = std::ranges::find(libraries, hashes, &Compiled::hashes);
        if (found == libraries.end()) return nullptr;
        libraries.splice(libraries.begin(), libraries, found);
        return found->library;
    }

    /// Null unless that folder holds the pool with this hash, and it still compiles whole.
    [[nodiscard]] std::shared_ptr<const duel::Pool> kept_pool(const Path& folder,
                                                              const std::string& hash) const {
        const Result<duel::Definitions> kept =
            read_file(pool_path(folder, hash), max_journal_bytes).and_then(duel::definitions_in);
        if (!kept) return nullptr;
        std::shared_ptr<const duel::Pool> pool =
            duel::compile_definitions(*kept, {}, data / "packs").pool;
        return pool->hash == hash ? pool : nullptr;
    }

    [[nodiscard]] Result<std::shared_ptr<const duel::Pool>> pool_over_own(
        const duel::Definitions& definitions) const {
        const Result<duel::Definitions> beneath = duel::definitions_in(own()->pool->source);
        if (!beneath) return fail(beneath.error());
        const duel::CompiledPool compiled =
            duel::compile_definitions(definitions, *beneath, data / "packs");
        const auto is_lost = [&](const auto& definition) {
            duel::CardId card{};
            return definition.first.find('/') != std::string::npos &&
                   !compiled.pool->find(definition.first, card);
        };
        if (compiled.problems.empty() || std::ranges::none_of(definitions, is_lost))
            return compiled.pool;
        return fail("one of its cards cannot be read: " + compiled.problems.front().text);
    }

    struct Compiled {
        std::vector<Seal> hashes;
        SharedLibrary library;
    };

    SharedLibrary own_library;  ///< guarded by the mutex
    Path assets;
    Path data;
    duel::PackCache cache{data / "cache" / "packs"};

    mutable std::mutex mutex;
    std::shared_ptr<const InstalledPacks> listing;  ///< null until they have been hashed
    std::map<Seal, PackInfo> cached;
    std::list<Compiled> libraries;  ///< the last used first
};

GameShelf::GameShelf(const duel::Library& own, Path assets, Path data)
    : parts_(std::make_unique<Parts>(own, std::move(assets), std::move(data))) {}

GameShelf::~GameShelf() = default;

std::shared_ptr<const duel::Library> GameShelf::own() const {
    return parts_->own();
}

void GameShelf::replace_own(std::shared_ptr<const duel::Library> own) {
    std::shared_ptr<const InstalledPacks> listing = parts_->installed();
    if (own->pool != parts_->own()->pool)
        listing = std::make_shared<const InstalledPacks>(
            hash_installed_packs(parts_->assets, parts_->data, *own, *listing));
    std::list<Parts::Compiled> stale;  // freed once the lock is let go
    const std::scoped_lock lock(parts_->mutex);
    parts_->own_library.swap(own);
    parts_->listing.swap(listing);
    parts_->libraries.swap(stale);
}

Result<std::shared_ptr<const duel::Library>> GameShelf::library(const std::vector<Seal>& packs) {
    SharedLibrary own = parts_->own();
    if (packs.empty()) return own;
    {
        const std::scoped_lock lock(parts_->mutex);
        if (SharedLibrary known = parts_->recall(packs)) return known;
    }
    Result<SharedLibrary> compiled = parts_->compile(packs);
    if (!compiled) return compiled;

    SharedLibrary oldest;  // freed once the lock is let go
    const std::scoped_lock lock(parts_->mutex);
    if (SharedLibrary known = parts_->recall(packs)) return known;
    // Its decks may be out of date by now.
    if (own != parts_->own_library) return compiled;
    parts_->libraries.push_front({packs, *compiled});
    if (parts_->libraries.size() > libraries_kept) {
        oldest = std::move(parts_->libraries.back().library);
        parts_->libraries.pop_back();
    }
    return compiled;
}

Result<std::shared_ptr<const Ruleset>> GameShelf::ruleset(const HouseRules& rules) {
    for (const GameId game : enum_values<GameId>) {
        if (name_of(game) != rules.game) continue;
        if (!has_decks(game)) return ruleset_for(game, rules.options, *parts_->own());
        return library(rules.cards.packs).and_then([&](const SharedLibrary& cards) {
            return ruleset_for(game, rules.options, *cards, rules.cards.banned);
        });
    }
    return fail(fmt::format("there is no game called \"{}\"", clean_line(rules.game, 60)));
}

Result<std::shared_ptr<const Ruleset>> GameShelf::ruleset_of(const Recording& recording,
                                                             const Path& folder) {
    const JournalHeader& header = recording.header();
    const std::optional<GameId> game = enum_named<GameId>(header.game);
    if (!game) return fail(fmt::format("line 1: unknown game \"{}\"", clean_line(header.game, 60)));
    const auto with = [&](const duel::Library& cards) {
        return ruleset_for(*game, header.options, cards).map_error([](const Error& error) {
            return Error{"line 1: " + error.text};
        });
    };
    if (const SharedLibrary own = parts_->own();
        !has_decks(*game) || header.pool == own->pool->hash)
        return with(*own);
    // A room's packs come first, because they bring their pictures.
    if (const Result<SharedLibrary> room = library(header.packs);
        room && (*room)->pool->hash == header.pool)
        return with(**room);
    Result<std::shared_ptr<const duel::Pool>> pool = parts_->kept_pool(folder, header.pool);
    if (*pool == nullptr) pool = parts_->pool_over_own(recording.definitions());
    if (!pool) return fail(pool.error());
    return with(duel::Library::around({*pool}, parts_->assets, std::nullopt));
}

std::vector<PackInfo> GameShelf::installed() {
    const auto packs = parts_->installed();
    std::vector<PackInfo> infos;
    std::ranges::transform(*packs, std::back_inserter(infos), &InstalledPack::info);
    return infos;
}

std::vector<Error> GameShelf::unshared() {
    const auto shared = parts_->installed();
    std::vector<Error> faults;
    for (const duel::LoadedPack& pack : packs_to_offer(parts_->assets, parts_->data)) {
        if (std::ranges::count(*shared, pack.path, &InstalledPack::path) > 0) continue;
        if (const Result<duel::BundledPack> read = duel::bundle_pack(pack.path); !read)
            faults.push_back({fmt::format("{}: {}", pack.id, read.error().text)});
    }
    return faults;
}

std::optional<PackInfo> GameShelf::find(const Seal& hash) {
    if (const std::scoped_lock lock(parts_->mutex); parts_->cached.contains(hash))
        return parts_->cached.at(hash);
    const auto packs = parts_->installed();
    if (const InstalledPack* pack = installed_with(*packs, hash)) return pack->info;

    const std::optional<duel::Bundle> kept = parts_->cache.load(hash);
    if (!kept) return std::nullopt;
    const Result<std::size_t> cards = duel::check_bundle(*kept);
    if (!cards) return std::nullopt;
    return parts_->remember({kept->id, hash, duel::write_bundle(*kept).size(), *cards});
}

Result<std::string> GameShelf::bundle(const Seal& hash) {
    return parts_->fetch(hash).map(
        [](const Parts::Fetched& fetched) { return duel::write_bundle(fetched.bundle); });
}

Result<PackInfo> GameShelf::store(const Seal& hash, std::string_view bundle) {
    if (seal_of(bundle) != hash) return fail("the pack is not the one that was announced");
    const Result<duel::Bundle> read = duel::read_bundle(bundle);
    const Result<std::size_t> cards = read.and_then(duel::check_bundle);
    if (!cards) return fail(cards.error());
    if (const Result<> kept = parts_->cache.keep(hash, *read); !kept) return fail(kept.error());
    return parts_->remember({read->id, hash, bundle.size(), *cards});
}

}  // namespace cardhall
