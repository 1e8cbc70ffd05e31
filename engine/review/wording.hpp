#pragma once

#include "engine/review/judgement.hpp"

namespace cardhall {

/// A bot's advice in one language.
struct AdviceText {
    /// Its move, and then those that it means to follow that with.
    std::vector<std::string> line;
    /// A whole sentence; empty if the two moves do about as well.
    std::string reason;
};

/// `chance` is the bot's with its move, `pick`.
[[nodiscard]] Result<AdviceText> word_advice(const Ruleset& ruleset, const Update& update,
                                             std::size_t pick, double chance,
                                             const std::optional<MoveComparison>& comparison,
                                             const WordingContext& wording);

[[nodiscard]] inline Result<AdviceText> word_advice(const Ruleset& ruleset, const Update& update,
                                                    const Judgement& judgement,
                                                    const WordingContext& wording) {
    return word_advice(ruleset, update, judgement.better, judgement.chance, judgement.comparison,
                       wording);
}

/// Its moves, one after another.
[[nodiscard]] std::string line_text(const AdviceText& advice, const Catalogue& catalogue);
[[nodiscard]] std::string word_move(const Ruleset& ruleset, const PlayedMove& played,
                                    const WordingContext& wording);

/// A chance, or a change of one, in whole points out of 100.
[[nodiscard]] int points_of_chance(double chance);
/// "+12", "−3" or "0".
[[nodiscard]] std::string signed_points(double change);

}  // namespace cardhall
