#include <set>

#include <gmock/gmock.h>
#include "engine/core/system.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

std::set<std::string> placeholders_in(const std::string& pattern) {
    std::set<std::string> names;
    for (std::size_t open = pattern.find('{'); open != std::string::npos;
         open = pattern.find('{', open + 1)) {
        names.insert(pattern.substr(open + 1, pattern.find('}', open) - open - 1));
    }
    return names;
}

/// With nothing borrowed from English.
Catalogue::Patterns written_patterns(Language language) {
    Catalogue::Patterns patterns;
    for (const Path& file : json_files_in(assets_folder() / "lang" / language.tag())) {
        const Json json = read_json_file(file, mebibyte).value();
        for (const Json& entry : json.items) patterns.emplace(entry.key, entry.text);
    }
    return patterns;
}

}  // namespace

TEST(Catalogues, HaveTheSameKeys) {
    for (const Language one : test::both_languages) {
        for (const Language other : test::both_languages) {
            const Catalogue::Patterns others = written_patterns(other);
            for (const auto& [key, pattern] : written_patterns(one)) {
                // Only some languages have a singular.
                EXPECT_TRUE(others.contains(key) || key.ends_with(".one"))
                    << other.tag() << " lacks " << key;
            }
        }
    }
}

TEST(Catalogues, HaveTheSamePlaceholders) {
    const Catalogue& chinese = catalogue_of(test::chinese);
    for (const auto& [key, pattern] : catalogue_of(Language::english).patterns()) {
        // Rules text has each language's own grammar, and is checked where it is generated.
        if (!chinese.has(key) || key.starts_with("text.")) continue;
        EXPECT_EQ(placeholders_in(chinese.say(key)), placeholders_in(pattern)) << key;
    }
}

TEST(Catalogues, WordEveryRefusalAndTermOfDuel) {
    for (const Language language : test::both_languages) {
        const Catalogue& catalogue = catalogue_of(language);
        for (const duel::Refusal refusal : enum_values<duel::Refusal>) {
            EXPECT_TRUE(is_worded(catalogue.say(message_for(refusal))));
        }
        const auto expect_names = [&](std::string_view group, const auto& values) {
            for (const auto value : values) EXPECT_TRUE(is_worded(catalogue.name(group, value)));
        };
        expect_names("type", enum_values<duel::CardType>);
        expect_names("term", enum_values<duel::CardRule>);
        expect_names("explain", enum_values<duel::CardRule>);
        expect_names("phase", enum_values<duel::Phase>);
        expect_names("keyword", enum_values<duel::Keyword>);
        expect_names("explain", enum_values<duel::Keyword>);
    }
}

TEST(Catalogues, HaveEveryErrorThatTheSourceNames) {
    const Catalogue& english = catalogue_of(Language::english);
    std::size_t found = 0;
    for (const char* layer : {"engine", "net", "ui", "app"}) {
        for (const char* extension : {"cpp", "hpp"}) {
            for (const Path& file : files_in(Path(CARDHALL_TESTS_DIR) / ".." / layer, extension)) {
                const std::string source = read_file(file, mebibyte).value();
                for (std::size_t open = source.find("\"error."); open != std::string::npos;
                     open = source.find("\"error.", open + 1), ++found) {
                    const std::string key =
                        source.substr(open + 1, source.find('"', open + 1) - open - 1);
                    EXPECT_TRUE(key.ends_with('.') || english.has(key)) << key << " in " << file;
                }
            }
        }
    }
    EXPECT_GT(found, 200U);
}

TEST(Catalogues, WordAnErrorForItsReader) {
    const Error error = at_place("a.json", parse_json("{\"a\": 1,\n\"a\": 2}").error());
    EXPECT_EQ(in_english(error), "a.json: line 2: \"a\" is given twice");
    EXPECT_EQ(catalogue_of(chinese).say(error), "a.json：第2行：“a”出现了两次");
    EXPECT_THAT(catalogue_of(chinese).say(because("settings.unsaved", error)),
                testing::HasSubstr("第2行"));
}

TEST(Catalogues, LeaveAValueThatLooksLikeAPlaceholderAsItIs) {
    EXPECT_EQ(fill("{a} beats {b}", {{"a", "{b}"}, {"b", "100% {a"}}), "{b} beats 100% {a");
}

}  // namespace cardhall::test
