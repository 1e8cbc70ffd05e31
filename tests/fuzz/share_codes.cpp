// Any bytes as a share code, and as the body of one whose check is right, so that the check never
// stands in the way.

#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/decks/share_code.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

const duel::Pool& coded_pool() {
    static const auto pool = duel::compile_pool(std::array{duel::Pack{"a", {{"", *parse_json(R"([
        {"id": "oak", "name": "Oak", "type": "hero", "health": 30, "power": "sow"},
        {"id": "sow", "name": "Sow", "type": "power", "cost": 2,
         "abilities": {"activate": {}, "resolve": {"do": "draw"}}},
        {"id": "ox", "name": "Ox", "type": "relic", "cost": 1},
        {"id": "elk", "name": "Elk", "type": "relic", "cost": 2}])")}}}})
                                 .pool;
    return *pool;
}

std::string code_around(std::string body) {
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const Digest check = digest(body);
    body.append(check.begin(), check.begin() + 3);
    std::string code = "DUEL1.";
    for (std::size_t bit = 0; bit < 8 * body.size(); bit += 6) {
        const auto byte = [&](std::size_t at) -> unsigned {
            return static_cast<std::uint8_t>(body[at]);
        };
        code += letters[((byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8)) & 63U];
    }
    return code;
}

void try_share_code(std::string_view code) {
    const duel::Pool& pool = coded_pool();
    const Result<duel::DeckFile> file = duel::read_share_code(pool, code);
    if (!file) return require(!in_english(file.error()).empty(), "a refusal has a cause");
    require(file->lacks_cards() != file->unknown_cards.empty(), "a missing card is reported");
    const auto lines = counted(pool, file->deck);
    if (std::ranges::any_of(lines, [](auto line) { return line.second > int{duel::max_deck}; }))
        return;
    const auto back = duel::read_share_code(pool, write_share_code(pool, *file, Language::english));
    require(back && back->name == file->name && back->deck.hero == file->deck.hero &&
                counted(pool, back->deck) == lines && back->missing == file->missing &&
                back->missing_hero == file->missing_hero,
            "an exported code reads back the same");
}

}  // namespace
}  // namespace cardhall::test

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    using namespace cardhall;
    using namespace std::string_literals;
    std::string body = "Oxen\0\x82"s + "Elk\0\x81"s + "b/lost\0\x40"s + "a\0"s;
    for (const auto& [copies, id] : {std::pair{'\0', "a/oak"}, {'\2', "a/ox"}, {'\1', "a/gone"}}) {
        const Digest print = digest(id);
        body.append({copies, '\1'}).append(print.begin(), print.begin() + 3);
    }
    const auto file = duel::read_share_code(test::coded_pool(), test::code_around(body));
    test::require(file && file->deck.cards.size() == 4, "the seed is a sound code");
    test::add_seed(body);
    test::add_seed(test::code_around(body));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input = cardhall::test::as_text(data, size);
    cardhall::test::try_share_code(input);
    cardhall::test::try_share_code(cardhall::test::code_around(std::string(input)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
