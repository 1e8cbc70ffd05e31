#pragma once

#include <functional>
#include <thread>
#include <utility>

namespace cardhall {

/// A thread that sleeps between jobs. Destroying this asks it to stop, wakes it and waits for it.
///
/// Use it in place of a `std::stop_callback`, or of a wait that takes a stop token. Those rest on
/// atomic waits, which can miss their signal in MinGW's libstdc++ 12, and then sleep for ever.
class Worker {
public:
    Worker(std::function<void(const std::stop_token&)> work, std::function<void()> wake)
        : wake_(std::move(wake)), thread_(std::move(work)) {}
    ~Worker() {
        thread_.request_stop();
        wake_();
    }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

private:
    std::function<void()> wake_;
    std::jthread thread_;
};

}  // namespace cardhall
