#include "engine/games/duel/bot/search.hpp"

#include <cmath>

#include "engine/games/duel/bot/plan.hpp"
#include "engine/games/duel/bot/policy.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel {
namespace {

/// Moves tried in all, for one decision.
constexpr std::uint64_t moves_to_try = 200'000;
/// The rules' work for those. Ordinary cards stay well below it.
constexpr std::int64_t work_to_do = 150'000'000;
/// The parts of the effort by whose end a lethal must be found, and the turn planned.
constexpr double lethal_until = 0.5;
constexpr double planning_until = 0.65;
constexpr std::size_t widest_lethal = 500;
constexpr std::size_t plan_width = 12;
/// The race is between this many whole plans, and this many first moves that the policy follows up.
constexpr std::size_t plans_raced = 6;
constexpr std::size_t first_moves_raced = 6;
/// When the best of those gets the bot killed, this many more plans are tried, and a few entered.
constexpr double escaping_until = 0.85;
constexpr std::size_t escape_width = 30;
constexpr std::size_t escapes_tried = 150;
constexpr std::size_t escapes_raced = 6;
constexpr std::size_t fewest_worlds = 6;
/// A mulligan shuffles, so its contenders do not share their luck. Its trials are short, though.
constexpr std::size_t fewest_deals = 200;
constexpr std::size_t most_worlds = 600;
/// A contender is dropped once it is this many standard errors short of a gain worth having.
constexpr double errors_allowed = 1.5;
constexpr double gain_worth_having = 0.002;

/// The chance to win, tilted so that a game which is all but decided is still played well.
double utility_of(Odds odds) {
    return chance_of(odds) + 0.001 * odds / Network::scale;
}

/// One world's replacements would be a poor guide, so until it is tried this goes by cost alone.
Odds guess_at_mulligan(const State& world, const Action& move) {
    Odds odds = 0;
    for (const Handle card : move.targets)
        odds += 20 * std::min<int>(world[card].now.cost, max_mana) - 70;
    return odds;
}

struct Contender {
    std::vector<Action> moves;
    std::vector<double> results;  ///< by world
    double guess = 0;             ///< from the first world, before any trial
    bool is_in_race = true;
};

/// One contender's results less another's, over the worlds that both were tried in.
struct Margin {
    double mean = 0;
    double squares = 0;  ///< about the mean
    double worlds = 0;

    Margin(const Contender& one, const Contender& another) {
        const std::size_t count = std::min(one.results.size(), another.results.size());
        if (count == 0) {
            mean = one.guess - another.guess;
            return;
        }
        for (std::size_t i = 0; i < count; ++i) {
            const double difference = one.results[i] - another.results[i];
            mean += difference;
            squares += difference * difference;
        }
        worlds = static_cast<double>(count);
        mean /= worlds;
        squares -= mean * mean * worlds;
    }
};

double mean_of(const Contender& contender) {
    if (contender.results.empty()) return contender.guess;
    double sum = 0;
    for (const double result : contender.results) sum += result;
    return sum / static_cast<double>(contender.results.size());
}

class PlanSearch {
public:
    PlanSearch(const Pool& pool, const View& view, std::span<const Action> actions,
               const SearchBudget& budget)
        : pool_(pool),
          view_(view),
          actions_(actions),
          seat_(view.flow.to_act),
          lookahead_(pool, work_to_do),
          policy_(lookahead_, Network::trained()),
          effort_(budget, moves_to_try) {}

    BotDecision run(const State& first_world, RandomStream& random) {
        enter_contenders(first_world);
        std::vector<State> first_worlds;
        for (std::size_t worlds = 1; worlds <= most_worlds; ++worlds) {
            const State world = sample(pool_, view_, random);
            if (!try_all(world)) break;
            if (worlds <= fewest_worlds) first_worlds.push_back(world);
            if (worlds == fewest_worlds && plans_turn()) enter_escapes(first_worlds);
            if (worlds < (view_.flow.stage == Stage::mulligan ? fewest_deals : fewest_worlds))
                continue;
            drop_losers();
            if (is_decided()) break;
        }
        return best_decision();
    }

private:
    [[nodiscard]] bool plans_turn() const {
        return view_.flow.active == seat_ && view_.flow.stage != Stage::mulligan;
    }

