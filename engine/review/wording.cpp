#include "engine/review/wording.hpp"

#include <cmath>

namespace cardhall {
namespace {

std::string word_difference(const Ruleset& ruleset, double chance, const MoveComparison& comparison,
                            const WordingContext& wording) {
    if (!comparison.reason.key.empty()) return ruleset.word_reason(comparison.reason, wording);
    const int with = points_of_chance(chance);
    const int otherwise = points_of_chance(std::max(0.0, chance - comparison.loss));
    if (otherwise >= with) return {};
    return wording.catalogue.say("reason.chances", {{"with", std::to_string(with)},
                                                    {"otherwise", std::to_string(otherwise)}});
}

}  // namespace

Result<AdviceText> word_advice(const Ruleset& ruleset, const Update& update, std::size_t pick,
                               double chance, const std::optional<MoveComparison>& comparison,
                               const WordingContext& wording) {
    Update line{.view = update.view, .actions = {update.actions.at(pick)}};
    if (comparison) std::ranges::copy(comparison->sequel, std::back_inserter(line.actions));
    return ruleset.word_actions(line, wording).map([&](std::vector<std::string> moves) {
        // The option of a choice is a whole sentence, and here it stands inside another.
        const std::string stop = wording.catalogue.say("review.full_stop");
        for (std::string& move : moves) {
            if (move.ends_with(stop)) move.resize(move.size() - stop.size());
        }
        return AdviceText{std::move(moves),
                          comparison ? word_difference(ruleset, chance, *comparison, wording) : ""};
    });
}

std::string line_text(const AdviceText& advice, const Catalogue& catalogue) {
    std::string text;
    for (const std::string& move : advice.line)
        text += (text.empty() ? "" : catalogue.say("review.between_moves")) + move;
    return text;
}

std::string word_move(const Ruleset& ruleset, const PlayedMove& played,
                      const WordingContext& wording) {
    return word_advice(ruleset, played.update, played.move, 0, std::nullopt, wording)
        .map([](const AdviceText& text) { return text.line.front(); })
        .value_or("");
}

int points_of_chance(double chance) {
    return static_cast<int>(std::lround(100 * chance));
}

std::string signed_points(double change) {
    const int points = points_of_chance(change);
    return (points > 0 ? "+" : points < 0 ? "−" : "") + std::to_string(std::abs(points));
}

}  // namespace cardhall
