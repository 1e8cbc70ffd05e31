#pragma once

#include <cstdint>
#include <string>

namespace cardhall {

/// What the record and the list of replays keep of a deck, in place of its cards.
struct DeckLabel {
    std::string hero;  ///< its card's id; empty if nothing is known
    std::string id;    ///< of the starter or saved deck that it was, if any
    std::string name;  ///< that deck's, for when it is gone
    std::string list;  ///< the same for decks with the same cards

    bool operator==(const DeckLabel&) const = default;
    static void fields(auto&& field) {
        field("hero", &DeckLabel::hero);
        field("id", &DeckLabel::id);
        field("name", &DeckLabel::name);
        field("list", &DeckLabel::list);
    }
};

/// The player's own saved decks change over time, so one of those is known by most of its cards.
enum class DeckOwner : std::uint8_t { player, another };

}  // namespace cardhall
