#pragma once

#include "engine/replays/playhead.hpp"
#include "ui/screens/review/overview.hpp"
#include "ui/table/game_table.hpp"

namespace cardhall::ui::review {

/// A review beside a replay: a panel in the log's place that judges the next move, the better line
/// on the table, and the way to the overview and to trying a position again.
class Coach {
public:
    /// Takes the replay to that step, as that seat saw it.
    using SeekAs = std::function<void(std::size_t step, Seat seat)>;

    /// All three must outlive this.
    Coach(AppContext& app, const OpenedJournal& journal, const Playhead& playhead, SeekAs seek);

    [[nodiscard]] std::unique_ptr<Dialog> overview();
    /// Returns whether the next frame would differ from the last.
    bool tick(GameTable* table, Time now);
    /// Returns whether the key is the coach's.
    bool take_key(std::int32_t key);

    enum class Wish : std::uint8_t { none, overview, close };
    [[nodiscard]] Wish draw(Widgets& widgets, Rect panel);
    /// Takes its arrows off the table.
    void put_away(GameTable* table);

private:
    /// The judged move that the replay is about to show; of several, the worst.
    [[nodiscard]] std::optional<std::size_t> next_move() const;
    [[nodiscard]] std::optional<std::size_t> fault_beside(int direction) const;
    [[nodiscard]] bool may_try_again() const;
    void go_to(std::optional<std::size_t> move);
    void try_again();
    void draw_move(Rect area);

    AppContext& app_;
    const Playhead& playhead_;
    SeekAs seek_;
    LiveReview live_;

    /// What the panel and the table show, and all that this depends on.
    struct Shown {
        const GameTable* table = nullptr;
        std::size_t step = 0;
        Viewer viewer;
        Language language;
        bool is_at_rest = false;
        bool operator==(const Shown&) const = default;
    };
    Shown shown_;
    std::optional<std::size_t> move_;
    std::string move_text_;
    AdviceText advice_;
};

}  // namespace cardhall::ui::review
