#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/games/duel/rating/rating_job.hpp"
#include "ui/context/app_context.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui::rating {

/// A rating that a screen shows while it runs. Its standing changes only in `tick`.
class WatchedJob {
public:
    WatchedJob(AppContext& app, std::function<Result<duel::rating::Subjects>()> find);

    /// Returns whether there is news.
    bool tick();
    [[nodiscard]] const duel::rating::RatingJob::Standing& standing() const { return *standing_; }
    /// Back, the title, and until it is over its progress and Stop.
    void draw_header(Widgets& widgets, Rect row, const std::string& title);

private:
    AppContext& app_;
    duel::rating::RatingJob job_;
    std::shared_ptr<const duel::rating::RatingJob::Standing> standing_ = job_.standing();
};

}  // namespace cardhall::ui::rating
