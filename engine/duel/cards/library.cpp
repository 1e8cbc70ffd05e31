#include "engine/duel/cards/library.hpp"

#include <fmt/format.h>

#include "engine/core/unicode.hpp"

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
    std::ranges::stable_sort(decks, {},
                             [&](const DeckFile& file) { return pool[file.deck.hero].faction; });
    return decks;
}

}  // namespace

std::vector<Pack> read_installed_packs(const Path& assets, const std::optional<Path>& data) {
    std::vector<Pack> packs = read_packs_in(assets / "packs");
    if (data) std::ranges::move(read_packs_in(*data / "packs"), std::back_inserter(packs));
    return packs;
}

Library Library::around(CompiledPool cards, const Path& assets, const std::optional<Path>& data) {
    Library library{.pool = std::move(cards.pool), .problems = std::move(cards.problems)};
    library.starters = read_decks(*library.pool, assets / "decks", library.problems);
    if (data) library.saved = read_decks(*library.pool, *data / "decks", library.problems);
    return library;
}

Result<Library> Library::load(const Path& assets, const std::optional<Path>& data) {
    Library library = around(compile_pool(read_installed_packs(assets, data)), assets, data);
    std::erase_if(library.starters, [&](const DeckFile& file) {
        if (deck_problems(*library.pool, file.deck).empty()) return false;
        std::ranges::copy(file.unknown_cards, std::back_inserter(library.problems));
        library.problems.push_back({fmt::format("the starter deck \"{}\" is not legal", file.id)});
        return true;
    });
    if (!library.starters.empty()) return library;
    return fail(fmt::format("{}: no starter deck could be loaded{}", assets.string(),
                            library.problems.empty() ? "" : ": " + library.problems.front().text));
}

Result<DeckFile> Library::find_deck(std::string_view name_or_path) const {
    const std::string wanted = fold_name(name_or_path);
    std::vector<std::string_view> names;
    for (const std::vector<DeckFile>* decks : {&saved, &starters}) {
        for (const DeckFile& file : *decks) {
            const auto is_wanted = [&](const std::string& name) {
                return !name.empty() && fold_name(name) == wanted;
            };
            if (is_wanted(file.id) || std::ranges::any_of(file.name.texts, is_wanted)) return file;
            names.push_back(file.name.in(Language::english));
        }
    }
    std::error_code error;
    if (std::filesystem::exists(name_or_path, error)) return read_deck(*pool, name_or_path);
    return fail(fmt::format(R"(there is no deck or file called "{}"; the nearest deck is "{}")",
                            name_or_path, nearest_name(name_or_path, names)));
}

}  // namespace cardhall::duel
