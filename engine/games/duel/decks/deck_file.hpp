#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/games/duel/model/deck.hpp"

namespace cardhall::duel {

/// A deck as a file holds it.
struct DeckFile {
    std::string id;  ///< the file's name
    Translated name;
    Translated about;
    Deck deck;
    std::string format;  ///< the id of the one that it was built for; empty for the standard one
    std::vector<Error> unknown_cards;  ///< lines that name a card which is not loaded
    /// What those lines say, kept for the day when their pack is here.
    std::map<std::string, int> missing;
    std::string missing_hero;
    Path path;  ///< empty unless it was read from a deck file

    [[nodiscard]] bool lacks_cards() const { return !missing.empty() || !missing_hero.empty(); }
};

inline constexpr int deck_version = 1;

/// Room for a line of every card that can be loaded.
inline constexpr std::size_t max_deck_bytes = 8 * mebibyte;

[[nodiscard]] Result<DeckFile> read_deck(const Pool& pool, const Path& path);
[[nodiscard]] Result<DeckFile> read_deck(const Pool& pool, const Json& json, const Path& path);

/// As a deck file holds it.
[[nodiscard]] Json deck_json(const Pool& pool, const DeckFile& file);

/// The same deck among the cards of another pool, which numbers them in its own way.
[[nodiscard]] DeckFile carried_over(const DeckFile& file, const Pool& from, const Pool& to);

/// How a share code names a card: its pack, `/#`, and six hex digits of a hash of its id. A deck
/// keeps a card so if it came by code and its pack is not here.
[[nodiscard]] std::string fingerprint_of(std::string_view card_id);
/// For looking up many.
[[nodiscard]] std::multimap<std::string, CardId> fingerprints_of(const Pool& pool);
[[nodiscard]] std::vector<CardId> with_fingerprint(const Pool& pool, std::string_view fingerprint);

}  // namespace cardhall::duel
