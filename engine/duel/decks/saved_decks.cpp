#include "engine/duel/decks/saved_decks.hpp"

#include "engine/core/json_layout.hpp"
#include "engine/core/unicode.hpp"
#include "engine/duel/cards/portable_names.hpp"

namespace cardhall::duel {

Result<> save_deck(const Pool& pool, DeckFile& file, const Path& data) {
    const Path folder = data / "decks";
    const Path old = file.path;
    const bool is_saved = old.string().starts_with((folder / "").string());
    const bool is_list = is_saved && fold_name(old.extension().string()) != "json";
    Path path = old;
    if (!is_saved || is_list) {
        const std::string stem = slug_of(file.name.in(Language::english), "deck");
        path = unused_path(folder, is_portable_name(stem) ? stem : stem + "_deck", ".json");
    }
    std::string text = "{";
    const Json json = deck_json(pool, file);
    for (const Json& member : json.items) {
        text += (&member == &json.items.front() ? "\n  " : ",\n  ") + label_of(member) +
                (member.key == "cards" ? laid_open(member, 2) : on_one_line(member));
    }
    if (Result<> written = replace_file(path, text + "\n}\n"); !written) return written;
    file.path = path;
    file.id = path.stem().string();
    // A list may hold notes that a deck file has no place for.
    std::error_code error;
    if (!is_list || !std::filesystem::exists(old, error)) return {};
    return move_file(old, unused_name(data / "replaced", old));
}

}  // namespace cardhall::duel
