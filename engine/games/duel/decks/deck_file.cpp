#include "engine/games/duel/decks/deck_file.hpp"

#include <fmt/format.h>

#include <map>

#include "engine/core/hash.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/cards/format.hpp"
#include "engine/games/duel/decks/card_names.hpp"

namespace cardhall::duel {
namespace {

constexpr std::size_t most_hints_in_a_deck = 5;

/// Finds the cards of one deck. Most decks give only ids, and need no index.
class CardFinder {
public:
    explicit CardFinder(const Pool& cards) : pool(cards) {}

    /// By id, fingerprint or name.
    std::vector<CardId> called(const std::string& name) {
        if (CardId card{}; !name.empty() && pool.find(name, card)) return {card};
        std::vector<CardId> found;
        if (name.find("/#") != std::string::npos) {
            if (fingerprints_.empty()) fingerprints_ = fingerprints_of(pool);
            for (auto [next, end] = fingerprints_.equal_range(name); next != end; ++next)
                found.push_back(next->second);
        }
        if (!found.empty()) return found;
        if (!names_) names_.emplace(pool);
        return names_->loosely(name);
    }

    const Pool& pool;

private:
    std::multimap<std::string, CardId> fingerprints_;
    std::optional<CardNames> names_;
};

CardId card_called(CardFinder& finder, const std::string& name, const JsonAt& at) {
    const Pool& pool = finder.pool;
    const std::vector<CardId> found = finder.called(name);
    if (found.size() == 1) return found.front();
    if (!found.empty()) {
        at.complain(ambiguity_of(name, pool, found));
        return CardId::none;
    }
    std::vector<std::string_view> names;
    // Finding the nearest name reads them all, so only a deck's first typos get one.
    const bool gets_hint = at.reading().problems.size() < most_hints_in_a_deck;
    for (const Definition& card : std::span(pool.cards).first(gets_hint ? pool.cards.size() : 0)) {
        if (card.stands_for) continue;
        names.push_back(card.id);
        names.insert(names.end(), card.noun.name.texts().begin(), card.noun.name.texts().end());
    }
    std::erase(names, "");
    at.complain_unknown("card", name, names);
    return CardId::none;
}

}  // namespace

std::string fingerprint_of(std::string_view card_id) {
    return fmt::format("{}/#{:.6}", pack_of(card_id), to_hex(digest(card_id)));
}

std::multimap<std::string, CardId> fingerprints_of(const Pool& pool) {
    std::multimap<std::string, CardId> cards;
    for (const CardId card : pool.card_ids()) cards.emplace(fingerprint_of(pool[card].id), card);
    return cards;
}

std::vector<CardId> with_fingerprint(const Pool& pool, std::string_view fingerprint) {
    if (fingerprint.find("/#") == std::string_view::npos) return {};
    std::vector<CardId> found = pool.card_ids();
    std::erase_if(found, [&](CardId id) {
        return pack_of(pool[id].id) != pack_of(fingerprint) ||
               fingerprint_of(pool[id].id) != fingerprint;
    });
    return found;
}

Json deck_json(const Pool& pool, const DeckFile& file) {
    Json json = json_object();
    set_member(json, "cardhall_deck", json_number(deck_version));
    set_member(json, "name", json_of(file.name));
    if (!file.about.empty()) set_member(json, "about", json_of(file.about));
    if (!file.format.empty()) set_member(json, "format", json_text(file.format));
    set_member(json, "hero",
               json_text(file.missing_hero.empty() ? pool[file.deck.hero].id : file.missing_hero));
    Json cards = json_object();
    const auto add = [&](const std::string& name, int copies) {
        cards.items.emplace_back(json_number(copies)).key = name;
    };
    for (const auto& [card, copies] : counted(pool, file.deck)) {
        if (!file.missing.contains(pool[card].id)) add(pool[card].id, copies);
    }
    for (const auto& [name, copies] : file.missing) add(name, copies);
    set_member(json, "cards", std::move(cards));
    return json;
}

DeckFile carried_over(const DeckFile& file, const Pool& from, const Pool& to) {
    DeckFile carried = read_deck(to, deck_json(from, file), file.path).value_or(DeckFile{});
    carried.id = file.id;
    carried.name = file.name;
    return carried;
}

Result<DeckFile> read_deck(const Pool& pool, const Path& path) {
    return read_json_file(path, max_deck_bytes).and_then([&](const Json& json) {
        return read_deck(pool, json, path);
    });
}

Result<DeckFile> read_deck(const Pool& pool, const Json& json, const Path& path) {
    JsonReading reading{json, path.string(), true};
    JsonReading lookups{json, path.string(), true};
    const JsonAt at(reading);
    if (const auto version = at.find("cardhall_deck");
        version && version->integer(1, INT32_MAX) > deck_version) {
        return fail(at_place(path.string(), error_of("error.deck.newer")));
    }
    at.allow_only({"cardhall_deck", "name", "about", "format", "hero", "cards"});

    DeckFile file{.id = path.stem().string(), .path = path};
    if (const auto name = at.find("name")) file.name = read_translated(*name);
    if (file.name.in(Language::english).empty()) file.name = Translated(file.id);
    if (const auto about = at.find("about")) file.about = read_translated(*about);
    if (const auto format = at.find("format")) {
        // One whose pack is not here is kept as it is written.
        const Result<const GameFormat*> known = find_format(pool, format->text());
        file.format = !known ? format->json().text : *known != nullptr ? (*known)->id : "";
    }
    CardFinder finder(pool);
    std::map<CardId, std::size_t> held;
    if (const auto hero = at.need("hero"); hero && !hero->text().empty()) {
        file.deck.hero = card_called(finder, hero->text(), {lookups, hero->json()});
        if (file.deck.hero == CardId::none) file.missing_hero = hero->text();
    }
    if (const auto cards = at.need("cards")) {
        for (const JsonAt& line : cards->members()) {
            const CardId card = card_called(finder, line.json().key, {lookups, line.json()});
            auto copies = static_cast<std::size_t>(line.integer(0, max_deck));
            // By its id and by its name, a card may stand on two lines.
            held[card] += copies;
            if (card != CardId::none && held[card] > max_deck) {
                JsonAt(lookups, line.json()).complain(error_of("error.deck.too_many_copies"));
                copies = 0;
            }
            if (card != CardId::none) file.deck.cards.insert(file.deck.cards.end(), copies, card);
            if (card == CardId::none && copies > 0)
                file.missing[line.json().key] = static_cast<int>(copies);
        }
    }
    if (!reading.problems.empty()) return fail(reading.problems.front());
    file.unknown_cards = std::move(lookups.problems);
    return file;
}

}  // namespace cardhall::duel
