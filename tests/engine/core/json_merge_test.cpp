#include "engine/core/json_merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/random.hpp"

namespace cardhall::test {
namespace {

/// The merged value, and then the place of each conflict.
std::string merge_of(const std::string& base, const std::string& mine, const std::string& theirs,
                     std::span<const Conflict> answers = {}) {
    JsonMerge merge({{"set", MergeRule::as_set},
                     {"name", MergeRule::by_language},
                     {"row", MergeRule::by_position},
                     {"one", MergeRule::whole}},
                    answers);
    const Result<Json> before = parse_json(base);
    const Result<Json> other = parse_json(theirs);
    const std::optional<Json> merged = merge.merge(
        "it", before ? &*before : nullptr, parse_json(mine).value(), other ? &*other : nullptr);
    std::string text = merged ? on_one_line(*merged) : "gone";
    for (const Conflict& conflict : merge.conflicts())
        text += fmt::format(" !{}", fmt::join(conflict.place, "."));
    return text;
}

TEST(JsonMerges, GiveTheRightValueAndConflicts) {
    for (const auto& [base, mine, theirs, merged] : std::vector<std::array<std::string, 4>>{
             {R"({"a":1,"c":1})", R"({"a":2,"c":1})", R"({"a":1,"b":5,"c":3})",
              R"({"a": 2, "b": 5, "c": 3})"},
             {R"({"a":1,"b":1})", R"({"b":1})", R"({"b":2,"a":1})", R"({"b": 2})"},
             {R"({"a":1})", R"({"a":2})", R"({"a":2})", R"({"a": 2})"},
             {R"({"a":1})", R"({"a":2})", R"({"a":3})", R"({"a": 2} !a)"},
             {R"({"a":1})", "{}", R"({"a":3})", "{} !a"},
             {"{}", R"({"o":{"x":1}})", R"({"o":{"x":2,"y":2}})",
              R"({"o": {"x": 1, "y": 2}} !o.x)"},
             {"{}", R"({"one":{"x":1}})", R"({"one":{"y":2}})", R"({"one": {"x": 1}} !one)"},
             {R"({"set":"a"})", R"({"set":["a","b"]})", R"({"set":["c"]})",
              R"({"set": ["c", "b"]})"},
             {R"({"name":"A"})", R"({"name":"B"})", R"({"name":{"en":"A","zh-CN":"甲"}})",
              R"({"name": {"en": "B", "zh-CN": "甲"}})"},
             {R"({"name":"A"})", R"({"name":"B"})", R"({"name":"C"})", R"({"name": "B"} !name.en)"},
             {R"({"row":[1,2]})", R"({"row":[3,2]})", R"({"row":[1,4]})", R"({"row": [3, 4]})"},
             {R"({"row":[1,2]})", R"({"row":[2,1]})", R"({"row":[1,4]})",
              R"({"row": [2, 1]} !row)"},
             {R"({"row":[1,2]})", R"({"row":[2]})", R"({"row":[1,4]})", R"({"row": [2]} !row)"},
             {"", R"({"a":1})", "", R"({"a": 1})"},
             {"", R"({"a":1})", R"({"b":1})", R"({"a": 1} !)"},
             {R"({"a":1})", R"({"a":1})", "", R"({"a": 1} !)"}})
        EXPECT_EQ(merge_of(base, mine, theirs), merged) << base << mine << theirs;
}

TEST(JsonMerges, AnAnswerHoldsOnlyForTheValuesThatWereShown) {
    const std::array answers{Conflict{"it", {"a"}, json_number(2), json_number(3), Keep::theirs},
                             Conflict{"it", {}, json_object(), std::nullopt, Keep::theirs}};
    EXPECT_EQ(merge_of(R"({"a":1})", R"({"a":2})", R"({"a":3})", answers), R"({"a": 3})");
    EXPECT_EQ(merge_of(R"({"a":1})", R"({"a":2})", R"({"a":4})", answers), R"({"a": 2} !a)");
    EXPECT_EQ(merge_of("{}", "{}", "", answers), "gone");
}

TEST(JsonMerges, EveryChangeIsKeptOrAskedAbout) {
    RandomStream random(RandomKey::from_seed(1, "merge"));
    const std::vector<std::string> keys{"a", "b", "c", "d", "e", "f"};
    const auto edited = [&](Json json) {
        for (std::size_t left = random.below(5); left > 0; --left) {
            const std::string key = random.pick(keys);
            random.below(4) == 0 ? erase_member(json, key)
                                 : set_member(json, key, json_number(random.below(3)));
        }
        return json;
    };
    for (int round = 0; round < 3000; ++round) {
        const Json base = edited(edited(json_object()));
        const Json mine = edited(base);
        const Json theirs = edited(base);
        JsonMerge merge({}, {});
        const Json merged = merge.merge("", &base, mine, &theirs).value();
        for (const std::string& key : keys) {
            const auto agree = [&](const Json& one, const Json& other) {
                return is_same_json(one.find(key), other.find(key));
            };
            ASSERT_EQ(std::ranges::count(merge.conflicts(), std::vector{key}, &Conflict::place),
                      !agree(mine, base) && !agree(theirs, base) && !agree(mine, theirs));
            ASSERT_TRUE(agree(merged, agree(mine, base) ? theirs : mine));
        }
    }
}

}  // namespace
}  // namespace cardhall::test
