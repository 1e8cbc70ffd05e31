#pragma once

#include <optional>

#include "engine/games/duel/text/noun_style.hpp"
#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// Selectors in words: how many of which cards, and where. "Two random Beasts from your deck".
class SelectorWriter : public Writer {
public:
    using Writer::Writer;

    /// "Your hero" and "the enemy weapon" need no counting.
    [[nodiscard]] std::optional<std::string> hero_or_weapon(const Selector& selector,
                                                            NounStyle style) const;
    /// "Your graveyard". Only for a selector that looks off the table.
    [[nodiscard]] std::string place(const Selector& selector) const;
    [[nodiscard]] std::string cards(const Selector& selector, NounStyle style) const;
    [[nodiscard]] std::string cards(const Selector& selector) const { return cards(selector, {}); }
    /// "For each Dragon in your graveyard".
    [[nodiscard]] std::string for_each_phrase(const Selector& selector,
                                              bool is_mention = true) const;
    /// "Its attack", "the total cost of all enemy creatures".
    [[nodiscard]] std::string stat_of(const Selector& selector, std::string_view stat,
                                      NounStyle style) const;

private:
    [[nodiscard]] std::string quantified(const Selector& selector, NounStyle style) const;
    [[nodiscard]] std::string placed(std::string text, const Selector& selector,
                                     NounStyle style) const;
};

}  // namespace cardhall::duel::phrasing
