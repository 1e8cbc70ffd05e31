#include "engine/games/duel/bot/belief.hpp"

#include <cmath>
#include <numeric>
#include <stdexcept>

#include "engine/games/duel/bot/network.hpp"

namespace cardhall::duel {
namespace {

using Units = BeliefModel::Units;

/// People build decks unlike any that the model has met, so no card is ever ruled out.
constexpr float share_of_doubt = 0.1F;

void rectify(Units& units) {
    for (float& unit : units) unit = std::max(unit, 0.0F);
}

}  // namespace

std::size_t BeliefModel::weight_count() {
    return (suspect_input_count() + place_input_count() + width) * width;
}

BeliefModel::BeliefModel(std::span<const std::int16_t> weights) : vectors_(weights.size() / width) {
    if (weights.size() != weight_count())
        throw std::invalid_argument("the bot's beliefs were trained on other clues");
    for (std::size_t i = 0; i < weights.size(); ++i)
        vectors_[i / width][i % width] = static_cast<float>(weights[i]) / Network::scale;
}

void BeliefModel::add(const SparseInput& terms, std::size_t first, Units& sum) const {
    Units units = sum;
    for (const auto [input, weight] : terms) {
        for (std::size_t i = 0; i < width; ++i) units[i] += weight * vectors_[first + input][i];
    }
    sum = units;
}

std::vector<std::vector<float>> BeliefModel::chances(const Pool& pool, const Clues& clues) const {
    std::vector<Units> suspects;
    suspects.reserve(clues.suspects.size());
    for (const Clues::Suspect& suspect : clues.suspects) {
        Units& units = suspects.emplace_back();
        add(traits_of(pool, suspect.card, /*is_in_hand=*/true), 0, units);
        add(suspect.inputs, 0, units);
        rectify(units);
    }
    Units common{};
    add(clues.common, suspect_input_count(), common);
    std::vector<std::vector<float>> all;
    for (const SparseInput& place : clues.places) {
        Units units = common;
        add(place, suspect_input_count(), units);
        SparseInput active;
        for (std::size_t i = 0; i < width; ++i) {
            if (units[i] > 0) active.push_back({i, units[i]});
        }
        Units sought{};
        add(active, suspect_input_count() + place_input_count(), sought);
        std::vector<float>& chances = all.emplace_back();
        for (const Units& suspect : suspects) {
            const float fit =
                std::inner_product(sought.begin(), sought.end(), suspect.begin(), 0.0F);
            chances.push_back(std::exp(std::clamp(fit, -40.0F, 40.0F)));
        }
        const float sum = std::accumulate(chances.begin(), chances.end(), 0.0F);
        for (float& chance : chances) chance /= sum;
    }
    return all;
}

Belief::Belief(const Pool& pool, const View& view, const BeliefModel& model)
    : clues_(clues_in(pool, view)),
      running_chances_(model.chances(pool, clues_)),
      deck_(view.board[other(view.flow.to_act)].deck) {
    for (std::vector<float>& chances : running_chances_) {
        float sum = 0;
        for (float& chance : chances)
            chance = sum +=
                std::lerp(chance, 1 / static_cast<float>(chances.size()), share_of_doubt);
    }
}

std::vector<CardId> Belief::guess(QuickRandom& random) const {
    constexpr std::size_t steps = 1U << 20U;
    constexpr int most_tries = 6;
    if (clues_.suspects.empty()) return {};
    const std::size_t hand = running_chances_.size() - 1;
    std::vector<CardId> cards(hand + deck_);
    std::vector<std::uint8_t> taken(clues_.suspects.size());
    for (std::size_t i = 0; i < cards.size(); ++i) {
        const std::vector<float>& chances = running_chances_[std::min(i, hand)];
        std::size_t pick = 0;
        for (int tries = 0; tries < most_tries; ++tries) {
            const float draw = static_cast<float>(random.below(steps)) / steps * chances.back();
            pick = static_cast<std::size_t>(
                std::upper_bound(chances.begin(), chances.end() - 1, draw) - chances.begin());
            if (taken[pick] < clues_.suspects[pick].copies) break;
        }
        ++taken[pick];
        // A deck is listed from its bottom, and its top matters most.
        cards[i < hand ? i : cards.size() - 1 - (i - hand)] = clues_.suspects[pick].card;
    }
    return cards;
}

}  // namespace cardhall::duel
