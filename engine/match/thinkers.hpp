#pragma once

// The threads on which bots and hints think while people play.

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "engine/match/ruleset.hpp"

namespace cardhall {

/// A bot that keeps people waiting answers within a second. The rest is for its move to get there.
inline constexpr Millis live_deadline{900};

/// A bot with nothing to play needs no thought, so a quick pass would give its hand away. Where it
/// may pass, it thinks within `allowance`, and sends a pass only when `time` has gone.
struct EvenPass {
    Millis time{};
    Allowance allowance;
};
[[nodiscard]] EvenPass even_pass(BotLevel level, Allowance allowance);

/// All that a bot is given.
struct BotQuestion {
    std::shared_ptr<const Ruleset> ruleset;
    BotLevel level = BotLevel::normal;
    Update update;
    RandomKey key;
    /// Its deadline counts from the asking, and its `stop` is replaced by that of the `Thinking`.
    Allowance allowance;
};

/// One thought in progress. Destroying or replacing it stops the thought, and does not wait for it.
class Thinking {
public:
    /// One that is done already.
    explicit Thinking(Result<Thought> answer);

    /// Null until it is done.
    [[nodiscard]] const Result<Thought>* answer() const;

private:
    friend class Thinkers;
    struct Job;

    explicit Thinking(const std::shared_ptr<Job>& job);

    std::shared_ptr<const Job> job_;  ///< whose deleter stops the thought
};

/// A bounded number of threads, started as they are needed. Searches have threads of their own, so
/// that a quick bot never waits for one. Any thread may ask.
class Thinkers {
public:
    /// Leaves one core to the window and the network, unless there is only one.
    Thinkers();
    /// That many threads for searches, and as many for the other bots.
    explicit Thinkers(std::size_t threads) : searches_(threads), others_(threads) {}

    /// A forced move is answered at once. Searches that outnumber the threads share the time up to
    /// their deadlines. One that outlives the `Thinkers` is stopped, and may get no answer.
    [[nodiscard]] Thinking ask(BotQuestion question);

private:
    class Lane {
    public:
        explicit Lane(std::size_t most_threads) : most_threads_(most_threads) {}
        void add(std::shared_ptr<Thinking::Job> job);

    private:
        void work(const std::stop_token& closing);

        std::size_t most_threads_;
        std::mutex mutex_;
        std::condition_variable_any has_work_;
        std::deque<std::shared_ptr<Thinking::Job>> waiting_;
        std::size_t busy_ = 0;
        std::vector<std::jthread> threads_;  ///< last, so that they end before the rest goes
    };

    Lane searches_;
    Lane others_;
};

/// What `hard` makes of a seat's decision, for a hint or an inspector. The same decision always
/// gets the same key, so the two agree.
[[nodiscard]] BotQuestion advice_on(std::shared_ptr<const Ruleset> ruleset, Update update,
                                    const Allowance& allowance);

}  // namespace cardhall
