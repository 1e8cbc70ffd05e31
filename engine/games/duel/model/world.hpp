#pragma once

// What a pack defines besides its cards.

#include <string>
#include <vector>

#include "engine/games/duel/model/definition.hpp"

namespace cardhall::duel {

NAMED_ENUM(WorldPart, tribe, counter, faction, keyword, format);

/// The field of a pack's file that holds them: "tribes".
[[nodiscard]] inline std::string section_of(WorldPart part) {
    // A scenario's file can hold these too, and its `counters` are a position's.
    return part == WorldPart::counter ? "counter_kinds" : std::string(name_of(part)) + 's';
}
/// "tribe#beast". The id of a keyword or a format has its pack.
[[nodiscard]] inline std::string world_key(WorldPart part, std::string_view id) {
    return std::string(name_of(part)).append("#").append(id);
}
struct WorldEntry {
    WorldPart part = WorldPart::tribe;
    std::string id;
};
/// The inverse of `world_key`; nothing for the id of a card.
[[nodiscard]] inline std::optional<WorldEntry> world_entry(std::string_view key) {
    const std::size_t mark = key.find('#');
    const auto part =
        mark == std::string_view::npos ? std::nullopt : enum_named<WorldPart>(key.substr(0, mark));
    return part ? std::optional(WorldEntry{*part, std::string(key.substr(mark + 1))})
                : std::nullopt;
}

struct Tribe {
    std::string id;
    Noun noun;
    CardTypes types;  ///< of its members
};

/// A kind of counter that effects put on cards.
struct Counter {
    std::string id;
    Translated name;
};

struct FactionDefinition {
    std::string id;
    Translated name;  ///< empty for the neutral one, which the catalogues name
    std::uint32_t colour = 0x6f6553;
    // For its cards that name none of their own.
    std::vector<std::string> lights;
    std::string effect;
};

/// A keyword that takes a number has one of these for each number that the cards give it.
struct KeywordDefinition {
    std::string id;  ///< "guard", or with its pack and any number: "marsh/ward 2"
    CardId body{};   ///< has its name, reminder, icon and abilities; `none` if it is built in
    std::optional<int> number;

    /// Without its number.
    [[nodiscard]] std::string_view family() const {
        return std::string_view(id).substr(0, number ? id.rfind(' ') : id.size());
    }
    /// Without its pack.
    [[nodiscard]] std::string_view short_id() const {
        return std::string_view(id).substr(id.find('/') + 1);
    }
};

/// The id of a keyword's body, which no card can have: "marsh/keyword ward 2".
[[nodiscard]] inline std::string body_id_of(std::string keyword) {
    return keyword.insert(keyword.find('/') + 1, "keyword ");
}

inline constexpr std::string_view standard_format = "standard";
/// Of the decks that are built in a draft. No pack defines it, and no menu offers it.
inline constexpr std::string_view limited_format = "core/limited";
inline constexpr std::size_t limited_deck_size = 25;

/// The rules for decks, and how a game starts.
struct GameFormat {
    std::string id;  ///< with its pack; empty for the standard one
    Translated name;
    std::size_t deck_size = usual_deck_size;
    int copies = 2;
    int legendary_copies = 1;
    // Each of these two allows all if it is empty.
    std::vector<std::string> packs;
    std::vector<std::string> factions;
    std::vector<std::string> banned;
    std::optional<Number> health;        ///< of each hero
    std::size_t hand = 3;                ///< of the first seat; the second has a card more
    bool allows_second_faction = false;  ///< beside the hero's
};

}  // namespace cardhall::duel
