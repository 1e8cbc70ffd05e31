#pragma once

// The installed languages: the entries of `lang/languages.json` in the program's assets, and the
// catalogue of each. They are read when first asked for, and then never change.

#include "engine/core/result.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall {

struct ListedLanguage {
    Language language;
    std::string name;  ///< in the language itself
    /// Starts the locales that it is chosen for, and ends the names of its columns in a card sheet.
    std::string code;
    bool has_latin_letters = false;
    std::vector<PluralRule> plurals;

    static void fields(auto&& field) {
        field("tag", &ListedLanguage::language);
        field("name", &ListedLanguage::name);
        field("code", &ListedLanguage::code);
        field("has_latin_letters", &ListedLanguage::has_latin_letters);
        field("plurals", &ListedLanguage::plurals);
    }
};

/// A program calls this first, for the languages that it will show. What cannot be read is left
/// out by the calls below, and this says why.
[[nodiscard]] Result<> check_language(Language language);

/// English is always the first.
[[nodiscard]] std::span<const ListedLanguage> languages();
[[nodiscard]] std::vector<std::string_view> language_tags();
/// These two give English's for a language that is not installed.
[[nodiscard]] const ListedLanguage& listing_of(Language language);
[[nodiscard]] const Catalogue& catalogue_of(Language language);
/// The first that there is of a list such as "fr:zh_CN.UTF-8", or else English.
[[nodiscard]] Language language_for(std::string_view locales);

/// For logs and other machines, whose reader's language is not known.
[[nodiscard]] std::string in_english(const Error& error);
/// A message whose value `cause` is that error.
[[nodiscard]] Message because(std::string key, const Error& cause);

}  // namespace cardhall
