// A scratch data folder, for the tests of the user's own packs and decks.
#pragma once

#include <map>

#include "engine/games/duel/design/pack_edit.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

class DataFolder : public testing::Test {
protected:
    static std::string newt(std::string_view id, std::string_view cost = "1");
    static duel::design::PackEdit edit_of(const std::string& card,
                                          const std::string& seen = "null");

    /// -1 if it is not there.
    static int cost_in(const duel::Library& library, std::string_view id);
    [[nodiscard]] duel::Library loaded() const;
    [[nodiscard]] std::string bytes_at(const Path& name) const;
    [[nodiscard]] std::map<Path, std::string> all_files() const;

    /// Into the pack `marsh`. Returns the problems, without the file's path.
    std::string import_file(const std::string& name, std::string_view bytes,
                            const std::string& encoding = "") const;

    /// A line for each card, or else for each problem.
    [[nodiscard]] std::string sheet_as_json(std::string_view text) const;

    const duel::Pool& pool = *built_in_library().pool;
    ScratchFolder data;
    ScratchFolder elsewhere;
    /// For imports, which read all the glyphs: that takes long with the real ones.
    Path assets =
        elsewhere.write("assets/glyphs.json", R"({"icons": {"frog": {}, "paw-print": {}}})")
            .parent_path();
    Path marsh = data.path() / "packs" / "marsh";
};

}  // namespace cardhall::test
