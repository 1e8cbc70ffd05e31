#include "engine/games/duel/decks/saved_decks.hpp"

#include "engine/core/json_layout.hpp"
#include "engine/core/json_splicer.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/deck_list.hpp"
#include "engine/games/duel/packs/portable_names.hpp"

namespace cardhall::duel {
namespace {

JsonMerge deck_merge(std::span<const Conflict> answers) {
    return {{{"name", MergeRule::by_language}, {"about", MergeRule::by_language}}, answers};
}

/// Among the comments of `old`, the bytes of the deck file that it takes the place of.
std::string deck_file_text(const Json& deck, const std::string& old) {
    std::string text = "{";
    for (const Json& member : deck.items) {
        text += (&member == &deck.items.front() ? "\n  " : ",\n  ") + label_of(member) +
                (member.key == "cards" ? laid_open(member, 2) : on_one_line(member));
    }
    text += "\n}";
    const std::string old_text = decode_text_file(old).value_or("");
    const Result<Json> old_deck = parse_json(old_text);
    if (!old_deck) return text + '\n';
    JsonSplicer splicer(old_text, *old_deck);
    splicer.replace(*old_deck, text);
    return splicer.finish();
}

Path new_deck_path(const DeckFile& file, const Path& folder) {
    const std::string stem = slug_of(file.name.in(Language::english), "deck");
    return folder / (stem + (is_portable_name(stem) ? ".json" : "_deck.json"));
}

bool is_deck_list_file(const Path& path) {
    return fold_name(path.extension().string()) != "json";
}

Result<DeckFile> stored_deck(const Pool& pool, const std::string& bytes, const Path& path) {
    if (is_deck_list_file(path))
        return read_deck_list(pool, bytes, path).map([](const DeckList& list) {
            return list.file;
        });
    const Result<Json> json = decode_text_file(bytes).and_then(parse_json);
    if (!json)
        return fail(
            at_place(path.string(), error_of("error.pack.mend_first", {{"cause", json.error()}})));
    return read_deck(pool, *json, path);
}

/// Nothing if it is to stay deleted.
Saved<std::optional<DeckFile>> merged_deck(const Pool& pool, const DeckFile& mine,
                                           const std::optional<DeckFile>& seen,
                                           const std::optional<DeckFile>& theirs,
                                           const SaveTerms& terms) {
    const Json own = deck_json(pool, mine);
    const Json base = seen ? deck_json(pool, *seen) : Json();
    const Json other = theirs ? deck_json(pool, *theirs) : Json();
    JsonMerge merge = deck_merge(terms.answers);
    const std::optional<Json> json =
        merge.merge(mine.id, seen ? &base : nullptr, own, theirs ? &other : nullptr);
    if (!json) return std::nullopt;
    const Result<DeckFile> merged = read_deck(pool, *json, mine.path);
    if (!merged) return fail(merged.error());
    const auto is_legal = [&](const DeckFile& file) {
        return !file.lacks_cards() && deck_problems(pool, file.deck).empty();
    };
    // Two swaps for the same card, say, are each legal and make 31 cards together.
    if (merge.conflicts().empty() && theirs && is_legal(mine) && is_legal(*theirs) &&
        !is_legal(*merged))
        merge.add_conflict(mine.id, own, other);
    if (!merge.conflicts().empty())
        return tl::unexpected(SaveFailure::of_conflicts(mine.path, merge.conflicts()));
    return is_same_json(&*json, &own) ? mine : *merged;
}

}  // namespace

Saved<> save_deck(const Pool& pool, DeckFile& file, const Path& data,
                  const std::optional<DeckFile>& seen, const SaveTerms& terms) {
    const Path folder = data / "decks";
    const Path old = file.path;
    const bool is_saved = old.string().starts_with((folder / "").string());
    DeckFile saved;
    const auto add = [&](FileChange& change) {
        saved.path =
            change.add(new_deck_path(saved, folder), deck_file_text(deck_json(pool, saved), ""));
    };
    const auto plan = [&](FileChange& change) -> Saved<> {
        saved = file;
        if (!is_saved) {
            add(change);
            return {};
        }
        const Result<std::optional<std::string>> bytes = change.read(old, max_deck_bytes);
        if (!bytes) return fail(bytes.error());
        std::optional<DeckFile> theirs;
        if (*bytes) {
            Result<DeckFile> read = stored_deck(pool, **bytes, old);
            if (!read) return fail(read.error());
            theirs = std::move(*read);
        }
        const Saved<std::optional<DeckFile>> merged = merged_deck(pool, file, seen, theirs, terms);
        if (!merged) return tl::unexpected(merged.error());
        if (!*merged) return {};
        saved = **merged;
        if (!is_deck_list_file(old)) {
            change.write(old, deck_file_text(deck_json(pool, saved), bytes->value_or("")));
            return {};
        }
        add(change);
        // A list may hold notes that a deck file has no place for.
        if (theirs) change.move(old, data / "replaced" / old.filename());
        return {};
    };
    std::vector<Path> places{new_deck_path(file, folder)};
    if (is_saved) places.push_back(old);
    return change_files(places, terms, plan).map([&] {
        file = std::move(saved);
        file.id = file.path.stem().string();
    });
}

DeckFile with_changes(const Pool& pool, const DeckFile& mine, const DeckFile& base,
                      const DeckFile& theirs) {
    const Json before = deck_json(pool, base);
    const Json after = deck_json(pool, theirs);
    if (is_same_json(&before, &after)) return mine;
    const Json merged = *deck_merge({}).merge(mine.id, &before, deck_json(pool, mine), &after);
    return read_deck(pool, merged, mine.path).value_or(mine);
}

}  // namespace cardhall::duel
