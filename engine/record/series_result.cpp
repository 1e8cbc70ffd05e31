#include "engine/record/series_result.hpp"

#include <ctime>

namespace cardhall {

std::optional<SeriesResult> result_in(const Tournament& tournament, PersonId id) {
    if (tournament.origin.empty() || tournament.stage != TournamentStage::finished)
        return std::nullopt;
    const std::vector<Placing> standings = tournament.standings();
    const auto own = std::ranges::find(standings, id, &Placing::id);
    if (own == standings.end()) return std::nullopt;
    return SeriesResult{.id = tournament.origin_id,
                        .kind = tournament.origin,
                        .date = std::time(nullptr),
                        .game = tournament.plan.game,
                        .is_won = own->place == 1,
                        .wins = own->wins,
                        .losses = own->losses,
                        .reached = static_cast<int>(own->place),
                        .out_of = static_cast<int>(standings.size())};
}

std::string series_text(const SeriesResult& result, const Catalogue& catalogue) {
    return catalogue.say("series." + result.kind + (result.is_won ? ".won" : ".lost"),
                         {{"reached", std::to_string(result.reached)},
                          {"out_of", std::to_string(result.out_of)},
                          {"level", std::to_string(result.level)},
                          {"seed", std::to_string(result.seed)}});
}

}  // namespace cardhall
