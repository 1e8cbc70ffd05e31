#pragma once

#include "engine/core/files.hpp"
#include "engine/room/field.hpp"

namespace cardhall {

/// The tournament that follows a match with one person in it, as it is saved.
struct SoloTournament {
    static constexpr std::string_view format = "cardhall_tournament";
    static constexpr int newest = 1;
    static constexpr PersonId player{1};

    int version = 0;
    Tournament tournament;
    std::vector<RawJson> entries;  ///< by the seats of that match
    Seat seat{};                   ///< the player's there
    std::string journal;           ///< of the game in progress, if there is one

    /// Nothing if the player has no entry, or nobody to play. `players` are by seat.
    [[nodiscard]] static std::optional<SoloTournament> after(const TournamentField& field,
                                                             std::string_view origin,
                                                             std::span<const Player> players,
                                                             RandomStream& random);

    /// Whether a file's contestants are those of a tournament that can be played.
    [[nodiscard]] bool is_sound() const;
    [[nodiscard]] std::optional<PairingId> own_pairing() const;
    /// These three need an `own_pairing`. The player is seat 0 in the outcome.
    [[nodiscard]] const Contestant& opponent() const;
    [[nodiscard]] std::uint64_t seed_of_game() const;
    void count(const Outcome& outcome);

    /// The player loses every game that is left, and the bots play theirs before this returns.
    void give_up(const SharedRuleset& ruleset);

    static void fields(auto&& field) {
        field(format, &SoloTournament::version);
        field("tournament", &SoloTournament::tournament);
        field("entries", &SoloTournament::entries);
        field("seat", &SoloTournament::seat);
        field("journal", &SoloTournament::journal);
    }
};

[[nodiscard]] inline Path solo_tournament_path(const Path& data) {
    return data / "saves" / "tournament.json";
}

}  // namespace cardhall
