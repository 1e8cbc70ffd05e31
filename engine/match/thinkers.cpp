#include "engine/match/thinkers.hpp"

#include <algorithm>
#include <atomic>

#include "engine/core/hash.hpp"

namespace cardhall {

struct Thinking::Job {
    BotQuestion question;
    std::chrono::steady_clock::time_point asked_at = std::chrono::steady_clock::now();
    std::stop_source stop;
    Result<Thought> answer;
    std::atomic<bool> is_done = false;

    /// `rivals` is how many wait for the same thread.
    void run(std::size_t rivals) {
        Allowance allowance = question.allowance;
        allowance.stop = stop.get_token();
        if (std::optional<Millis>& deadline = allowance.deadline) {
            const auto waited =
                std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now() - asked_at);
            const Millis fair_part = *deadline / static_cast<Millis::rep>(rivals + 1);
            deadline = std::max(Millis(1), std::min(fair_part, *deadline - waited));
        }
        try {
            answer = question.ruleset->consider(question.level, question.update, question.key,
                                                allowance);
        } catch (const std::exception& fault) {
            // It is the trouble of the one table that asked.
            answer = fail(fault.what());
        }
        is_done = true;
    }
};

Thinking::Thinking(Result<Thought> answer) {
    auto job = std::make_shared<Job>();
    job->answer = std::move(answer);
    job->is_done = true;
    job_ = std::move(job);
}

Thinking::Thinking(const std::shared_ptr<Job>& job)
    : job_(job.get(), [job](const Job*) { job->stop.request_stop(); }) {}

const Result<Thought>* Thinking::answer() const {
    return job_->is_done ? &job_->answer : nullptr;
}

Thinkers::Thinkers() : Thinkers(std::max(2U, std::thread::hardware_concurrency()) - 1) {}

Thinking Thinkers::ask(BotQuestion question) {
    if (question.update.actions.size() == 1) return Thinking(Thought{});
    Lane& lane = question.level == BotLevel::hard ? searches_ : others_;
    const auto job = std::make_shared<Thinking::Job>();
    job->question = std::move(question);
    lane.add(job);
    return Thinking(job);
}

void Thinkers::Lane::add(std::shared_ptr<Thinking::Job> job) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [](const auto& one) { return one->stop.stop_requested(); });
    waiting_.push_back(std::move(job));
    if (threads_.size() < std::min(most_threads_, busy_ + waiting_.size()))
        threads_.emplace_back([this](const std::stop_token& closing) { work(closing); });
    has_work_.notify_one();
}

void Thinkers::Lane::work(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (has_work_.wait(lock, closing, [this] { return !waiting_.empty(); }) &&
           !closing.stop_requested()) {
        const std::shared_ptr<Thinking::Job> job = std::move(waiting_.front());
        waiting_.pop_front();
        if (job->stop.stop_requested()) continue;
        const std::size_t rivals = waiting_.size() / most_threads_;
        ++busy_;
        lock.unlock();
        {
            const std::stop_callback on_closing(closing, [&] { job->stop.request_stop(); });
            job->run(rivals);
        }
        lock.lock();
        --busy_;
    }
}

EvenPass even_pass(BotLevel level, Allowance allowance) {
    // The other levels need a small part of this, and a search needs it to wind up.
    constexpr Millis margin{50};
    constexpr Millis longest_search{350};
    if (level != BotLevel::hard) return {margin, std::move(allowance)};
    if (!allowance.time) allowance.deadline = longest_search;
    const Millis time = allowance.time.value_or(longest_search) + margin;
    return {time, std::move(allowance)};
}

BotQuestion advice_on(std::shared_ptr<const Ruleset> ruleset, Update update,
                      const Allowance& allowance) {
    const RandomKey key = RandomKey::from_seed(hash_after(0, update.view.text), "advice");
    return {std::move(ruleset), BotLevel::hard, std::move(update), key, allowance};
}

}  // namespace cardhall
