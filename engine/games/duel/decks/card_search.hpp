#pragma once

#include <stop_token>

#include "engine/games/duel/model/pool.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

/// What is not given lets every card pass.
struct CardFilter {
    /// As `read_query` takes them.
    std::string words;
    Factions factions;
    std::optional<int> cost;  ///< `dearest_cost` stands for that and more
    std::optional<CardType> type;
    std::string tribe;  ///< its id
    Keywords keywords;  ///< any of them
    std::string pack;
    bool only_collectible = false;

    static constexpr int dearest_cost = 7;
    bool operator==(const CardFilter&) const = default;
};

/// A pool's cards, ready to be searched within a frame.
class CardSearch {
public:
    /// Words every card in each language, which takes a while for a large pool. If it is stopped,
    /// it holds only some.
    CardSearch(std::shared_ptr<const Pool> pool, const std::stop_token& stop = {});

    /// By cost and then by name, but first those whose names or kinds answer the plain words.
    [[nodiscard]] std::vector<CardId> find(const CardFilter& filter) const;

private:
    struct Entry {
        CardId card{};
        std::size_t names_end = 0;
        std::string text;  ///< folded: its names, and then the rest
    };

    std::shared_ptr<const Pool> pool_;
    std::vector<Entry> entries_;
};

}  // namespace cardhall::duel
