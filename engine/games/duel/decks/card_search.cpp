#include "engine/games/duel/decks/card_search.hpp"

#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/card_query.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {
namespace {

bool passes_filter(const Pool& pool, const Definition& card, const CardFilter& filter) {
    return (card.collectible || !filter.only_collectible) &&
           (filter.factions.empty() || filter.factions.has(card.faction)) &&
           (!filter.cost || filter.cost == std::min<int>(card.cost, CardFilter::dearest_cost)) &&
           (!filter.type || filter.type == card.type) &&
           (filter.tribe.empty() ||
            std::ranges::any_of(card.tribes,
                                [&](TribeId tribe) { return pool[tribe].id == filter.tribe; })) &&
           (filter.keywords.empty() || !(card.keywords & filter.keywords).empty()) &&
           (filter.pack.empty() || filter.pack == pack_of(card.id));
}

/// One term of a query, with the kinds of card that its words name in any language.
class TermTest {
public:
    TermTest(const Pool& pool, QueryTerm term)
        : term_(std::move(term)),
          types_(named<CardType>(QueryField::type)),

          rarities_(named<Rarity>(QueryField::rarity)),

          tribes_(pool.tribes.size()) {
        for (const ListedLanguage& one : languages()) {
            const Catalogue& catalogue = catalogue_of(one.language);
            for (const Faction faction : pool.faction_ids()) {
                if (may_name(QueryField::faction) &&
                    is_called(faction_name(pool, catalogue, faction)))
                    factions_.add(faction);
            }
            for (const Keyword keyword : pool.keyword_families()) {
                if (may_name(QueryField::keyword) &&
                    is_called(family_name(pool, catalogue, keyword)))
                    keywords_ |= pool.family_of(keyword);
            }
        }
        // "t:dragon" is what a player of other games would type.
        if (term_.field != QueryField::tribe && term_.field != QueryField::type) return;
        for (std::size_t i = 1; i < tribes_.size(); ++i) {
            const Translated& name = pool.tribes[i].noun.name;
            tribes_[i] = std::ranges::any_of(
                name.texts(), [&](const std::string& one) { return is_called(one); });
        }
    }

    /// Whether it is a plain word that is no faction, rarity or type.
    [[nodiscard]] bool is_free_word() const {
        return !term_.field && !term_.is_phrase && !term_.is_negated && !names_a_kind();
    }

    /// Among free words, as in "destroy a creature", the name of a kind may be part of a sentence.
    [[nodiscard]] bool passes(const Definition& card, std::string_view names, std::string_view text,
                              bool is_among_words) const {
        return holds(card, names, text, is_among_words) != term_.is_negated;
    }

    /// For a card that passes.
    [[nodiscard]] bool is_close(const Definition& card, std::string_view names) const {
        return term_.field || term_.is_negated || is_in(names) || is_of_kind(card);
    }

private:
    [[nodiscard]] bool is_called(std::string_view name) const {
        const std::string folded = fold_name(name);
        return term_.field ? folded.starts_with(term_.words) : folded == term_.words;
    }

    [[nodiscard]] bool may_name(QueryField field) const {
        return !term_.is_phrase && term_.field.value_or(field) == field;
    }

    /// A field's name is also the start of its values' keys in the catalogues.
    template <NamedEnum E>
    [[nodiscard]] EnumSet<E> named(QueryField field) const {
        EnumSet<E> found;
        if (!may_name(field)) return found;
        for (const ListedLanguage& one : languages()) {
            for (const E value : enum_values<E>) {
                if (is_called(catalogue_of(one.language).name(name_of(field), value)))
                    found.add(value);
            }
        }
        return found;
    }

    [[nodiscard]] bool names_a_kind() const {
        return !types_.empty() || !factions_.empty() || !rarities_.empty();
    }
    [[nodiscard]] bool is_in(std::string_view text) const {
        return text.find(term_.words) != std::string_view::npos;
    }
    [[nodiscard]] bool is_within(int value) const {
        return value >= term_.least && value <= term_.most;
    }

    [[nodiscard]] bool is_of_kind(const Definition& card) const {
        return types_.has(card.type) || factions_.has(card.faction) ||
               (card.collectible && rarities_.has(card.rarity)) ||
               !(keywords_ & card.keywords).empty() ||
               std::ranges::any_of(card.tribes,
                                   [&](TribeId tribe) { return tribes_[index_of(tribe)]; });
    }

    [[nodiscard]] bool holds(const Definition& card, std::string_view names, std::string_view text,
                             bool is_among_words) const {
        if (!term_.field) {
            const bool is_only_a_kind = term_.is_negated ? names_a_kind() || !keywords_.empty()
                                                         : names_a_kind() && !is_among_words;
            return is_of_kind(card) || (!is_only_a_kind && (is_in(names) || is_in(text)));
        }
        switch (*term_.field) {
            case QueryField::cost: return is_within(card.cost);
            case QueryField::attack: return card.health > 0 && is_within(card.attack);
            case QueryField::health: return card.health > 0 && is_within(card.health);
            case QueryField::pack: return is_called(pack_of(card.id));
            case QueryField::name: return is_in(names);
            case QueryField::text: return is_in(text);
            default: return is_of_kind(card);
        }
    }

    QueryTerm term_;
    CardTypes types_;
    Factions factions_;
    EnumSet<Rarity> rarities_;
    Keywords keywords_;
    std::vector<bool> tribes_;
};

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
    std::vector<QueryTerm> terms = read_query(filter.words).terms;
    std::vector<TermTest> tests;
    tests.reserve(terms.size());
    for (QueryTerm& term : terms) tests.emplace_back(*pool_, std::move(term));
    const bool has_free_words = std::ranges::any_of(tests, &TermTest::is_free_word);
    std::vector<CardId> close;
    std::vector<CardId> by_text;
    for (const Entry& entry : entries_) {
        const Definition& card = (*pool_)[entry.card];
        const std::string_view names = std::string_view(entry.text).substr(0, entry.names_end);
        const std::string_view text = std::string_view(entry.text).substr(entry.names_end);
        const auto passes = [&](const TermTest& test) {
            return test.passes(card, names, text, has_free_words);
        };
        if (!passes_filter(*pool_, card, filter) || !std::ranges::all_of(tests, passes)) continue;
        const bool is_close = std::ranges::all_of(
            tests, [&](const TermTest& test) { return test.is_close(card, names); });
        (is_close ? close : by_text).push_back(entry.card);
    }
    close.insert(close.end(), by_text.begin(), by_text.end());
    return close;
}

}  // namespace cardhall::duel
