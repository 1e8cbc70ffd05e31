#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/language.hpp"
#include "engine/core/message.hpp"
#include "engine/core/named_enum.hpp"

namespace cardhall {

/// What to put in place of each `{name}`.
using Values = std::vector<std::pair<std::string_view, std::string>>;

/// Fills the placeholders in one pass, so a value that looks like a placeholder stays text.
[[nodiscard]] std::string fill(std::string_view pattern, const Values& values);

/// The counts that take one form of a sentence. A language's first rule that fits is used.
struct PluralRule {
    std::string form;
    int from = 0;
    int to = 0;
    int modulo = 0;  ///< if given, it is the remainder that lies from `from` to `to`

    static void fields(auto&& field) {
        field("form", &PluralRule::form);
        field("from", &PluralRule::from);
        field("to", &PluralRule::to);
        field("modulo", &PluralRule::modulo);
    }
};

/// Every sentence of one language, by key: the JSON files in `assets/lang/LANGUAGE/`, merged.
class Catalogue {
public:
    using Patterns = std::map<std::string, std::string, std::less<>>;

    Catalogue() = default;
    Catalogue(Language language, Patterns patterns, std::vector<PluralRule> plurals);
    /// Borrows each sentence that this has in no form, so that a translation may be unfinished.
    void fill_gaps_from(const Catalogue& other);

    [[nodiscard]] Language language() const { return language_; }
    [[nodiscard]] const Patterns& patterns() const { return patterns_; }
    [[nodiscard]] bool has(std::string_view key) const { return patterns_.contains(key); }

    /// An unknown key, as from a newer host, is shown as it is.
    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const;
    [[nodiscard]] std::string say(const Message& message) const;
    template <std::same_as<Error> E>  // so that a key is never taken for an error
    [[nodiscard]] std::string say(const E& error) const {
        return word(error);
    }
    /// `KEY.FORM` for the plural form of `number`, if there is such an entry, or else `key`.
    [[nodiscard]] std::string key_for_count(std::string_view key, int number) const;
    /// Says that key, and fills `{count}` too.
    [[nodiscard]] std::string count(std::string_view key, int number, Values values = {}) const;

    /// The entry `GROUP.NAME` for an enumerator.
    template <NamedEnum E>
    [[nodiscard]] std::string name(std::string_view group, E value,
                                   const Values& values = {}) const {
        return say(std::string(group) + '.' + std::string(name_of(value)), values);
    }

private:
    [[nodiscard]] std::string word(const Error& error) const;

    Language language_;
    Patterns patterns_;
    std::vector<PluralRule> plurals_;
};

}  // namespace cardhall
