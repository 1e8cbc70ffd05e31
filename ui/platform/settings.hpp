#pragma once

#include <future>
#include <optional>
#include <string>

#include "engine/bigtwo/view.hpp"
#include "engine/bots/bot_level.hpp"
#include "engine/core/file_change.hpp"
#include "engine/core/language.hpp"
#include "engine/core/message.hpp"
#include "engine/games.hpp"
#include "engine/rummy/view.hpp"
#include "ui/platform/clock.hpp"

namespace cardhall::ui {

/// When the table stops to let the player respond. Holding the priority key stops it regardless.
NAMED_ENUM(Stops, when_able, always, never);
NAMED_ENUM(AnimationSpeed, slow, normal, fast, fastest);

/// How many times as fast as normal: a tween takes 300, 180, 120 or 60 ms.
[[nodiscard]] constexpr double factor_of(AnimationSpeed speed) {
    return std::array{0.6, 1.0, 1.5, 3.0}.at(index_of(speed));
}

inline constexpr int settings_version = 1;
inline constexpr int least_scale = 50;
inline constexpr int most_scale = 300;
inline constexpr std::size_t max_address_length = 260;

/// What the player has chosen. It lasts from one run to the next.
struct Settings {
    std::string name;                  ///< the login name, if empty
    std::optional<Language> language;  ///< the system's, if not set
    bool full_screen = false;
    std::optional<int> scale;  ///< of the window, in percent of 1280x720; else to suit the screen
    int volume = 70;           ///< in percent
    AnimationSpeed animation_speed = AnimationSpeed::normal;
    bool reduced_motion = false;
    Stops stops = Stops::when_able;

    // What was last picked before a match.
    std::string deck;
    std::string bot_deck;  ///< any starter, if empty
    BotLevel bot = BotLevel::normal;
    std::string address;
    std::string room_name;  ///< named after the host, if empty
    GameId game = GameId::duel;
    int seats = 4;
    rummy::Options rummy;
    bigtwo::Options bigtwo;

    bool four_colours = false;  ///< for the suits of the standard deck

    bool offers_tutorial = true;  ///< on the menu, until it is finished
    std::vector<std::string> finished_lessons;

    bool operator==(const Settings&) const = default;
    static void fields(auto&& field) {
        field("name", &Settings::name);
        field("language", &Settings::language);
        field("full_screen", &Settings::full_screen);
        field("scale", &Settings::scale);
        field("volume", &Settings::volume);
        field("animation_speed", &Settings::animation_speed);
        field("reduced_motion", &Settings::reduced_motion);
        field("stops", &Settings::stops);
        field("deck", &Settings::deck);
        field("bot_deck", &Settings::bot_deck);
        field("bot", &Settings::bot);
        field("address", &Settings::address);
        field("room_name", &Settings::room_name);
        field("game", &Settings::game);
        field("seats", &Settings::seats);
        field("rummy", &Settings::rummy);
        field("bigtwo", &Settings::bigtwo);
        field("four_colours", &Settings::four_colours);
        field("offers_tutorial", &Settings::offers_tutorial);
        field("finished_lessons", &Settings::finished_lessons);
    }
};

/// `settings.json` in a data folder. What cannot be read in it falls back on its default, and a
/// copy of the file is kept. One from a newer version is never written to.
///
/// Other windows may share it. A save writes only what has changed in this one, onto what the file
/// holds then. This window's settings do not follow theirs.
class SettingsFile {
public:
    explicit SettingsFile(const Path& folder);
    /// Saves what is still unsaved.
    ~SettingsFile();
    SettingsFile(const SettingsFile&) = delete;
    SettingsFile& operator=(const SettingsFile&) = delete;

    [[nodiscard]] const Settings& stored() const { return stored_; }
    /// Takes what differs between the two, and no more, so that an option on the command line does
    /// not become a setting.
    void note_change(const Settings& before, const Settings& after, Time now);
    /// Saves on another thread, once changes have paused.
    void tick(Time now);
    /// What went wrong in reading or saving since this was last asked.
    [[nodiscard]] std::optional<Message> take_problem();

    /// Whether it has nothing left to save.
    [[nodiscard]] bool is_idle() const { return !changed_at_ && !saving_.valid(); }
    /// Whether another window has also changed a setting that this one has. The file keeps theirs.
    [[nodiscard]] bool has_conflicts() const { return !conflicts_.empty(); }
    /// To ask about, once. Each has the setting's key for its place.
    [[nodiscard]] std::vector<Conflict> take_conflicts();
    /// Saves this window's values, or puts theirs into `shown`.
    void answer(std::span<const Conflict> conflicts, Keep kept, Settings& shown);

private:
    /// What came of a save.
    struct Receipt {
        Settings sent;
        std::vector<Conflict> conflicts;
        std::optional<Message> problem;
        bool is_saved = false;
        bool is_busy = false;
        bool may_write = true;
    };

    [[nodiscard]] static Receipt save(const Path& path, const Settings& base, const Settings& mine);
    void take(Receipt receipt);

    Path path_;
    Settings stored_;
    Settings base_;  ///< what `stored_` has changed from
    bool may_write_ = true;
    std::optional<Time> changed_at_;
    std::future<Receipt> saving_;
    std::vector<Conflict> conflicts_;
    std::optional<Message> problem_;
};

}  // namespace cardhall::ui
