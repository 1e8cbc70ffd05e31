#include "engine/room/fairness_audit.hpp"

#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/match/table.hpp"
#include "tests/support/client.hpp"
#include "tests/support/pips_ruleset.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

using namespace std::chrono_literals;

/// Three players of Pips, each with a witness. The first is the one who checks.
class FairDeal : public testing::Test {
protected:
    static constexpr Seat ana{0};
    static constexpr std::array seats{ana, Seat{1}, Seat{2}};

    void deal(std::optional<std::uint64_t> seed = {}, const RawJson& anas = {"{}"}) {
        table.emplace(ruleset, 3, TableOptions{seed, folder.path()});
        table->set_policy({.proves_deals = true});
        ASSERT_TRUE(table->sit({"Ana", anas}));
        for (const char* name : {"Bo", "Cy"}) ASSERT_TRUE(table->sit({name, {"{}"}}));
        table->deal();
    }
    void answer(Seat seat) {
        if (const std::optional<Dealing> dealing = table->take_dealing(seat))
            table->take_share(seat, witnesses.at(index_of(seat)).answer(*dealing, false));
    }
    void answer_all() {
        for (const Seat seat : seats) answer(seat);
    }
    void look() {
        for (const Notice& notice : table->take_notices(ana)) {
            if (const auto* started = std::get_if<Started>(&notice)) witnesses[0].see(*started);
            if (const auto* update = std::get_if<Update>(&notice)) witnesses[0].see(*update);
        }
    }
    /// Each draws a card, and two concede. Returns the journal.
    std::string play() {
        for (int round = 0; round < 2; ++round) answer_all();
        for (std::uint32_t i = 0; i < 3; ++i)
            EXPECT_TRUE(table->submit(seat_at(i), {DecisionId{i + 1}, {R"({"verb":"draw"})"}}));
        table->concede(Seat{1});
        table->concede(Seat{2});
        look();
        return read_file(folder.path() / table->save().journal, mebibyte).value();
    }
    [[nodiscard]] std::string verdict(const std::string& journal) const {
        const AuditEvidence* testimony = witnesses[0].find(table->match_id());
        if (testimony == nullptr) return "no testimony";
        const Audit found = audit(*testimony, journal, *ruleset);
        return std::string(name_of(found.fairness)) + ' ' + found.text.key;
    }
    static std::string with_header(const std::string& journal, const auto& change) {
        JournalHeader header = parse_journal(journal).value().header;
        change(header);
        return to_json(header).text + journal.substr(journal.find('\n'));
    }

    ScratchFolder folder;
    SharedRuleset ruleset = pips_ruleset();
    std::optional<Table> table;
    std::array<FairnessAudit, 3> witnesses{FairnessAudit(), FairnessAudit(), FairnessAudit()};
};

TEST_F(FairDeal, AnHonestMatchIsVerified) {
    deal();
    EXPECT_EQ(verdict(play()), "verified audit.verified");
}

TEST_F(FairDeal, NoSecretIsShownBeforeTheHostHasCommitted) {
    deal();
    const Dealing first = table->take_dealing(ana).value();
    const Share pledged = witnesses[0].answer(first, false);
    EXPECT_FALSE(first.commitment || pledged.secret);
    table->take_share(ana, pledged);
    answer(Seat{1});
    EXPECT_FALSE(table->take_dealing(ana));
    answer(Seat{2});
    const Share shown = witnesses[0].answer(table->take_dealing(ana).value(), false);
    EXPECT_EQ(pledge_of(shown.secret.value()), pledged.pledge);
}

TEST_F(FairDeal, ItIsVerifiedAfterTheClientRestartsAndCatchesUp) {
    deal();
    for (int round = 0; round < 2; ++round) answer_all();
    look();
    table->lose(ana);
    witnesses[0] = FairnessAudit(witnesses[0].promises());
    table->come_back(ana, {});
    EXPECT_EQ(verdict(play()), "verified audit.verified");
}

TEST_F(FairDeal, ASeededMatchIsNeverVerified) {
    deal(1);
    EXPECT_EQ(verdict(play()), "unverified audit.seeded");
}