    bool enter(std::span<const Action> moves, Odds odds) {
        const auto is_same = [&](const Contender& contender) {
            return std::ranges::equal(contender.moves, moves);
        };
        if (std::ranges::count(actions_, moves.front()) == 0 ||
            std::ranges::any_of(contenders_, is_same))
            return false;
        contenders_.push_back({{moves.begin(), moves.end()}, {}, utility_of(odds)});
        return true;
    }

    void enter_contenders(const State& world) {
        std::vector<Action> moves;
        lookahead_.distinct_moves(world, moves);
        const bool is_mulligan = world.flow.stage == Stage::mulligan;
        std::vector<std::pair<Odds, Action>> first_moves;
        for (const Action& move : moves) {
            first_moves.emplace_back(is_mulligan ? guess_at_mulligan(world, move)
                                                 : policy_.odds_after(world, move, seat_),
                                     move);
            // The first few are tried whatever the time, so that there is a sensible answer.
            if (lookahead_.is_spent() || (first_moves.size() % 64 == 0 && is_spent())) break;
        }
        if (plans_turn()) enter_plans(world);
        std::ranges::stable_sort(first_moves, std::greater(),
                                 [](const auto& entry) { return entry.first; });
        // In a turn of its own the plans cover the rest. Elsewhere only a trial shows a move's
        // worth.
        const std::size_t most =
            world.flow.stage == Stage::main ? first_moves_raced : 4 * first_moves_raced;
        for (std::size_t i = 0; i < first_moves.size(); ++i) {
            const auto& [odds, move] = first_moves[i];
            if (i < most || move.kind == ActionKind::end_turn || move.kind == ActionKind::pass)
                enter({&move, 1}, odds);
        }
        if (contenders_.empty()) enter(actions_.first(1), 0);
    }

    void enter_plans(const State& world) {
        if (const auto lethal =
                find_lethal(lookahead_, world, widest_lethal, effort_, lethal_until)) {
            enter(std::span(lethal->moves).first(lethal->certain), Network::certain);
        }
        const Planning planning = planning_with(plan_width, planning_until, Breadth::best);
        for (const Line& line : plan_turn(lookahead_, world, planning, plans_raced, effort_)) {
            enter(std::span(line.moves).first(line.certain), line.value);
        }
    }

    Planning planning_with(std::size_t width, double until, Breadth breadth) {
        return {width, until, [this](const State& state) { return policy_.odds(state, seat_); },
                [this](const State& state) {
                    return policy_.odds_after(state, {ActionKind::end_turn}, seat_);
                },
                breadth};
    }

    /// The way out of a lethal often looks poor to the network, so it is sought by trial, in a
    /// world where the leader dies. `worlds` are all those that were tried so far.
    void enter_escapes(std::span<const State> worlds) {
        const std::vector<double>& results = leader().results;
        const auto death = std::ranges::find(results, utility_of(-Network::certain));
        if (death == results.end()) return;
        const State& world = worlds[static_cast<std::size_t>(death - results.begin())];
        const Planning planning =
            planning_with(escape_width, escaping_until, Breadth::each_spending);
        std::vector<Line> lines = plan_turn(lookahead_, world, planning, escapes_tried, effort_);
        for (Line& line : lines) {
            line.moves.resize(line.certain);
            const bool has_time = effort_.used() < escaping_until;
            line.value =
                (has_time ? trial(world, line.moves) : std::nullopt).value_or(-Network::certain);
        }
        std::ranges::stable_sort(lines, std::greater(), &Line::value);
        lines.resize(std::min(lines.size(), escapes_raced));
        for (const Line& line : lines) {
            if (line.value == -Network::certain || !enter(line.moves, line.value)) continue;
            for (const State& earlier : worlds) {
                const std::optional<Odds> odds = trial(earlier, line.moves);
                if (!odds) {
                    contenders_.pop_back();
                    return;
                }
                contenders_.back().results.push_back(utility_of(*odds));
            }
        }
    }

    bool is_spent() {
        effort_.add(policy_.take_work());
        return effort_.is_spent() || lookahead_.is_spent();
    }

    /// Returns false, and keeps no result, if the effort ran out first.
    bool try_all(const State& world) {
        std::vector<double> results;
        for (const Contender& contender : contenders_) {
            if (!contender.is_in_race) continue;
            const std::optional<Odds> odds = trial(world, contender.moves);
            if (!odds) return false;
            results.push_back(utility_of(*odds));
        }
        auto result = results.begin();
        for (Contender& contender : contenders_) {
            if (contender.is_in_race) contender.results.push_back(*result++);
        }
        return true;
    }

