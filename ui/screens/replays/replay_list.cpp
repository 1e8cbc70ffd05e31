#include "ui/screens/replays/replay_list.hpp"

#include "engine/core/unicode.hpp"
#include "ui/screens/replays/wording.hpp"

namespace cardhall::ui::replays {
namespace {

std::string searched_text(const AppContext& app, const JournalSummary& match) {
    const Catalogue& catalogue = app.drawing.catalogue;
    std::vector<std::string> parts{players_text(match.header, catalogue), date_text(match)};
    if (match.fault) parts.push_back(match.path.filename().string());
    for (std::size_t seat = 0; seat < match.decks.size(); ++seat)
        parts.push_back(hero_and_deck_text(match, seat, app.games, catalogue));
    std::string text;
    for (const std::string& part : parts) text.append(fold_name(part)).push_back('\n');
    return text;
}

}  // namespace

void ReplayList::start_reading() {
    reader_ = std::jthread([this, folder = app_.practice.journal_folder.value_or(Path()),
                            withheld = app_.withheld](const std::stop_token& stop) {
        const std::vector<JournalFile> files = journals_in(folder);
        const std::set<std::string> secrets = withheld ? withheld(folder) : std::set<std::string>();
        for (const JournalFile& file : files) {
            if (stop.stop_requested()) break;
            JournalSummary summary = summarise(file, secrets);
            label_decks(summary, app_.games);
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

    for (JournalSummary& summary : arrived) archive_.add(std::move(summary));
    // A match may have a fuller journal now.
    if (!arrived.empty()) texts_.clear();
    asked_ = state;
    apply_search();
    return true;
}

void ReplayList::apply_search() {
    const std::string wanted = fold_name(asked_.search);
    const std::vector<Archive::Entry>& entries = archive_.entries();
    for (std::size_t i = texts_.size(); !wanted.empty() && i < entries.size(); ++i)
        texts_.push_back(searched_text(app_, entries[i].fullest));
    rows_.clear();
    bytes_ = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if ((!asked_.game.empty() && entries[i].fullest.header.game != asked_.game) ||
            (!wanted.empty() && texts_[i].find(wanted) == std::string::npos))
            continue;
        rows_.push_back(i);
        bytes_ += Archive::bytes_of(entries[i]);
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

Result<> ReplayList::erase(std::span<const std::size_t> rows) {
    std::vector<std::size_t> indices;
    indices.reserve(rows.size());
    for (const std::size_t row : rows) indices.push_back(rows_[row]);
    Result<> erased = archive_.erase(indices, app_.practice.journal_folder.value_or(Path()));
    texts_.clear();
    apply_search();
    return erased;
}

}  // namespace cardhall::ui::replays
