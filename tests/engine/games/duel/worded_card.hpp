#pragma once

// What the tests of rules text share: one card with a given ability, and the text expected of it.

#include <fmt/format.h>

#include "engine/games/duel/text/rules_text.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

inline constexpr std::string_view on_spell = R"("type": "spell")";
inline constexpr std::string_view on_creature = R"("type": "creature", "attack": 1, "health": 1)";

/// The card "test/card", in a pack with a token for it to make.
class WordedCard {
public:
    WordedCard(std::string_view type, std::string_view abilities,
               std::string_view token_name = "Imp") {
        const std::string text = fmt::format(
            R"({{"cardhall_pack": 1, "cards": [
                {{"id": "imp", "name": {{"en": "{}", "zh-CN": "小鬼"}}, "cost": 1, {},
                  "token": true, "keywords": ["haste"]}},
                {{"id": "card", "name": "Card", "cost": 1, {}, "abilities": [{}]}}]}})",
            token_name, on_creature, type, abilities);
        compiled_ = duel::compile_pool(std::array{pack_from_text("test", text)});
        EXPECT_EQ(listed(compiled_.problems), "") << abilities;
        EXPECT_TRUE(pool().find("test/card", id_));
    }

    [[nodiscard]] const duel::Pool& pool() const { return *compiled_.pool; }
    [[nodiscard]] const duel::Definition& card() const { return pool()[id_]; }
    [[nodiscard]] std::string text(Language language) const {
        return rules_text(pool(), catalogue_of(language), id_).body;
    }

private:
    duel::CompiledPool compiled_;
    duel::CardId id_{};
};

struct TextCase {
    std::string_view name;
    std::string_view type;
    std::string_view abilities;
    std::string_view english;
    std::string_view chinese;
};

class RulesTextOf : public testing::TestWithParam<TextCase> {};

inline std::string name_of_text_case(const testing::TestParamInfo<TextCase>& info) {
    return std::string(info.param.name);
}

}  // namespace cardhall::test
