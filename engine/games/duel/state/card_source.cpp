#include "engine/games/duel/state/card_source.hpp"

#include "engine/games/duel/state/evaluator.hpp"

namespace cardhall::duel {

void fill_entries(const Pool& pool, CardTypes types, CardSource& source) {
    const State no_game;
    const Scope no_effect{};
    const Evaluator evaluate{pool, no_game, no_effect};
    int total = 0;
    for (const CardId id : pool.card_ids()) {
        if (!types.has(pool[id].type)) continue;
        const int before = total;
        for (const CardSource::Share& share : source.shares) {
            if ((pool[id].collectible || share.filter->card == id) &&
                evaluate.passes(*share.filter, ref_in(pool, id, Zone::nowhere, {}, everyone))) {
                total += share.weight;
            }
        }
        if (total > before) source.entries.push_back({id, total});
    }
}

FixedVector<CardId, max_offered> draw_different(const CardSource& source, std::size_t count,
                                                RandomStream& random) {
    using Entry = CardSource::Entry;
    const std::vector<Entry>& entries = source.entries;
    const auto start_of = [&](std::size_t i) {
        return i == 0 ? 0 : entries[i - 1].weight_up_to_here;
    };
    const auto weight_of = [&](std::size_t i) { return start_of(i + 1) - start_of(i); };

    FixedVector<CardId, max_offered> drawn;
    FixedVector<std::size_t, max_offered> taken;  // in rising order
    int weight_left = start_of(entries.size());
    while (drawn.size() < std::min(count, max_offered) && weight_left > 0) {
        int point = static_cast<int>(random.below(static_cast<std::size_t>(weight_left)));
        for (const std::size_t gap : taken) {
            if (point >= start_of(gap)) point += weight_of(gap);
        }
        const auto index = static_cast<std::size_t>(
            std::ranges::upper_bound(entries, point, {}, &Entry::weight_up_to_here) -
            entries.begin());
        drawn.push_back(entries[index].card);
        taken.insert(
            static_cast<std::size_t>(std::ranges::lower_bound(taken, index) - taken.begin()),
            index);
        weight_left -= weight_of(index);
    }
    return drawn;
}

}  // namespace cardhall::duel
