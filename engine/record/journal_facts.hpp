#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/replays/archive.hpp"

namespace cardhall {

/// One line of the record's file: what one journal said, kept for when it is gone.
struct JournalFacts {
    struct Sitter {
        std::string name;
        std::optional<BotLevel> bot;

        bool operator==(const Sitter&) const = default;
        static void fields(auto&& field) {
            field("name", &Sitter::name);
            field("bot", &Sitter::bot);
        }
    };

    std::string journal;       ///< the name of its file
    std::int64_t bytes = 0;    ///< when it was read
    std::string match;         ///< as `JournalHeader::id`
    std::optional<Seat> seat;  ///< see `own_seat`
    bool is_sandbox = false;   ///< or it began from a scenario
    /// The rest is there only with this.
    std::optional<Outcome> outcome;
    std::int64_t date = 0;  ///< in seconds since 1970
    std::string game;
    std::vector<Sitter> players;
    std::vector<DeckLabel> decks;
    bool has_every_move = false;  ///< it is more than one viewer's record
    bool has_undo = false;        ///< or it took up another match
    bool has_hint = false;

    bool operator==(const JournalFacts&) const = default;
    static void fields(auto&& field) {
        field("journal", &JournalFacts::journal);
        field("bytes", &JournalFacts::bytes);
        field("match", &JournalFacts::match);
        field("seat", &JournalFacts::seat);
        field("is_sandbox", &JournalFacts::is_sandbox);
        field("outcome", &JournalFacts::outcome);
        field("date", &JournalFacts::date);
        field("game", &JournalFacts::game);
        field("players", &JournalFacts::players);
        field("decks", &JournalFacts::decks);
        field("has_every_move", &JournalFacts::has_every_move);
        field("has_undo", &JournalFacts::has_undo);
        field("has_hint", &JournalFacts::has_hint);
    }
};

/// Nothing if it cannot be read, or is being written. A finished one is read whole.
[[nodiscard]] std::optional<JournalFacts> facts_of(const JournalFile& file, const Games& games);

}  // namespace cardhall
