#include "ui/screens/replays/replay_player.hpp"

#include "ui/screens/common/table_factory.hpp"
#include "ui/screens/replays/wording.hpp"

namespace cardhall::ui::replays {
namespace {

/// At the normal speed.
constexpr Time rest_between_moves{550};
constexpr Time score_sheet_time{4500};

}  // namespace

ReplayPlayer::ReplayPlayer(AppContext& app, const OpenedJournal& journal)
    : app_(app), journal_(journal), playhead_(journal.recording, *journal.ruleset) {}

std::vector<std::string> ReplayPlayer::names() const {
    return names_in(journal_.recording.header(), journal_.recording.seats(), drawing_.catalogue);
}

Roster ReplayPlayer::roster() const {
    Roster roster;
    for (std::string& name : names())
        roster.players.push_back({.name = std::move(name), .presence = Presence::here});
    return roster;
}

Result<std::unique_ptr<GameTable>> ReplayPlayer::make_table() {
    const JournalHeader& header = journal_.recording.header();
    auto table =
        table_for(app_, {header.game, header.options},
                  {drawing_, *this, playhead_.viewer(), false, true}, journal_.ruleset.get());
    if (table) (*table)->take(roster());
    return table;
}

void ReplayPlayer::play() {
    if (playhead_.is_at_end()) seek(0);
    is_playing_ = true;
}

void ReplayPlayer::step_on() {
    pause();
    ++moves_owed_;
}

void ReplayPlayer::step_back() {
    pause();
    seek(playhead_.previous_move());
}

void ReplayPlayer::look_as(Viewer viewer) {
    playhead_.look_as(viewer);
    seek(sought_.value_or(playhead_.step()));
}

Result<> ReplayPlayer::show_afresh(std::size_t step, Time now) {
    Result<std::unique_ptr<GameTable>> table = make_table();
    if (!table) return fail(table.error());
    const Result<Update> update = playhead_.seek(step);
    if (!update) return fail(update.error());
    if (table_) (*table)->take_over_from(*table_);
    Result<> taken = (*table)->take(*update, now);
    if (taken) table_ = std::move(*table);
    return taken;
}

Result<> ReplayPlayer::show_next_move(Time now) {
    // A score sheet holds back all that comes after it.
    if (table_->is_playing_back() && table_->margins().has_dialog) {
        table_->back();
        return {};
    }
    for (const std::size_t move = playhead_.next_move(); playhead_.step() < move;) {
        Result<> taken = playhead_.advance().and_then(
            [&](const Update& update) { return table_->take(update, now); });
        if (!taken) return taken;
    }
    return {};
}

bool ReplayPlayer::has_rested(Time now) {
    // A pile that the player has opened is waited for, and a score sheet only for a while.
    const bool has_dialog = table_->margins().has_dialog;
    if (has_dialog != table_->is_playing_back()) still_since_ = now;
    return (now - still_since_) * factor_of(speed_) >=
           (has_dialog ? score_sheet_time : rest_between_moves);
}

bool ReplayPlayer::tick(Time now) {
    app_.drawing.settings.full_log = settings_.full_log;  // which the table itself changes
    settings_ = app_.drawing.settings;
    settings_.animation_speed = speed_;
    const std::size_t before = playhead_.step();
    if (table_ && is_playing_ && !sought_ && has_rested(now)) moves_owed_ = 1;
    bool has_changed = sought_ || moves_owed_ > 0;
    if (has_changed) still_since_ = now;

    Result<> shown = sought_ ? show_afresh(*std::exchange(sought_, std::nullopt), now) : Result<>();
    for (; shown && table_ && moves_owed_ > 0; --moves_owed_) shown = show_next_move(now);
    if (!shown) {
        fault_ = shown.error();
        moves_owed_ = 0;
        pause();
        // The table and the playhead go back to where they agreed.
        static_cast<void>(show_afresh(before, now));
    }
    if (!table_) return has_changed;
    if (std::exchange(language_, drawing_.catalogue.language()) != drawing_.catalogue.language())
        table_->take(roster());
    has_changed |= table_->tick(now);
    if (playhead_.is_at_end() && !table_->is_playing_back())
        has_changed |= std::exchange(is_playing_, false);
    return has_changed;
}

}  // namespace cardhall::ui::replays
