#include <gmock/gmock.h>

#include <map>

#include "engine/core/random.hpp"
#include "net/voice/jitter_buffer.hpp"
#include "net/voice/opus_intercom.hpp"
#include "tests/support/tone.hpp"

namespace cardhall::net {
namespace {

using test::strength_at;
using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using Speech = std::vector<std::int16_t>;

constexpr std::size_t frame_length = voice_frame_samples;

/// The packets of one remark, of which the last closes it.
std::vector<std::string> utterance_at(double hertz, std::size_t frames, double peak = 8000) {
    OpusIntercom intercom;
    std::vector<std::string> packets;
    const Speech frame = test::tone(hertz, frame_length, peak);
    for (std::size_t i = 0; i <= frames; ++i) {
        if (i < frames) intercom.speak(frame);
        if (i == frames) intercom.stop_speaking();
        packets.push_back(intercom.take_packets().at(0));
    }
    return packets;
}

void listen_into(Speech& heard, OpusIntercom& intercom, std::size_t samples = frame_length) {
    heard.resize(heard.size() + samples, 1);
    intercom.listen(std::span(heard).last(samples));
}

/// What is heard, once it has begun, while person 1, 2 and so on each speak.
Speech hear_together(OpusIntercom& intercom,
                     const std::vector<std::vector<std::string>>& utterances) {
    Speech heard;
    for (std::size_t frame = 0; frame < utterances[0].size(); ++frame) {
        std::uint32_t person = 0;
        for (const auto& utterance : utterances)
            intercom.hear(PersonId{++person}, utterance[frame]);
        if (frame == 6) heard.clear();
        listen_into(heard, intercom);
    }
    return heard;
}

TEST(WordingContext, AToneKeepsItsPitchThroughLossRepeatsAndReordering) {
    RandomStream random(RandomKey::from_seed(1, "voice"));
    const std::vector<std::string> packets = utterance_at(450, 100);
    std::multimap<std::size_t, std::string> arrivals;
    for (std::size_t i = 0; i < packets.size(); ++i) {
        if (random.below(10) != 0) arrivals.emplace(i + random.below(3), packets[i]);
        if (random.below(20) == 0) arrivals.emplace(i + random.below(8), packets[i]);
    }
    OpusIntercom intercom;
    Speech heard;
    for (std::size_t step = 0; step < 125; ++step) {
        for (auto [at, end] = arrivals.equal_range(step); at != end; ++at)
            intercom.hear(PersonId{1}, at->second);
        listen_into(heard, intercom, 700);
        listen_into(heard, intercom, frame_length - 700);
    }
    const auto middle = std::span(heard).subspan(8 * frame_length, 90 * frame_length);
    EXPECT_NEAR(strength_at(450, middle), 8000, 1500);
    EXPECT_LT(strength_at(400, middle), 800);
    EXPECT_LT(strength_at(500, middle), 800);
    for (std::size_t at = 0; at < middle.size(); at += frame_length)
        EXPECT_GT(strength_at(450, middle.subspan(at, frame_length)), 1000) << "a gap at " << at;
    EXPECT_THAT(Speech(heard.end() - frame_length, heard.end()), Each(0));
}

TEST(WordingContext, MakesAPacketOfEachWholeFrameAndOneOfTheRest) {
    OpusIntercom intercom;
    int wakes = 0;
    intercom.on_packet([&] { ++wakes; });
    intercom.stop_speaking();
    intercom.speak(test::tone(450, frame_length - 1));
    EXPECT_EQ(wakes, 0);
    intercom.speak(test::tone(450, frame_length + 5));
    intercom.stop_speaking();
    intercom.stop_speaking();
    EXPECT_EQ(wakes, 2);
    std::vector<bool> is_last;
    for (const std::string& packet : intercom.take_packets())
        is_last.push_back(read_voice(packet).value().is_last);
    EXPECT_THAT(is_last, ElementsAre(false, false, true));
}

TEST(WordingContext, KeepsOnlyTheLatestPacketsIfNobodyTakesThem) {
    OpusIntercom intercom;
    intercom.speak(test::tone(450, 40 * frame_length));
    intercom.stop_speaking();
    const std::vector<std::string> packets = intercom.take_packets();
    ASSERT_EQ(packets.size(), 25U);
    EXPECT_TRUE(read_voice(packets.back()).value().is_last);
    EXPECT_THAT(intercom.take_packets(), IsEmpty());
}

TEST(WordingContext, MixesFourSpeakersAndLetsAFifthInWhenOneIsDone) {
    const std::array pitches{300.0, 500.0, 700.0, 1100.0, 1300.0};
    std::vector<std::vector<std::string>> utterances;
    utterances.reserve(pitches.size());
    for (const double pitch : pitches) utterances.push_back(utterance_at(pitch, 16, 4000));
    OpusIntercom intercom;
    Speech heard = hear_together(intercom, utterances);
    for (const double pitch : std::span(pitches).first(4))
        EXPECT_GT(strength_at(pitch, heard), 3000);
    EXPECT_LT(strength_at(pitches[4], heard), 300);
    EXPECT_THAT(intercom.speakers(),
                ElementsAre(PersonId{1}, PersonId{2}, PersonId{3}, PersonId{4}));

    listen_into(heard, intercom, 5 * frame_length);
    intercom.hear(PersonId{5}, utterances[4][0]);
    EXPECT_THAT(intercom.speakers(), testing::Contains(PersonId{5}));
}

TEST(WordingContext, LoudSpeakersTogetherDoNotWrapRound) {
    OpusIntercom intercom;
    const Speech heard = hear_together(intercom, std::vector(4, utterance_at(200, 16, 25'000)));
    EXPECT_GT(strength_at(200, heard), 30'000);
    for (std::size_t i = 1; i < heard.size(); ++i)
        ASSERT_LT(std::abs(heard[i] - heard[i - 1]), 10'000);
}

TEST(WordingContext, AMutedPersonIsNeitherHeardNorListed) {
    const std::vector utterances{utterance_at(300, 12), utterance_at(700, 12)};
    OpusIntercom intercom;
    intercom.hear(PersonId{1}, utterances[0][0]);
    intercom.mute(PersonId{1}, true);
    const Speech heard = hear_together(intercom, utterances);
    EXPECT_LT(strength_at(300, heard), 300);
    EXPECT_GT(strength_at(700, heard), 6000);
    EXPECT_THAT(intercom.speakers(), ElementsAre(PersonId{2}));
    intercom.mute(PersonId{1}, false);
    EXPECT_GT(strength_at(300, hear_together(intercom, {utterances[0]})), 6000);
}

TEST(WordingContext, ASpeakerIsHeardAgainAfterNonsense) {
    RandomStream random(RandomKey::from_seed(2, "voice"));
    OpusIntercom intercom;
    Speech heard;
    for (std::uint16_t i = 0; i < 600; ++i) {
        std::string noise(random.below(450), '\0');
        for (char& byte : noise) byte = static_cast<char>(random.next());
        intercom.hear(PersonId{1}, i % 4 == 0 ? noise : write_voice({i, false, noise}));
        listen_into(heard, intercom, 300);
    }
    std::vector<std::string> utterance = utterance_at(450, 40);
    std::uint16_t number = 5000;
    for (std::string& packet : utterance)
        packet = write_voice({number++, false, read_voice(packet).value().opus});
    heard = hear_together(intercom, {utterance});
    EXPECT_NEAR(strength_at(450, std::span(heard).last(10 * frame_length)), 8000, 1500);
}

TEST(WordingContext, RefusesAPacketThatIsNotOneFrame) {
    const std::string packet = utterance_at(450, 1)[0];
    EXPECT_TRUE(read_voice(packet));
    EXPECT_FALSE(read_voice(packet.substr(0, voice_header_bytes)));
    EXPECT_FALSE(read_voice(packet + std::string(max_voice_bytes, 'x')));
    EXPECT_FALSE(read_voice(write_voice({.opus = "\x18 is the mark of 60 ms"})));
}

/// Frames that hold their own numbers, so that what is played can be read.
class Jitter : public testing::Test {
protected:
    void add(std::initializer_list<int> numbers, bool is_last = false) {
        for (const int number : numbers)
            buffer.add({static_cast<std::uint16_t>(number), is_last, std::to_string(number)});
    }

    /// `.` is silence, `?` a guess, and `<7` a frame that is recovered from number 7.
    std::string play(int steps) {
        constexpr std::array marks{".", "", "<", "?"};
        std::string played;
        for (int i = 0; i < steps; ++i) {
            const JitterBuffer::Step step = buffer.next();
            played +=
                (i == 0 ? "" : " ") + (marks.at(static_cast<std::size_t>(step.kind)) + step.opus);
        }
        return played;
    }

    JitterBuffer buffer;
};

TEST_F(Jitter, WaitsALittleAndPlaysInOrderAcrossTheWrap) {
    add({65535});
    EXPECT_EQ(play(2), ". .");
    add({65534, 0, 0});
    add({1}, true);
    EXPECT_EQ(play(5), "65534 65535 0 1 .");
    EXPECT_TRUE(buffer.is_idle());
}

TEST_F(Jitter, PlaysARemarkOfOneFrame) {
    add({7}, true);
    EXPECT_EQ(play(5), ". . . 7 .");
}

TEST_F(Jitter, ConcealsWhatIsLostAndIgnoresItLater) {
    add({1, 4, 5});
    EXPECT_EQ(play(4), "1 ? <4 4");
    add({2, 3, 4});
    EXPECT_EQ(play(8), "5 ? ? ? ? ? . .");
    add({40});
    EXPECT_EQ(play(4), ". . . 40");
}

TEST_F(Jitter, WaitsForALateFrameButConcealsALostOneOnlyOnce) {
    add({1, 2, 3, 4});
    EXPECT_EQ(play(5), "1 2 3 4 ?");
    add({5});
    EXPECT_EQ(play(3), "5 ? ?");
    add({8});
    EXPECT_EQ(play(1), "8");
}

TEST_F(Jitter, FollowsASpeakerWhoStartsAfresh) {
    add({5000, 5001, 5002, 5003});
    EXPECT_EQ(play(1), "5000");
    add({20, 21, 22, 23});
    EXPECT_EQ(play(2), "20 21");
}

TEST_F(Jitter, BoundsItsDelayAndThenCatchesUp) {
    for (int number = 0; number < 1000; ++number) add({number});
    EXPECT_EQ(play(1), "990");
    std::string last;
    for (int number = 1000; number <= 1200; ++number) {
        add({number});
        last = play(1);
    }
    EXPECT_EQ(last, "1196");
}

}  // namespace
}  // namespace cardhall::net
