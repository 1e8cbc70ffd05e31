// A deck reads back from each form that it is written in.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/share_code.hpp"
#include "tests/engine/games/duel/deck_lists.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

TEST_F(DeckLists, CardsOfAMissingPackStayThroughEveryForm) {
    const DeckFile whole = list_of("Odd\nHero: Ysolde\n2 Quarry Ox\n2 Xorn\n7 Sins").file;
    const auto fewer = compile_pool(std::span(listed_packs().data(), 1)).pool;
    const DeckFile coded =
        read_share_code(*fewer, write_share_code(*pool, whole, Language::english)).value();
    EXPECT_THAT(listed(coded.unknown_cards), HasSubstr(R"(is the pack "odd" installed and on?)"));
    for (const DeckFile& part : {coded, carried_over(whole, *pool, *fewer)}) {
        EXPECT_EQ(part.deck.cards.size(), 2U);
        EXPECT_EQ(part.missing.size(), 2U);
        for (const std::string& form : {write_deck_list(*fewer, part, Language::english),
                                        write_share_code(*fewer, part, Language::english),
                                        to_raw(deck_json(*fewer, part)).text})
            EXPECT_EQ(cards_of(form), "ox:2 seven:1 xorn:2") << form;
    }
}

TEST_F(DeckLists, ExportThenImportIsTheIdentity) {
    const std::vector<std::string> pieces{
        "2",  "1", "7",  "x",      "X",    " ",         " ",    ",",
        "(",  ")", "[",  "]",      "<",    ">",         "#",    ".",
        "\"", ":", "//", "Wisp",   "Wisp", "Hero",      "COR",  "龙",
        "张", "é", "-",  "DUEL1.", "|",    "Sideboard", "(sb)", "\"cardhall_deck\"",
        "Æ"};
    RandomStream random(RandomKey::from_seed(1, "names"));
    const auto any_name = [&] {
        std::string name;
        while (name.empty()) {
            for (std::size_t left = 1 + random.below(4); left > 0; --left)
                name += random.pick(pieces);
            name = clean_line(name, 40);
        }
        return name;
    };
    for (int round = 0; round < 60; ++round) {
        Named cards;
        for (int i = 0; i < 40; ++i)
            cards.emplace_back(fmt::format("c{}", i), test::translated(any_name(), any_name()));
        std::vector<Pack> packs = listed_packs();
        set_member(packs[0].files[0].json.items[0], "name", cardhall::json_text(any_name()));
        packs.push_back(pack_of_names("any", cards));
        pool = compile_pool(packs).pool;
        DeckFile file{.name = Translated(any_name()), .deck = random_deck(*pool, random)};
        file.missing["lost/" + any_name()] = 2;
        for (const Language language : test::both_languages) {
            for (const std::string& form : {write_deck_list(*pool, file, language),
                                            write_share_code(*pool, file, language)}) {
                ASSERT_EQ(to_raw(deck_json(*pool, list_of(form).file)).text,
                          to_raw(deck_json(*pool, file)).text)
                    << form;
            }
        }
    }
}

TEST_F(DeckLists, ADeckOfAnySizeReadsBackInEveryForm) {
    RandomStream random(RandomKey::from_seed(1, "sizes"));
    Named cards;
    for (int i = 0; i < 2000; ++i)
        cards.emplace_back(std::to_string(i), test::translated(fmt::format("n{}", i)));
    const Translated longest(std::string(600, 'n'));
    std::vector<Pack> packs = listed_packs();
    packs.push_back(pack_of_names(std::string(200, 'p'), {{"a", longest}, {"b", longest}}));
    packs.push_back(pack_of_names("q", cards));
    pool = compile_pool(packs).pool;
    std::vector<CardId> all = pool->card_ids();
    std::erase_if(all, [&](CardId card) { return (*pool)[card].type == CardType::hero; });
    for (const std::size_t size : {std::size_t{501}, all.size()}) {
        DeckFile file{.name = Translated("All"), .deck = {pool->heroes.front()}};
        for (const CardId card : std::span(all).first(size)) {
            file.deck.cards.insert(file.deck.cards.end(), 1 + random.below(3), card);
        }
        file.missing[std::string(800, 'm')] = 1;
        const std::string json = to_raw(deck_json(*pool, file)).text;
        const std::string code = write_share_code(*pool, file, Language::english);
        for (const std::string& form :
             {write_deck_list(*pool, file, Language::english), code, "# Mine\nTry " + code, json})
            EXPECT_TRUE(is_same_text(to_raw(deck_json(*pool, list_of(form).file)).text, json));
    }
    const DeckFile twice =
        list_of(R"({"hero": "", "cards": {"own/ox": 40, "Quarry Ox": 40}})").file;
    EXPECT_THAT(listed(twice.unknown_cards), HasSubstr("more copies than a deck can hold"));
    EXPECT_EQ(cards_of(to_raw(deck_json(*pool, twice)).text), "ox:40");
}

}  // namespace cardhall::test
