// The music, by measurement.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "tests/rig/audio_device.hpp"
#include "tests/rig/rig.hpp"
#include "ui/audio/music_player.hpp"
#include "ui/audio/scores.hpp"

namespace cardhall::test {
namespace {

/// The sharpest bend of the wave, from `from` on and round the loop. A click is a sharp one.
int sharpest_bend(const ui::Samples& loop, std::size_t from, std::size_t count) {
    const std::int16_t* samples = loop.data();
    const std::size_t size = loop.size();
    int sharpest = 0;
    for (std::size_t i = from; i < from + count; ++i) {
        const int bend = samples[i % size] - 2 * samples[(i + 1) % size] + samples[(i + 2) % size];
        if (bend > sharpest || -bend > sharpest) sharpest = bend < 0 ? -bend : bend;
    }
    return sharpest;
}

class EachPiece : public testing::TestWithParam<ui::Piece> {};

TEST_P(EachPiece, LoopsWithNoClickOrClippingAndStaysQuiet) {
    const ui::Samples loop = ui::compose(GetParam());
    ASSERT_GT(loop.size(), 40U * ui::sample_rate);
    double energy = 0;
    int peak = 0;
    for (const int sample : loop) {
        energy += sample * sample;
        peak = std::max(peak, std::abs(sample));
    }
    const double decibels =
        10 * std::log10(energy / static_cast<double>(loop.size()) / (32'768. * 32'768.));
    const int seam = sharpest_bend(loop, loop.size() - 2, 2);
    const int sharpest = sharpest_bend(loop, 0, loop.size());
    EXPECT_LT(peak, 32'768 * 0.5) << "the game's sounds take up to 0.45";
    EXPECT_THAT(decibels, testing::AllOf(testing::Gt(-34), testing::Lt(-22)));
    EXPECT_LE(seam,
              sharpest_bend(loop, loop.size() - ui::sample_rate / 10, ui::sample_rate / 10 - 2));
    EXPECT_LT(sharpest, 32'768 * 0.02);
    RecordProperty("figures", testing::PrintToString(std::tuple(peak, decibels, seam, sharpest)));
}

TEST_P(EachPiece, HasATuneThatFillsItsBars) {
    const ui::MusicScore score = ui::score_of(GetParam());
    for (const ui::MusicPassage& passage : score.passages) {
        EXPECT_EQ(std::ssize(passage.figure), 2 * score.beats_a_bar);
        std::istringstream tune{std::string(passage.tune)};
        int beats = 0;
        for (std::string part; tune >> part;) {
            if (part != "|") beats += part.find(':') == std::string::npos ? 1 : part.back() - '0';
            if (part == "|") EXPECT_EQ(std::exchange(beats, 0), score.beats_a_bar) << passage.tune;
        }
        if (!passage.tune.empty())
            EXPECT_EQ(std::ranges::count(passage.tune, '|'),
                      std::ranges::count(passage.chords, ' ') + 1);
    }
}

INSTANTIATE_TEST_SUITE_P(Music, EachPiece, testing::ValuesIn(enum_values<ui::Piece>));

TEST(Music, OnePieceFadesIntoTheNextAndAtNoVolumeIntoSilence) {
    ui::MusicPlayer player;
    ui::Samples heard;
    const auto listen = [&](ui::Piece piece, float gain, std::size_t seconds) {
        player.play(piece, gain);
        ASSERT_TRUE(comes_true([&] { return player.has_composed(piece); }));
        heard.resize(heard.size() + seconds * ui::sample_rate);
        player.mix_into(std::span(heard).last(seconds * ui::sample_rate));
    };
    listen(ui::Piece::result, 1, 3);
    listen(ui::Piece::danger, 1, 3);
    listen(ui::Piece::danger, 0, 8);
    EXPECT_GT(std::ranges::max(heard), 1000);
    EXPECT_LT(sharpest_bend(heard, 0, heard.size()), 32'768 * 0.02);
    EXPECT_THAT(std::span(heard).last(100), testing::Each(0));
}

TEST(Music, FollowsTheMenuTheTableLowHealthAndTheResult) {
    const auto piece_of = [](const Rig& rig) { return rig.client().app().drawing.speaker.music(); };
    EXPECT_EQ(piece_of(Rig({})), ui::Piece::menu);
    EXPECT_EQ(piece_of(*Rig::at(R"("seats": [{}, {"health": 4}])")), ui::Piece::table);
    const auto rig = Rig::at(R"("seats": [{"health": 4}, {}])");
    EXPECT_EQ(piece_of(*rig), ui::Piece::danger);
    rig->staged->concede_for(Seat{1});
    rig->settle();
    EXPECT_EQ(piece_of(*rig), ui::Piece::result);
}

}  // namespace
}  // namespace cardhall::test
