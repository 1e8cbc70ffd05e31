#include "engine/match/match.hpp"

#include "engine/core/fields.hpp"

namespace cardhall {
namespace {

/// Far more than the steps between two syncs of a journal.
constexpr std::size_t resumption_leap = 10'000;

/// Enough for each viewer of the largest table to catch up.
constexpr std::size_t most_event_bytes = (max_seats + 2) * most_catch_up_bytes;
/// Between two steps. Someone who presses Away without end must not fill an update.
constexpr std::size_t most_untold_notes = 64;
/// About what a note takes in an update.
constexpr std::size_t note_bytes = 64;

std::size_t bytes_of(const std::vector<RawJson>& events) {
    std::size_t bytes = 0;
    for (const RawJson& event : events) bytes += event.text.size();
    return bytes;
}

std::size_t bytes_of(const StepEvents& events) {
    std::size_t bytes = bytes_of(events.all) + bytes_of(events.spectator);
    for (const std::vector<RawJson>& told : events.seats) bytes += bytes_of(told);
    return bytes;
}

DecisionId later(DecisionId decision, std::size_t by) {
    return static_cast<DecisionId>(index_of(decision) + by);
}

}  // namespace

Match::Match(std::unique_ptr<Play> play, JournalHeader header, DecisionId decision)
    : play_(std::move(play)),
      recording_(std::make_unique<Recording>(std::move(header))),
      decision_(decision) {}

tl::expected<Match, Message> Match::start(const Ruleset& ruleset, const MatchSetup& setup) {
    auto opening = setup.position == RawJson{}
                       ? ruleset.start(setup.entries, setup.key)
                       : ruleset.start_at(setup.position, setup.entries.size());
    if (!opening) return tl::unexpected(opening.error());
    Match match(std::move(opening->play),
                {.version = journal_version,
                 .game = std::string(ruleset.game()),
                 .options = ruleset.options(),
                 .pool = std::string(ruleset.pool_hash()),
                 .packs = setup.packs,
                 .banned = setup.banned,
                 .players = setup.players,
                 .entries = setup.entries,
                 .key = setup.key,
                 .deal = setup.deal,
                 .position = setup.position,
                 .is_practice = setup.is_practice,
                 .is_branch = setup.is_branch,
                 .id = setup.id,
                 .is_in_series = setup.is_in_series},
                setup.first_decision);
    if (setup.journal_folder) {
        match.journal_ = std::make_unique<JournalWriter>(
            new_journal_path(*setup.journal_folder, ruleset.game()), setup.journal_terms);
        match.journal_->append(to_json(match.recording().header()));
        if (const Result<> kept = keep_pool(*setup.journal_folder, ruleset); !kept)
            match.pool_failure_ = kept.error();
    }
    match.add_step({.type = RecordType::start}, std::move(opening->step));
    return match;
}

// Where seats move at once, the moves of the others do not make an answer stale.
bool Match::is_open(DecisionId decision) const {
    if (!is_simultaneous()) return decision == decision_;
    const auto steps = recording_->steps();
    return has_asked(decision) &&
           decision >= std::ranges::find(steps, turn(), &RecordedStep::turn)->led_to();
}

std::vector<Seat> Match::awaited() const {
    std::vector<Seat> seats;
    for (std::size_t i = 0; i < recording_->seats(); ++i) {
        if (awaits(seat_at(i))) seats.push_back(seat_at(i));
    }
    return seats;
}

std::optional<Message> Match::why_not_answer(Seat seat, DecisionId decision) const {
    if (outcome()) return Message{"refusal.match_over"};
    if (!is_open(decision)) return Message{"refusal.stale"};
    if (!awaits(seat)) return Message{"refusal.not_to_act"};
    return std::nullopt;
}

std::optional<Message> Match::submit(Seat seat, const Intent& intent) {
    if (auto refusal = why_not_answer(seat, intent.decision)) return refusal;
    auto step = play_->act(seat, intent.action);
    if (!step) return step.error();
    add_step({.type = RecordType::action, .seat = seat, .is_automatic = intent.is_automatic},
             std::move(*step));
    return std::nullopt;
}

bool Match::concede(Seat seat) {
    if (outcome() || has_conceded(seat)) return false;
    add_step({.type = RecordType::concession, .seat = seat}, play_->concede(seat));
    return true;
}

std::optional<Message> Match::edit(const Edit& edit) {
    auto step = play_->edit(edit);
    if (!step) return step.error();
    mark_sandbox();
    add_step({.type = RecordType::edit, .edit = edit}, std::move(*step));
    return std::nullopt;
}

void Match::mark_sandbox() {
    if (!recording_->is_sandbox()) keep({.type = RecordType::sandbox});
}

void Match::note(Seat seat, SeatChange change) {
    if (++untold_notes_ > most_untold_notes) return;
    keep({.type = RecordType::seat_change, .seat = seat, .decision = decision_, .change = change});
}

void Match::resume(const std::optional<Path>& journal, const JournalTerms& terms) {
    if (journal) journal_ = std::make_unique<JournalWriter>(*journal, terms);
    if (outcome()) return;
    write({.type = RecordType::resumption, .decision = decision_});
    if (journal_) journal_->sync();
    leaps_.emplace_back(decision_, later(decision_, resumption_leap));
    decision_ = leaps_.back().second;
}

std::optional<Message> Match::undo(Seat seat, DecisionId decision) {
    if (auto refusal = why_not_answer(seat, decision)) return refusal;
    if (!play_->can_undo()) return Message{"refusal.no_undo"};
    take_back({.type = RecordType::undo, .seat = seat}, 1);
    return std::nullopt;
}

tl::expected<std::size_t, Message> Match::way_back(std::optional<Seat> seat,
                                                   DecisionId seen) const {
    const std::span<const RecordedStep> steps = recording_->steps();
    // The second press of a double click must not take back another move.
    if (!has_asked(seen) || (!leaps_.empty() && seen < leaps_.back().second))
        return tl::unexpected(Message{"refusal.stale"});
    for (std::size_t i = steps.size(); --i > 0;) {
        const RecordedStep& step = steps[i];
        if (!step.is_automatic && (!seat || !step.seat || step.seat == seat)) {
            if (seen < step.led_to()) return tl::unexpected(Message{"refusal.stale"});
            return steps.size() - i;
        }
        if (step.type == RecordType::concession) break;  // which is not this seat's to take back
    }
    return tl::unexpected(Message{"refusal.no_undo"});
}

bool Match::rewind(std::size_t steps) {
    if (steps == 0 || steps >= recording_->steps().size()) return false;
    take_back({.type = RecordType::rewind, .steps = steps}, steps);
    return true;
}

void Match::take_back(Record record, std::size_t steps) {
    play_->rewind(steps);
    for (const RecordedStep& step : recording_->steps().last(steps))
        event_bytes_ -= bytes_of(step.events);
    record.decision = decision_;
    keep(std::move(record));
    forgotten_steps_ = std::min(forgotten_steps_, recording_->steps().size());
    decision_ = later(decision_, 1);
    leaps_.emplace_back(recording_->steps().back().led_to(), decision_);
}

void Match::write(const Record& record) {
    if (has_whole_journal()) journal_->append(to_json(record));
}

void Match::keep(Record record) {
    write(record);
    static_cast<void>(recording_->add(std::move(record)));  // its own records always fit
}

void Match::add_step(Record record, Step step) {
    // An edit may change what no event tells, so it gets views as the start of a turn does.
    const bool needs_views = record.type == RecordType::start || record.type == RecordType::edit ||
                             recording_->steps().back().turn != turn();
    if (!step.introduced.empty())
        write({.type = RecordType::definitions, .definitions = std::move(step.introduced)});
    record.decision = decision_;
    record.at = time_;
    record.action = std::move(step.action);
    record.turn = turn();
    record.is_sandbox = recording_->is_sandbox();
    record.is_hinted = is_hinted_;
    record.events = std::move(step.events);
    event_bytes_ += bytes_of(record.events);
    untold_notes_ = 0;
    keep(std::move(record));
    decision_ = recording_->steps().back().led_to();
    // In practice the inspector reads them all, and nobody else shares the memory.
    if (!recording_->header().is_practice) forget_old_events();
    if (needs_views) write_views();
    if (outcome())
        keep({.type = RecordType::result, .at = time_, .turn = turn(), .outcome = outcome()});
    if (journal_ && (needs_views || outcome())) journal_->sync();
}

void Match::forget_old_events() {
    while (event_bytes_ > most_event_bytes && forgotten_steps_ + 1 < recording_->steps().size()) {
        event_bytes_ -= bytes_of(recording_->steps()[forgotten_steps_].events);
        recording_->forget_events(forgotten_steps_++);
    }
}

void Match::write_views() {
    if (!has_whole_journal()) return;
    Record record{.type = RecordType::views};
    for (std::size_t i = 0; i < recording_->seats(); ++i)
        record.views.push_back(play_->view(Viewer::at(seat_at(i))));
    record.views.push_back(play_->view(Viewer::all_seeing()));
    write(record);
}

Update Match::standing(Viewer viewer) const {
    Update update{.decision = decision_,
                  .to_act = to_act(),
                  .view = play_->view(viewer),
                  .outcome = outcome()};
    if (viewer.seat && awaits(*viewer.seat)) {
        update.to_act = viewer.seat;
        update.actions = play_->legal(*viewer.seat);
        update.can_undo = play_->can_undo();
    }
    return update;
}

Update Match::update_for(Viewer viewer) const {
    const RecordedStep& step = recording_->steps().back();
    Update update = standing(viewer);
    // Of the steps, only an undo raises the decision without adding to the recording.
    update.undone = step.led_to() != decision_;
    if (update.undone) return update;
    update.catching_up = step.type == RecordType::edit ||
                         (step.type == RecordType::start && step.events.all.empty());
    update.events = step.events.to(viewer);
    update.notes = step.notes;
    return update;
}

Update Match::catch_up(Viewer viewer, DecisionId seen) const {
    Update update = standing(viewer);
    update.catching_up = true;
    const std::span<const RecordedStep> steps = recording_->steps();
    std::size_t first = steps.size();
    for (std::size_t bytes = 0; first > 0 && steps[first - 1].led_to() > seen; --first) {
        const RecordedStep& step = steps[first - 1];
        bytes += bytes_of(step.events.to(viewer)) + step.notes.size() * note_bytes;
        update.is_partial = first <= forgotten_steps_ || bytes > most_catch_up_bytes;
        if (update.is_partial) break;
    }
    for (const RecordedStep& step : steps.subspan(first)) {
        for (const SeatNote& note : step.notes)
            update.notes.push_back({note.seat, note.change, update.events.size()});
        const std::vector<RawJson>& events = step.events.to(viewer);
        update.events.insert(update.events.end(), events.begin(), events.end());
    }
    return update;
}

bool Match::has_asked(DecisionId decision) const {
    return decision <= decision_ && std::ranges::none_of(leaps_, [&](const auto& leap) {
               return decision > leap.first && decision < leap.second;
           });
}

bool Match::has_conceded(Seat seat) const {
    return std::ranges::any_of(recording_->steps(), [&](const RecordedStep& step) {
        return step.type == RecordType::concession && step.seat == seat;
    });
}

std::optional<Path> Match::journal_path() const {
    return journal_ ? std::optional(journal_->path()) : std::nullopt;
}

std::optional<Error> Match::unsaved() const {
    return journal_ && journal_->failure() ? journal_->failure() : pool_failure_;
}

}  // namespace cardhall