    /// Plays on until the seat is to act in its next turn. It keeps to `plan` until the other seat
    /// interferes.
    std::optional<Odds> trial(State state, std::span<const Action> plan) {
        const Flow& flow = state.flow;
        const int last_turn =
            flow.turn + (flow.stage != Stage::mulligan && flow.active == seat_ ? 2 : 1);
        const std::size_t secrets = state[other(seat_)].count(Zone::secrets);
        for (bool is_first = true; flow.stage != Stage::over; is_first = false) {
            if (flow.stage == Stage::main && flow.turn >= last_turn) break;
            if (is_spent()) return std::nullopt;
            effort_.add(1);
            Action move{ActionKind::pass};
            const bool is_own = flow.to_act == seat_;
            const bool waits_for_chain = flow.stage == Stage::response && !is_first;
            if (is_own && !plan.empty() && !waits_for_chain &&
                !lookahead_.allows(state, plan.front()))
                plan = {};
            if (!is_own || plan.empty()) {
                move = flow.stage == Stage::mulligan ? Action{ActionKind::mulligan}
                                                     : policy_.pick(state);
            } else if (!waits_for_chain) {
                move = plan.front();
                plan = plan.subspan(1);
            }
            effort_.add(static_cast<std::uint64_t>(lookahead_.apply(state, move, Passing::forced)));
            if ((!is_own && move.kind == ActionKind::play) ||
                state[other(seat_)].count(Zone::secrets) != secrets)
                plan = {};
        }
        return policy_.odds(state, seat_);
    }

    /// Of equals, the one that was entered first.
    [[nodiscard]] const Contender& leader() const {
        return *std::ranges::max_element(contenders_, {}, [](const Contender& contender) {
            return contender.is_in_race ? mean_of(contender) : -1;
        });
    }

    void drop_losers() {
        const Contender& best = leader();
        const double chance = std::clamp(mean_of(best), 0.0, 1.0);
        // As if one more world had shown a surprise, which a few worlds can easily miss.
        const double surprise = 0.002 + 0.1 * chance * (1 - chance);
        // The less effort is left, the sooner it settles for the likelier contender.
        const double errors = errors_allowed * (1 - 0.7 * effort_.used());
        for (Contender& contender : contenders_) {
            if (!contender.is_in_race || &contender == &best) continue;
            const Margin margin(contender, best);
            const double error =
                std::sqrt(std::max(0.0, margin.squares) + surprise * surprise) / margin.worlds;
            contender.is_in_race = margin.mean + errors * error > gain_worth_having;
        }
    }

    [[nodiscard]] bool is_decided() const {
        const Action& move = leader().moves.front();
        return std::ranges::all_of(contenders_, [&](const Contender& contender) {
            return !contender.is_in_race || contender.moves.front() == move;
        });
    }

    /// A move is worth as much as the best contender that starts with it.
    [[nodiscard]] BotDecision best_decision() const {
        const Contender& best = leader();
        std::vector<Candidate> all;
        const auto add = [&](const Contender& contender) {
            const double value = mean_of(best) + std::min(0.0, Margin(contender, best).mean);
            all.push_back(
                {static_cast<std::size_t>(std::ranges::find(actions_, contender.moves.front()) -
                                          actions_.begin()),
                 std::clamp(value, 0.0, 1.0),
                 static_cast<std::uint32_t>(contender.results.size())});
        };
        add(best);
        std::ranges::for_each(contenders_, add);
        std::ranges::stable_sort(all, std::greater(), &Candidate::value);
        BotDecision decision{.pick = all.front().action, .positions = effort_.done()};
        for (const Candidate& candidate : all) {
            if (std::ranges::count(decision.candidates, candidate.action, &Candidate::action) == 0)
                decision.candidates.push_back(candidate);
        }
        return decision;
    }

    const Pool& pool_;
    const View& view_;
    std::span<const Action> actions_;
    Seat seat_;
    Lookahead lookahead_;
    Policy policy_;
    Effort effort_;
    std::vector<Contender> contenders_;
};

}  // namespace

BotDecision search_worlds(const Pool& pool, const View& view, const State& world,
                          std::span<const Action> actions, RandomStream& random,
                          const SearchBudget& budget) {
    return PlanSearch(pool, view, actions, budget).run(world, random);
}

}  // namespace cardhall::duel
