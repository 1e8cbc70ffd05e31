#include "engine/games/duel/decks/card_names.hpp"

#include <fmt/format.h>

#include "engine/core/name_match.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {
namespace {

bool can_be_listed(const Definition& card) {
    return card.collectible || card.type == CardType::hero;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// Each folded, with a space before and after it. An ideograph is a word of its own.
std::string spaced_words(std::string_view text) {
    constexpr char32_t first_ideograph = 0x2E80;
    std::string words = " ";
    for (const char32_t character : decode_utf8(normal_form(text))) {
        const std::string folded = fold_name(encode_utf8({&character, 1}));
        const bool parts_words = folded.empty() || character >= first_ideograph;
        if (parts_words && !words.ends_with(' ')) words += ' ';
        words += folded;
        if (parts_words && !words.ends_with(' ')) words += ' ';
    }
    return words.ends_with(' ') ? words : words + ' ';
}

}  // namespace

CardNames::CardNames(const Pool& cards) : pool(cards) {
    for (const CardId card : pool.card_ids()) {
        for (const std::string& name : pool[card].noun.name.texts()) {
            if (!name.empty()) exact_.emplace(normal_form(name), card);
            if (std::string key = fold_name(name); !key.empty())
                folded_.emplace(std::move(key), card);
        }
    }
}

std::vector<CardId> CardNames::look_up(const Index& index, const std::string& key) const {
    std::vector<CardId> found;
    for (auto [next, end] = index.equal_range(key); next != end; ++next)
        found.push_back(next->second);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    if (std::ranges::any_of(found, [&](CardId card) { return can_be_listed(pool[card]); }))
        std::erase_if(found, [&](CardId card) { return !can_be_listed(pool[card]); });
    return found;
}

std::vector<CardId> CardNames::exactly(std::string_view text) const {
    if (CardId card{}; !text.empty() && pool.find(text, card)) return {card};
    return look_up(exact_, normal_form(text));
}

std::vector<CardId> CardNames::loosely(std::string_view text) const {
    std::vector<CardId> found = exactly(text);
    if (!found.empty()) return found;
    found = look_up(folded_, fold_name(text));
    if (found.size() > 1)
        WantedName(text).keep_best(found,
                                   [&](CardId card) { return pool[card].noun.name.texts(); });
    return found;
}

CardNames::Near CardNames::nearest(std::string_view text) const {
    const std::string folded = fold_name(text.substr(0, 200));
    const std::u32string wanted = decode_utf8(folded);
    const bool is_in_ascii = is_ascii(folded);
    std::pair<std::size_t, CardId> best{SIZE_MAX, CardId::none};
    std::string_view best_key;
    for (const auto& [key, card] : folded_) {
        if (!can_be_listed(pool[card])) continue;
        // A short name in ideographs is few edits from any short text, but no hint for one in
        // ASCII.
        const std::size_t distance = edit_distance(wanted, decode_utf8(key));
        const std::pair one{distance + (is_ascii(key) != is_in_ascii && distance > 1 ? 100 : 0),
                            card};
        if (one >= best) continue;
        best = one;
        best_key = key;
    }
    const Translated& name = pool[best.second].noun.name;
    const auto language = std::ranges::find(name.languages(), best_key,
                                            [&](Language one) { return fold_name(name.in(one)); });
    return {best.second, language == name.languages().end() ? Language::english : *language,
            best.first <= 1 + wanted.size() / 6 && best.first < wanted.size()};
}

std::optional<CardNames::Near> CardNames::overlapping(std::string_view text) const {
    text = text.substr(0, 200);
    const std::string folded = fold_name(text);
    std::optional<Near> first;
    for (const auto& [key, card] : folded_) {
        if (!can_be_listed(pool[card]) || (first && first->card < card) ||
            (key.find(folded) == std::string::npos && folded.find(key) == std::string::npos))
            continue;
        for (const Language language : pool[card].noun.name.languages()) {
            const std::string& name = pool[card].name(language);
            if (!has_words(name, text) && !has_words(text, name)) continue;
            first = {card, language};
            break;
        }
    }
    return first;
}

bool has_words(std::string_view text, std::string_view part) {
    return decode_utf8(fold_name(part)).size() > 1 &&
           spaced_words(text).find(spaced_words(part)) != std::string::npos;
}

bool differ_in_name(const Pool& pool, std::span<const CardId> cards) {
    return cards.size() > 1 && std::ranges::none_of(languages(), [&](const ListedLanguage& one) {
               return std::ranges::all_of(cards, [&](CardId card) {
                   return pool[card].name(one.language) == pool[cards.front()].name(one.language);
               });
           });
}

std::string quoted_ids(const Pool& pool, std::span<const CardId> cards) {
    constexpr std::size_t most = 8;
    std::string ids;
    for (const CardId card : cards.first(std::min(cards.size(), most)))
        ids += fmt::format(R"({}"{}")", ids.empty() ? "" : ", ", pool[card].id);
    constexpr const char* ellipsis = "\u2026";
    return cards.size() > most ? ids + ", " + ellipsis : ids;
}

Error ambiguity_of(std::string_view name, const Pool& pool, std::span<const CardId> cards) {
    return error_of("error.card.ambiguous", {{"name", name}, {"ids", quoted_ids(pool, cards)}});
}

}  // namespace cardhall::duel
