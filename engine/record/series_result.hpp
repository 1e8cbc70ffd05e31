#pragma once

#include "engine/module/deck_label.hpp"
#include "engine/room/tournament.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall {

/// How a run, or a draft's tournament, ended for the player.
struct SeriesResult {
    std::string id;  ///< no two have the same
    /// Its sentences are under `series.KIND` in the catalogues.
    std::string kind;
    std::int64_t date = 0;  ///< in seconds since 1970
    std::string game;       ///< of its matches
    DeckLabel deck;         ///< with a hero, if that is known
    bool is_won = false;
    int wins = 0;
    int losses = 0;
    /// The place among so many, or the act that was reached.
    int reached = 0;
    int out_of = 0;
    /// Of a run: which one, at what difficulty from 1, and with which seed.
    std::string course;
    int level = 0;
    std::uint32_t seed = 0;

    bool operator==(const SeriesResult&) const = default;
    static void fields(auto&& field) {
        field("id", &SeriesResult::id);
        field("kind", &SeriesResult::kind);
        field("date", &SeriesResult::date);
        field("game", &SeriesResult::game);
        field("deck", &SeriesResult::deck);
        field("is_won", &SeriesResult::is_won);
        field("wins", &SeriesResult::wins);
        field("losses", &SeriesResult::losses);
        field("reached", &SeriesResult::reached);
        field("out_of", &SeriesResult::out_of);
        field("course", &SeriesResult::course);
        field("level", &SeriesResult::level);
        field("seed", &SeriesResult::seed);
    }
};

/// Dated now. Nothing unless the tournament has an origin, is finished, and had that contestant.
[[nodiscard]] std::optional<SeriesResult> result_in(const Tournament& tournament, PersonId id);

/// "Draft: place 2 of 8".
[[nodiscard]] std::string series_text(const SeriesResult& result, const Catalogue& catalogue);

}  // namespace cardhall
