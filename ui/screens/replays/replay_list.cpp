#include "ui/screens/replays/replay_list.hpp"

#include "engine/core/unicode.hpp"
#include "ui/screens/replays/wording.hpp"

namespace cardhall::ui::replays {

void ReplayList::start_reading() {
    reader_ = std::jthread([this, folder = app_.practice.journal_folder.value_or(Path()),
                            withheld = app_.withheld](const std::stop_token& stop) {
        const std::vector<JournalFile> files = journals_in(folder);
        const std::set<std::string> secrets = withheld ? withheld(folder) : std::set<std::string>();
        for (const JournalFile& file : files) {
            if (stop.stop_requested()) break;
            JournalSummary summary = summarise(file, secrets);
            const std::scoped_lock lock(mutex_);
            arrived_.push_back(std::move(summary));
        }
        has_read_all_ = true;
    });
}

bool ReplayList::follow(const BrowserState& state) {
    if (!reader_.joinable()) start_reading();
    const bool was_whole = std::exchange(is_whole_, has_read_all_.load());
    std::vector<JournalSummary> arrived;
    if (const std::scoped_lock lock(mutex_); !arrived_.empty()) arrived.swap(arrived_);
    if (arrived.empty() && was_whole == is_whole_ && state.game == asked_.game &&
        state.search == asked_.search)
        return false;

    const Catalogue& catalogue = app_.drawing.catalogue;
    for (JournalSummary& summary : arrived) {
        std::string text = fold_name(players_text(summary.header, catalogue)) + '\n' +
                           fold_name(date_text(summary)) + '\n' +
                           (summary.fault ? fold_name(summary.path.filename().string()) : "");
        archive_.add(std::move(summary));
        if (texts_.size() < archive_.entries().size()) texts_.push_back(std::move(text));
    }
    asked_ = state;
    apply_search();
    return true;
}

void ReplayList::apply_search() {
    const std::string wanted = fold_name(asked_.search);
    rows_.clear();
    for (std::size_t i = 0; i < texts_.size(); ++i) {
        const std::string& game = archive_.entries()[i].fullest.header.game;
        if ((asked_.game.empty() || game == asked_.game) &&
            texts_[i].find(wanted) != std::string::npos)
            rows_.push_back(i);
    }
}

std::optional<std::size_t> ReplayList::row_of(const Path& file) const {
    const auto is_it = [&](const JournalSummary& one) {
        return one.path.native() == file.native();
    };
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (is_it((*this)[row].fullest) || std::ranges::any_of((*this)[row].others, is_it))
            return row;
    }
    return std::nullopt;
}

Result<> ReplayList::erase(std::size_t row) {
    Result<> erased = archive_.erase(rows_[row]);
    if (erased) texts_.erase(texts_.begin() + static_cast<std::ptrdiff_t>(rows_[row]));
    apply_search();
    return erased;
}

}  // namespace cardhall::ui::replays
