#include "ui/screens/match/push_to_talk.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <cstring>

#include "tests/rig/audio_device.hpp"
#include "tests/rig/rig.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/tone.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::test {
namespace {

/// Keeps what is spoken into it, and hums.
class HummingIntercom final : public Intercom {
public:
    void speak(std::span<const std::int16_t> samples) override {
        const std::scoped_lock lock(mutex_);
        spoken_.insert(spoken_.end(), samples.begin(), samples.end());
    }
    void stop_speaking() override { ++remarks; }
    void listen(std::span<std::int16_t> samples) override {
        for (std::int16_t& sample : samples) sample = hum_[hummed++ % hum_.size()];
    }
    void mute(PersonId, bool) override {}
    std::vector<PersonId> speakers() const override { return {}; }

    std::vector<std::int16_t> spoken() const {
        const std::scoped_lock lock(mutex_);
        return spoken_;
    }

    int remarks = 0;
    std::atomic<std::size_t> hummed = 0;

private:
    mutable std::mutex mutex_;
    std::vector<std::int16_t> spoken_;
    std::vector<std::int16_t> hum_ = tone(700, 960);
};

class TalkingScreen final : public ui::Screen {
public:
    TalkingScreen(ui::AppContext& app, std::shared_ptr<Intercom> intercom)
        : app_(app), intercom_(std::move(intercom)) {}

    void draw(ui::Time now) override {
        ui::draw_veil(app_.drawing.canvas, 1);
        ui::Widgets(app_, now).field("words", {100, 300, 300, 40}, words_, 20);
        ui::draw_talk_spot(app_, {100, 400, 160, 40});
    }
    std::shared_ptr<Intercom> intercom() const override { return intercom_; }

private:
    ui::AppContext& app_;
    std::shared_ptr<Intercom> intercom_;
    std::string words_;
};

/// The real client, whose microphone and speaker are files.
class Talking : public testing::Test {
protected:
    Talking() {
        const std::vector<std::int16_t> samples = tone(450, Intercom::sample_rate);
        folder.write("in.raw", std::string(reinterpret_cast<const char*>(samples.data()),
                                           2 * samples.size()));
        go_to(intercom);
    }

    void go_to(const std::shared_ptr<Intercom>& room) {
        auto& app = const_cast<ui::AppContext&>(rig->client().app());
        app.next = std::make_unique<TalkingScreen>(app, room);
        rig->settle();
    }

    /// As the system sees it.
    [[nodiscard]] bool is_device_open() const {
        for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
            std::error_code closed_meanwhile;
            if (std::filesystem::equivalent(entry, folder.path() / "in.raw", closed_meanwhile))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool shows_sign() const {
        auto picture = rig->window().capture();
        return picture->at(640, 9) != picture->at(640, 200);
    }

    /// Whether the device and the sign both come to this.
    [[nodiscard]] bool turns(bool is_on) {
        return comes_true([&] {
            rig->frame();
            return is_device_open() == is_on && shows_sign() == is_on;
        });
    }

    /// A remark that had begun would be closed by this, and counted.
    [[nodiscard]] int remarks_after_leaving() {
        rig->settle();
        go_to(nullptr);
        return intercom->remarks;
    }

    ScratchFolder folder;
    ScopedVariable driver{"SDL_AUDIODRIVER", "disk"};
    ScopedVariable source{"SDL_DISKAUDIOFILEIN", (folder.path() / "in.raw").string()};
    ScopedVariable target{"SDL_DISKAUDIOFILE", (folder.path() / "out.raw").string()};
    ScopedVariable delay{"SDL_DISKAUDIODELAY", "2"};
    std::shared_ptr<HummingIntercom> intercom = std::make_shared<HummingIntercom>();
    std::optional<Rig> rig{std::in_place, Rig::Options{.has_sound = true}};
};

TEST_F(Talking, TheMicrophoneIsOpenAndHeardOnlyWhileTheKeyIsDown) {
    EXPECT_FALSE(is_device_open());
    rig->send(key_down(SDLK_v));
    ASSERT_TRUE(turns(true));
    ASSERT_TRUE(comes_true([&] { return intercom->spoken().size() >= 4800; }));
    rig->send(key_up(SDLK_v));
    rig->frame();
    const std::vector<std::int16_t> spoken = intercom->spoken();
    ASSERT_TRUE(turns(false));
    EXPECT_EQ(intercom->spoken().size(), spoken.size());
    EXPECT_EQ(intercom->remarks, 1);
    EXPECT_NEAR(strength_at(450, std::span(spoken).first(4800)), 8000, 100);
}

TEST_F(Talking, AGamepadAndTheSpotHoldItOpenToo) {
    rig->send(pad_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_X));
    ASSERT_TRUE(turns(true));
    rig->send(pad_button(SDL_CONTROLLERBUTTONUP, SDL_CONTROLLER_BUTTON_X));
    ASSERT_TRUE(turns(false));

