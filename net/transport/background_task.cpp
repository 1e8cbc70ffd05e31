#include "net/transport/background_task.hpp"

#include <utility>

namespace cardhall::net {

BackgroundTask::BackgroundTask(std::function<void()> work)
    : is_done_(std::make_shared<std::atomic<bool>>(false)),
      thread_([is_done = is_done_, work = std::move(work)]() mutable {
          // What the work holds is freed on this thread too.
          std::exchange(work, nullptr)();
          *is_done = true;
      }) {}

BackgroundTask::~BackgroundTask() {
    if (thread_.joinable()) thread_.join();
}

}  // namespace cardhall::net
