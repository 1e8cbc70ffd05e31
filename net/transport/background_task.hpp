#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <thread>

namespace cardhall::net {

/// Work on a thread of its own. What the work writes may be read once it is done. Destroying this
/// waits for it, so a member of this type stands after all that the work uses.
class BackgroundTask {
public:
    explicit BackgroundTask(std::function<void()> work);
    ~BackgroundTask();
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;

    [[nodiscard]] bool is_done() const { return *is_done_; }
    /// Nobody will wait for it, so the work must own all that it uses.
    void detach() { thread_.detach(); }

private:
    std::shared_ptr<std::atomic<bool>> is_done_;
    std::thread thread_;
};

}  // namespace cardhall::net
