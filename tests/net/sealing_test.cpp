// What a host can and cannot read on their own disk, and what an honest host's guests are told.

#include "engine/match/replay.hpp"
#include "tests/lan/lan_test.hpp"
#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

using testing::IsEmpty;

class LanSealing : public LanTest {
protected:
    LanSealing() { options.table.seed.reset(); }

    void play_a_while() {
        Attendee& owner = host();
        Attendee& guest = join("Bo");
        start_match({&owner, &guest}, {"duel"});
        ASSERT_TRUE(
            play_until([&] { return owner.update.decision > DecisionId{8} && owner.is_asked(); }));
    }
    [[nodiscard]] Path data_of(const std::string& name) { return machine(name).data.path(); }
    /// The files on that machine that give away a card or a match's key.
    [[nodiscard]] std::vector<Path> readable_on(const std::string& name) {
        std::vector<Path> files;
        for (const char* kind : {"jsonl", "sealed"}) {
            for (const Path& file : files_in(data_of(name), kind)) {
                if (read_file(file, max_journal_bytes)->find("core/") != std::string::npos)
                    files.push_back(file);
            }
        }
        return files;
    }
    Attendee& resume(const std::string& name) {
        return host({.name = name, .resume = lobby(name).saved_rooms().at(0).id});
    }
    /// The host's data folder, copied while the match runs, and resumed where no guest is.
    Attendee& resume_a_copy() {
        // MinGW copies a folder only to a name that is free.
        std::filesystem::remove(data_of("Copy"));
        std::filesystem::copy(data_of("Host"), data_of("Copy"),
                              std::filesystem::copy_options::recursive);
        return resume("Copy");
    }
};

TEST_F(LanSealing, NothingOnTheHostsDiskShowsACardUntilTheResult) {
    play_a_while();
    EXPECT_THAT(readable_on("Host"), IsEmpty());
    const Path sealed = files_in(data_of("Host"), "sealed").at(0);
    EXPECT_THAT(in_english(read_journal(sealed).error()), testing::HasSubstr("sealed until"));

    people[1].authority->concede();
    ASSERT_TRUE(wait_until([&] { return !std::filesystem::exists(sealed); }));
    const Journal journal = read_journal(readable_on("Host").at(0)).value();
    EXPECT_TRUE(verify(journal, *machine("Host").ruleset({"duel"}).value()));
}

TEST_F(LanSealing, AResumedCopyCanBeNeitherPlayedOnNorConcededToOpenIt) {
    options.times.table.call_bot = Millis(1);
    play_a_while();
    const RawJson move = people[0].update.actions.at(0);
    Attendee& copy = resume_a_copy();
    ASSERT_TRUE(copy.await(
        [&] { return copy.update.to_act && copy.table()->players[1].remedy == Remedy::call_bot; }));
    EXPECT_THAT(copy.update.actions, IsEmpty());
    copy.authority->submit({copy.update.decision, move});
    EXPECT_EQ(copy.refusal_of(request::CallBot{Seat{1}}), "refusal.held");
    EXPECT_EQ(only<Refused>(copy.notices).at(0).reason.key, "refusal.held");

    copy.authority->concede();
    ASSERT_TRUE(copy.await([&] { return !copy.audits.empty(); }));
    EXPECT_EQ(copy.audits[0].text.key, "audit.no_journal");
    copy.authority.reset();
    EXPECT_THAT(readable_on("Copy"), IsEmpty());
    EXPECT_THAT(files_in(data_of("Copy"), "sealed"), IsEmpty());
}

TEST_F(LanSealing, NorIsItOpenedByRemovingTheGuestOrForgettingTheRoom) {
    play_a_while();
    Attendee& copy = resume_a_copy();
    copy.ask(request::Remove{people[1].room.you});
    ASSERT_TRUE(copy.await([&] { return !copy.audits.empty(); }));
    copy.authority.reset();
    EXPECT_THAT(readable_on("Copy"), IsEmpty());

    people[0].authority.reset();
    lobby("Host").forget_room(lobby("Host").saved_rooms().at(0).id);
    EXPECT_THAT(readable_on("Host"), IsEmpty());
    EXPECT_THAT(files_in(data_of("Host"), "sealed"), IsEmpty());
}

TEST_F(LanSealing, AResumedMatchGoesOnWhenTheGuestIsBackAndIsVerifiedForTheHostToo) {
    play_a_while();
    for (Attendee& one : people) one.authority.reset();
    Attendee& owner = resume("Host");
    Attendee& guest = join("Bo");
    ASSERT_TRUE(play_to_result());
    ASSERT_TRUE(wait_until([&] { return !owner.audits.empty() && !guest.audits.empty(); }));
    EXPECT_EQ(owner.audits[0].text.key, "audit.verified");
    EXPECT_EQ(guest.audits[0].text.key, "audit.verified");
}

TEST_F(LanSealing, ATournamentsJournalsStaySealedUntilItEnds) {
    Attendee& owner = host();
    Attendee& guest = join("Bo");
    owner.ask(request::OpenTournament{{.game = "duel", .best_of = 3}});
    ASSERT_TRUE(guest.await([&] { return guest.room.view->tournament.has_value(); }));
    for (const Attendee& one : people) one.ask(request::Enrol{});
    ASSERT_TRUE(owner.await([&] {
        return owner.room.view->tournament && owner.room.view->tournament->contestants.size() == 2;
    }));
    owner.ask(request::DirectTournament{request::Order::start});
    ASSERT_TRUE(wait_until([&] { return guest.update.to_act.has_value(); }));
    guest.authority->concede();
    ASSERT_TRUE(wait_until([&] { return guest.update.outcome.has_value(); }));
    EXPECT_THAT(readable_on("Host"), IsEmpty());

    owner.ask(request::DirectTournament{request::Order::close});
    ASSERT_TRUE(wait_until([&] { return !guest.audits.empty() && !readable_on("Host").empty(); }));
    EXPECT_EQ(guest.audits[0].text.key, "audit.verified");
}

TEST_F(LanSealing, AHostWhoCannotSaveIsNotTakenForACheat) {
    machine("Host").data.write("journals/sealed", "a file, where a folder should be");
    play_a_while();
    people[1].authority->concede();
    ASSERT_TRUE(wait_until([&] { return !people[1].audits.empty(); }));
    EXPECT_EQ(people[1].audits[0].fairness, Fairness::unverified);
    EXPECT_EQ(people[1].audits[0].text.key, "audit.no_journal");
}

TEST_F(LanSealing, AGuestWhoGaveAPasswordIsRefusedByARoomWithNone) {
    const Attendee& owner = host();
    EXPECT_EQ(join("Bo", port, "oolong").ending(), "net.no_password");
    EXPECT_EQ(owner.room.view->people.size(), 1U);
}

}  // namespace
}  // namespace cardhall::test
