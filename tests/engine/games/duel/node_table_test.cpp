// What every entry of the node table must bring with it: sentences, and a worth to the bots.

#include <gmock/gmock.h>

#include <set>
#include <type_traits>

#include "engine/core/files.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/nodes/benefits.hpp"
#include "tests/engine/games/duel/worded_card.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

/// From the file itself, since a catalogue borrows from English what it lacks.
std::set<std::string> keys_of_node_sentences(Language language) {
    const Json json =
        read_json_file(assets_folder() / "lang" / language.tag() / "nodes.json", mebibyte).value();
    std::set<std::string> keys;
    for (const Json& entry : json.items) {
        if (!entry.text.empty()) keys.insert(entry.key);
    }
    return keys;
}

TEST(NodeTable, HasASentenceForEachPhraseInEachLanguage) {
    std::set<std::string> keys;
    for (const NodeType& type : node_types()) {
        ASSERT_FALSE(type.phrases.empty()) << type.name;
        EXPECT_EQ(type.phrases.back().when, "") << "some " << type.name << " fits no phrase";
        for (const Phrase& phrase : type.phrases)
            EXPECT_TRUE(keys.insert(sentence_key(type, phrase)).second) << type.name << phrase.when;
    }
    for (const ListedLanguage& listed : languages()) {
        EXPECT_THAT(keys_of_node_sentences(listed.language), testing::ContainerEq(keys))
            << listed.name;
    }
}

TEST(NodeTable, CallsAPhraseACommandIfItsEnglishStartsWithAVerb) {
    for (const NodeType& type : node_types()) {
        for (const Phrase& phrase : type.phrases) {
            const std::string text =
                catalogue_of(Language::english).say(sentence_key(type, phrase));
            const bool starts_with_verb =
                text.starts_with("{repeating}") ||
                std::ranges::none_of(
                    std::array{"{", "you", "each ", "if ", "for ", "let ", "unless ", "the "},
                    [&](const char* start) { return text.starts_with(start); });
            EXPECT_EQ(phrase.mood == Phrase::Mood::command, starts_with_verb) << text;
        }
    }
}

static_assert(!std::is_default_constructible_v<NodeType>, "an entry must name its benefit");

TEST(NodeTable, GivesEachNodeThatActsABenefit) {
    const WordedCard card(on_spell, R"({"on": "played", "resolve": {"do": "draw"}})");
    for (const NodeType& type : node_types()) {
        EXPECT_EQ(type.benefit({card.pool(), {}, {.type = &type}}).has_value(),
                  !type.traits.has(NodeTrait::control))
            << type.name;
    }
}

}  // namespace
}  // namespace cardhall::test
