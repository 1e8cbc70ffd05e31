#include "engine/duel/cards/deck.hpp"

#include <fmt/format.h>

#include <map>

#include "engine/duel/cards/compiler.hpp"

namespace cardhall::duel {
namespace {

/// A card by id or by name. Where names clash, one that a deck can hold is meant.
CardId card_called(const Pool& pool, std::string_view name, const JsonAt& at) {
    std::vector<CardId> found = pool.called(name);
    if (found.size() > 1) {
        std::erase_if(found, [&](CardId id) {
            return !pool[id].collectible && pool[id].type != CardType::hero;
        });
    }
    if (found.size() == 1) return found.front();
    if (!found.empty()) {
        at.complain(fmt::format(R"(several cards are called "{}"; give an id, such as "{}")", name,
                                pool[found.front()].id));
        return CardId::none;
    }
    std::vector<std::string_view> names;
    for (const Definition& card : pool.cards) {
        names.push_back(card.id);
        names.insert(names.end(), card.noun.name.texts.begin(), card.noun.name.texts.end());
    }
    std::erase(names, "");
    at.complain_unknown("card", name, names);
    return CardId::none;
}

}  // namespace

Result<DeckFile> read_deck(const Pool& pool, const Path& path) {
    const Result<Json> json = read_json_file(path, mebibyte);
    if (!json) return fail(json.error());
    JsonReading reading{*json, path.string(), true};
    JsonReading lookups{*json, path.string(), true};
    const JsonAt at(reading);
    if (const auto version = at.find("cardhall_deck");
        version && version->integer(1, INT32_MAX) > deck_version) {
        return fail(path.string() + ": this deck was saved by a newer Cardhall");
    }
    at.allow_only({"cardhall_deck", "name", "about", "hero", "cards"});

    DeckFile file{.id = path.stem().string()};
    if (const auto name = at.find("name")) file.name = read_translated(*name);
    if (file.name.in(Language::english).empty()) file.name = {{file.id}};
    if (const auto about = at.find("about")) file.about = read_translated(*about);
    if (const auto hero = at.need("hero"))
        file.deck.hero = card_called(pool, hero->text(), {lookups, hero->json()});
    if (const auto cards = at.need("cards")) {
        for (const JsonAt& line : cards->members()) {
            const CardId card = card_called(pool, line.json().key, {lookups, line.json()});
            const auto copies = static_cast<std::size_t>(line.integer(0, max_deck));
            if (card != CardId::none) file.deck.cards.insert(file.deck.cards.end(), copies, card);
        }
    }
    if (!reading.problems.empty()) return fail(reading.problems.front());
    file.unknown_cards = std::move(lookups.problems);
    return file;
}

std::vector<Message> deck_problems(const Pool& pool, const Deck& deck, Language language) {
    std::vector<Message> problems;
    const Definition& hero = pool[deck.hero];
    if (hero.type != CardType::hero) problems.push_back({"deck.no_hero"});
    if (deck.cards.size() != deck_size) {
        problems.push_back(
            {"deck.size",
             {{"count", std::to_string(deck.cards.size())}, {"size", std::to_string(deck_size)}}});
    }
    for (const auto& [id, copies] : counted(pool, deck)) {
        const Definition& card = pool[id];
        const auto add = [&](std::string key) {
            problems.push_back(
                {std::move(key),
                 {{"card", card.name(language)}, {"most", std::to_string(card.copies_allowed())}}});
        };
        const bool is_foreign = card.faction != Faction::neutral && card.faction != hero.faction;
        if (!card.collectible)
            add("deck.not_collectible");
        else if (is_foreign && hero.type == CardType::hero)
            add("deck.wrong_faction");
        else if (copies > card.copies_allowed())
            add("deck.too_many");
    }
    return problems;
}

Deck random_deck(const Pool& pool, RandomStream& random) {
    if (pool.heroes.empty()) return {};
    Deck deck{random.pick(pool.heroes)};
    for (const CardId card : pool.deck_choices[index_of(pool[deck.hero].faction)]) {
        deck.cards.insert(deck.cards.end(), static_cast<std::size_t>(pool[card].copies_allowed()),
                          card);
    }
    random.shuffle(deck.cards);
    deck.cards.resize(std::min(deck.cards.size(), deck_size));
    return deck;
}

std::vector<std::pair<CardId, int>> counted(const Pool& pool, const Deck& deck) {
    std::map<CardId, int> copies;
    for (const CardId card : deck.cards) ++copies[card];
    std::vector<std::pair<CardId, int>> lines(copies.begin(), copies.end());
    std::ranges::stable_sort(lines, {}, [&](const auto& line) {
        return std::tie(pool[line.first].cost, pool[line.first].name(Language::english));
    });
    return lines;
}

}  // namespace cardhall::duel
