#pragma once

#include "engine/match/game_source.hpp"
#include "engine/match/journal_writer.hpp"
#include "engine/match/recording.hpp"

namespace cardhall {

/// The record that a guest or a spectator keeps of a room's matches, made from its own notices
/// alone. Each match gets a journal. Its steps name no seat and no action.
class Transcript {
public:
    /// `games` must outlive this. Without a folder nothing is written.
    Transcript(GameSource& games, std::optional<Path> journal_folder);

    /// `now` is by any clock that does not go back.
    void hear(const Notice& notice, Millis now);

    /// Of the last match that was `Started`, with a view for every step. It is null until that
    /// match's first update, and then stays where it is until another match is `Started`.
    [[nodiscard]] const Recording* recording() const { return recording_.get(); }
    /// That match's; null if its game or its cards are not here, and then nothing is recorded.
    [[nodiscard]] const SharedRuleset& ruleset() const { return ruleset_; }
    /// Where that match is saved, if it is.
    [[nodiscard]] std::optional<Path> journal() const {
        return journal_ ? std::optional(journal_->path()) : std::nullopt;
    }
    /// Why that match is not being saved, if it is not.
    [[nodiscard]] std::optional<Error> unsaved() const;

private:
    void take(const Started& started);
    void take(const Update& update, Millis now);
    void begin_recording();
    /// Takes back the steps that a catch-up from the start does not begin with. Returns how many of
    /// its events the rest hold.
    std::size_t keep_steps_of(const Update& update);
    /// The same for one that lacks the start, where only the view can tell.
    void keep_steps_up_to(const RawJson& view);
    void add_step(const Update& update, std::size_t first_event, Millis now);
    [[nodiscard]] const RawJson& view_after(std::size_t step) const;
    void write(const Record& record);
    /// Writes it, and keeps it in the recording.
    void keep(Record record);

    GameSource& games_;
    std::optional<Path> folder_;
    Roster roster_;

    Started started_;
    SharedRuleset ruleset_;
    bool is_shown_afresh_ = false;  ///< the next update goes back to the start
    Millis began_{};
    std::size_t bytes_ = 0;  ///< of the events and views that were kept
    std::unique_ptr<Recording> recording_;
    std::set<std::string> introduced_;
    std::unique_ptr<JournalWriter> journal_;
    std::optional<Error> failure_;
};

}  // namespace cardhall
