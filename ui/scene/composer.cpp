#include "ui/scene/composer.hpp"

#include <SDL_thread.h>

#include <utility>

namespace cardhall::ui {

Composer::Composer() : thread_([this] { work(); }) {}

Composer::~Composer() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Composer::request(Job job) {
    const std::scoped_lock lock(mutex_);
    const auto same = [&](const auto& other) { return other.key == job.key; };
    if (job.key == under_way_ || std::ranges::any_of(finished_, same)) return;
    if (const auto old = std::ranges::find_if(waiting_, same); old != waiting_.end()) {
        if (old->is_urgent || !job.is_urgent) return;
        waiting_.erase(old);
    }
    const auto place = job.is_urgent ? waiting_.end() : waiting_.begin();
    waiting_.insert(place, std::move(job));
    changed_.notify_all();
}

std::vector<std::string> Composer::drop_if(
    const std::function<bool(const std::string&)>& is_stale) {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> dropped;
    std::erase_if(waiting_, [&](const Job& job) {
        if (!is_stale(job.key)) return false;
        dropped.push_back(job.key);
        return true;
    });
    return dropped;
}

std::vector<Composer::Finished> Composer::collect() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(finished_, {});
}

void Composer::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return waiting_.empty() && under_way_.empty(); });
}

void Composer::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) break;
        const Job job = std::move(waiting_.back());
        waiting_.pop_back();
        under_way_ = job.key;
        lock.unlock();
        Sprite sprite = job.make();
        lock.lock();
        finished_.push_back({std::exchange(under_way_, {}), std::move(sprite)});
        changed_.notify_all();
    }
    SDL_TLSCleanup();  // frees the error that a broken picture leaves with SDL
}

}  // namespace cardhall::ui
