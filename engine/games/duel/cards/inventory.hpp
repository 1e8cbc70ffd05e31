#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "engine/games/duel/cards/pack.hpp"

namespace cardhall::duel {

struct CardText {
    JsonAt at;
    CardType type;
    std::size_t order;  ///< in which the cards were found: the game's own come first
    /// For the body of a keyword: that keyword, as `KeywordDefinition::id`.
    std::string keyword;
};

/// What some packs offer, by id, before any card is compiled.
class Inventory {
public:
    explicit Inventory(std::span<const Pack> packs);

    std::map<std::string, CardText> cards;
    /// By the keys of `Pool::world`.
    std::map<std::string, JsonAt> world;
    /// In the order in which they were found.
    std::vector<FactionDefinition> factions;
    std::vector<std::string> pack_ids;

    void move_problems_to(CompiledPool& compiled);

private:
    void add(const Pack& pack);
    void add_file(const Pack& pack, const JsonAt& file);
    void add_card(const Pack& pack, const JsonAt& card);
    void add_to_world(const Pack& pack, WorldPart part, const JsonAt& entry);
    void add_faction(const JsonAt& entry);
    /// One for each keyword, or for each number that the cards give it.
    void add_keyword_bodies();

    std::deque<JsonReading> readings_;
    std::vector<std::string> keywords_;  ///< in the order in which they were found
};

}  // namespace cardhall::duel
