#pragma once

// The cards that a draft deals from, and its boosters.

#include "engine/core/random.hpp"
#include "engine/core/result.hpp"
#include "engine/games/duel/model/pool.hpp"
#include "engine/module/option_spec.hpp"

namespace cardhall::duel::draft {

inline constexpr std::size_t booster_size = 12;
inline constexpr std::size_t rounds_of_picks = 3;
inline constexpr std::size_t sealed_boosters = 5;

using Booster = FixedVector<CardId, booster_size>;

struct Options {
    bool is_sealed = false;
    std::string packs;
    std::string cube;  ///< as `cube_option` writes it; it takes the place of `packs`
    bool is_best_of_three = false;

    bool operator==(const Options&) const = default;
    static void declare(auto&& option) {
        option("sealed", &Options::is_sealed, FlagOption{});
        option("packs", &Options::packs, NameOption{.is_list = true});
        option("cube", &Options::cube, NameOption{});
        option("best_of_three", &Options::is_best_of_three, FlagOption{});
    }
    static void fields(auto&& field) { option_fields<Options>(field); }
};

/// A draft's `Rules`.
struct Supply {
    std::shared_ptr<const Pool> pool;  ///< in the limited format
    Options options;
    /// Each card that can be dealt. A cube's are here as often as it has them.
    std::vector<CardId> cards;
    std::array<std::vector<CardId>, enum_count<Rarity>> by_rarity;
    std::vector<CardId> heroes;
    /// Plain creatures, of which any deck may have any number.
    std::vector<CardId> basics;

    /// Without the cards whose ids are in `banned`.
    [[nodiscard]] static Result<Supply> of(const std::shared_ptr<const Pool>& cards,
                                           Options options,
                                           std::span<const std::string> banned = {});

    [[nodiscard]] std::vector<Booster> boosters(std::size_t count, RandomStream& random) const;

    [[nodiscard]] const Definition& operator[](CardId id) const { return (*pool)[id]; }
    [[nodiscard]] const std::string& name_of(CardId id) const { return pool->name_of(id); }
    bool find(std::string_view name, CardId& id) const { return pool->find(name, id); }
};

/// The ids of the packs that have cards for boosters.
[[nodiscard]] std::vector<std::string> packs_to_draft(const Pool& pool);

}  // namespace cardhall::duel::draft
