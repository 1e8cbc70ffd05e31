#include "engine/games/duel/library/library.hpp"

#include "engine/core/json_writer.hpp"
#include "engine/core/name_match.hpp"

#include "engine/games/duel/decks/share_code.hpp"
#include "engine/games/duel/packs/pack_switches.hpp"

namespace cardhall::duel {
namespace {

std::vector<DeckFile> read_decks(const Pool& pool, const Path& folder,
                                 std::vector<Error>& problems) {
    std::vector<DeckFile> decks;
    for (const Path& path : json_files_in(folder)) {
        Result<DeckFile> deck = read_deck(pool, path);
        if (deck) decks.push_back(std::move(*deck));
        if (!deck) problems.push_back(deck.error());
    }
    for (const Path& path : files_in(folder, "txt")) {
        Result<DeckList> list = open_deck_list(pool, path);
        if (!list) {
            problems.push_back(list.error());
            continue;
        }
        list->file.path = path;
        if (std::ranges::count(decks, list->file.id, &DeckFile::id) > 0)
            list->file.id = path.filename().string();
        decks.push_back(std::move(list->file));
    }
    std::ranges::stable_sort(decks, {},
                             [&](const DeckFile& file) { return pool[file.deck.hero].faction; });
    return decks;
}

std::vector<LoadedPack> list_packs(const Path& assets, const std::optional<Path>& data,
                                   std::vector<Error>& problems) {
    std::vector<LoadedPack> packs;
    for (const Path& path : pack_paths_in(assets / "packs"))
        packs.push_back({locate_pack(path).id, path, true});
    if (!data) return packs;
    const Result<std::set<std::string>> off = packs_turned_off(*data);
    if (!off) problems.push_back(off.error());
    for (const Path& path : pack_paths_in(*data / "packs")) {
        LoadedPack& pack = packs.emplace_back(LoadedPack{locate_pack(path).id, path});
        if (off && off->contains(pack.id)) pack.standing = PackStanding::off;
    }
    return packs;
}

std::vector<Pack> read_listed(const std::vector<LoadedPack>& listed) {
    std::vector<Pack> packs;
    packs.reserve(listed.size());
    for (const LoadedPack& pack : listed)
        packs.push_back(pack.standing == PackStanding::off ? Pack{pack.id} : read_pack(pack.path));
    return packs;
}

bool has_lost_cards(std::string_view pack, const Pool& before, const Pool& now) {
    return std::ranges::any_of(before.cards, [&](const Definition& card) {
        CardId same{};
        return pack_of(card.id) == pack && !now.find(card.id, same);
    });
}

/// Notes what is in play of a user's pack. Returns false if that is not `read`, which it replaces.
bool keep_if_valid(LoadedPack& pack, Pack& read, const Pool& pool, const Library* before) {
    const LoadedPack* old = before != nullptr ? before->find_pack(pack.id) : nullptr;
    if (old != nullptr && old->in_play &&
        (pack.problems.size() > old->problems_in_play || !read.problems.empty()) &&
        has_lost_cards(pack.id, *before->pool, pool)) {
        pack.standing = PackStanding::held_back;
        pack.in_play = old->in_play;
        pack.problems_in_play = old->problems_in_play;
        read = {pack.id};
        for (const auto& [name, json] : *pack.in_play)
            read.files.push_back({name, parse_json(json.text).value_or(Json{})});
        std::ranges::sort(read.files, {}, [](const PackFile& file) { return Path(file.name); });
        return false;
    }
    std::map<std::string, RawJson> files;
    for (const PackFile& file : read.files) files[file.name] = to_raw(file.json);
    pack.in_play = std::make_shared<const std::map<std::string, RawJson>>(std::move(files));
    pack.problems_in_play = pack.problems.size();
    return true;
}

CompiledPool compile_listed(std::vector<LoadedPack>& listed, const Library* before) {
    std::vector<Pack> packs = read_listed(listed);
    CompiledPool compiled = compile_pool(packs);
    bool is_as_read = true;
    for (std::size_t i = 0; i < listed.size(); ++i) {
        LoadedPack& pack = listed[i];
        std::ranges::copy_if(compiled.problems, std::back_inserter(pack.problems),
                             [&](const Error& problem) { return is_about(problem, pack.path); });
        if (!pack.is_built_in && pack.standing == PackStanding::on)
            is_as_read &= keep_if_valid(pack, packs[i], *compiled.pool, before);
    }
    if (!is_as_read) compiled.pool = compile_pool(packs).pool;
    return compiled;
}

/// Leaves the decks that `name` fits best. The user's copy of a starter stands in for it, and an id
/// tells apart decks that have one name.
NameMatch keep_decks_called(std::vector<const DeckFile*>& decks, std::string_view name,
                            const std::vector<DeckFile>& starters) {
    const NameMatch match = WantedName(name).keep_best(decks, [](const DeckFile* file) {
        std::vector<std::string_view> names(file->name.texts().begin(), file->name.texts().end());
        names.push_back(file->id);
        return names;
    });
    const std::vector<const DeckFile*> fitting = decks;
    for (const DeckFile& starter : starters) {
        const auto is_its_copy = [&](const DeckFile* file) {
            return file != &starter &&
                   (file->id == starter.id ||
                    std::ranges::count(starter.name.texts(), file->name.in(Language::english)) > 0);
        };
        if (std::ranges::any_of(fitting, is_its_copy)) std::erase(decks, &starter);
    }
    if (std::ranges::count(decks, name, &DeckFile::id) > 0)
        std::erase_if(decks, [&](const DeckFile* file) { return file->id != name; });
    return match;
}

Error several_decks(std::string_view name, const std::vector<const DeckFile*>& decks) {
    Error error = error_of("error.deck.several", {{"name", name}});
    for (const DeckFile* file : decks) {
        error = error_of("error.deck.several.next", {{"above", error},
                                                     {"name", file->name.in(Language::english)},
                                                     {"file", file->path.string()}});
    }
    return error;
}

/// A list among the saved decks is read again, for its lines and in the encoding that is asked for.
Result<DeckList> list_of(const Pool& pool, const DeckFile& file, const std::string& encoding) {
    if (fold_name(file.path.extension().string()) != "txt") return DeckList{file};
    return open_deck_list(pool, file.path, encoding).map([&](DeckList list) {
        list.file.id = file.id;
        list.file.path = file.path;
        return list;
    });
}

}  // namespace

std::vector<Pack> read_installed_packs(const Path& assets, const std::optional<Path>& data) {
    std::vector<Error> ignored;  // `Library::load` reports them
    std::vector<LoadedPack> listed = list_packs(assets, data, ignored);
    std::erase_if(listed, [](const LoadedPack& one) { return one.standing == PackStanding::off; });
    return read_listed(listed);
}

Library Library::around(CompiledPool cards, const Path& assets, const std::optional<Path>& data) {
    Library library{.pool = std::move(cards.pool), .problems = std::move(cards.problems)};
    library.starters = read_decks(*library.pool, assets / "decks", library.problems);
    library.problems_of_cards = library.problems.size();
    return data ? library.with_decks_of(*data) : library;
}

Result<Library> Library::in_format(std::string_view format) const {
    return formats->in_format({pool, starters}, format).map([&](FormatCache::Cards cards) {
        Library library = *this;
        library.pool = std::move(cards.pool);
        library.starters = std::move(cards.starters);
        return library;
    });
}

std::shared_ptr<const Pool> Library::pool_for(const DeckFile& deck) const {
    if (deck.format == pool->format.id) return pool;
    const Result<FormatCache::Cards> cards = formats->in_format({pool, starters}, deck.format);
    return cards ? cards->pool : pool->standard ? pool->standard : pool;
}

Library Library::with_decks_of(const Path& data) const {
    Library library = *this;
    library.problems.resize(problems_of_cards);
    library.saved = read_decks(*pool, data / "decks", library.problems);
    return library;
}

Result<Library> Library::load(const Path& assets, const std::optional<Path>& data,
                              const Library* before) {
    std::vector<Error> unread;
    std::vector<LoadedPack> listed = list_packs(assets, data, unread);
    Library library = around(compile_listed(listed, before), assets, std::nullopt);
    library.packs = std::move(listed);
    std::ranges::move(unread, std::back_inserter(library.problems));
    std::erase_if(library.starters, [&](const DeckFile& file) {
        if (deck_problems(*library.pool, file.deck).empty()) return false;
        std::ranges::copy(file.unknown_cards, std::back_inserter(library.problems));
        library.problems.push_back(error_of("error.deck.illegal_starter", {{"deck", file.id}}));
        return true;
    });
    library.problems_of_cards = library.problems.size();
    if (!library.starters.empty()) return data ? library.with_decks_of(*data) : library;
    const Error cause = library.problems.empty() ? error_of("error.deck.no_starter")
                                                 : error_of("error.deck.no_starter_because",
                                                            {{"cause", library.problems.front()}});
    return fail(at_place(assets.string(), cause));
}

Result<DeckFile> Library::find_deck(std::string_view name_or_path) const {
    return find_list(name_or_path).map([](DeckList list) { return std::move(list.file); });
}

Result<DeckList> Library::find_list(std::string_view name_or_path,
                                    const std::string& encoding) const {
    std::vector<const DeckFile*> found;
    std::vector<std::string_view> names;
    for (const std::vector<DeckFile>* decks : {&saved, &starters}) {
        for (const DeckFile& file : *decks) {
            found.push_back(&file);
            names.push_back(file.name.in(Language::english));
        }
    }
    const NameMatch match = keep_decks_called(found, name_or_path, starters);
    std::error_code error;
    if (match != NameMatch::exact &&
        (found.empty() ? std::filesystem::exists(name_or_path, error)
                       : std::filesystem::is_regular_file(name_or_path, error)))
        return open_deck_list(*pool, name_or_path, encoding);
    if (found.size() > 1) return fail(several_decks(name_or_path, found));
    if (!found.empty()) return list_of(*pool, *found.front(), encoding);
    if (is_share_code(name_or_path)) return read_deck_list(*pool, std::string(name_or_path));
    return fail(error_of("error.deck.unknown",
                         {{"name", name_or_path}, {"nearest", nearest_name(name_or_path, names)}}));
}

const LoadedPack* Library::find_pack(std::string_view id) const {
    const auto found = std::ranges::find(packs, id, &LoadedPack::id);
    return found == packs.end() ? nullptr : &*found;
}

}  // namespace cardhall::duel
