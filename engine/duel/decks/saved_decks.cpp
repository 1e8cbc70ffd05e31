#include "engine/duel/decks/saved_decks.hpp"

#include "engine/core/json_layout.hpp"
#include "engine/duel/cards/portable_names.hpp"

namespace cardhall::duel {

Result<> save_deck(const Pool& pool, DeckFile& file, const Path& data) {
    const Path folder = data / "decks";
    Path path = file.path;
    if (!path.string().starts_with((folder / "").string())) {
        const std::string stem = slug_of(file.name.in(Language::english), "deck");
        path = unused_path(folder, is_portable_name(stem) ? stem : stem + "_deck", ".json");
    }
    std::string text = "{";
    const Json json = deck_json(pool, file);
    for (const Json& member : json.items) {
        text += (&member == &json.items.front() ? "\n  " : ",\n  ") + label_of(member) +
                (member.key == "cards" ? laid_open(member, 2) : on_one_line(member));
    }
    return replace_file(path, text + "\n}\n").map([&] {
        file.path = path;
        file.id = path.stem().string();
    });
}

}  // namespace cardhall::duel
