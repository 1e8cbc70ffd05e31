#pragma once

// What the menu, the browser and the viewer say about a recorded match.

#include "engine/replays/archive.hpp"
#include "engine/replays/player_names.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::ui::replays {

[[nodiscard]] std::string players_text(const JournalHeader& header, const Catalogue& catalogue);
[[nodiscard]] std::string game_text(const JournalHeader& header, const Catalogue& catalogue);
/// Who won, or that it is unfinished.
[[nodiscard]] std::string result_text(const JournalHeader& header,
                                      const std::optional<Outcome>& outcome,
                                      const Catalogue& catalogue);
/// Its turns and its time, as far as they are known.
[[nodiscard]] std::string length_text(const JournalSummary& summary, const Catalogue& catalogue);
[[nodiscard]] std::string date_text(const JournalFile& file);
/// These two are empty if the journal does not say.
[[nodiscard]] std::string decks_text(const JournalSummary& summary, const Games& games,
                                     const Catalogue& catalogue);
[[nodiscard]] std::string hero_and_deck_text(const JournalSummary& summary, std::size_t seat,
                                             const Games& games, const Catalogue& catalogue);
[[nodiscard]] std::string size_text(std::uintmax_t bytes);
/// Those that are not empty, with dots between.
[[nodiscard]] std::string dotted(const std::vector<std::string>& parts, const Catalogue& catalogue);

}  // namespace cardhall::ui::replays
