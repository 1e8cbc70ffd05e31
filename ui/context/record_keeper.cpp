#include "ui/context/record_keeper.hpp"

#include <utility>

namespace cardhall::ui {

bool RecordKeeper::tick() {
    const bool is_done =
        work_.valid() && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (is_done) record_ = std::make_shared<const PlayerRecord>(work_.get());
    if (data_ && !work_.valid() && std::exchange(is_stale_, false))
        work_ = std::async(std::launch::async, update_record, *data_, std::cref(games_),
                           stop_.get_token());
    return is_done;
}

}  // namespace cardhall::ui
