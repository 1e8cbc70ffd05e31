#pragma once

#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "engine/replays/archive.hpp"
#include "engine/replays/opening.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

/// A data folder with the cards that ship.
struct RecordedMatches : testing::Test {
    [[nodiscard]] SharedRuleset rules_of(GameId game) {
        return games.ruleset({std::string(name_of(game))}).value();
    }
    [[nodiscard]] static std::string text_of(const Path& file) {
        return read_file(file, max_journal_bytes).value();
    }
    /// Why the file does not open or verify; empty if it does.
    [[nodiscard]] std::string complaint_about(const Path& file) const {
        const Result<> sound = open_journal(file, games).and_then([](const OpenedJournal& one) {
            return verify(one);
        });
        return sound ? "" : in_english(sound.error());
    }
    /// A copy with the last `from` changed to `to`.
    [[nodiscard]] Path altered_copy(const Path& file, std::string_view from,
                                    std::string_view to) const {
        std::string text = text_of(file);
        return data.write("altered.jsonl", text.replace(text.rfind(from), from.size(), to));
    }
    [[nodiscard]] Archive listed_matches(const std::set<std::string>& withheld = {}) const {
        Archive archive;
        for (const JournalFile& file : journals_in(journals))
            archive.add(summarise(file, withheld));
        return archive;
    }

    ScratchFolder data;
    Path journals = data.path() / "journals";
    Games games = test::games_with(built_in_library(), data.path());
};

}  // namespace cardhall::test
