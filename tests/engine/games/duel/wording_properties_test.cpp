// What holds of the rules text of any card, tried on seeded random ones.

#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <sstream>

#include "engine/games/duel/state/evaluator.hpp"
#include "tests/engine/games/duel/random_pack.hpp"
#include "tests/engine/games/duel/worded_card.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pattern.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string random_arithmetic(RandomStream& random, int depth) {
    constexpr std::array leaves{
        R"({"armor_of": "you"})", R"({"mana_of": "you"})", "-2", "-1", "0", "1", "2", "3"};
    if (depth == 0 || random.below(4) == 0)
        return leaves.at(random.below(random.below(2) == 0 ? 2 : 8));
    std::string terms = random_arithmetic(random, depth - 1);
    for (std::size_t more = random.below(2) + (depth == 1 ? 0 : 1); more > 0; --more)
        terms += ", " + random_arithmetic(random, depth - 1);
    return fmt::format(R"({{"{}": [{}]}})", random.below(2) == 0 ? "sum" : "product", terms);
}

/// Works out arithmetic as a reader who knows no order of operations: "times" beside "plus" fails.
int read_left_to_right(std::istream& signs) {
    const auto read_operand = [&] {
        if (signs.peek() == '(') return read_left_to_right(signs.ignore());
        int number = 0;
        signs >> number;
        return number;
    };
    int value = read_operand();
    std::optional<bool> multiplies;
    for (char sign = 0; signs >> sign && sign != ')';) {
        EXPECT_EQ(multiplies.value_or(sign == '*'), sign == '*');
        multiplies = sign == '*';
        const int operand = read_operand();
        value = sign == '*' ? value * operand : sign == '+' ? value + operand : value - operand;
    }
    return value;
}

/// The value of "Let N be …", with 3 armor and 2 mana.
int value_as_read(std::string text) {
    constexpr auto signs =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"Let N be ", ""},
                                                                      {"your armor", "3"},
                                                                      {"your unspent mana", "2"},
                                                                      {" plus ", "+"},
                                                                      {" minus ", "-"},
                                                                      {" times ", "*"},
                                                                      {"twice ", "2*"},
                                                                      {"−", "-"},
                                                                      {"将", ""},
                                                                      {"你的护甲", "3"},
                                                                      {"你的剩余法力", "2"},
                                                                      {"加", "+"},
                                                                      {"减", "-"},
                                                                      {"乘以", "*"},
                                                                      {"的两倍", "*2"},
                                                                      {"（", "("},
                                                                      {"）", ")"}});
    text.resize(std::min(text.find('.'), text.find("记为")));
    for (const auto& [words, sign] : signs) text = with_replaced(text, words, sign);
    EXPECT_EQ(text.find_first_not_of("0123456789+-*()"), std::string::npos) << text;
    std::istringstream stream(text);
    return read_left_to_right(stream);
}

TEST(AnyAmount, ReadsAsTheValueThatTheRulesWorkOut) {
    RandomStream random(RandomKey::from_seed(1, "amounts"));
    for (int i = 0; i < 300 && !HasFailure(); ++i) {
        const std::string amount = random_arithmetic(random, 3);
        const WordedCard card(on_spell, fmt::format(R"({{"on": "played", "resolve": [{{"do":
            "remember", "amount": {{"sum": [{}]}}, "as": "n"}}, {{"do": "draw"}}]}})",
                                                    amount));
        const Pool& pool = card.pool();
        State state{};
        state[Seat{0}].resources.armor = 3;
        state[Seat{0}].resources.mana = 2;
        const Scope scope{};
        const Node& list = pool[pool[card.card().abilities[0]].resolve];
        const int value = Evaluator{pool, state, scope}.amount(pool[list.body[0]].amount);
        if (std::abs(value) == max_number) continue;
        for (const Language language : test::both_languages)
            EXPECT_EQ(value_as_read(card.text(language)), value) << card.text(language) << amount;
    }
}

