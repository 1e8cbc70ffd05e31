#include <set>

#include "tests/engine/duel/fixtures.hpp"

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

}  // namespace

TEST(Catalogues, HaveTheSameKeys) {
    for (const Language one : enum_values<Language>) {
        for (const Language other : enum_values<Language>) {
            for (const auto& [key, pattern] : shipped_catalogue(one).patterns()) {
                // Only some languages have a singular.
                EXPECT_TRUE(shipped_catalogue(other).has(key) || key.ends_with(".one"))
                    << name_of(other) << " lacks " << key;
            }
        }
    }
}

TEST(Catalogues, HaveTheSamePlaceholders) {
    const Catalogue& chinese = shipped_catalogue(Language::chinese);
    for (const auto& [key, pattern] : shipped_catalogue(Language::english).patterns()) {
        // Rules text has each language's own grammar, and is checked where it is generated.
        if (!chinese.has(key) || key.starts_with("text.")) continue;
        EXPECT_EQ(placeholders_in(chinese.say(key)), placeholders_in(pattern)) << key;
    }
}

TEST(Catalogues, WordEveryRefusalAndTermOfDuel) {
    for (const Language language : enum_values<Language>) {
        const Catalogue& catalogue = shipped_catalogue(language);
        for (const duel::Refusal refusal : enum_values<duel::Refusal>) {
            EXPECT_TRUE(is_worded(catalogue.say(message_for(refusal))));
        }
        const auto expect_names = [&](std::string_view group, const auto& values) {
            for (const auto value : values) EXPECT_TRUE(is_worded(catalogue.name(group, value)));
        };
        expect_names("type", enum_values<duel::CardType>);
        expect_names("faction", enum_values<duel::Faction>);
        expect_names("phase", enum_values<duel::Phase>);
        expect_names("keyword", enum_values<duel::Keyword>);
        expect_names("explain", enum_values<duel::Keyword>);
    }
}

TEST(Catalogues, LeaveAValueThatLooksLikeAPlaceholderAsItIs) {
    EXPECT_EQ(fill("{a} beats {b}", {{"a", "{b}"}, {"b", "100% {a"}}), "{b} beats 100% {a");
}

}  // namespace cardhall::test
