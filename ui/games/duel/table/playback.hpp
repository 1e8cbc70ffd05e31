#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "engine/games/duel/view/view.hpp"
#include "engine/match/notice.hpp"
#include "ui/platform/clock.hpp"

namespace cardhall::ui {

/// An update, read into Duel's types.
struct DuelUpdate {
    DecisionId decision{};
    bool catching_up = false;
    std::vector<duel::Event> events;
    duel::View view;
    std::vector<duel::Action> actions;
    std::vector<SeatNote> notes;
    /// At a table with a fuse: how long the seat to act is waited for before it passes by itself.
    std::optional<Time> fuse;
    bool is_lethal = false;  ///< there too: passing plainly loses, so no fuse burns
    /// The newest link will stay in sight for a fuse, and needs no pause to be read.
    bool lingers = false;

    [[nodiscard]] static Result<DuelUpdate> read(const duel::Pool& pool, const Update& update);
};

[[nodiscard]] bool is_mark_on_card(const duel::Event& event);
/// The card that another card's projectile must reach before `event` shows, if there is one.
[[nodiscard]] duel::Handle target_of_shot(const duel::Event& event);

/// The table's model. It takes the authority's events one beat at a time, and the view that came
/// with them only once they are all shown.
class Playback {
public:
    /// No backlog takes longer than this; a longer one is hurried.
    static constexpr Time longest_wait{1900};
    /// How long the other player's card is held up to be read.
    static constexpr Time reading_time{950};

    enum class Cue : std::uint8_t {
        coming,  ///< in one tween's time, and it has a `target_of_shot`
        now,     ///< the board is about to take it
        missed,  ///< by a client that is catching up
    };
    using Listener = std::function<void(const duel::Event& event, Cue cue)>;
    using NoteListener = std::function<void(const SeatNote& note, Cue cue)>;

    /// How many times as fast as normal the player likes it.
    void set_pace(double pace) { pace_ = pace; }
    void push(DuelUpdate update, Time now);
    /// Returns whether anything happened.
    bool advance(Time now, const Listener& listener, const NoteListener& note_listener);

    [[nodiscard]] const duel::Board& board() const { return board_; }
    /// The last update that has been shown in full.
    [[nodiscard]] const DuelUpdate& settled() const { return settled_; }
    /// The last that has come, which may not have been shown yet.
    [[nodiscard]] const DuelUpdate& newest() const {
        return queue_.empty() ? settled_ : queue_.back().update;
    }
    [[nodiscard]] Time settled_at() const { return settled_at_; }
    [[nodiscard]] bool idle() const { return queue_.empty(); }
    [[nodiscard]] double speed() const { return std::max(pace_, hurry_); }
    /// How often the events have led to another board than the view's. Anything but 0 is a fault.
    [[nodiscard]] int mismatches() const { return mismatches_; }

private:
    struct Beat {
        Time lead{0};  ///< for projectiles to fly, before the event and those that go with it
        Time pause{0};
    };
    struct Queued {
        DuelUpdate update;
        std::vector<Beat> beats;  ///< one for each event
    };

    [[nodiscard]] static std::vector<Beat> beats_for(const DuelUpdate& update);
    void wait(Time time, Time now);
    void settle(Time now);

    std::deque<Queued> queue_;
    std::size_t next_event_ = 0;
    std::size_t next_note_ = 0;
    std::chrono::duration<double, std::milli> due_{0};
    double pace_ = 1;
    double hurry_ = 0;  ///< the speed that the backlog needs
    duel::Board board_;
    DuelUpdate settled_;
    Time settled_at_{0};
    int mismatches_ = 0;
};

}  // namespace cardhall::ui
