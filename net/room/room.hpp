#pragma once

#include <deque>
#include <map>
#include <set>

#include "net/messages.hpp"
#include "net/options.hpp"
#include "net/rate_limit.hpp"
#include "net/room/journal_vault.hpp"
#include "net/room/room_record.hpp"

namespace cardhall::net {

struct Mail {
    std::vector<PersonId> to;
    Signal signal;  ///< after a `Goodbye`, they are no longer in the room
};

/// People, their tables and their tournament. A person is a token; the room knows no connection
/// and reads no clock. Each call leaves what people are to be told in `take_mail`.
class Room {
public:
    /// `shelf` must outlive this. The keys seal its journals.
    Room(Shelf& shelf, TableOptions options, const RoomTimes& times, std::size_t capacity,
         const RoomKeys& keys);

    /// Goes on from a record. Everyone is lost, and excused. It returns the faults of the matches
    /// that cannot be resumed, whose tables are closed.
    std::vector<Error> restore(const RoomRecord& record);
    /// The host's token is new for each run, and gives them back their old place if they had one.
    void admit_host(const std::string& name, const SeatToken& token);
    /// Settings, as the host would change them. If a tournament is running, the cards wait for its
    /// end.
    [[nodiscard]] std::optional<Message> furnish(const request::ChangeRoom& wish,
                                                 bool has_password);

    /// A known token returns to its place; any other is a newcomer.
    [[nodiscard]] tl::expected<PersonId, Message> admit(const Join& join);
    void lose(PersonId id);
    /// The host's program has stood still, so nobody's absence is their own doing.
    void excuse_everyone();
    void tick(Millis elapsed);

    /// Returns whether it was an intent that a match took.
    bool ask(PersonId id, const Request& request);
    void take_share(PersonId id, const Share& share);

    /// What reads and compresses a journal, on any thread; null unless it is released to that
    /// person.
    [[nodiscard]] std::function<Result<std::string>()> journal_for(PersonId id,
                                                                   MatchId match) const;
    void take_receipt(PersonId id, MatchId match);
    /// Starts writing out the journals that are no longer secret. The room's record comes first, so
    /// that a crash cannot take back the reason.
    void unseal_journals();
    /// It is closing for good, so its other journals can never be opened.
    void drop_sealed_journals() {
        if (vault_) vault_->clear();
    }
    /// Whether the next match, or one at a table, is played with that pack.
    [[nodiscard]] bool shares_pack(const Seal& hash) const;
    /// The pack that this person offered and the host accepted.
    [[nodiscard]] std::optional<PackInfo> awaited_pack(PersonId from) const;
    void take_pack(const Seal& hash, const Result<PackInfo>& stored);
    void tell_host(const Message& remark);
    /// Why tables had to be closed, since this was last asked.
    [[nodiscard]] std::vector<Error> take_faults() { return std::exchange(faults_, {}); }
    [[nodiscard]] bool has_cards_waiting() const { return next_cards_.has_value(); }

    /// Those who are connected and at the same table, or like this person at none.
    [[nodiscard]] std::vector<PersonId> company_of(PersonId id) const;
    [[nodiscard]] std::vector<Mail> take_mail() { return std::exchange(mail_, {}); }
    /// Whether `record` may have changed since this was last asked.
    [[nodiscard]] bool take_has_changed() { return std::exchange(is_unrecorded_, false); }
    [[nodiscard]] RoomRecord record() const;
    [[nodiscard]] const RoomView& view() const { return *view_; }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] bool waits_for_bot() const;

private:
    using Refusal = std::optional<Message>;

    struct Member : PersonRecord {
        bool is_connected = false;
        Absence absence = Absence::unexplained;
        Millis lost_at{};
        Millis rested_at{};
        RateLimit talk{2, 10};
        /// What they have had of their table, while they are due the rest.
        std::optional<Progress> catching_up;
        /// The room as they were last told it; null if they are due a welcome.
        std::shared_ptr<const RoomView> known;
        std::set<MatchId> journals_announced;
        std::vector<Message> remarks;  ///< kept for their return
    };
    struct Sitting : TableRecord {
        Table table;
    };

    // People, and telling them, in room.cpp.
    [[nodiscard]] Member& add_member(const std::string& name);
    [[nodiscard]] bool make_room();
    void remove(Member& member, const std::optional<Message>& reason);
    [[nodiscard]] bool is_committed(const Member& member) const;
    void remark(Member& member, const Message& text);
    void post(PersonId to, Signal signal) { mail_.push_back({{to}, std::move(signal)}); }
    void post(const std::vector<PersonId>& to, Notice notice);
    void flush();
    void publish_view();
    void tell_news(Member& member);
    void tell_bystanders();
    void welcome(Member& member);
    void deliver(Sitting& sitting);
    [[nodiscard]] Refusal grant(Member& member, const request::Say& say);
    [[nodiscard]] Refusal grant(Member& member, const request::Leave& leave);
    [[nodiscard]] Refusal grant(Member& member, const request::Remove& removal);

