// Any bytes as a sheet of cards, as far as the text that would be saved and the compiled pool.

#include "engine/core/csv.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/games/duel/design/card_layout.hpp"
#include "engine/games/duel/design/card_sheet.hpp"
#include "engine/games/duel/design/sheet_cells.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace cardhall::test {
namespace {

namespace design = duel::design;

struct SheetBench {
    duel::Pack pack{"a", {{"", *parse_json(R"({"tribes": {"toad": {"name": "Toad"}}, "cards": [
        {"id": "toad", "name": {"en": "Toad", "zh-CN": "蟾"}, "type": "creature", "tribe": "toad",
         "cost": 1, "attack": 1, "health": 1, "keywords": ["guard"], "art": {"glyph": "frog"},
         "abilities": [{"on": "destroyed", "resolve": {"do": "draw"}}]}]})")}}};
    std::vector<design::StoredCard> stored = design::stored_cards(pack);
    std::shared_ptr<const duel::Pool> pool = duel::compile_pool({&pack, 1}).pool;
};

void try_sheet(const DecodedText& file) {
    static const SheetBench bench;
    if (const auto rows = read_csv(file.text, ',')) {
        const auto back = read_csv(write_csv(*rows).substr(3), ',');
        const auto filled = [](std::vector<CsvRow> all) {
            std::erase_if(all, [](const CsvRow& row) { return row.empty() || row == CsvRow{""}; });
            return all;
        };
        require(back && filled(*back) == filled(*rows), "written cells read back the same");
    }
    const design::CardSheet sheet = design::read_card_sheet(file, bench.stored, *bench.pool);
    const bool has_every_column = file.text.size() >= 2 * design::columns().size();
    require(!sheet.problems.empty() || !sheet.edit.cards.empty() || has_every_column,
            "a sheet has cards or problems, or is an empty pack's");
    if (!sheet.problems.empty()) return;
    const Json cards = json_list(sheet.edit.cards);
    if (!duel::compile_pool(std::array{bench.pack, duel::Pack{"b", {{"", cards}}}})
             .problems.empty())
        return;
    for (const Json& card : cards.items) {
        const Result<Json> saved = parse_json(design::card_text(card, 4));
        require(saved && on_one_line(*saved) == on_one_line(card), "a saved card reads back");
    }
}

}  // namespace
}  // namespace cardhall::test

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    using namespace cardhall;
    const test::SheetBench bench;
    test::add_seed(duel::design::write_card_sheet(bench.stored, *bench.pool));
    test::add_seed("Mine;;\r\n\r\nName;Type;Mana;Token;Notes\r\n'=Bell;Relic;2,0;yes;\"a;\"\"b\"");
    test::add_seed("name\ttribe\ttribe_name\tkeywords\nToad\tnewt\tNewt\tguard/haste\n# End");
    test::add_seed("id,name,name_zh,type\r\ntoad,Crapaud dor\xE9,?,\xC9\xFA\xCE\xEF");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto text = cardhall::decode_text(std::string(cardhall::test::as_text(data, size)));
    if (text) cardhall::test::try_sheet(*text);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
