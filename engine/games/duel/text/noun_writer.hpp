#pragma once

#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// "Creature or relic", "three creatures or relics", "all creatures and relics".
enum class NounCount : std::uint8_t { one, some, all };

/// Nouns, with their adjectives and measure words: "friendly Dragon with Guard".
class NounWriter : public Writer {
public:
    using Writer::Writer;

    /// Whether these are spoken of as cards, rather than as the things that they put on the table.
    [[nodiscard]] static bool is_card(const Selector& selector);
    /// The measure word, in a language that counts with one.
    [[nodiscard]] std::string unit(const Selector& selector) const;
    /// The noun alone.
    [[nodiscard]] std::string head(const Selector& selector, NounCount count) const;
    /// "3 or less attack".
    [[nodiscard]] std::string trait(const StatTest& test) const;
    [[nodiscard]] std::string noun(const Selector& selector, NounCount count, bool with_side,
                                   bool with_other) const;
    /// `manner` is "plain", "random" or "up_to".
    [[nodiscard]] std::string counted(const std::string& count, const std::string& noun,
                                      const Selector& selector, std::string_view manner) const;
    [[nodiscard]] std::string card_with_stats(CardId card, bool is_plural) const;
    /// The new cards of a node that makes some: "two 1/1 Sprouts", "a random Dragon".
    [[nodiscard]] std::string new_cards(const Node& node, bool says_random) const;

private:
    [[nodiscard]] std::string proper_name(const Noun& noun, bool is_plural) const;
};

}  // namespace cardhall::duel::phrasing