    rig->press(rig->where(ui::talk_spot_id));
    ASSERT_TRUE(turns(true));
    rig->move({900, 600});
    EXPECT_EQ(intercom->remarks, 1);
    rig->release({900, 600});
    ASSERT_TRUE(turns(false));

    SDL_Event finger{};
    finger.tfinger = {.type = SDL_FINGERDOWN, .x = 180.F / 1280, .y = 420.F / 720};
    rig->send(finger);
    ASSERT_TRUE(turns(true));
    rig->frame(ui::Time(2000));
    finger.type = SDL_FINGERUP;
    rig->send(finger);
    ASSERT_TRUE(turns(false));
}

TEST_F(Talking, ItClosesWithTheKeyStillDownIfThePlayerTurnsAway) {
    const std::array<std::function<void()>, 4> turnings{
        [&] { rig->send(focus_lost()); }, [&] { rig->send({.type = SDL_CONTROLLERDEVICEREMOVED}); },
        [&] { go_to(nullptr); }, [&] { rig->click("words"); }};
    for (const auto& turn_away : turnings) {
        go_to(intercom);
        rig->send(key_down(SDLK_v));
        ASSERT_TRUE(turns(true));
        turn_away();
        ASSERT_TRUE(turns(false));
        go_to(intercom);
        rig->send(key_down(SDLK_v, true));
    }
    EXPECT_EQ(remarks_after_leaving(), 4);
}

TEST_F(Talking, TypingOrPastingOpensNothing) {
    rig->send(key_down(SDLK_v, false, KMOD_LCTRL));
    rig->click("words");
    rig->send(key_down(SDLK_v));
    EXPECT_EQ(remarks_after_leaving(), 0);
}

TEST_F(Talking, AMissingMicrophoneIsReportedAndTriedAgain) {
    std::filesystem::rename(folder.path() / "in.raw", folder.path() / "unplugged");
    rig->send(key_down(SDLK_v));
    ASSERT_TRUE(comes_true([&] { return rig->frame() && shows_sign(); }));
    rig->send(key_up(SDLK_v));
    rig->settle();
    EXPECT_TRUE(shows_sign());
    rig->frame(ui::Time(3000));
    EXPECT_FALSE(shows_sign());

    std::filesystem::rename(folder.path() / "unplugged", folder.path() / "in.raw");
    rig->send(key_down(SDLK_v));
    EXPECT_TRUE(turns(true));
}

TEST_F(Talking, TheRoomIsHeardAtTheVolumeUntilItIsLeft) {
    rig->settings().volume = 50;
    rig->frame();
    // Long enough for the sound that tries the new volume to be over.
    const std::size_t until = intercom->hummed + Intercom::sample_rate;
    ASSERT_TRUE(comes_true([&] { return intercom->hummed > until; }));
    go_to(nullptr);
    EXPECT_EQ(intercom.use_count(), 1);
    rig.reset();

    const std::string bytes = read_file(folder.path() / "out.raw", 256 * mebibyte).value();
    std::vector<std::int16_t> played(bytes.size() / 2);
    std::memcpy(played.data(), bytes.data(), 2 * played.size());
    while (!played.empty() && played.back() == 0) played.pop_back();
    ASSERT_GT(played.size(), 9600U);
    EXPECT_NEAR(strength_at(700, std::span(played).last(9600)), 8000.0 / 4, 50);
}

}  // namespace
}  // namespace cardhall::test
