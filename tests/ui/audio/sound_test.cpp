#include <SDL.h>
#include <SDL_mixer.h>
#include <gmock/gmock.h>

#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>

#include "tests/rig/audio_device.hpp"
#include "tests/support/scratch_folder.hpp"
#include "ui/audio/sounds.hpp"
#include "ui/audio/speaker.hpp"

namespace cardhall::ui {
namespace {

using namespace std::chrono_literals;
using test::comes_true;
using test::ScopedVariable;
using SampleSpan = std::span<const std::int16_t>;

const Samples& samples_of(Sound sound) {
    static const auto all = [] {
        std::vector<Samples> sounds;
        sounds.reserve(enum_count<Sound>);
        for (const Sound each : enum_values<Sound>) sounds.push_back(synthesise(each));
        return sounds;
    }();
    return all[index_of(sound)];
}

int peak_of(SampleSpan samples) {
    int peak = 0;
    for (const int sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

double dot_of(SampleSpan first, SampleSpan second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

/// The share of a sound's energy that is left after a high-pass at about 200 Hz.
double share_above_bass(SampleSpan samples) {
    double bass = 0;
    double energy = 0;
    for (const double sample : samples) {
        bass += 0.026 * (sample - bass);
        energy += (sample - bass) * (sample - bass);
    }
    return energy / dot_of(samples, samples);
}

SampleSpan without_silence(SampleSpan samples) {
    while (!samples.empty() && samples.front() == 0) samples = samples.subspan(1);
    while (!samples.empty() && samples.back() == 0) samples = samples.first(samples.size() - 1);
    return samples;
}

/// The real mixer, writing to a file faster than a device would play.
class SpeakerOnDisk : public testing::Test {
protected:
    /// All that comes out of a speaker that is used so.
    Samples record(const std::function<void(Speaker&)>& use) {
        {
            Speaker speaker(Speaker::Output::device);
            EXPECT_TRUE(speaker.is_open()) << SDL_GetError();
            if (!speaker.is_open()) return {};
            EXPECT_TRUE(comes_true([&] { return speaker.is_ready(); }));
            use(speaker);
            EXPECT_TRUE(comes_true([] { return Mix_Playing(-1) == 0; }));
        }
        const std::string bytes = read_file(file, 256 * mebibyte).value();
        Samples samples(bytes.size() / 2);
        std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
        const SampleSpan heard = without_silence(samples);
        return {heard.begin(), heard.end()};
    }

    int peak_at_volume(int percent) {
        return peak_of(record([&](Speaker& speaker) {
            speaker.set_volume(percent);
            speaker.play(Sound::hit, 0ms);
        }));
    }

    test::ScratchFolder folder;
    Path file = folder.path() / "output.raw";
    ScopedVariable driver{"SDL_AUDIODRIVER", "disk"};
    ScopedVariable target{"SDL_DISKAUDIOFILE", file.string()};
    ScopedVariable delay{"SDL_DISKAUDIODELAY", "2"};
};

TEST(Sounds, AreAudibleUnclippedCentredAndAtRestAtBothEnds) {
    for (const Sound sound : enum_values<Sound>) {
        SCOPED_TRACE(name_of(sound));
        const SampleSpan samples = samples_of(sound);
        ASSERT_GT(samples.size(), sample_rate / 20);
        EXPECT_GT(peak_of(samples), 1500);
        EXPECT_LT(peak_of(samples), 16'384);
        EXPECT_GT(share_above_bass(samples), 0.3);
        EXPECT_LT(peak_of(samples.first(1)), 200);
        EXPECT_LT(peak_of(samples.last(sample_rate / 1000)), 4);
        const double sum = std::accumulate(samples.begin(), samples.end(), 0.0);
        EXPECT_LT(std::abs(sum) / static_cast<double>(samples.size()), 3);
    }
}

TEST(Sounds, DifferFromEachOther) {
    const auto opening = [](Sound sound) {
        return SampleSpan(samples_of(sound)).first(sample_rate / 20);
    };
    for (const Sound one : enum_values<Sound>) {
        for (const Sound other : std::span(enum_values<Sound>).first(index_of(one))) {
            const SampleSpan a = opening(one);
            const SampleSpan b = opening(other);
            EXPECT_LT(std::abs(dot_of(a, b)) / std::sqrt(dot_of(a, a) * dot_of(b, b)), 0.8)
                << name_of(one) << " and " << name_of(other);
        }
    }
}

TEST(Sounds, AreTheSameEveryTimeAndFitInThreeMegabytes) {
    std::size_t bytes = 0;
    for (const Sound sound : enum_values<Sound>) {
        EXPECT_TRUE(synthesise(sound) == samples_of(sound)) << name_of(sound);
        bytes += SampleSpan(samples_of(sound)).size_bytes();
    }
    EXPECT_LT(bytes, 3'000'000U);
}

TEST(Sounds, ThatComeOftenAreShorterAndQuieterThanAnyCardsOwn) {
    for (const Sound often : {Sound::click, Sound::deal, Sound::play}) {
        const SampleSpan small = samples_of(often);
        for (const Sound card : std::span(enum_values<Sound>).first(index_of(Sound::click))) {
            const SampleSpan large = samples_of(card);
            EXPECT_LT(small.size(), large.size()) << name_of(card);
            EXPECT_LT(dot_of(small, small), dot_of(large, large)) << name_of(card);
        }
    }
}

TEST(Speaker, WithNoOutputLeavesAudioAloneButRemembersAndDropsRepeats) {
    Speaker speaker(Speaker::Output::none);
    speaker.set_volume(50);
    EXPECT_FALSE(speaker.is_open());
    EXPECT_EQ(speaker.last_played(Sound::hit), std::nullopt);
    speaker.play(Sound::hit, 0ms);
    speaker.play(Sound::hit, 59ms);
    speaker.play(Sound::death, 59ms);
    EXPECT_EQ(speaker.last_played(Sound::hit), 0ms);
    EXPECT_EQ(speaker.last_played(Sound::death), 59ms);
    speaker.play(Sound::hit, 60ms);
    EXPECT_EQ(speaker.last_played(Sound::hit), 60ms);
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
}

TEST_F(SpeakerOnDisk, PlaysASoundUnchangedAndItsRepeatNotAtAll) {
    const Samples heard = record([](Speaker& speaker) {
        speaker.play(Sound::hit, 0ms);
        speaker.play(Sound::hit, 20ms);
    });
    EXPECT_TRUE(std::ranges::equal(heard, without_silence(samples_of(Sound::hit))));
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
}

TEST_F(SpeakerOnDisk, IsQuieterAtALowerVolumeAndSilentAtZero) {
    const int full = peak_of(samples_of(Sound::hit));
    EXPECT_NEAR(peak_at_volume(50), full / 4.0, 2);
    EXPECT_EQ(peak_at_volume(0), 0);
}

TEST_F(SpeakerOnDisk, ClampsItsVolumeAndDoesNotRoundTheLowestToSilence) {
    Speaker speaker(Speaker::Output::device);
    for (const auto& [percent, level] : {std::pair{250, MIX_MAX_VOLUME}, {-30, 0}, {1, 1}}) {
        speaker.set_volume(percent);
        EXPECT_EQ(Mix_Volume(-1, -1), level) << percent;
    }
}

TEST_F(SpeakerOnDisk, GivesTheOldestChannelsToNewSoundsWhenAllAreBusy) {
    record([](Speaker& speaker) {
        const int channels = Mix_AllocateChannels(-1);
        // Each is paused, so that none ends however slowly this runs.
        for (int i = 0; i < channels; ++i) {
            speaker.play(Sound::defeat, i * 100ms);
            Mix_Pause(-1);
        }
        const Mix_Chunk* old = Mix_GetChunk(0);
        speaker.play(Sound::victory, 10s);
        Mix_Pause(-1);
        speaker.play(Sound::tie, 10s);
        for (int i = 0; i < channels; ++i) EXPECT_EQ(Mix_GetChunk(i) == old, i >= 2) << i;
        Mix_HaltChannel(-1);
    });
}

TEST_F(SpeakerOnDisk, MayBeUsedAndClosedBeforeItsSoundsAreMade) {
    Speaker speaker(Speaker::Output::device);
    EXPECT_TRUE(speaker.is_open());
    for (const Sound sound : enum_values<Sound>) speaker.play(sound, 0ms);
}

TEST_F(SpeakerOnDisk, PlaysOnSilentWithNoDriverOrNoDevice) {
    for (const char* name : {"SDL_AUDIODRIVER", "SDL_DISKAUDIOFILE"}) {
        SCOPED_TRACE(name);
        const ScopedVariable missing(name, (folder.path() / "missing" / "device").string());
        Speaker speaker(Speaker::Output::device);
        EXPECT_FALSE(speaker.is_open());
        speaker.set_volume(80);
        speaker.play(Sound::bell, 5ms);
        EXPECT_EQ(speaker.last_played(Sound::bell), 5ms);
        EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    }
}

}  // namespace
}  // namespace cardhall::ui
