#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/core/files.hpp"
#include "engine/core/fixed_vector.hpp"
#include "engine/core/random.hpp"
#include "engine/core/unicode.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

NAMED_ENUM(Colour, red, green, blue);

struct Sample {
    Colour colour = Colour::red;
    std::uint8_t size = 3;
    std::string label;
    std::optional<Seat> seat;
    EnumSet<Colour> trim;
    FixedVector<std::int16_t, 2> pair;

    bool operator==(const Sample&) const = default;
    static void fields(auto&& field) {
        field("colour", &Sample::colour);
        field("size", &Sample::size);
        field("label", &Sample::label);
        field("seat", &Sample::seat);
        field("trim", &Sample::trim);
        field("pair", &Sample::pair);
    }
};

std::string fault_in(const std::string& text) {
    const Result<Sample> read = from_json<Sample>(RawJson{text});
    return read ? "no fault" : in_english(read.error());
}

TEST(Json, LeavesOutDefaultsButNotEnums) {
    EXPECT_EQ(to_json(Sample{}).text, R"({"colour":"red"})");
    EXPECT_EQ(to_json(Sample{.size = 0, .seat = Seat{0}, .trim = {Colour::blue}}).text,
              R"({"colour":"red","size":0,"seat":0,"trim":["blue"]})");
}

TEST(Json, AnyTextReadsBackAsWritten) {
    RandomStream random(RandomKey::from_seed(1, "test"));
    for (int i = 0; i < 500; ++i) {
        std::u32string label;
        for (int j = 0; j < 8; ++j) {
            label += static_cast<char32_t>(random.below(j % 2 == 0 ? 128 : 0xD000));
        }
        const Sample sample{.label = encode_utf8(label), .pair = {-7, 9}};
        EXPECT_EQ(from_json<Sample>(to_json(sample)).value(), sample);
    }
}

TEST(Json, WritesBrokenUtf8AsReplacementCharacters) {
    EXPECT_EQ(to_json(std::string("a\xFF")).text, "\"a\uFFFD\"");
}

TEST(Json, NamesThePlaceAndCauseOfAFault) {
    EXPECT_EQ(fault_in("{\n\"size\": 2.9\n}"), "line 2: size: expected a whole number, found 2.9");
    EXPECT_THAT(fault_in(R"({"size": true})"), HasSubstr("expected a whole number, found true"));
    EXPECT_THAT(fault_in(R"({"size": 4294967297})"), HasSubstr("must be from 0 to 255"));
    EXPECT_THAT(fault_in(R"({"trim": ["red", "gren"]})"),
                HasSubstr(R"(trim[1]: unknown name "gren"; the nearest is "green")"));
    EXPECT_THAT(fault_in(R"({"pair": [1, 2, 3]})"), HasSubstr("too long"));
    EXPECT_EQ(fault_in("{\"size\": 1,\n\"size\": 2}"), "line 2: \"size\" is given twice");
    EXPECT_THAT(fault_in("{\n\n\"size\" 1}"), HasSubstr("line 3: not valid JSON"));
}

TEST(Json, PointsOutTheUsualSlipsOfTyping) {
    EXPECT_THAT(fault_in(R"({"size": 1,})"), HasSubstr("remove the comma"));
    EXPECT_THAT(fault_in(R"({"pair": [1,]})"), HasSubstr("remove the comma"));
    EXPECT_THAT(fault_in(R"({"colour": "red "})"), HasSubstr(R"("red "; the nearest is "red")"));
}

TEST(Json, RefusesNestingPastTheLimit) {
    EXPECT_TRUE(parse_json(std::string(64, '[') + std::string(64, ']')));
    EXPECT_THAT(in_english(parse_json(std::string(100000, '[')).error()),
                HasSubstr("deeper than 64"));
}

TEST(Json, StopsAtTheLimitsOnValuesAndItems) {
    const auto list_of = [](const std::string& item, std::size_t count) {
        std::string text = '[' + item;
        for (std::size_t i = 1; i < count; ++i) text.append(",").append(item);
        return text + ']';
    };
    EXPECT_THAT(in_english(parse_json(list_of("0", max_json_items + 1)).error()),
                HasSubstr("more than 500000 items"));
    EXPECT_THAT(in_english(parse_json(list_of(list_of("0", 1000), 4001)).error()),
                HasSubstr("more than 4000000 JSON values"));
}

TEST(Files, ReadsJsonAsWindowsSavesIt) {
    const ScratchFolder folder;
    using namespace std::string_view_literals;
    for (const std::string_view bytes :
         {"\xEF\xBB\xBF\"\xE5\xB0\x8F\"\r\n"sv, "\xFF\xFE\"\0\x0F\x5C\"\0"sv,
          "\xFE\xFF\0\"\x5C\x0F\0\""sv, "\"\0\x0F\x5C\"\0"sv}) {
        EXPECT_EQ(read_json_file(folder.write("a.json", bytes), mebibyte).value().text, "小");
    }
    EXPECT_THAT(
        in_english(read_json_file(folder.write("a.json", "\n\"caf\xE9\""), mebibyte).error()),
        HasSubstr("a.json: line 2: this is not UTF-8"));
}

TEST(Files, RefusesAFileOverItsLimit) {
    const ScratchFolder folder;
    const Path file = folder.write("big", std::string(mebibyte + 1, ' '));
    EXPECT_THAT(in_english(read_file(file, mebibyte).error()), HasSubstr("limit of 1 MiB"));
}

TEST(Files, ReplacesAFileAndLeavesNoDraft) {
    const ScratchFolder folder;
    const Path file = folder.path() / "new" / "file";
    ASSERT_TRUE(replace_file(file, "one"));
    ASSERT_TRUE(replace_file(file, "two"));
    EXPECT_EQ(read_file(file, mebibyte).value(), "two");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 1);
    EXPECT_FALSE(replace_file(file / "inside a file", "three"));
}

TEST(Unicode, CleansAndFoldsNames) {
    EXPECT_EQ(clean_line("  小明\n同学  ", 4), "小明 同");
    EXPECT_EQ(clean_line(" \t ", 4), "");
    EXPECT_EQ(fold_name("Siren’s  CAFÉ"), fold_name("siren's cafe"));
}

}  // namespace
}  // namespace cardhall::test
