#pragma once

#include <string>
#include <vector>

#include "engine/text/catalogue.hpp"

namespace cardhall::duel::phrasing {

/// One language's entries under `text.`, and the small parts of its grammar that they settle:
/// lists, numerals, plurals, articles, capitals and full stops. Keys leave out that prefix.
///
/// The entries under `grammar.` are rules, not sentences. Spaces part their items, and the first
/// item that fits is used. A language that leaves one out gets the English rule.
///
///     capitals           `a>A`: how a sentence's first letter changes
///     plural_endings     `y>ies`: how a name's ending changes; `^y>ys` is for a whole name
///     given_plural       `{plural}` to take a pack's own plural, which is English, or `{name}`
///     an_before          the starts of the nouns that take the `.an` form of an article
///     an_before_numbers  the whole numbers that do
///     qualifiers         `first` or `last`: where "for each", "if" and "this turn" stand
class Phrasebook {
public:
    explicit Phrasebook(const Catalogue& catalogue) : catalogue_(catalogue) {}

    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const;
    /// `key.suffix` if the catalogue has a special wording for that case, and otherwise `key`.
    [[nodiscard]] std::string narrowed(const std::string& key, std::string_view suffix) const;

    [[nodiscard]] std::string list(const std::vector<std::string>& parts,
                                   std::string_view joiner) const;

    [[nodiscard]] std::string capitalised(std::string text) const;
    [[nodiscard]] std::string sentence(std::string clause) const;
    [[nodiscard]] std::string sentences(std::vector<std::string> parts) const;

    /// `count` is digits, or a letter or formula that stands for a number.
    [[nodiscard]] std::string spelled(const std::string& count) const;
    /// Says `key.COUNT` if there is such an entry, and otherwise the plural form for that count.
    [[nodiscard]] std::string with_count(std::string_view key, const std::string& count) const;

    /// Of the name of a card or a tribe. `given` is its pack's own plural, which may be empty.
    [[nodiscard]] std::string plural(const std::string& name, const std::string& given) const;
    /// Whether one of these takes the `.an` form of a pattern, rather than the `.a` form.
    [[nodiscard]] bool takes_an(std::string_view noun) const;
    [[nodiscard]] bool puts_qualifiers_first() const;

private:
    /// The items of the entry `grammar.NAME`, which spaces part.
    [[nodiscard]] std::vector<std::string> grammar_items(std::string_view name) const;

    const Catalogue& catalogue_;
};

}  // namespace cardhall::duel::phrasing
