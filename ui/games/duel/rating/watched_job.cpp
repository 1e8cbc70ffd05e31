#include "ui/games/duel/rating/watched_job.hpp"

#include <cmath>
#include <cstddef>
#include <thread>
#include <utility>

#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::rating {
namespace {

/// Where there are cores to spare, one is left for the window and for any room.
std::size_t rating_threads() {
    const std::size_t cores = std::thread::hardware_concurrency();
    return cores > 2 ? cores - 1 : cores;
}

}  // namespace

WatchedJob::WatchedJob(AppContext& app, std::function<Result<duel::rating::Subjects>()> find)
    : app_(app), job_(std::move(find), {.threads = rating_threads()}) {}

bool WatchedJob::tick() {
    const auto before = std::exchange(standing_, job_.standing());
    return before != standing_;
}

void WatchedJob::draw_header(Widgets& widgets, Rect row, const std::string& title) {
    if (widgets.button("decks.back", cut_left(row, 100, 16))) app_.wants_to_return = true;
    const duel::rating::Report& report = standing_->report;
    if (!standing_->is_over) {
        if (widgets.button("rating.stop", cut_right(row, 110, 10))) job_.stop();
        draw_progress(app_, with_height(cut_right(row, 360, 10), 28),
                      static_cast<float>(report.done),
                      app_.say("rating.progress",
                               {{"percent", std::to_string(std::lround(100 * report.done))},
                                {"games", std::to_string(report.games)}}));
    } else if (report.done < 1 && !standing_->failure) {
        write_line(app_, app_.say("rating.stopped"), cut_right(row, 470, 10),
                   {15, inks::wary, Align::end});
    }
    write_line(app_, title, row, {22, inks::heading, Align::start, true});
}

}  // namespace cardhall::ui::rating
