#include "engine/games/duel/design/sheet_names.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/core/name_match.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/list_words.hpp"

namespace cardhall::duel::design {
namespace {

constexpr std::size_t most_words_in_a_name = 4;

bool is_all_digits(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// As a card of `pack` writes it. That pack's own comes first.
std::optional<std::string> keyword_called(const Pool& pool, std::string_view pack,
                                          const std::string& name) {
    std::optional<std::string> found;
    const std::string folded = fold_name(name);
    for (const Keyword keyword : pool.keyword_families()) {
        if (built_in_keywords.has(keyword)) continue;
        const std::string_view family = pool[keyword].family();
        const std::string_view id = family.substr(family.find('/') + 1);
        // The cell was parted at the slash of a whole id.
        if (fold_name(family) == folded) return std::string(family);
        if (fold_name(id) != folded &&
            std::ranges::count(pool[pool[keyword].body].noun.name.texts(), folded, fold_name) == 0)
            continue;
        if (pack_of(family) == pack) return std::string(id);
        if (!found) found = family;
    }
    return found;
}

}  // namespace

std::vector<std::string> names_in(const std::string& cell) {
    std::vector<std::string> names;
    const std::u32string text = decode_utf8(normal_form(cell));
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(U",;/|\n\u3001", at), text.size());
        std::string name = clean_line(encode_utf8(text.substr(at, end - at)), cell.size());
        if (!name.empty()) names.push_back(std::move(name));
        at = end + 1;
    }
    return names;
}

std::vector<std::string> tribes_called(const Pool& pool, std::string_view name) {
    std::vector<const Tribe*> tribes;
    for (const Tribe& tribe : std::span(pool.tribes).subspan(1)) tribes.push_back(&tribe);
    WantedName(name).keep_best(tribes, [](const Tribe* tribe) {
        std::vector<std::string_view> names{tribe->id};
        for (const std::string& one : tribe->noun.name.texts()) names.emplace_back(one);
        return names;
    });
    std::vector<std::string> ids;
    std::ranges::transform(tribes, std::back_inserter(ids), &Tribe::id);
    return ids;
}

void settle_faction(Json& card, const Pool& pool) {
    const std::string written = text_in(card, "faction");
    if (Faction faction{}; written.empty() || pool.find(written, faction)) return;
    if (const std::optional<Faction> faction = faction_called(pool, written))
        set_member(card, "faction", json_text(pool.name_of(*faction)));
}

void settle_keywords(Json& card, const Pool& pool, std::string_view pack) {
    Json* list = find_member(card, "keywords");
    if (list == nullptr || list->kind != Json::Kind::array) return;
    const std::vector<Json> words = std::exchange(list->items, {});
    for (std::size_t at = 0; at < words.size();) {
        Json keyword = words[at];
        std::size_t taken = 1;
        std::string name;
        for (std::size_t count = 1; count <= most_words_in_a_name && at + count <= words.size();
             ++count) {
            name += (count > 1 ? " " : "") + words[at + count - 1].text;
            if (count == 1 && enum_named<Keyword>(name)) continue;
            // Chinese leaves no space before the number.
            const std::size_t digits =
                count == 1 ? name.find_last_not_of("0123456789") + 1 : name.size();
            if (const std::optional<std::string> id = keyword_called(pool, pack, name)) {
                keyword.text = *id;
                taken = count;
            } else if (const auto numbered =
                           digits < name.size() ? keyword_called(pool, pack, name.substr(0, digits))
                                                : std::nullopt) {
                keyword.text = *numbered + ' ' + name.substr(digits);
            }
        }
        at += taken;
        if (at < words.size() && is_all_digits(words[at].text))
            keyword.text += ' ' + words[at++].text;
        list->items.push_back(std::move(keyword));
    }
}

}  // namespace cardhall::duel::design
