#include "engine/match/table_matches.hpp"

#include <algorithm>

#include "engine/match/replay.hpp"

namespace cardhall {

RandomKey table_key(const TableOptions& options, std::string_view purpose, std::uint32_t step) {
    return options.seed ? RandomKey::from_seed(*options.seed + step, purpose) : RandomKey::fresh();
}

std::optional<Message> TableMatches::start(const TableDeal& deal, const TableSeats& seats,
                                           bool is_practice) {
    auto match = Match::start(
        *deal.ruleset(),
        {.players = seats.roster().players,
         .entries = seats.entries(),
         .key = deal.is_committed() ? deal.proof().key() : table_key(options_, "match", count_),
         .deal = deal.is_committed() ? std::optional(deal.proof()) : std::nullopt,
         .packs = deal.rules().cards.packs,
         .banned = deal.rules().cards.banned,
         .is_practice = is_practice,
         .id = is_practice ? "" : RandomKey::fresh().to_text(),
         .is_in_series = options_.is_in_series,
         .first_decision =
             static_cast<DecisionId>(index_of(match_ ? match_->decision() : last_decision_) + 1),
         .journal_folder = options_.journal_folder,
         .journal_terms = journal_terms()});
    if (!match) return match.error();
    match_ = std::move(*match);
    ruleset_ = deal.ruleset();
    rules_ = deal.rules();
    ++count_;
    has_reported_failure_ = is_held_ = false;
    return std::nullopt;
}

void TableMatches::take_up(Match match, SharedRuleset ruleset) {
    const JournalHeader& header = match.recording().header();
    ruleset_ = std::move(ruleset);
    rules_ = {header.game, header.options};
    match_ = std::move(match);
    ++count_;
    has_reported_failure_ = false;
}

void TableMatches::clear() {
    if (match_) last_decision_ = match_->decision();
    match_.reset();
}

SavedTable TableMatches::save() const {
    const bool has_journal = match_ && (is_running() || (match_->has_whole_journal() && !is_held_));
    const std::optional<Path> journal = has_journal ? match_->journal_path() : std::nullopt;
    return {.matches = count_,
            .played = rules_,
            .journal = journal ? journal->filename().string() : "",
            .is_held = is_held_};
}

Result<> TableMatches::restore(const SavedTable& saved, SharedRuleset played) {
    count_ = saved.matches;
    if (saved.journal.empty()) return {};
    const JournalTerms terms = journal_terms();
    const Path path = options_.journal_folder.value_or(Path()) / Path(saved.journal).filename();
    const Result<std::string> bytes = read_journal_bytes(path, terms.seal);
    if (!bytes) return fail(bytes.error());
    const Result<Journal> journal = parse_journal(*bytes);
    if (!journal) return fail(at_place(path.string(), journal.error()));
    Result<Match> match = rerun(*journal, *played);
    if (!match) return fail(at_place(path.string(), match.error()));
    if (journal->header.entries.size() != saved.seats.size())
        return fail(at_place(path.string(), error_of("error.journal.other_table")));
    match_ = std::move(*match);
    match_->resume(path, terms);
    const auto is_person = [](const SavedSeat& seat) {
        return !seat.player.bot && !seat.player.is_vacant();
    };
    is_held_ = is_running() && match_->is_sealed() &&
               (saved.is_held || std::ranges::count_if(saved.seats, is_person) > 1);
    ruleset_ = std::move(played);
    rules_ = saved.played;
    return {};
}

std::optional<Error> TableMatches::take_save_failure() {
    if (has_reported_failure_) return std::nullopt;
    std::optional<Error> failure = match_->unsaved();
    has_reported_failure_ = failure.has_value();
    return failure;
}

JournalTerms TableMatches::journal_terms() const {
    return options_.journal_terms ? *options_.journal_terms : JournalTerms{};
}

}  // namespace cardhall
