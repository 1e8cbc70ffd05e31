#pragma once

#include <optional>
#include <string>

#include "engine/core/named_enum.hpp"
#include "engine/core/seat.hpp"

namespace cardhall {

/// Where a card lies. Zones go by their game's own names, and a deck or stock counts from its top.
struct CardPlace {
    std::optional<Seat> seat;  ///< none for what lies in the middle
    std::string zone;
    std::size_t index = 0;

    bool operator==(const CardPlace&) const = default;
    static void fields(auto&& field) {
        field("seat", &CardPlace::seat);
        field("zone", &CardPlace::zone);
        field("index", &CardPlace::index);
    }
};

/// The comments name the fields that each kind uses.
NAMED_ENUM(EditKind,
           add,       // card, to the zone of place
           remove,    // place
           set_card,  // place, value, number
           set_seat,  // place.seat, value, number
           reorder);  // place, number: its new index

/// A change that the sandbox makes to a match, outside the rules. It sets off no ability.
struct Edit {
    EditKind kind = EditKind::add;
    CardPlace place;
    std::string card;   ///< an id, such as "core/spark" or "As"
    std::string value;  ///< a name, such as "health"
    int number = 0;

    bool operator==(const Edit&) const = default;
    static void fields(auto&& field) {
        field("kind", &Edit::kind);
        field("place", &Edit::place);
        field("card", &Edit::card);
        field("value", &Edit::value);
        field("number", &Edit::number);
    }
};

}  // namespace cardhall