TEST_F(FairDeal, ARiggedShuffleOrDeckFails) {
    deal();
    const std::string journal = play();
    const auto after = [&](const auto& change) { return verdict(with_header(journal, change)); };
    EXPECT_EQ(after([](JournalHeader&) {}), "verified audit.verified");
    EXPECT_EQ(after([](JournalHeader& header) { header.key = RandomKey::fresh(); }),
              "failed audit.other_key");
    EXPECT_EQ(after([](JournalHeader& header) {
                  header.deal->host_secret = RandomKey::fresh();
                  header.key = header.deal->key();
              }),
              "failed audit.broke_commitment");
    EXPECT_EQ(after([](JournalHeader& header) { header.entries[1] = {R"({"head_start":3})"}; }),
              "failed audit.broke_commitment");
    EXPECT_EQ(after([](JournalHeader& header) { header.deal.reset(); }),
              "failed audit.broke_commitment");
    EXPECT_EQ(after([](JournalHeader& header) { header.pool = "another"; }),
              "failed audit.other_rules");
}

TEST_F(FairDeal, AHostThatDealsFromOneKeyAndShowsAnotherFails) {
    deal();
    for (int round = 0; round < 2; ++round) answer_all();
    const std::vector<Notice> honest = table->take_notices(ana);
    Update shown = only<Update>(honest).at(0);
    for (std::uint64_t seed = 0; shown == only<Update>(honest).at(0); ++seed) {
        Table rigged(ruleset, 3, {.seed = seed});
        for (const char* name : {"Ana", "Bo", "Cy"}) ASSERT_TRUE(rigged.sit({name, {"{}"}}));
        rigged.deal();
        shown = only<Update>(rigged.take_notices(ana)).at(0);
    }
    witnesses[0].see(only<Started>(honest).at(0));
    witnesses[0].see(shown);
    EXPECT_EQ(verdict(play()), "failed audit.not_as_shown");
}

TEST_F(FairDeal, ADeckThatThePlayerDidNotBringFails) {
    witnesses[0].hear(request::Ready{.entry = {R"({"head_start":2})"}});
    deal({}, {R"({"head_start":1})"});
    EXPECT_EQ(verdict(play()), "failed audit.other_deck");
}

TEST_F(FairDeal, AJournalThatIsAlteredOrCutShortIsNotVerified) {
    deal();
    std::string journal = play();
    const std::size_t concession = journal.find(R"({"type":"concession")");
    EXPECT_EQ(verdict(journal.substr(0, concession)), "unverified audit.moves_missing");
    EXPECT_EQ(verdict("not a journal\n"), "failed audit.broke_rules");
    const std::string_view draw = R"("verb":"draw")";
    EXPECT_EQ(verdict(journal.replace(journal.find(draw), draw.size(), R"("verb":"pass")")),
              "failed audit.broke_rules");
}

TEST_F(FairDeal, AnHonestJournalNeverFailsWhereverAFullDiskCutsIt) {
    deal();
    const std::string journal = play();
    for (std::size_t size = 0; size < journal.size(); size += 13)
        ASSERT_THAT(verdict(journal.substr(0, size)), testing::Not(testing::StartsWith("failed")));
}

TEST_F(FairDeal, AHostsOwnJournalNeedsNoTestimonyButMustAgreeWithItself) {
    deal();
    Journal journal = parse_journal(play()).value();
    EXPECT_EQ(audit_own_deal({}, journal, *ruleset).text.key, "audit.verified");
    journal.header.key = RandomKey::fresh();
    EXPECT_EQ(audit_own_deal({}, journal, *ruleset).text.key, "audit.other_key");
}

TEST_F(FairDeal, ASecretThatIsHeldBackDelaysTheMatchButDoesNotStopIt) {
    deal();
    answer_all();
    answer(ana);
    answer(Seat{1});
    table->take_share(Seat{2}, {.match = {{}, 1}, .secret = RandomKey::fresh()});
    EXPECT_EQ(table->match_id().number, 0U);
    table->tick(5s);
    EXPECT_EQ(verdict(play()), "unverified audit.secret_missing");
}

TEST_F(FairDeal, APlayerWhoMissedTheDealCannotVerifyIt) {
    deal();
    table->lose(ana);
    for (int round = 0; round < 2; ++round) answer_all();
    table->come_back(ana, {});
    EXPECT_EQ(verdict(play()), "unverified audit.absent");
}

TEST_F(FairDeal, ADealThatIsBegunAgainAfterTheSecretsIsNotVerified) {
    deal();
    answer_all();
    answer(ana);
    deal();
    EXPECT_EQ(verdict(play()), "unverified audit.redealt");
}

}  // namespace
}  // namespace cardhall::test
