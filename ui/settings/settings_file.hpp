#pragma once

#include <future>

#include "engine/core/file_change.hpp"
#include "engine/core/message.hpp"
#include "ui/platform/clock.hpp"
#include "ui/settings/settings_format.hpp"

namespace cardhall::ui {

/// `settings.json` in a data folder. What cannot be read in it falls back on its default, and a
/// copy of the file is kept. One from a newer version is never written to.
///
/// Other windows may share it. A save writes only what has changed in this one, onto what the file
/// holds then. This window's settings do not follow theirs.
class SettingsFile {
public:
    /// `games` must outlive it.
    SettingsFile(const Path& folder, std::span<const GameModule> games);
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

    [[nodiscard]] Receipt save(const Settings& base, const Settings& mine) const;
    void take(Receipt receipt);

    Path path_;
    SettingsFormat format_;
    Settings stored_;
    Settings base_;  ///< what `stored_` has changed from
    bool may_write_ = true;
    std::optional<Time> changed_at_;
    std::future<Receipt> saving_;
    std::vector<Conflict> conflicts_;
    std::optional<Message> problem_;
};

}  // namespace cardhall::ui
