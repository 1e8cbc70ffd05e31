#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "engine/match/match.hpp"
#include "engine/match/sandbox.hpp"
#include "engine/match/thinkers.hpp"
#include "engine/match/turn_timer.hpp"

namespace cardhall {

/// What whoever runs a table decides once, whatever the game.
struct TableOptions {
    std::optional<std::uint64_t> seed;  ///< makes the deals and the bots repeat
    std::optional<Path> journal_folder;
    TableId id{};
    Allowance allowance{.deadline = live_deadline};
    /// Copies of these options share them, and whoever keeps a copy keeps the threads.
    std::shared_ptr<Thinkers> thinkers = std::make_shared<Thinkers>();
    JournalTerms journal_terms;
    /// For where people can time the bots: see `EvenPass`.
    bool evens_passes = false;
};

struct TableTimes {
    Millis turn{90'000};
    Millis response{15'000};
    /// From losing a seat's connection until each `Remedy`.
    Millis call_bot{15'000};
    Millis claim_win{180'000};
    /// For each of the two answers to a deal.
    Millis deal{5'000};
    /// For everyone to agree to an undo.
    Millis undo{20'000};
};

/// How a table treats its people.
struct Conduct {
    /// Its one person may undo anything, and their matches can be continued from the menu.
    bool is_practice = false;
    bool proves_deals = false;  ///< unless there is a seed
    bool has_timer = false;
    bool settles_absences = false;
    /// No match starts, and no time passes for a timer or an absence.
    bool is_paused = false;
    TableTimes times;
};

/// How much a returning client has had already.
struct Progress {
    MatchId match;          ///< the default for none
    DecisionId decision{};  ///< of its last update

    bool operator==(const Progress&) const = default;
    static void fields(auto&& field) {
        field("match", &Progress::match);
        field("decision", &Progress::decision);
    }
};

/// A seat, as it is kept across a restart.
struct SavedSeat {
    Player player;
    RawJson entry;
    bool was_dealt = false;  ///< the table's last match is this person's to see
    bool is_lent = false;    ///< by their own wish, so coming back does not end it

    bool operator==(const SavedSeat&) const = default;
    static void fields(auto&& field) {
        field("player", &SavedSeat::player);
        field("entry", &SavedSeat::entry);
        field("was_dealt", &SavedSeat::was_dealt);
        field("is_lent", &SavedSeat::is_lent);
    }
};

struct SavedTable {
    std::vector<SavedSeat> seats;
    std::uint32_t matches = 0;
    HouseRules played;     ///< those of the last match
    std::string journal;   ///< the name of its file; empty if there is none
    bool is_held = false;  ///< see `Table::restore`

    bool operator==(const SavedTable&) const = default;
    static void fields(auto&& field) {
        field("seats", &SavedTable::seats);
        field("matches", &SavedTable::matches);
        field("played", &SavedTable::played);
        field("journal", &SavedTable::journal);
        field("is_held", &SavedTable::is_held);
    }
};

/// An absence that the host's own stop may have caused is never settled unasked.
enum class Absence : std::uint8_t { unexplained, excused };

/// Seats, the people and bots in them, and their matches one after another. Every authority runs
/// these, and only carries requests in and notices out. It is used from one thread, which never
/// waits for a bot, and it reads no clock. A call that returns a reason has changed nothing.
class Table {
public:
    Table(std::shared_ptr<const Ruleset> ruleset, std::size_t seats, const TableOptions& options);

    // Seats, in table_seats.cpp.

    /// In that seat, or the first that is vacant. A bot is ready at once.
    [[nodiscard]] tl::expected<Seat, Message> sit(Entrant entrant, std::optional<Seat> wanted = {});
    /// The match starts when every seat is ready. A null entry keeps the last one. One that is not
    /// legal is kept too, and leaves the seat unready, so that nobody plays a deck they did not
    /// mean.
    [[nodiscard]] std::optional<Message> set_ready(Seat seat, bool is_ready, RawJson entry = {});
    /// For good. In a running match of two it concedes; with more, a bot finishes.
    void leave(Seat seat);
    /// For the next match; one that is running keeps its own. Nobody is ready afterwards.
    void set_rules(std::shared_ptr<const Ruleset> ruleset, CardChoice cards);
    /// Between matches. Bots in the seats that go are sent away; a person there prevents it.
    [[nodiscard]] std::optional<Message> set_seats(std::size_t seats);
    void set_conduct(const Conduct& conduct);

    // Absences, and who moves for them, in table_absences.cpp.

    /// The seat's connection is lost. It keeps its place, and gets no notices until it returns.
    void lose(Seat seat, Absence absence = Absence::unexplained);
    void come_back(Seat seat, Progress progress);
    [[nodiscard]] std::optional<Message> lend(Seat seat, bool is_lent);
    [[nodiscard]] std::optional<Message> apply(Remedy remedy, Seat lost);
    /// Lets time pass for the deal, the timer and those who are lost, and hears the bots.
    void tick(Millis elapsed);
    /// Plays the move of a bot that has finished thinking.
    void hear_bots();
    [[nodiscard]] bool waits_for_bot() const { return pondering_.has_value(); }

    // Matches, in table.cpp.

    /// Starts a match at a full table, ready or not.
    void deal();
    void take_share(Seat seat, const Share& share);
    /// Returns whether the intent was taken. The seat is told either way.
    bool submit(Seat seat, const Intent& intent);
    void concede(Seat seat);

    // Undo, in table_undo.cpp.
    void undo(Seat seat, DecisionId decision);
    void answer_undo(Seat seat, bool agrees);

    // Practice, in table_practice.cpp. The seat is the one whose cards its person is looking at.
    /// Goes on with a match that was begun elsewhere, with its players in their seats.
    void take_up(Match match);
    void set_liberties(Seat seat, Liberties liberties);
    [[nodiscard]] Liberties liberties() const { return liberties_; }
    /// Moves the person to another seat, whose bot is resting.
    void turn_to(Seat seat);
    [[nodiscard]] std::optional<Message> edit(const Edit& edit);
    void mark_sandbox();
    void return_to(std::size_t step);
    /// Null before the first.
    [[nodiscard]] const Match* match() const { return match_ ? &*match_ : nullptr; }

    /// It names no journal for a finished match whose journal is not to be released: one that
    /// could not be written whole, or that ended while it was held.
    [[nodiscard]] SavedTable save() const;
    /// Everyone is lost, and excused. `played` is the ruleset of `saved.played`, if there was a
    /// match. A sealed match of several people is held until two of them are back, or its host
    /// could resume a copy, and play it out alone to see the cards.
    [[nodiscard]] Result<> restore(const SavedTable& saved, std::shared_ptr<const Ruleset> played);

    /// After a result, where it cannot be taken back.
    [[nodiscard]] std::unique_ptr<LineFile> finish_journal() { return match_->finish_journal(); }

    /// Whether there is anything to take, since this was last asked.
    [[nodiscard]] bool take_has_news() { return std::exchange(has_news_, false); }
    /// Whether the roster has changed, or a match has begun or ended, likewise.
    [[nodiscard]] bool take_has_changed() { return std::exchange(has_changed_, false); }
    /// The notices that wait for a seat, oldest first.
    [[nodiscard]] std::vector<Notice> take_notices(Seat seat);
    [[nodiscard]] std::optional<Dealing> take_dealing(Seat seat);
    /// Spectators' notices are made only while there are any.
    void set_watched(bool is_watched) { is_watched_ = is_watched; }
    [[nodiscard]] std::vector<Notice> take_public_notices() {
        return std::exchange(public_notices_, {});
    }
    /// All that a viewer needs on coming to the table, or back to it.
    [[nodiscard]] std::vector<Notice> catch_up(Viewer viewer, Progress progress) const;

    [[nodiscard]] Roster roster() const;
    [[nodiscard]] bool has_vacancy() const;
    /// From the deal until the result.
    [[nodiscard]] bool in_play() const { return deal_ || is_running(); }
    /// The last match that has started; number 0 if none has.
    [[nodiscard]] MatchId match_id() const { return {options_.id, matches_}; }
    [[nodiscard]] std::optional<Outcome> outcome() const {
        return match_ ? match_->outcome() : std::nullopt;
    }

private:
    struct Chair : SavedSeat {
        Absence absence = Absence::unexplained;
        Millis lost_for{};  ///< while someone was waiting
        std::vector<Notice> notices;
        std::optional<Dealing> dealing;
        bool has_asked_to_undo = false;  ///< since their last move of their own

        [[nodiscard]] bool is_listening() const {
            return player.presence == Presence::here && !player.bot;
        }
    };
    struct Deal {
        DealProof proof;
        std::optional<Seal> commitment;
        Millis waited{};
        std::shared_ptr<const Ruleset> ruleset;
        HouseRules rules;
    };

    struct Vote {
        UndoVote told;
        std::size_t keeps = 0;  ///< how many of the match's steps would stand
        Millis waited{};
    };

    struct Pondering {
        DecisionId decision{};
        bool is_out_of_time = false;
        std::vector<RawJson> actions;
        Thinking thinking;
        std::optional<std::size_t> pass;
        Millis pass_wait{};  ///< until `pass` may be played
    };

    [[nodiscard]] std::optional<Message> ask_to_undo(Seat seat, DecisionId decision);
    /// After each step, which may have ended the question or changed what it means.
    void follow_vote();
    void end_vote(const std::optional<std::string>& remark, Seat about);
    void rewind(std::size_t steps);
    /// Has every viewer start afresh from the match as it stands.
    void show_afresh();
    [[nodiscard]] Viewer viewer_at(Seat seat) const { return {seat, liberties_.sees_all}; }
    [[nodiscard]] bool is_listening(Seat seat) const {
        return turned_to_ ? seat == turned_to_ : chair(seat).is_listening();
    }
    void deal_if_ready();
    [[nodiscard]] bool is_deal_answered() const;
    void go_on_with_deal();
    void start_match();
    void announce_step();
    void go_on();
    void start_timer();

    void set_stand_in(Seat seat, bool has_one);
    /// Lets a held match go on if it may, and otherwise tells that seat why not.
    void review_hold(Seat returned);
    void tell_open_decision(Seat seat);
    void count_absences(Millis elapsed);
    /// Starts the thought that is wanted now, if any is, and stops any other.
    void ask_bot();
    [[nodiscard]] bool is_moved_for(Seat seat) const;
    [[nodiscard]] bool is_anyone_here() const;
    [[nodiscard]] Countdown countdown() const;

    void tell(Seat seat, Notice notice);
    /// Spectators too, so only what is public.
    void tell_everyone(const Notice& notice);
    void tell_roster();
    void tell_countdown();
    [[nodiscard]] Started started_for(Viewer viewer) const;
    [[nodiscard]] Update addressed(Update update, Viewer viewer) const;

    [[nodiscard]] bool is_running() const { return match_ && !match_->outcome(); }
    [[nodiscard]] Chair& chair(Seat seat) { return chairs_.at(index_of(seat)); }
    [[nodiscard]] const Chair& chair(Seat seat) const { return chairs_.at(index_of(seat)); }
    [[nodiscard]] std::vector<RawJson> entries() const;

    std::shared_ptr<const Ruleset> ruleset_;  ///< of the next match
    CardChoice cards_;
    TableOptions options_;
    Conduct conduct_;
    RandomStream bot_random_;
    RandomStream starter_random_;
    std::vector<Chair> chairs_;

    std::optional<Deal> deal_;
    std::optional<Match> match_;
    std::shared_ptr<const Ruleset> played_;  ///< of `match_`
    HouseRules played_rules_;
    std::uint32_t matches_ = 0;
    DecisionId last_decision_{};  ///< of a match that was cleared away
    TurnTimer timer_;
    std::optional<Vote> vote_;
    Liberties liberties_;
    std::optional<Seat> turned_to_;  ///< while one person plays every seat
    bool told_unsaved_ = false;
    bool is_held_ = false;  ///< see `restore`
    std::optional<Pondering> pondering_;

    std::vector<Notice> public_notices_;
    bool is_watched_ = false;
    bool has_news_ = false;
    bool has_changed_ = false;
};

/// `wanted`, cleaned, and with a number after it if `is_taken`: two people called Ana could not be
/// told apart in the log, so the second is "Ana 2".
[[nodiscard]] std::string distinct_name(std::string_view wanted,
                                        const std::function<bool(const std::string&)>& is_taken);

}  // namespace cardhall
