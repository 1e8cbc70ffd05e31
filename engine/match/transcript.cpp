#include "engine/match/transcript.hpp"

#include <algorithm>

#include "engine/core/fields.hpp"

namespace cardhall {

Transcript::Transcript(GameSource& games, std::optional<Path> journal_folder)
    : games_(games), folder_(std::move(journal_folder)) {}

void Transcript::hear(const Notice& notice, Millis now) {
    if (const auto* roster = std::get_if<Roster>(&notice)) roster_ = *roster;
    if (const auto* started = std::get_if<Started>(&notice)) take(*started);
    if (const auto* update = std::get_if<Update>(&notice)) take(*update, now);
}

std::optional<Error> Transcript::unsaved() const {
    return journal_ && journal_->failure() ? journal_->failure() : failure_;
}

void Transcript::take(const Started& started) {
    is_shown_afresh_ = recording_ && started == started_;
    if (is_shown_afresh_) return;
    started_ = started;
    bytes_ = 0;
    recording_.reset();
    journal_.reset();
    failure_.reset();
    ruleset_ = games_.ruleset(started.rules).value_or(nullptr);
}

void Transcript::take(const Update& update, Millis now) {
    // No host can fill the memory or the disk.
    if (bytes_ > max_journal_bytes) {
        failure_ = error_of("error.journal.too_long", {{"limit", max_journal_bytes / mebibyte}});
        return;
    }
    if (!recording_) {
        const std::size_t seats = roster_.players.size();
        if (!ruleset_ || seats < ruleset_->fewest_seats() || seats > ruleset_->most_seats() ||
            index_of(started_.viewer.seat.value_or(Seat{})) >= seats)
            return;
        began_ = now;
        begin_recording();
    }
    // Events with a gap before them do not lead to the view, so then only the view is kept.
    std::size_t known = update.is_partial ? update.events.size() : 0;
    if (std::exchange(is_shown_afresh_, false)) {
        if (update.is_partial)
            keep_steps_up_to(update.view);
        else
            known = keep_steps_of(update);
    }
    // A move that came as part of a catch-up has no step of its own to take back.
    if (const std::size_t steps = recording_->steps().size();
        update.undone && steps > 1 && view_after(steps - 2) == update.view)
        keep({.type = RecordType::rewind, .steps = 1});

    const std::size_t steps = recording_->steps().size();
    const bool is_move = !update.catching_up && !update.undone;
    if (is_move || steps == 0 || known < update.events.size() ||
        view_after(steps - 1) != update.view)
        add_step(update, known, now);
    if (update.outcome && !recording_->outcome()) {
        const RecordedStep& last = recording_->steps().back();
        keep({.type = RecordType::result,
              .at = last.at,
              .turn = last.turn,
              .outcome = update.outcome});
        if (journal_) journal_->sync();
    }
}

void Transcript::begin_recording() {
    JournalHeader header{.version = journal_version,
                         .game = std::string(ruleset_->game()),
                         .options = ruleset_->options(),
                         .pool = std::string(ruleset_->pool_hash()),
                         .packs = started_.rules.cards.packs,
                         .banned = started_.rules.cards.banned,
                         .viewer = started_.viewer,
                         .id = started_.id};
    for (const Player& player : roster_.players)
        header.players.push_back({player.name, player.bot, Presence::here});
    if (recording_) {
        header = recording_->header();
        *recording_ = Recording(header);
    } else {
        recording_ = std::make_unique<Recording>(header);
    }
    introduced_.clear();
    if (!folder_) return;

    const Path path = journal_ ? journal_->path() : new_journal_path(*folder_, header.game);
    journal_.reset();
    std::error_code ignored;  // there is such a file only if the match is written anew
    std::filesystem::remove(path, ignored);
    journal_ = std::make_unique<JournalWriter>(path);
    journal_->append(to_json(header));
    if (const Result<> kept = keep_pool(*folder_, *ruleset_); !kept) failure_ = kept.error();
}

std::size_t Transcript::keep_steps_of(const Update& update) {
    const std::span<const RecordedStep> steps = recording_->steps();
    const auto told = [&](std::size_t step) -> const std::vector<RawJson>& {
        return steps[step].events.to(started_.viewer);
    };
    std::span<const RawJson> rest = update.events;
    std::size_t kept = 0;
    while (kept < steps.size() && told(kept).size() <= rest.size() &&
           std::ranges::equal(told(kept), rest.first(told(kept).size())))
        rest = rest.subspan(told(kept++).size());
    // Whether a step with no events still stands, only the view can tell.
    while (kept > 1 && told(kept - 1).empty() && view_after(kept - 1) != update.view) --kept;

    if (kept == 0) {
        begin_recording();  // it began with a catch-up, part of which was taken back
    } else if (kept < steps.size()) {
        keep({.type = RecordType::rewind, .steps = steps.size() - kept});
    }
    return update.events.size() - rest.size();
}

void Transcript::keep_steps_up_to(const RawJson& view) {
    const std::size_t steps = recording_->steps().size();
    std::size_t kept = steps;
    while (kept > 0 && view_after(kept - 1) != view) --kept;
    if (kept > 0 && kept < steps) keep({.type = RecordType::rewind, .steps = steps - kept});
}

void Transcript::add_step(const Update& update, std::size_t first_event, Millis now) {
    const bool is_start = recording_->steps().empty();
    const int last_turn = is_start ? 0 : recording_->steps().back().turn;
    Record step{.type = is_start ? RecordType::start : RecordType::action,
                .decision = static_cast<DecisionId>(index_of(update.decision) - (is_start ? 0 : 1)),
                .at = now - began_,
                .turn = ruleset_->turn_in(update.view).value_or(last_turn)};
    step.events.seats.resize(recording_->seats());
    const Viewer viewer = started_.viewer;
    std::vector<RawJson>& told = viewer.sees_all ? step.events.all
                                 : viewer.seat   ? step.events.seats[index_of(*viewer.seat)]
                                                 : step.events.spectator;
    told.assign(update.events.begin() + static_cast<std::ptrdiff_t>(first_event),
                update.events.end());

    Record introduction{.type = RecordType::definitions,
                        .definitions = ruleset_->definitions_for(update.view, introduced_)};
    bytes_ += update.view.text.size();
    for (const RawJson& event : told) {
        introduction.definitions.merge(ruleset_->definitions_for(event, introduced_));
        bytes_ += event.text.size();
    }
    for (const SeatNote& note : update.notes) {
        if (note.place >= first_event)
            keep({.type = RecordType::seat_change, .seat = note.seat, .change = note.change});
    }
    if (!introduction.definitions.empty()) write(introduction);

    const bool needs_view =
        is_start || update.catching_up || update.undone || step.turn != last_turn;
    keep(std::move(step));
    Record view{.type = RecordType::views, .views = {update.view}};
    if (needs_view) write(view);
    if (needs_view && journal_) journal_->sync();
    static_cast<void>(recording_->add(std::move(view)));  // there is a step for it to follow
}

const RawJson& Transcript::view_after(std::size_t step) const {
    return recording_->steps()[step].views.front();
}

void Transcript::write(const Record& record) {
    if (journal_) journal_->append(to_json(record));
}

void Transcript::keep(Record record) {
    const RawJson line = journal_ ? to_json(record) : RawJson{};
    // What a faulty host says may not fit, and would spoil the journal.
    if (recording_->add(std::move(record)) && journal_) journal_->append(line);
}

}  // namespace cardhall
