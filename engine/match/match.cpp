#include "engine/match/match.hpp"

namespace cardhall {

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
                                   .players = setup.players,
                                   .entries = setup.entries,
                                   .key = setup.key};
        match.journal_ =
            std::make_unique<JournalWriter>(*setup.journal_folder, header, ruleset.pool());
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

void Match::record(RecordType type, std::optional<Seat> seat, Step step) {
    if (journal_) {
        if (!step.introduced.empty()) {
            journal_->append(
                {.type = RecordType::definitions, .definitions = std::move(step.introduced)});
        }
        journal_->append({type, seat, decision_, std::move(step.action), step.events});
        const bool turn_began = std::exchange(turn_recorded_, play_->turn()) != play_->turn();
        if (turn_began) {
            Record views{.type = RecordType::views};
            for (std::size_t i = 0; i < step.events.seats.size(); ++i) {
                views.views.push_back(play_->view(Viewer::at(seat_at(i))));
            }
            views.views.push_back(play_->view(Viewer::all_seeing()));
            journal_->append(views);
        }
        if (turn_began || outcome()) journal_->sync();
    }
    if (type != RecordType::start) decision_ = static_cast<DecisionId>(index_of(decision_) + 1);
    if (type == RecordType::undo) {
        history_.pop_back();
    } else {
        history_.push_back({decision_, std::move(step.events)});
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
    // Only an undo raises the decision without adding to the history.
    update.undone = history_.back().decision != decision_;
    if (!update.undone) update.events = history_.back().events.to(viewer);
    return update;
}

Update Match::catch_up(Viewer viewer, DecisionId seen) const {
    Update update = standing(viewer);
    update.catching_up = true;
    for (const Told& step : history_) {
        if (step.decision <= seen) continue;
        const std::vector<RawJson>& events = step.events.to(viewer);
        update.events.insert(update.events.end(), events.begin(), events.end());
    }
    return update;
}

std::optional<Error> Match::unsaved() const {
    return journal_ ? journal_->failure() : std::nullopt;
}

}  // namespace cardhall
