#include "engine/replays/series_match.hpp"

namespace cardhall {

OfflineAuthority::Made open_series_match(const SeriesMatch& match, const std::string& journal,
                                         const Games& games, TableOptions options) {
    options.seed = match.seed;
    options.is_in_series = true;
    if (options.journal_folder && !journal.empty()) {
        const Path path = *options.journal_folder / Path(journal).filename();
        if (std::error_code ignored; std::filesystem::exists(path, ignored))
            return continue_match(path, games, options).map_error([&](const Error& cause) {
                return at_place(path.string(), cause);
            });
    }
    return std::make_unique<OfflineAuthority>(match.ruleset, match.entrants, options);
}

}  // namespace cardhall
