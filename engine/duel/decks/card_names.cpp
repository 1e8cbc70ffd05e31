#include "engine/duel/decks/card_names.hpp"

#include "engine/core/unicode.hpp"

namespace cardhall::duel {
namespace {

bool can_be_listed(const Definition& card) {
    return card.collectible || card.type == CardType::hero;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

CardNames::CardNames(const Pool& cards) : pool(cards) {
    for (const CardId card : pool.card_ids()) {
        for (const std::string& name : pool[card].noun.name.texts) {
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
    return found.empty() ? look_up(folded_, fold_name(text)) : found;
}

CardNames::Near CardNames::nearest(std::string_view text) const {
    const std::string folded = fold_name(text.substr(0, 200));
    const std::u32string wanted = decode_utf8(folded);
    const bool is_in_ascii = is_ascii(folded);
    std::pair<std::size_t, CardId> best{SIZE_MAX, CardId::none};
    std::string_view best_key;
    for (const auto& [key, card] : folded_) {
        if (!can_be_listed(pool[card])) continue;
        // A short Chinese name is few edits from any short text, but is no hint for an English one.
        const std::size_t distance = edit_distance(wanted, decode_utf8(key));
        const std::pair one{distance + (is_ascii(key) != is_in_ascii && distance > 1 ? 100 : 0),
                            card};
        if (one >= best) continue;
        best = one;
        best_key = key;
    }
    const bool is_english = fold_name(pool[best.second].name(Language::english)) == best_key;
    return {best.second, is_english ? Language::english : Language::chinese,
            best.first <= 1 + wanted.size() / 6 && best.first < wanted.size()};
}

}  // namespace cardhall::duel
