#include <gtest/gtest.h>

#include <thread>

#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/match/offline_authority.hpp"
#include "engine/match/replay.hpp"
#include "tests/rig/duel_moves.hpp"
#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

using duel::ActionKind;
using ui::Control;
using ui::Spot;

/// Makes random legal moves with one device alone, dragging half of them if it can.
class RandomPlayer {
public:
    RandomPlayer(Rig& rig, Device device, std::uint64_t seed)
        : rig_(rig), hand_(rig, device), random_(RandomKey::from_seed(seed, "mouse")) {}

    /// Returns the moves that it meant to make, passes aside.
    std::vector<duel::Action> play_to_result() {
        while (!rig_.shows("result.rematch") && !testing::Test::HasFailure()) {
            rig_.settle();
            expect_table_to_show_view();
            if (rig_.model().picks_mulligan())
                make_mulligan();
            else if (rig_.model().takes_moves())
                make(pick_move());
            else
                std::this_thread::yield();  // the bot thinks on the real clock
        }
        return meant_;
    }

private:
    void expect_table_to_show_view() const {
        const ui::TableModel& model = rig_.model();
        ASSERT_EQ(model.playback.mismatches(), 0);
        ASSERT_EQ(model.playback.board(), model.view().board);
        for (const duel::SideView& side : model.view().board.sides) {
            for (const duel::Zone zone : duel::instance_zones) {
                for (const duel::CardView& card : side.row(zone))
                    EXPECT_EQ(rig_.actor(Spot::on(card.handle)).card, card);
            }
        }
    }

    duel::Action pick_move() {
        std::vector<duel::Action> moves = rig_.model().actions();
        if (moves.size() > 1 && random_.below(8) > 0) {
            std::erase_if(
                moves, [](const duel::Action& move) { return move.kind == ActionKind::end_turn; });
        }
        return random_.pick(moves);
    }

    void make_mulligan() {
        duel::Action mulligan{ActionKind::mulligan};
        for (const duel::CardView& card :
             std::vector(rig_.model().view().board[rig_.model().me].hand)) {
            if (random_.below(2) == 0) continue;
            hand_.click(Spot::on(card.handle));
            mulligan.targets.push_back(card.handle);
        }
        hand_.click(Spot::on(Control::keep));
        meant_.push_back(mulligan);
    }

    void make(const duel::Action& move) {
        const DecisionId decision = rig_.model().playback.settled().decision;
        if (move.kind != ActionKind::pass) meant_.push_back(move);
        make_duel_move(rig_, hand_, move, [this] { return random_.below(2) == 0; });
        rig_.settle();
        ASSERT_NE(rig_.model().playback.settled().decision, decision)
            << to_json(move, rig_.model().pool).text;
    }

    Rig& rig_;
    Hand hand_;
    RandomStream random_;
    std::vector<duel::Action> meant_;
};

/// What the journal says that seat 0 did, passes aside.
std::vector<duel::Action> moves_in(const Path& folder, const duel::Pool& pool) {
    std::vector<duel::Action> moves;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        if (file.is_directory()) continue;
        const Journal journal = read_journal(file).value();
        for (const Record& record : journal.records) {
            if (record.type != RecordType::action || record.seat != Seat{0}) continue;
            const auto move = from_json<duel::Action>(record.action, pool).value();
            if (move.kind != ActionKind::pass) moves.push_back(move);
        }
    }
    return moves;
}

class OneDevice : public testing::TestWithParam<Device> {};

TEST_P(OneDevice, FromTheMenuToARematchAndOut) {
    Rig rig({.size = {640, 360}});
    Hand hand(rig, GetParam());
    hand.click("menu.practice");
    hand.click("deck.2");
    hand.click("decks.start.practice");
    const std::vector<duel::Action> meant = RandomPlayer(rig, GetParam(), 1).play_to_result();
    EXPECT_GT(meant.size(), 10U);
    EXPECT_EQ(rig.model().view().flow.stage, duel::Stage::over);
    EXPECT_EQ(moves_in(rig.data().path() / "journals", rig.model().pool), meant);

    hand.click("result.rematch");
    rig.settle();
    EXPECT_TRUE(rig.model().picks_mulligan());
    hand.click("match.menu");
    hand.click("match.concede");
    hand.click("match.concede_anyway");
    rig.settle();
    hand.click("result.leave");
    hand.click("menu.quit");
    EXPECT_TRUE(rig.client().wants_to_quit());
}

INSTANTIATE_TEST_SUITE_P(WholeDuel, OneDevice, testing::ValuesIn(enum_values<Device>),
                         [](const auto& info) { return std::string(name_of(info.param)); });

class RandomDecks : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomDecks, EveryMoveThatIsMeantIsTheOneThatIsPlayed) {
    const std::uint64_t seed = GetParam();
    const ScratchFolder journals;
    const auto make_authority = [&](const duel::Library& library) {
        RandomStream random(RandomKey::from_seed(seed, "decks"));
        const auto deck = [&] {
            return duel::entry_for(*library.pool, duel::random_deck(*library.pool, random));
        };
        return std::make_unique<OfflineAuthority>(
            duel::make_ruleset(library),
            std::vector<Entrant>{{"%s%n a##b {0} 小明", deck()}, {"Bot", deck(), BotLevel::random}},
            TableOptions{seed, journals.path()});
    };
    Rig rig({.size = {480, 400},
             .language = seed % 2 == 0 ? Language::english : test::chinese,
             .make_authority = make_authority});
    const std::vector<duel::Action> meant =
        RandomPlayer(rig, seed < 6 ? Device::mouse : enum_values<Device>.at(1 + seed % 3), seed)
            .play_to_result();
    EXPECT_EQ(moves_in(journals.path(), rig.model().pool), meant);
}

INSTANTIATE_TEST_SUITE_P(WholeDuel, RandomDecks, testing::Range<std::uint64_t>(0, 12));

}  // namespace
}  // namespace cardhall::test
