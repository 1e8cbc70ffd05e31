#include "engine/core/json_splicer.hpp"

#include <gmock/gmock.h>

namespace cardhall::test {

TEST(JsonSplicer, ChangesItsPartsAndKeepsTheRest) {
    const auto spliced = [](const std::string& text, const auto& change) {
        const Json json = parse_json(text).value();
        JsonSplicer splicer(text, json);
        change(splicer, json);
        return splicer.finish();
    };
    const std::string list = "[ // all\n  {\"a\": \"]\\\"\" /* [ */},\n  {\"b\": 2} // last\n]";
    EXPECT_EQ(spliced(list, [](auto& text, auto& json) { text.replace(json.items[0], "{}"); }),
              "[ // all\n  /* [ */\n  {},\n  {\"b\": 2} // last\n]");
    EXPECT_EQ(spliced(list, [](auto& text, auto& json) { text.remove(json.items[1]); }),
              "[ // all\n  {\"a\": \"]\\\"\" /* [ */} // last\n]");
    EXPECT_EQ(spliced(list, [](auto& text, auto& json) { text.remove(json.items[0]); }),
              "[ // all\n  \n  {\"b\": 2} // last\n]");
    const auto add = [](JsonSplicer& text, const Json& json) { text.append(json, {"3", "4"}); };
    EXPECT_THAT(spliced(list, add), testing::EndsWith("{\"b\": 2}, // last\n  3,\n  4\n]"));
    EXPECT_EQ(spliced("[]\r\n", add), "[\r\n  3,\r\n  4\r\n]\r\n");
}

}  // namespace cardhall::test
