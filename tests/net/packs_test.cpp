// Packs and bans in a room.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/games/duel/ruleset/ruleset.hpp"
#include "tests/lan/lan_test.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {
namespace {

class LanPacks : public LanTest {
protected:
    PackInfo install(const std::string& name, std::size_t cards) {
        std::vector<std::string> all;
        all.reserve(cards);
        for (std::size_t i = 0; i < cards; ++i)
            all.push_back(fmt::format(
                R"({{"id":"toad{0}","name":"Toad {0}","type":"creature","cost":1,"attack":1,"health":1}})",
                i));
        machine(name).data.write("packs/marsh.json", fmt::format("[{}]", fmt::join(all, ",\n")));
        return machine(name).packs().installed().at(built_in_packs);
    }
    static bool has_arrived(const Attendee& one) {
        return !one.packs.empty() && one.packs.back().is_over;
    }
};

TEST_F(LanPacks, AGuestGetsAPackWithProgressBeforeItsMatchAndKeepsIt) {
    options.table.seed.reset();
    const PackInfo pack = install("Host", 4'000);
    Attendee& owner = host();
    Attendee& guest = join("Bo");
    start_match({&owner, &guest}, {"duel"});
    ASSERT_TRUE(has_arrived(guest));
    EXPECT_FALSE(guest.packs.back().failure);
    EXPECT_GT(guest.packs.size(), 3U);
    EXPECT_TRUE(std::ranges::is_sorted(guest.packs, {}, &PackProgress::received));
    EXPECT_EQ(machine("Bo").packs().find(pack.hash), pack);
    EXPECT_EQ(machine("Bo").packs().installed().size(), built_in_packs) << "it stays in the cache";
    guest.authority->concede();
    ASSERT_TRUE(guest.await([&] { return !guest.audits.empty(); }));
    EXPECT_EQ(guest.audits[0].fairness, Fairness::verified);

    guest.authority.reset();
    Attendee& again = join("Bo");
    start_match({&owner, &again}, {"duel"});
    EXPECT_THAT(again.packs, testing::IsEmpty());
}

TEST_F(LanPacks, AnOfferedPackReachesEveryoneOnceTheHostAcceptsAndSparesARunningMatch) {
    const PackInfo pack = install("Bo", 300);
    Attendee& owner = host();
    Attendee& giver = join("Bo");
    Attendee& third = join("Cy");
    start_match({&owner, &third}, {"duel"});
    giver.ask(request::OfferPack{pack});
    ASSERT_TRUE(owner.await([&] { return !owner.room.view->settings.offers.empty(); }));
    EXPECT_EQ(third.refusal_of(request::AnswerOffer{pack.hash, true}), "net.not_host");
    EXPECT_FALSE(machine("Host").packs().find(pack.hash));
    owner.ask(request::AnswerOffer{pack.hash, true});
    ASSERT_TRUE(wait_until([&] { return has_arrived(third); }));
    EXPECT_EQ(third.room.view->settings.packs.back(), pack);
    EXPECT_EQ(third.started.rules.cards.packs.size(), built_in_packs);
    ASSERT_TRUE(play_to_result());
    for (const Attendee* one : {&owner, &third}) one->authority->ask_rematch();
    ASSERT_TRUE(wait_until([&] { return third.started.match.number == 2; }));
    EXPECT_EQ(third.started.rules.cards.packs.size(), built_in_packs + 1);
}

TEST_F(LanPacks, AHostMayFetchAnOfferedPackWithoutLettingItIn) {
    const PackInfo pack = install("Bo", 3);
    Attendee& owner = host();
    Attendee& giver = join("Bo");
    const auto offers = [&] { return owner.room.view->settings.offers; };
    giver.ask(request::OfferPack{pack});
    ASSERT_TRUE(owner.await([&] { return !offers().empty(); }));
    EXPECT_EQ(giver.refusal_of(request::FetchOffer{pack.hash}), "net.not_host");
    owner.ask(request::FetchOffer{pack.hash});
    ASSERT_TRUE(owner.await([&] { return offers().at(0).is_at_host; }));
    EXPECT_EQ(machine("Host").packs().find(pack.hash), pack);
    EXPECT_EQ(owner.room.view->settings.packs.size(), built_in_packs);

    Puppet other = Puppet::joining(port, {"Cy", net::SeatToken::fresh()});
    other.say(net::TransferRequest{pack.hash});
    EXPECT_EQ(other.await<net::TransferHeader>().bytes, 0U);

    owner.ask(request::AnswerOffer{pack.hash, true});
    ASSERT_TRUE(owner.await([&] { return offers().empty(); }));
    EXPECT_EQ(owner.room.view->settings.packs.back(), pack);
}

TEST_F(LanPacks, BytesThatAreNotTheOfferedPackAreRefused) {
    const PackInfo pack = install("Eve", 1);
    Attendee& owner = host();
    Puppet giver = Puppet::joining(port, {"Eve", net::SeatToken::fresh()});
    giver.ask(request::OfferPack{pack});
    ASSERT_TRUE(owner.await([&] { return !owner.room.view->settings.offers.empty(); }));
    owner.ask(request::AnswerOffer{pack.hash, true});
    EXPECT_EQ(giver.await<net::TransferRequest>().pack, pack.hash);
    giver.send(net::encode(net::Signal(net::TransferHeader{3})), net::Channel::bulk);
    giver.send(net::make_packet(net::MessageId::piece, "../"), net::Channel::bulk);
    EXPECT_EQ(giver.await<Remark>().text.key, "net.bad_offer");
    EXPECT_FALSE(machine("Host").packs().find(pack.hash));
}

TEST_F(LanPacks, APackThatTheHostLeftOutCannotBeFetched) {
    const PackInfo pack = install("Host", 1);
    Attendee& owner = host();
    owner.ask(request::ChangeRoom{});
    ASSERT_TRUE(
        owner.await([&] { return owner.room.view->settings.packs.size() == built_in_packs; }));
    Puppet guest = Puppet::joining(port, {"Eve", net::SeatToken::fresh()});
    guest.say(net::TransferRequest{pack.hash});
    EXPECT_EQ(guest.await<net::TransferHeader>().bytes, 0U);
}

TEST_F(LanPacks, ADeckWithABannedCardIsNotReady) {
    const duel::Pool& pool = *built_in_library().pool;
    RandomStream random(RandomKey::from_seed(1, "deck"));
    const duel::Deck deck = duel::random_deck(pool, random);
    Attendee& owner = host();
    owner.ask(request::OpenTable{{"duel"}});
    owner.ask(request::ChangeRoom{.cards = {.banned = {pool.name_of(deck.cards[0])}}});
    EXPECT_THAT(owner.refusal_of(request::Ready{.entry = duel::entry_for(pool, deck)}),
                testing::HasSubstr("banned"));
}

}  // namespace
}  // namespace cardhall::test
