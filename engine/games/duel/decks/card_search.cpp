#include "engine/games/duel/decks/card_search.hpp"

#include "engine/core/unicode.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {
namespace {

bool passes_filter(const Pool& pool, const Definition& card, const CardFilter& filter) {
    return (card.collectible || !filter.only_collectible) &&
           (filter.factions.empty() || filter.factions.has(card.faction)) &&
           (!filter.cost || filter.cost == std::min<int>(card.cost, CardFilter::dearest_cost)) &&
           (!filter.type || filter.type == card.type) &&
           (filter.tribe.empty() || filter.tribe == pool[card.tribe].id) &&
           (!filter.keyword || card.keywords.has(*filter.keyword)) &&
           (filter.pack.empty() || filter.pack == pack_of(card.id));
}

std::vector<std::string> folded_words(std::string_view typed) {
    const std::string text = normal_form(typed);
    std::vector<std::string> words;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find(' ', at), text.size());
        if (std::string word = fold_name(text.substr(at, end - at)); !word.empty())
            words.push_back(std::move(word));
        at = end + 1;
    }
    return words;
}

}  // namespace

CardSearch::CardSearch(std::shared_ptr<const Pool> pool, const std::stop_token& stop)
    : pool_(std::move(pool)) {
    std::vector<CardId> cards = pool_->card_ids();
    std::ranges::stable_sort(cards, {}, [&](CardId id) {
        const Definition& card = (*pool_)[id];
        return std::tuple<bool, Number, const std::string&>(!card.collectible, card.cost,
                                                            card.name(Language::english));
    });
    for (const CardId card : cards) {
        if (stop.stop_requested()) return;
        Entry& entry = entries_.emplace_back(Entry{card});
        for (const std::string& name : (*pool_)[card].noun.name.texts())
            entry.text += fold_name(name) + '\n';
        entry.names_end = entry.text.size();
        for (const ListedLanguage& one : languages()) {
            const Catalogue& catalogue = catalogue_of(one.language);
            const RulesText rules = rules_text(*pool_, catalogue, card);
            for (const std::string& part :
                 {type_line(*pool_, catalogue, card), rules.keywords, rules.body})
                entry.text += fold_name(part) + '\n';
        }
    }
}

std::vector<CardId> CardSearch::find(const CardFilter& filter) const {
    const std::vector<std::string> words = folded_words(filter.words);
    const auto has_words = [&](std::string_view text) {
        return std::ranges::all_of(words, [&](const std::string& word) {
            return text.find(word) != std::string_view::npos;
        });
    };
    std::vector<CardId> by_name;
    std::vector<CardId> by_text;
    for (const Entry& entry : entries_) {
        if (!passes_filter(*pool_, (*pool_)[entry.card], filter) || !has_words(entry.text))
            continue;
        const bool is_named = has_words(std::string_view(entry.text).substr(0, entry.names_end));
        (is_named ? by_name : by_text).push_back(entry.card);
    }
    by_name.insert(by_name.end(), by_text.begin(), by_text.end());
    return by_name;
}

}  // namespace cardhall::duel
