#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "ui/gfx/sprite.hpp"

namespace cardhall::ui {

/// Makes sprites on a thread of its own, so that no frame waits for one.
class Composer {
public:
    struct Job {
        std::string key;
        std::function<Sprite()> make;
        bool is_urgent = true;
    };
    struct Finished {
        std::string key;
        Sprite sprite;
    };

    Composer();
    ~Composer();
    Composer(const Composer&) = delete;
    Composer& operator=(const Composer&) = delete;

    /// A job whose key is waiting, under way or not yet collected is not added again. Urgent jobs
    /// go first, and of those the latest: it is what the player has just pointed at.
    void request(Job job);
    /// Drops the jobs that have not been started and whose keys pass the test. Returns those keys.
    std::vector<std::string> drop_if(const std::function<bool(const std::string&)>& is_stale);
    [[nodiscard]] std::vector<Finished> collect();
    /// Blocks until every job is done.
    void wait();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Job> waiting_;
    std::string under_way_;  ///< its key, or empty
    std::vector<Finished> finished_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace cardhall::ui