/// Nests the same few steps in every way, so that only the nesting tells two effects apart.
std::string random_nesting(RandomStream& random, int depth) {
    constexpr std::array shapes{
        R"({"do": "if", "check": {"turn": "you"}, "then": @})",
        R"({"do": "if", "check": {"turn": "you"}, "then": @, "else": @})",
        R"({"do": "may", "then": @})",
        R"({"do": "may", "then": @, "else": @})",
        R"({"do": "repeat", "amount": 3, "resolve": @})",
        R"({"do": "choose_one", "options": [@, @]})",
        R"({"do": "delay", "ability": {"on": "phase_entered", "phase": "end", "resolve": @}})"};
    std::string steps;
    for (std::size_t left = 1 + random.below(2); left > 0; --left) {
        std::string step =
            depth == 0 || random.below(2) == 0 ? R"({"do": "draw"})" : random.pick(shapes);
        for (std::size_t at = step.find('@'); at != std::string::npos; at = step.find('@'))
            step.replace(at, 1, random_nesting(random, depth - 1));
        steps += (steps.empty() ? "" : ", ") + step;
    }
    return '[' + steps + ']';
}

TEST(AnyNesting, HasATextOfItsOwn) {
    RandomStream random(RandomKey::from_seed(1, "nesting"));
    std::map<std::string, std::string> effect_by_text;
    for (int i = 0; i < 600 && !HasFailure(); ++i) {
        const std::string effect = random_nesting(random, 2);
        const WordedCard card(on_creature, R"({"on": "destroyed", "resolve": )" + effect + '}');
        for (const Language language : test::both_languages) {
            // Whether "and" or "then" joins two steps is too little to tell them apart by.
            std::string text = with_replaced(card.text(language), " and ", ", then ");
            text = with_replaced(text, "，并", "，然后");
            EXPECT_EQ(effect_by_text.try_emplace(text, effect).first->second, effect) << text;
        }
    }
}

/// Calls `test(pool, ability, english, chinese)` for the abilities of some random packs.
void for_each_worded_ability(const auto& test) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        RandomStream random(RandomKey::from_seed(seed, "cards"));
        const CompiledPool compiled =
            compile_pool(std::array{pack_from_text("random", random_pack(random))});
        const Pool& pool = *compiled.pool;
        for (std::size_t i = 1; i < pool.abilities.size(); ++i) {
            const auto id = static_cast<AbilityId>(i);
            test(pool[id], ability_text(pool, catalogue_of(Language::english), id),
                 ability_text(pool, catalogue_of(test::chinese), id));
        }
    }
}

TEST(AnyTrigger, KeepsItsStepsInItsSentence) {
    const std::regex asides(R"(“.*”| This acts \w+ other abilities\.|\. If that kills it)");
    for_each_worded_ability(
        [&](const Ability& ability, const std::string& english, const std::string&) {
            if (ability.kind != AbilityKind::trigger && ability.kind != AbilityKind::before) return;
            const std::string text = std::regex_replace(english, asides, "");
            EXPECT_THAT(text, testing::Not(has_pattern(R"(\. [^XYZWVU])"))) << english;
        });
}

TEST(AnyAbility, HasNoStraySignAndNoLetterForALetter) {
    const std::regex english_faults("gain −|-[0-9]|[XYZWVU] is [NMPQ][,.;)]|times −|plus −");
    const std::regex chinese_faults("-[0-9]|[XYZWVU]为[NMPQ]）|乘以−|加−");
    for_each_worded_ability([&](const Ability&, const std::string& english,
                                const std::string& chinese) {
        EXPECT_FALSE(std::regex_search(english, english_faults)) << english;
        EXPECT_FALSE(std::regex_search(chinese, chinese_faults)) << chinese;
        EXPECT_EQ(std::ranges::count(english, '('), std::ranges::count(english, ')')) << english;
    });
}

TEST(AVerbForCharacters, NeverNamesRelics) {
    for (const char* verb : {R"("damage", "amount": 1)", R"("heal", "amount": 1)", R"("freeze")",
                             R"("buff", "attack": 1)", R"("set_stats", "health": 1)",
                             R"("grant", "keywords": "guard")", R"("change_form")"}) {
        for (const char* cards :
             {"{}", R"({"next_to": "self"})", R"({"pick": "random", "count": 2})",
              R"({"side": "enemy", "pick": "chosen"})", R"({"type": ["creature", "relic"]})",
              R"("target")"}) {
            const std::string targets = cards[0] == '"' ? R"("targets": [{}],)" : "";
            const WordedCard card(
                on_creature,
                fmt::format(R"({{"on": "played", {} "resolve": {{"do": {}, "target": {}}}}})",
                            targets, verb, cards));
            EXPECT_THAT(card.text(Language::english), testing::Not(testing::HasSubstr("relic")));
            EXPECT_THAT(card.text(test::chinese), testing::Not(testing::HasSubstr("遗物")));
        }
    }
}

}  // namespace
}  // namespace cardhall::test
