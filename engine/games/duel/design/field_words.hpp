// What the catalogues call the words that a card's fields take.
#pragma once

#include "engine/text/catalogue.hpp"

namespace cardhall::duel::design {

/// The key of the label for `word` as a value of `field`. The catalogue may lack it.
[[nodiscard]] inline std::string word_key(const Catalogue& catalogue, std::string_view field,
                                          std::string_view word) {
    const std::string group(field == "keywords"                                          ? "keyword"
                            : field == "lasts_in" || field == "to" || field == "instead" ? "zone"
                            : field == "rules"                                           ? "term"
                            : field == "before"                                          ? "on"
                            : field == "sound"                                           ? "effect"
                                                                                         : field);
    const std::string end = '.' + std::string(word);
    for (const std::string& start :
         {"design.word." + std::string(field), "design.word." + group, group}) {
        if (catalogue.has(start + end)) return start + end;
    }
    return "design.word" + end;
}

}  // namespace cardhall::duel::design
