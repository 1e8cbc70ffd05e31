#include "tests/engine/games/duel/deck_lists.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "engine/core/json_edit.hpp"
#include "engine/core/unicode.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;

Pack DeckLists::pack_of_names(const std::string& id, const Named& cards) {
    Json list = json_list();
    for (const auto& [card_id, name] : cards) {
        Json card = *parse_json(R"({"type": "creature", "cost": 3, "attack": 1, "health": 1})");
        set_member(card, "id", cardhall::json_text(card_id));
        set_member(card, "name", json_of(name));
        list.items.push_back(std::move(card));
    }
    return {id, {{id + ".json", std::move(list)}}};
}

std::vector<Pack> DeckLists::listed_packs() {
    return {pack_from_text("own", R"([
            {"id": "oak", "name": {"en": "Warden Oakhart", "zh-CN": "守林人橡心"}, "type": "hero",
             "faction": "grove", "health": 30, "power": "sow"},
            {"id": "ysolde", "name": "Ysolde of the Shoals", "type": "hero", "faction": "tide",
             "health": 30, "power": "sow"},
            {"id": "sow", "name": "Sow", "type": "power", "cost": 2,
             "abilities": {"activate": {}, "resolve": {"do": "draw"}}},
            {"id": "ox", "name": {"en": "Quarry Ox", "zh-CN": "采石场公牛"}, "type": "creature",
             "cost": 4, "attack": 4, "health": 4},
            {"id": "crab", "name": {"en": "Glacier Crab", "zh-CN": "冰川蟹"}, "type": "creature",
             "faction": "tide", "cost": 1, "attack": 1, "health": 1},
            {"id": "doe", "name": "Glade Doe", "type": "creature", "faction": "grove",
             "cost": 2, "attack": 1, "health": 1}])"),
            pack_of_names("odd", {{"fee", test::translated("Fée's Café")},
                                  {"king", test::translated("Orrun, Summer King", "盛夏之王")},
                                  {"wisp", test::translated("Wisp")},
                                  {"two", test::translated("2 Wisp")},
                                  {"times", test::translated("Wisp x2")},
                                  {"elder", test::translated("Wisp (Elder)")},
                                  {"seven", test::translated("7 Sins")},
                                  {"xorn", test::translated("Xorn")},
                                  {"orn", test::translated("Orn")},
                                  {"unit", test::translated("Unit 7")},
                                  {"fan", test::translated("#1 Fan")},
                                  {"relic", test::translated("Relic")},
                                  {"aether", test::translated("Æther Smørbrød")},
                                  {"twin", test::translated("Twin")},
                                  {"twin_too", test::translated("Twin")}})};
}

DeckList DeckLists::list_of(const std::string& bytes) const {
    return read_deck_list(*pool, bytes).value();
}

std::string DeckLists::refusal_of(const std::string& bytes) const {
    const Result<DeckList> list = read_deck_list(*pool, bytes);
    return list ? "it was read" : in_english(list.error());
}

std::string DeckLists::cards_of(const std::string& bytes) const {
    const Result<DeckList> list = read_deck_list(*pool, bytes);
    if (!list) return in_english(list.error());
    std::set<std::string> parts;
    for (const auto& [card, copies] : counted(*pool, list->file.deck))
        parts.insert(fmt::format("{}:{}", (*pool)[card].id.substr(4), copies));
    return fmt::format("{}{}", fmt::join(parts, " "), listed(list->file.unknown_cards));
}

void DeckLists::expect_each(std::string_view cards,
                            std::initializer_list<std::string> lists) const {
    for (const std::string& list : lists) EXPECT_EQ(cards_of(list), cards) << list;
}

std::vector<std::size_t> DeckLists::noted_in(const std::string& bytes) const {
    std::vector<std::size_t> numbers;
    for (const ListLine& line : list_of(bytes).lines) {
        if (is_noted(line.fate)) numbers.push_back(line.number);
    }
    return numbers;
}

std::string DeckLists::title_of(const std::string& bytes) const {
    return list_of(bytes).file.name.in(Language::english);
}

std::string DeckLists::hero_of(const std::string& bytes) const {
    const DeckList list = list_of(bytes);
    return (*pool)[list.file.deck.hero].id + (list.is_hero_inferred ? ", inferred" : "");
}

std::string DeckLists::as_utf16(std::string_view text, bool is_big_endian) {
    std::string bytes;
    for (const char32_t unit : decode_utf8(text)) {
        bytes += static_cast<char>(is_big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(is_big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

}  // namespace cardhall::test
