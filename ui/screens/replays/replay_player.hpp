#pragma once

#include "engine/replays/opening.hpp"
#include "engine/replays/playhead.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui::replays {

/// Shows a recording on a table, and moves through it. What is asked of it happens in its next
/// `tick`, so that a held key or a dragged slider costs one seek a frame.
class ReplayPlayer final : private Authority {
public:
    /// Both must outlive this.
    ReplayPlayer(AppContext& app, const OpenedJournal& journal);

    /// Returns whether the next frame would differ from the last.
    bool tick(Time now);
    /// Null until the first tick.
    [[nodiscard]] GameTable* table() const { return table_.get(); }
    /// An empty one, for the present viewer.
    [[nodiscard]] Result<std::unique_ptr<GameTable>> make_table();
    [[nodiscard]] const Playhead& playhead() const { return playhead_; }
    [[nodiscard]] std::vector<std::string> names() const;
    /// Why a step could not be shown, once.
    [[nodiscard]] std::optional<Error> take_fault() { return std::exchange(fault_, std::nullopt); }

    [[nodiscard]] bool is_playing() const { return is_playing_; }
    /// At the end, it starts again.
    void play();
    void pause() { is_playing_ = false; }
    /// These two pause.
    void step_on();
    void step_back();
    void seek(std::size_t step) { sought_ = step; }
    void look_as(Viewer viewer);

    [[nodiscard]] AnimationSpeed speed() const { return speed_; }
    void set_speed(AnimationSpeed speed) { speed_ = speed; }

private:
    // A table that only shows sends nothing.
    void submit(const Intent&) override {}
    void undo(DecisionId) override {}
    void concede() override {}
    void ask_rematch() override {}
    std::vector<Notice> poll() override { return {}; }

    [[nodiscard]] Roster roster() const;
    [[nodiscard]] Result<> show_afresh(std::size_t step, Time now);
    [[nodiscard]] Result<> show_next_move(Time now);
    [[nodiscard]] bool has_rested(Time now);

    AppContext& app_;
    const OpenedJournal& journal_;
    Playhead playhead_;
    AnimationSpeed speed_ = app_.drawing.settings.animation_speed;
    Settings settings_ = app_.drawing.settings;  ///< the player's, but for the speed
    DrawContext drawing_{app_.drawing.canvas, app_.drawing.painter, app_.drawing.catalogue,
                         app_.drawing.speaker, settings_};
    Language language_ = app_.drawing.catalogue.language();
    std::unique_ptr<GameTable> table_;

    std::optional<std::size_t> sought_ = 0;
    int moves_owed_ = 0;
    bool is_playing_ = false;
    Time still_since_{0};
    std::optional<Error> fault_;
};

}  // namespace cardhall::ui::replays
