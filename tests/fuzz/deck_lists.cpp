// Any bytes as a deck list. Every line has a fate, and what was read exports and reads back.

#include "engine/games/duel/decks/share_code.hpp"
#include "engine/games/duel/library/library.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

/// Few cards, as each list indexes them all; their names are the kind that misleads.
const duel::Pool& listed_pool() {
    static const auto pool = [] {
        std::string cards = R"([
            {"id": "oak", "name": "Warden Oak", "type": "hero", "health": 30, "power": "sow"},
            {"id": "sow", "name": "Sow", "type": "power", "cost": 2,
             "abilities": {"activate": {}, "resolve": {"do": "draw"}}})";
        int id = 0;
        for (const char* name : {"Ox", "2 Ox", "Ox x2", "Xox", "Ox, Jr. (1)", "Fée", "牛", "牛"}) {
            cards += R"(, {"type": "relic", "cost": 3, "id": ")" + std::to_string(++id) +
                     R"(", "name": ")" + name + "\"}";
        }
        return duel::compile_pool(std::array{duel::Pack{"a", {{"", *parse_json(cards + ']')}}}})
            .pool;
    }();
    return *pool;
}

void try_deck_list(const std::string& bytes) {
    const duel::Pool& pool = listed_pool();
    const Result<duel::DeckList> list = duel::read_deck_list(pool, bytes);
    if (!list) return require(!in_english(list.error()).empty(), "a refusal has a cause");
    const auto is_reported = [](const duel::ListLine& line) { return is_fault(line.fate); };
    require(std::ssize(list->file.unknown_cards) >= std::ranges::count_if(list->lines, is_reported),
            "each line that is not taken is reported");

    // A missing name is kept as it was typed, and may read as a card once it is tidied.
    duel::DeckFile known = list->file;
    known.missing.clear();
    known.missing_hero.clear();
    const auto is_unfit = [&](const auto& line) {
        return pool[line.first].type == duel::CardType::hero || line.second > int{duel::max_deck};
    };
    if (std::ranges::any_of(counted(pool, known.deck), is_unfit)) return;
    known.deck.hero = pool.heroes.front();
    const auto back = duel::read_deck_list(pool, write_deck_list(pool, known, Language::english));
    require(back && back->file.unknown_cards.empty() && back->file.deck.hero == known.deck.hero &&
                counted(pool, back->file.deck) == counted(pool, known.deck),
            "an exported list reads back the same");
}

}  // namespace
}  // namespace cardhall::test

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    using namespace cardhall;
    for (const char* list :
         {"# Deck: Oxen\n# Hero: Warden Oak\n2 Ox <a/1>\n2 <b/#0a1b2c>\n",
          "Oxen v2\r\nClass: Tide\r\nCreatures (3)\r\n2x (3) Xox [COR] 17 #tag\r\nSideboard\r\nOx",
          "Count,Name\n2,\"Ox, Jr. (1)\"\n1.0,Fee", "1. Ox\n2. 牛×2\n3. Xox COR-01", "2 F\xE9\x65",
          "[deck]\nName=Oxen\n2 Xox|M21|7a\nLate (3)\n3 Xox [Sideboard]\n\nOx Jr",
          "# 2x (3) Xox\nAAEC9bFlIkpYt5HfavHYMD5hzcS7hsPRxCcQ=", "\xC5\xA3 x2",
          R"({"cardhall_deck": 1, "hero": "a/oak", "cards": {"Ox": 2}})"}) {
        test::add_seed(list);
        const duel::DeckFile file = duel::read_deck_list(test::listed_pool(), list).value().file;
        test::add_seed("Oxen\n" + write_share_code(test::listed_pool(), file, Language::english));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    cardhall::test::try_deck_list(std::string(cardhall::test::as_text(data, size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
