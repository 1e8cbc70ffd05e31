#include "engine/match/match.hpp"

#include "engine/core/fields.hpp"

namespace cardhall {
namespace {

/// Far more than the steps between two syncs of a journal.
constexpr std::size_t resumption_leap = 10'000;

}  // namespace

Match::Match(std::unique_ptr<Play> play, DecisionId decision)
    : play_(std::move(play)), decision_(decision) {}

tl::expected<Match, Message> Match::start(const Ruleset& ruleset, const MatchSetup& setup) {
    auto opening = ruleset.start(setup.entries, setup.key);
    if (!opening) return tl::unexpected(opening.error());
    Match match(std::move(opening->play), setup.first_decision);
    if (setup.journal_folder) {
        const JournalHeader header{.version = journal_version,
                                   .game = std::string(ruleset.game()),
                                   .options = ruleset.options(),
                                   .pool = std::string(ruleset.pool_hash()),
                                   .packs = setup.packs,
                                   .players = setup.players,
                                   .entries = setup.entries,
                                   .key = setup.key,
                                   .deal = setup.deal};
        match.journal_ =
            std::make_unique<LineFile>(new_journal_path(*setup.journal_folder, header.game));
        match.journal_->append(to_json(header));
        if (const Result<> kept = keep_pool(*setup.journal_folder, ruleset); !kept)
            match.pool_failure_ = kept.error();
    }
    match.record(RecordType::start, std::nullopt, std::move(opening->step));
    return match;
}

std::optional<Message> Match::why_not_answer(Seat seat, DecisionId decision) const {
    if (outcome()) return Message{"refusal.match_over"};
    if (decision != decision_) return Message{"refusal.stale"};
    if (to_act() != seat) return Message{"refusal.not_to_act"};
    return std::nullopt;
}

std::optional<Message> Match::submit(Seat seat, const Intent& intent) {
    if (auto refusal = why_not_answer(seat, intent.decision)) return refusal;
    auto step = play_->act(intent.action);
    if (!step) return step.error();
    record(RecordType::action, seat, std::move(*step));
    return std::nullopt;
}

std::optional<Message> Match::undo(Seat seat, DecisionId decision) {
    if (auto refusal = why_not_answer(seat, decision)) return refusal;
    if (!play_->can_undo()) return Message{"refusal.no_undo"};
    record(RecordType::undo, seat, play_->undo());
    return std::nullopt;
}

bool Match::concede(Seat seat) {
    if (outcome() || !conceded_.insert(seat).second) return false;
    record(RecordType::concession, seat, play_->concede(seat));
    return true;
}

void Match::note(Seat seat, SeatChange change) {
    write({.type = RecordType::seat_change, .seat = seat, .decision = decision_, .change = change});
    notes_.push_back({seat, change});
}

void Match::resume(const std::optional<Path>& journal) {
    if (journal) journal_ = std::make_unique<LineFile>(*journal);
    if (outcome()) return;
    write({.type = RecordType::resumption, .decision = decision_});
    if (journal_) journal_->sync();
    leaps_.emplace_back(decision_, static_cast<DecisionId>(index_of(decision_) + resumption_leap));
    decision_ = leaps_.back().second;
}

void Match::write(const Record& record) {
    if (journal_) journal_->append(to_json(record));
}

void Match::record(RecordType type, std::optional<Seat> seat, Step step) {
    if (journal_) {
        if (!step.introduced.empty()) {
            write({.type = RecordType::definitions, .definitions = std::move(step.introduced)});
        }
        write({.type = type,
               .seat = seat,
               .decision = decision_,
               .action = std::move(step.action),
               .events = step.events});
        const bool turn_began = std::exchange(turn_recorded_, play_->turn()) != play_->turn();
        if (turn_began) {
            Record views{.type = RecordType::views};
            for (std::size_t i = 0; i < step.events.seats.size(); ++i) {
                views.views.push_back(play_->view(Viewer::at(seat_at(i))));
            }
            views.views.push_back(play_->view(Viewer::all_seeing()));
            write(views);
        }
        if (turn_began || outcome()) journal_->sync();
    }
    if (type != RecordType::start) decision_ = static_cast<DecisionId>(index_of(decision_) + 1);
    if (type == RecordType::undo) {
        history_.pop_back();
    } else {
        history_.push_back({decision_, std::move(step.events), std::exchange(notes_, {})});
    }
}

Update Match::standing(Viewer viewer) const {
    Update update{.decision = decision_,
                  .to_act = to_act(),
                  .view = play_->view(viewer),
                  .outcome = outcome()};
    if (update.to_act && update.to_act == viewer.seat) {
        update.actions = play_->legal();
        update.can_undo = play_->can_undo();
    }
    return update;
}

Update Match::update_for(Viewer viewer) const {
    Update update = standing(viewer);
    // Of the steps, only an undo raises the decision without adding to the history.
    update.undone = history_.back().decision != decision_;
    if (update.undone) return update;
    update.events = history_.back().events.to(viewer);
    update.notes = history_.back().notes;
    return update;
}

Update Match::catch_up(Viewer viewer, DecisionId seen) const {
    Update update = standing(viewer);
    update.catching_up = true;
    for (const Told& step : history_) {
        if (step.decision <= seen) continue;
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

std::optional<Path> Match::journal_path() const {
    return journal_ ? std::optional(journal_->path()) : std::nullopt;
}

std::optional<Error> Match::unsaved() const {
    return journal_ && journal_->failure() ? journal_->failure() : pool_failure_;
}

}  // namespace cardhall
