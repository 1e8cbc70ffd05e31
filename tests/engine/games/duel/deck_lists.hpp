// A small pool, for the tests of deck lists and share codes.
#pragma once

#include "engine/games/duel/decks/deck_list.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {

class DeckLists : public testing::Test {
protected:
    using Named = std::vector<std::pair<std::string, Translated>>;

    /// Creatures that cost 3.
    static duel::Pack pack_of_names(const std::string& id, const Named& cards);

    /// Two heroes, and cards whose names mislead.
    static std::vector<duel::Pack> listed_packs();
    [[nodiscard]] duel::DeckList list_of(const std::string& bytes) const;
    [[nodiscard]] std::string refusal_of(const std::string& bytes) const;

    /// Such as "ox:2 wisp:1", by id, and then whatever is reported.
    [[nodiscard]] std::string cards_of(const std::string& bytes) const;
    void expect_each(std::string_view cards, std::initializer_list<std::string> lists) const;

    /// The numbers of the lines that are left out with a note.
    [[nodiscard]] std::vector<std::size_t> noted_in(const std::string& bytes) const;
    [[nodiscard]] std::string title_of(const std::string& bytes) const;
    [[nodiscard]] std::string hero_of(const std::string& bytes) const;
    static std::string as_utf16(std::string_view text, bool is_big_endian);

    std::shared_ptr<const duel::Pool> pool = duel::compile_pool(listed_packs()).pool;
};

}  // namespace cardhall::test
