// `cards check`.

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "engine/core/fields.hpp"
#include "engine/games/duel/cards/art_check.hpp"
#include "engine/games/duel/run/course_reader.hpp"

namespace cardhall::app {
namespace {

/// A file is checked with the rest of its pack, whose cards and tribes it may name.
Path pack_around(const Path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) return path;
    const Path folder = path.has_parent_path() ? path.parent_path() : Path(".");
    const bool is_in_pack =
        std::filesystem::exists(folder / "pack.json", error) ||
        std::filesystem::weakly_canonical(folder, error).parent_path().filename() == "packs";
    return is_in_pack ? folder : path;
}

/// A file that is named without its folder is read as part of the pack in ".".
bool concerns(const Error& problem, const Path& path) {
    const bool is_bare_file = pack_around(path) != path && !path.has_parent_path();
    return is_about(problem, path) || (is_bare_file && is_about(problem, "." / path));
}

}  // namespace

Exit run_cards_check(const Session& session) {
    const Result<duel::ArtCheck> check_art = duel::load_art_check(session.assets);
    if (!check_art) return session.report(check_art.error());
    // The pack is checked among the installed ones, whose cards it may name, in place of any that
    // has its id.
    std::vector<duel::Pack> checked;
    for (const Path& path : session.arguments.files) {
        duel::Pack pack = duel::read_pack(pack_around(path));
        const auto is_same = [&](const duel::Pack& other) {
            return other.id == pack.id &&
                   std::ranges::equal(other.files, pack.files, {}, &duel::PackFile::name,
                                      &duel::PackFile::name);
        };
        if (std::ranges::none_of(checked, is_same)) checked.push_back(std::move(pack));
    }
    std::vector<duel::Pack> packs =
        duel::read_installed_packs(session.assets, session.arguments.data_dir);
    std::erase_if(packs, [&](const duel::Pack& pack) {
        return std::ranges::count(checked, pack.id, &duel::Pack::id) > 0;
    });
    packs.insert(packs.end(), checked.begin(), checked.end());
    duel::CompiledPool compiled = duel::compile_pool(packs, *check_art);
    std::ranges::move(duel::run::read_courses(packs, *check_art).problems,
                      std::back_inserter(compiled.problems));

    std::vector<Error> problems;
    for (const Error& problem : compiled.problems) {
        const auto is_its_file = [&](const Path& path) { return concerns(problem, path); };
        if (std::ranges::any_of(session.arguments.files, is_its_file)) problems.push_back(problem);
    }
    const auto valid = static_cast<std::size_t>(
        std::ranges::count_if(compiled.pool->cards, [&](const duel::Definition& card) {
            return !card.stands_for &&
                   std::ranges::count(checked, card.id.substr(0, card.id.find('/')),
                                      &duel::Pack::id) > 0;
        }));
    return conclude(session, problems, {{"loaded", valid}},
                    fmt::format("cards that load: {}; problems: {}", valid, problems.size()));
}

}  // namespace cardhall::app
