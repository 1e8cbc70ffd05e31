#include "engine/match/bot_threads.hpp"

#include <algorithm>
#include <atomic>

#include "engine/core/hash.hpp"

namespace cardhall {

struct BotTask::Job {
    BotQuestion question;
    std::chrono::steady_clock::time_point asked_at = std::chrono::steady_clock::now();
    std::stop_source stop;
    Result<BotDecision> answer;
    std::atomic<bool> is_done = false;

    /// `rivals` is how many wait for the same thread, and `idle` how many threads have no work.
    void run(std::size_t rivals, std::size_t idle) {
        SearchBudget budget = question.budget;
        if (question.may_use_idle_threads) budget.threads += idle;
        budget.stop = stop.get_token();
        if (std::optional<Millis>& deadline = budget.deadline) {
            const auto waited =
                std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now() - asked_at);
            const Millis fair_part = *deadline / static_cast<Millis::rep>(rivals + 1);
            deadline = std::max(Millis(1), std::min(fair_part, *deadline - waited));
        }
        try {
            const Ruleset& ruleset = *question.ruleset;
            answer = question.is_for_advice
                         ? ruleset.advise(question.update, {}, question.key, budget)
                         : ruleset.consider(question.level, question.update, question.key, budget);
        } catch (const std::exception& fault) {
            // It is the trouble of the one table that asked.
            answer = fail(fault.what());
        }
        is_done = true;
    }
};

BotTask::BotTask(Result<BotDecision> answer) {
    auto job = std::make_shared<Job>();
    job->answer = std::move(answer);
    job->is_done = true;
    job_ = std::move(job);
}

BotTask::BotTask(const std::shared_ptr<Job>& job)
    : job_(job.get(), [job](const Job*) { job->stop.request_stop(); }) {}

const Result<BotDecision>* BotTask::answer() const {
    return job_->is_done ? &job_->answer : nullptr;
}

BotThreads::BotThreads() : BotThreads(std::max(2U, std::thread::hardware_concurrency()) - 1) {}

std::shared_ptr<BotThreads> make_bot_threads() {
    return std::make_shared<BotThreads>();
}

BotTask BotThreads::ask(BotQuestion question) {
    if (question.update.actions.size() == 1) return BotTask(BotDecision{});
    WorkerPool& pool = searches(question.level) ? searches_ : others_;
    const auto job = std::make_shared<BotTask::Job>();
    job->question = std::move(question);
    pool.add(job);
    return BotTask(job);
}

void BotThreads::WorkerPool::add(std::shared_ptr<BotTask::Job> job) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [](const auto& one) { return one->stop.stop_requested(); });
    waiting_.push_back(std::move(job));
    if (threads_.size() < std::min(most_threads_, running_.size() + waiting_.size())) {
        threads_.emplace_back([this](const std::stop_token& closing) { work(closing); },
                              [this] { interrupt(); });
    }
    has_work_.notify_one();
}

void BotThreads::WorkerPool::work(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (!closing.stop_requested()) {
        if (waiting_.empty()) {
            has_work_.wait(lock);
            continue;
        }
        const std::shared_ptr<BotTask::Job> job = std::move(waiting_.front());
        waiting_.pop_front();
        if (job->stop.stop_requested()) continue;
        const std::size_t rivals = waiting_.size() / most_threads_;
        running_.push_back(job);
        const std::size_t idle =
            most_threads_ - std::min(most_threads_, running_.size() + waiting_.size());
        lock.unlock();
        job->run(rivals, idle);
        lock.lock();
        std::erase(running_, job);
    }
}

void BotThreads::WorkerPool::interrupt() {
    const std::scoped_lock lock(mutex_);
    for (const std::shared_ptr<BotTask::Job>& job : running_) job->stop.request_stop();
    has_work_.notify_all();
}

SearchBudget budget_of(BotLevel level, SearchBudget budget) {
    if (level == BotLevel::master && budget.deadline) *budget.deadline += masters_extra_time;
    return budget;
}

EvenPass even_pass(BotLevel level, SearchBudget budget) {
    // The other levels need a small part of this, and a search needs it to wind up.
    constexpr Millis margin{50};
    constexpr Millis longest_search{350};
    if (!searches(level)) return {margin, std::move(budget)};
    if (!budget.time) budget.deadline = longest_search;
    const Millis time = budget.time.value_or(longest_search) + margin;
    return {time, std::move(budget)};
}

RandomKey advice_key(const Update& update) {
    return RandomKey::from_seed(hash_after(0, update.view.text), "advice");
}

BotQuestion advice_on(SharedRuleset ruleset, Update update, const SearchBudget& budget) {
    // `master`'s whole count would outlast the deadline.
    constexpr double share_of_the_count = 0.25;
    BotQuestion question{std::move(ruleset), BotLevel::master, std::move(update), {}, budget};
    question.key = advice_key(question.update);
    question.budget.share *= share_of_the_count;
    question.is_for_advice = true;
    return question;
}

}  // namespace cardhall
