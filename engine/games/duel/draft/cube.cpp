#include "engine/games/duel/draft/cube.hpp"

#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/deck_list.hpp"
#include "engine/games/duel/decks/saved_decks.hpp"

namespace cardhall::duel::draft {

Result<std::string> cube_option(const Pool& pool, const std::string& bytes, const Path& origin) {
    const Result<DeckList> list = read_deck_list(pool, bytes, origin, {}, ListKind::cube);
    if (!list) return fail(list.error());
    // A seat picks its hero later, so those in the list do no harm.
    for (const ListLine& line : list->lines) {
        if (is_fault(line.fate) && line.fate != LineFate::second_hero)
            return fail(error_for(line, origin));
    }
    if (list->lines.empty() && !list->file.unknown_cards.empty())
        return fail(list->file.unknown_cards.front());
    std::string option = clean_line(list->file.name.in(Language::english), max_deck_name_length);
    std::vector<CardId> cards = list->file.deck.cards;
    std::ranges::sort(cards);
    for (const CardId card : cards) option.append("\n").append(pool[card].id);
    if (const auto read = cards_of_cube(pool, option); !read)
        return fail(at_place(origin.string(), read.error()));
    return option;
}

Result<std::string> open_cube(const Pool& pool, const Path& file) {
    return read_file(file, max_deck_bytes).and_then([&](const std::string& bytes) {
        return cube_option(pool, bytes, file);
    });
}

Result<std::vector<CardId>> cards_of_cube(const Pool& pool, std::string_view option) {
    std::vector<CardId> cards;
    for (option.remove_prefix(cube_name(option).size()); !option.empty();) {
        const std::string_view id = cube_name(option.substr(1));
        option.remove_prefix(1 + id.size());
        CardId card{};
        if (!pool.find(id, card) || !pool[card].collectible)
            return fail(error_of("error.draft.cube_card", {{"card", clean_line(id, 80)}}));
        if (cards.size() == max_cube_cards)
            return fail(error_of("error.draft.cube_size", {{"most", max_cube_cards}}));
        cards.push_back(card);
    }
    return cards;
}

}  // namespace cardhall::duel::draft
