#include "engine/record/next_level.hpp"

namespace cardhall {
namespace {

constexpr int matches_weighed = 4;
constexpr int wins_to_rise = 3;

}  // namespace

std::optional<LevelAdvice> level_advice(std::span<const PlayedMatch> matches,
                                        std::string_view game) {
    LevelAdvice advice;
    int lost = 0;
    for (auto match = matches.rbegin(); match != matches.rend() && advice.matches < matches_weighed;
         ++match) {
        if (match->game != game || !match->bot || !match->people.empty()) continue;
        if (advice.matches == 0) advice.played = *match->bot;
        if (match->bot != advice.played) continue;
        ++advice.matches;
        advice.won += match->result == MatchResult::won && !match->is_aided() ? 1 : 0;
        lost += match->result == MatchResult::lost ? 1 : 0;
    }
    const bool rises = advice.won >= wins_to_rise && advice.played != BotLevel::master;
    if (!rises && (lost < matches_weighed || advice.played <= BotLevel::easy)) return std::nullopt;
    advice.suggested =
        static_cast<BotLevel>(rises ? index_of(advice.played) + 1 : index_of(advice.played) - 1);
    return advice;
}

std::string advice_text(const LevelAdvice& advice, const Catalogue& catalogue) {
    return catalogue.say(
        advice.suggested > advice.played ? "record.advice.up" : "record.advice.down",
        {{"won", std::to_string(advice.won)},
         {"matches", std::to_string(advice.matches)},
         {"played", catalogue.name("bot", advice.played)},
         {"suggested", catalogue.name("bot", advice.suggested)}});
}

}  // namespace cardhall
