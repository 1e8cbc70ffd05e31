#pragma once

// The threads on which bots and hints think while people play.

#include <condition_variable>
#include <deque>
#include <mutex>

#include "engine/core/worker.hpp"
#include "engine/match/ruleset.hpp"
#include "engine/match/table_options.hpp"

namespace cardhall {

/// A bot with nothing to play needs no time to think, so a quick pass would give its hand away.
/// Where it may pass, it thinks within `budget`, and sends a pass only when `time` has gone.
struct EvenPass {
    Millis time{};
    SearchBudget budget;
};
[[nodiscard]] EvenPass even_pass(BotLevel level, SearchBudget budget);

/// What a bot of that level may use of a table's budget: `master` has longer.
[[nodiscard]] SearchBudget budget_of(BotLevel level, SearchBudget budget);

/// All that a bot is given.
struct BotQuestion {
    SharedRuleset ruleset;
    BotLevel level = BotLevel::normal;
    Update update;
    RandomKey key;
    /// Its deadline counts from the asking, and its `stop` is replaced by that of the `BotTask`.
    SearchBudget budget;
    bool is_for_advice = false;  ///< the answer then has a comparison
    /// Its move then depends on how many there are, and no longer on its key alone.
    bool may_use_idle_threads = false;
};

/// A bot's search. Destroying or replacing this cancels the search, and does not wait for it.
class BotTask {
public:
    /// One that is done already.
    explicit BotTask(Result<BotDecision> answer);

    /// Null until it is done.
    [[nodiscard]] const Result<BotDecision>* answer() const;

private:
    friend class BotThreads;
    struct Job;

    explicit BotTask(const std::shared_ptr<Job>& job);

    std::shared_ptr<const Job> job_;  ///< whose deleter cancels the search
};

/// A bounded number of threads, started as they are needed. Searches have threads of their own, so
/// that a quick bot never waits for one. Any thread may ask.
class BotThreads {
public:
    /// Leaves one core to the window and the network, unless there is only one.
    BotThreads();
    /// That many threads for searches, and as many for the other bots.
    explicit BotThreads(std::size_t threads) : searches_(threads), others_(threads) {}

    /// A forced move is answered at once. Searches that outnumber the threads share the time up to
    /// their deadlines. One that outlives the `BotThreads` is stopped, and may get no answer.
    [[nodiscard]] BotTask ask(BotQuestion question);

private:
    class WorkerPool {
    public:
        explicit WorkerPool(std::size_t most_threads) : most_threads_(most_threads) {}
        void add(std::shared_ptr<BotTask::Job> job);

    private:
        void work(const std::stop_token& closing);
        void interrupt();

        std::size_t most_threads_;
        std::mutex mutex_;
        std::condition_variable has_work_;
        std::deque<std::shared_ptr<BotTask::Job>> waiting_;
        std::vector<std::shared_ptr<BotTask::Job>> running_;
        std::deque<Worker> threads_;  ///< last, so that they end before the rest goes
    };

    WorkerPool searches_;
    WorkerPool others_;
};

/// It follows from the view alone, so the same decision always gets the same advice.
[[nodiscard]] RandomKey advice_key(const Update& update);

/// What `master` makes of a seat's decision, for a hint or an inspector.
[[nodiscard]] BotQuestion advice_on(SharedRuleset ruleset, Update update,
                                    const SearchBudget& budget);

}  // namespace cardhall
