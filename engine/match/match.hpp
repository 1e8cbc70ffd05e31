#pragma once

#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "engine/match/journal.hpp"

namespace cardhall {

struct MatchSetup {
    std::vector<Player> players;
    std::vector<RawJson> entries;
    RandomKey key;
    std::optional<DealProof> deal;
    std::vector<Seal> packs;
    DecisionId first_decision{1};
    std::optional<Path> journal_folder;  ///< without one, nothing is written
};

/// One game from deal to result. It validates each intent, applies it and writes it to the journal
/// before anyone is told. It knows no game, no connection and no clock.
class Match {
public:
    [[nodiscard]] static tl::expected<Match, Message> start(const Ruleset& ruleset,
                                                            const MatchSetup& setup);

    /// The reason, if the intent is refused; then nothing has changed.
    [[nodiscard]] std::optional<Message> submit(Seat seat, const Intent& intent);
    /// Takes back the seat's last move, or gives the reason why not.
    [[nodiscard]] std::optional<Message> undo(Seat seat, DecisionId decision);
    /// Returns false if the match was over, or that seat had conceded, already.
    bool concede(Seat seat);
    /// It is told with the next step.
    void note(Seat seat, SeatChange change);
    /// Goes on after a `rerun`, writing to that journal. The decision's number leaps, because a
    /// power cut may have lost steps that clients were told of.
    void resume(const std::optional<Path>& journal);

    /// The last step, as `viewer` is told it.
    [[nodiscard]] Update update_for(Viewer viewer) const;
    /// For a viewer whose last update was that of decision `seen`.
    [[nodiscard]] Update catch_up(Viewer viewer, DecisionId seen) const;

    /// How things stand, with no events.
    [[nodiscard]] Update standing(Viewer viewer) const;
    /// False for a decision that was never asked, or that followed a step which has been lost.
    [[nodiscard]] bool has_asked(DecisionId decision) const;
    [[nodiscard]] const Telling& last_events() const { return history_.back().events; }

    [[nodiscard]] DecisionId decision() const { return decision_; }
    [[nodiscard]] std::optional<Seat> to_act() const { return play_->to_act(); }
    [[nodiscard]] std::optional<Outcome> outcome() const { return play_->outcome(); }
    [[nodiscard]] int turn() const { return play_->turn(); }
    [[nodiscard]] bool awaits_response() const { return play_->awaits_response(); }
    [[nodiscard]] bool has_conceded(Seat seat) const { return conceded_.contains(seat); }
    [[nodiscard]] std::optional<Path> journal_path() const;
    /// Why the match is not being saved, if it is not.
    [[nodiscard]] std::optional<Error> unsaved() const;

private:
    /// A step that has not been taken back.
    struct Told {
        DecisionId decision{};  ///< the one that followed it
        Telling events;
        std::vector<SeatNote> notes;
    };

    Match(std::unique_ptr<Play> play, DecisionId decision);

    [[nodiscard]] std::optional<Message> why_not_answer(Seat seat, DecisionId decision) const;
    void record(RecordType type, std::optional<Seat> seat, Step step);
    void write(const Record& record);

    std::unique_ptr<Play> play_;
    DecisionId decision_;
    std::vector<Told> history_;
    std::vector<SeatNote> notes_;  ///< since the last step
    /// The decisions that each resumption leapt from and to.
    std::vector<std::pair<DecisionId, DecisionId>> leaps_;
    std::set<Seat> conceded_;
    std::unique_ptr<LineFile> journal_;
    std::optional<Error> pool_failure_;
    std::optional<int> turn_recorded_;
};

}  // namespace cardhall