    // Journals, in room_release.cpp.
    void owe_journal(const Sitting& sitting);
    /// At the match's result.
    void conclude_journal(Sitting& sitting);
    void discard_journal(const Sitting& sitting) const;
    void release_withheld_journals();
    void announce_journals(Member& member);

    // Tables, in room_tables.cpp.
    [[nodiscard]] tl::expected<std::shared_ptr<const Ruleset>, Message> ruleset_for(
        const std::string& game, const RawJson& options);
    [[nodiscard]] Sitting& open_table(TableRecord record,
                                      const std::shared_ptr<const Ruleset>& ruleset);
    void close_table(TableId id, const std::optional<Message>& reason);
    /// A fault in one table's match closes that table, and no other.
    void contain(TableId id, const std::function<void()>& work);
    void set_conduct(Sitting& sitting);
    void take_seat(Member& member, Sitting& sitting, std::optional<Seat> seat,
                   const RawJson& entry = {});
    /// Leaves the table open, even if nobody is left at it.
    void get_up(Member& member);
    void stand(Member& member);
    void settle(Sitting& sitting);
    [[nodiscard]] std::vector<Member*> people_at(TableId id);
    [[nodiscard]] bool is_playing(const Member& member) const;
    [[nodiscard]] Refusal why_not_arrange(const Member& member) const;
    [[nodiscard]] Refusal at_seat(Member& member, const std::function<Refusal(Table&, Seat)>& act);
    [[nodiscard]] Refusal grant(Member& member, const request::AnswerUndo& answer);
    [[nodiscard]] Refusal grant(Member& member, const request::Concede& concede);
    [[nodiscard]] Refusal grant(Member& member, const request::Ready& ready);
    [[nodiscard]] Refusal grant(Member& member, const request::Away& away);
    [[nodiscard]] Refusal grant(Member& member, const request::CallBot& call);
    [[nodiscard]] Refusal grant(Member& member, const request::ClaimWin& claim);
    [[nodiscard]] Refusal grant(Member& member, const request::OpenTable& open);
    [[nodiscard]] Refusal grant(Member& member, const request::ChangeTable& change);
    [[nodiscard]] Refusal grant(Member& member, const request::Sit& sit);
    [[nodiscard]] Refusal grant(Member& member, const request::Watch& watch);
    [[nodiscard]] Refusal grant(Member& member, const request::Stand& wish);
    [[nodiscard]] Refusal grant(Member& member, const request::SeatBot& bot);
    [[nodiscard]] Refusal grant(Member& member, const request::QuickSeat& quick);

    // Settings and packs, in room_cards.cpp.
    [[nodiscard]] Refusal change_settings(const request::ChangeRoom& wish);
    [[nodiscard]] Refusal add_pack(const PackInfo& pack);
    [[nodiscard]] Refusal grant(Member& member, const request::ChangeRoom& change);
    [[nodiscard]] Refusal grant(Member& member, const request::OfferPack& offer);
    [[nodiscard]] Refusal grant(Member& member, const request::AnswerOffer& answer);

    // The tournament, in room_tournament.cpp.
    [[nodiscard]] bool is_tournament_running() const;
    [[nodiscard]] bool is_contestant(const Member& member) const;
    /// Whether that table's pairing is still open, and still of those who sit there.
    [[nodiscard]] bool is_current(const Sitting& sitting) const;
    void seat_pairing(PairingId id);
    void count_game(Sitting& sitting, const Outcome& outcome);
    void follow_tournament();
    void withdraw(Member& member);
    void end_tournament();
    [[nodiscard]] Refusal start_tournament();
    [[nodiscard]] Refusal why_not_direct(const Member& member) const;
    [[nodiscard]] Refusal grant(Member& member, const request::OpenTournament& open);
    [[nodiscard]] Refusal grant(Member& member, const request::Enrol& enrol);
    [[nodiscard]] Refusal grant(Member& member, const request::Withdraw& wish);
    [[nodiscard]] Refusal grant(Member& member, const request::DirectTournament& direct);
    [[nodiscard]] Refusal grant(Member& member, const request::CorrectResult& correction);

    Shelf& shelf_;
    TableOptions options_;
    RoomTimes times_;
    std::size_t capacity_;
    Millis now_{};

    std::shared_ptr<JournalVault> vault_;  ///< null if no journals are written
    bool has_fewer_secrets_ = true;
    std::vector<Error> faults_;

    RoomHead head_;
    std::optional<CardChoice> next_cards_;  ///< for when the tournament is over
    std::map<PersonId, Member> members_;
    std::map<TableId, Sitting> tables_;
    std::optional<Tournament> tournament_;
    std::set<Seal> removed_;  ///< tokens, so that a guest who was away then does not drift back in
    std::deque<ChatLine> chat_;

    std::shared_ptr<const RoomView> view_ = std::make_shared<const RoomView>();
    /// Those whom a change does not concern hear of it in turn. In a hosted room, that is at once.
    RateLimit bystanders_{200, hosted_capacity};
    PersonId last_bystander_{};
    bool are_all_told_ = true;
    std::vector<Mail> mail_;
    bool has_changed_ = true;
    bool is_unrecorded_ = false;
};

}  // namespace cardhall::net
