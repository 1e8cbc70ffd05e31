// A sampled world must give the view that it was made from, even in the middle of a choice whose
// options depend on a card that the chooser cannot see.

#include <fmt/format.h>

#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

/// Seat 0 plays a spell with this effect, which must come to a choice among `count` options.
void expect_samples_to_agree(std::string_view effect, std::size_t count) {
    const auto pool = test_pool(fmt::format(R"(
        {{"id": "ant", "name": "Ant", "type": "creature", "cost": 1, "attack": 1, "health": 1}},
        {{"id": "elk", "name": "Elk", "type": "creature", "cost": 3, "attack": 3, "health": 3}},
        {{"id": "yak", "name": "Yak", "type": "creature", "cost": 5, "attack": 5, "health": 5}},
        {{"id": "trick", "name": "Trick", "type": "spell", "cost": 0,
          "abilities": {{"on": "played", "resolve": {}}}}})",
                                            effect));
    State state = lay_out(*pool, R"([
        {"hand": ["Trick", "Elk"], "deck": ["Elk"]},
        {"battlefield": ["Ant", "Elk", "Yak"], "deck": ["Ant", "Yak"]}])");
    const std::vector<Action> plays = moves_in(*pool, state);
    Duel::apply(*pool, state, *std::ranges::find(plays, ActionKind::play, &Action::kind), nullptr);
    ASSERT_EQ(state.flow.stage, Stage::choice);

    const Viewer chooser = Viewer::at(state.flow.to_act);
    const View view = view_of(*pool, state, chooser);
    EXPECT_EQ(view.options.size(), count);
    RandomStream random(RandomKey::from_seed(1, "samples"));
    for (int world = 0; world < 20; ++world) {
        const State sampled = sample(*pool, view, random);
        ASSERT_TRUE(is_same_view(*pool, view, view_of(*pool, sampled, chooser)));
        ASSERT_TRUE(moves_in(*pool, sampled) == moves_in(*pool, state));
    }
}

}  // namespace

TEST(DuelSample, KeepsOptionsThatAHiddenCardOfTheEffectBounds) {
    expect_samples_to_agree(R"([{"do": "draw"}, {"do": "destroy", "target": {
        "attack": {"at_least": {"attack_of": "it"}}, "pick": "chosen", "chosen_by": "opponent"}}])",
                            2);
}

TEST(DuelSample, KeepsOptionsThatTheOtherHandBounds) {
    expect_samples_to_agree(R"({"do": "destroy", "target": {
        "cost": {"at_most": {"cost_of": {"zone": "hand", "side": "friendly"}}},
        "pick": "chosen", "chosen_by": "opponent"}})",
                            2);
}

TEST(DuelSample, KeepsOptionsThatWereHiddenUntilTheChoice) {
    expect_samples_to_agree(R"([{"do": "draw", "count": 2, "who": "opponent"},
        {"do": "discard", "target": {"is": "it", "pick": "chosen"}}])",
                            2);
}

TEST(AFaultyView, IsNotSampledIfANumberIsBelowZero) {
    const auto pool = core_with("[]");
    const View sound = view_of(*pool, lay_out(*pool, "[{}, {}]"), Viewer::at(Seat{0}));
    ASSERT_TRUE(can_be_sampled(sound));
    for (const auto number : {&Resources::mana, &Resources::max_mana, &Resources::fleeting_mana,
                              &Resources::armor, &Resources::fatigue}) {
        View faulty = sound;
        faulty.board[Seat{1}].resources.*number = -200;
        EXPECT_FALSE(can_be_sampled(faulty));
    }
}

TEST(AFaultyView, IsNotSampledIfALinkLacksItsCard) {
    const auto pool = core_with("[]");
    State state = lay_out(
        *pool, R"([{"mana": 1, "hand": ["Alley Mouse"]}, {"mana": 1, "hand": ["Rime Touch"]}])");
    Duel::apply(*pool, state, moves_in(*pool, state).at(1), nullptr);
    const View sound = view_of(*pool, state, Viewer::at(Seat{1}));
    ASSERT_TRUE(can_be_sampled(sound));
    View twice = sound;
    twice.board.chain.push_back(sound.board.chain.at(0));
    EXPECT_FALSE(can_be_sampled(twice));
    View elsewhere = sound;
    elsewhere.board.chain.at(0).handle = sound.board[Seat{1}].hand.at(0).handle;
    EXPECT_FALSE(can_be_sampled(elsewhere));
}

}  // namespace cardhall::test
