#pragma once

#include <string>
#include <vector>

#include "engine/core/seat.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall {

/// What it takes to put a game's events and actions into words for one reader.
struct WordingContext {
    const Catalogue& catalogue;
    std::vector<std::string> names;  ///< by seat

    [[nodiscard]] std::string name(Seat seat) const {
        if (index_of(seat) < names.size()) return names[index_of(seat)];
        return catalogue.say("seat.numbered", {{"number", std::to_string(index_of(seat) + 1)}});
    }
};

}  // namespace cardhall
