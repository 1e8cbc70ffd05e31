#include "engine/games/duel/library/deck_labels.hpp"

#include <algorithm>
#include <iterator>

#include "engine/core/fields.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/saved_decks.hpp"

namespace cardhall::duel {
namespace {

/// Of 30. A saved deck that has been changed more than that since a match is another deck.
constexpr std::size_t fewest_cards_alike = 24;

struct DeckByIds {
    std::string hero;
    std::vector<std::string> cards;

    static void fields(auto&& field) {
        field("hero", &DeckByIds::hero);
        field("cards", &DeckByIds::cards);
    }
};

struct DealtCard {
    std::string id;
    Zone zone = Zone::nowhere;
    Seat owner{};

    static void fields(auto&& field) {
        field("id", &DealtCard::id);
        field("zone", &DealtCard::zone);
        field("owner", &DealtCard::owner);
    }
};

struct DealEvent {
    DealtCard card;

    static void fields(auto&& field) { field("card", &DealEvent::card); }
};

std::string mark_of(DeckByIds deck) {
    std::ranges::sort(deck.cards);
    for (const std::string& card : deck.cards) deck.hero.append(" ").append(card);
    return to_hex(digest(deck.hero)).substr(0, 12);
}

/// `sorted` is in order of id.
std::size_t cards_alike(const std::vector<CardId>& sorted, std::vector<CardId> others) {
    std::ranges::sort(others);
    std::vector<CardId> both;
    std::ranges::set_intersection(sorted, others, std::back_inserter(both));
    return both.size();
}

}  // namespace

std::string list_mark(const Pool& pool, const Deck& deck) {
    DeckByIds named{pool.name_of(deck.hero)};
    for (const CardId card : deck.cards) named.cards.push_back(pool.name_of(card));
    return mark_of(std::move(named));
}

DeckLabel label_of(const Library& library, const RawJson& entry, DeckOwner owner) {
    const Result<DeckByIds> named = from_json<DeckByIds>(entry);
    if (!named || named->hero.empty()) return {};
    const Pool& pool = *library.pool;
    DeckLabel label{.hero = named->hero, .list = mark_of(*named)};
    std::vector<CardId> cards;
    for (const std::string& id : named->cards) {
        if (CardId card{}; pool.find(id, card)) cards.push_back(card);
    }
    std::ranges::sort(cards);

    std::size_t best = 0;
    const auto look_among = [&](const std::vector<DeckFile>& files, std::string_view mark,
                                std::size_t fewest) {
        for (const DeckFile& file : files) {
            if (pool.name_of(file.deck.hero) != named->hero) continue;
            const std::size_t alike = cards_alike(cards, file.deck.cards);
            if (alike < fewest || alike <= best) continue;
            best = alike;
            label.id = std::string(mark) + file.id;
            label.name = file.name.in(Language::english);
        }
    };
    const std::size_t all = named->cards.size();
    look_among(library.starters, "", all);
    look_among(library.saved, saved_deck_mark,
               owner == DeckOwner::player ? fewest_cards_alike : all);
    return label;
}

std::vector<DeckLabel> labels_in_deal(std::span<const RawJson> events) {
    std::vector<DeckLabel> labels(both_seats.size());
    for (const RawJson& json : events) {
        const Result<DealEvent> event = from_json<DealEvent>(json);
        if (event && event->card.zone == Zone::hero && index_of(event->card.owner) < labels.size())
            labels[index_of(event->card.owner)].hero = event->card.id;
    }
    return labels;
}

std::string hero_name(const Pool& pool, const DeckLabel& label, Language language) {
    CardId hero{};
    return pool.find(label.hero, hero) ? pool[hero].name(language)
                                       : clean_line(label.hero, max_deck_name_length);
}

std::string deck_name(const Library& library, const DeckLabel& label, const Catalogue& catalogue) {
    if (label.id.empty())
        return catalogue.say("record.deck_of",
                             {{"hero", hero_name(*library.pool, label, catalogue.language())}});
    const bool is_saved = label.id.starts_with(saved_deck_mark);
    const std::vector<DeckFile>& files = is_saved ? library.saved : library.starters;
    const auto found = std::ranges::find(
        files, label.id.substr(is_saved ? saved_deck_mark.size() : 0), &DeckFile::id);
    return found != files.end() ? found->name.in(catalogue.language())
                                : clean_line(label.name, max_deck_name_length);
}

}  // namespace cardhall::duel
