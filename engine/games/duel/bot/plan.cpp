#include "engine/games/duel/bot/plan.hpp"

#include <limits>
#include <unordered_map>
#include <unordered_set>

namespace cardhall::duel {
namespace {

/// A turn that goes on for longer is planned again when it gets there.
constexpr std::size_t longest_line = 24;

/// Keeps the most promising positions after each move, and reaches none twice.
class Beam {
public:
    /// A position, as the move that leads to it from another.
    struct Reached {
        std::size_t parent = 0;
        Action move;
        std::size_t parent_place = 0;  ///< among the positions that were kept
        int heuristic = 0;
        std::size_t resources = 0;  ///< equal where as much mana and as many cards are left
        std::size_t rank = 0;       ///< among those with the same resources
        bool drew_on_chance = false;
    };

    Beam(Lookahead& lookahead, const State& world, const std::optional<Action>& first,
         Breadth breadth, Effort& effort, double until)
        : lookahead_(lookahead),
          first_(first),
          breadth_(breadth),
          effort_(effort),
          until_(until),
          seat_(world.flow.to_act),
          kept_{{world, 0}},
          seen_{fingerprint(world)} {}

    /// Calls `visit(state, index)` for each position that is kept or ends the game, until it
    /// returns true.
    void search(std::size_t width, const auto& heuristic, const auto& visit) {
        for (std::size_t depth = 0; depth < longest_line && !kept_.empty(); ++depth) {
            next_.clear();
            for (std::size_t place = 0; place < kept_.size(); ++place) {
                if (visit(kept_[place].state, kept_[place].index)) return;
                if (is_over() || expand(place, heuristic, visit)) return;
            }
            keep_best(width);
        }
    }

    [[nodiscard]] Line line_to(std::size_t index) const {
        std::vector<const Reached*> path;
        for (; index != 0; index = tree_[index].parent) path.insert(path.begin(), &tree_[index]);
        Line line{.certain = std::numeric_limits<std::size_t>::max()};
        for (const Reached* step : path) {
            line.moves.push_back(step->move);
            if (step->drew_on_chance) line.certain = std::min(line.certain, line.moves.size());
        }
        return line;
    }

    [[nodiscard]] bool is_over() const {
        return std::max(effort_.used(), lookahead_.used()) >= until_;
    }
    /// Whether any position was dropped for lack of room.
    [[nodiscard]] bool was_cut() const { return was_cut_; }

private:
    struct Kept {
        State state;
        std::size_t index = 0;  ///< in `tree_`
    };

    void make(State& state, const Action& move) {
        lookahead_.play_through(state, move);
        lookahead_.choose_blindly(state, seat_);
    }

    bool expand(std::size_t place, const auto& heuristic, const auto& visit) {
        const auto& [from, index] = kept_[place];
        lookahead_.distinct_moves(from, moves_);
        if (index == 0 && first_) moves_ = {*first_};
        effort_.add(moves_.size());
        for (const Action& move : moves_) {
            if (move.kind == ActionKind::end_turn) continue;
            if (lookahead_.used() >= until_) break;
            State state = from;
            make(state, move);
            if (!seen_.insert(fingerprint(state)).second) continue;
            Reached reached{index, move, place};
            reached.drew_on_chance =
                state.random.draws() != from.random.draws() ||
                state[seat_].count(Zone::deck) != from[seat_].count(Zone::deck);
            if (state.flow.stage == Stage::over || state.flow.turn != from.flow.turn) {
                tree_.push_back(reached);
                if (visit(state, tree_.size() - 1)) return true;
            } else {
                reached.heuristic = heuristic(state);
                reached.resources = static_cast<std::size_t>(state[seat_].resources.mana) * 64 +
                                    state[seat_].count(Zone::hand);
                next_.push_back(reached);
            }
        }
        return false;
    }

    void keep_best(std::size_t width) {
        std::ranges::stable_sort(next_, std::greater(), &Reached::heuristic);
        if (breadth_ == Breadth::each_spending) {
            std::unordered_map<std::size_t, std::size_t> counts;
            for (Reached& reached : next_) reached.rank = counts[reached.resources]++;
            std::ranges::stable_sort(next_, {}, &Reached::rank);
        }
        was_cut_ |= next_.size() > width;
        next_.resize(std::min(next_.size(), width));
        effort_.add(next_.size());
        // A state is large, so only those that are kept are stored, by making their moves again.
        std::swap(kept_, parents_);
        kept_.clear();
        kept_.reserve(next_.size());
        for (const Reached& reached : next_) {
            Kept& kept = kept_.emplace_back(parents_[reached.parent_place]);
            make(kept.state, reached.move);
            kept.index = tree_.size();
            tree_.push_back(reached);
        }
    }

    Lookahead& lookahead_;
    std::optional<Action> first_;
    Breadth breadth_;
    Effort& effort_;
    double until_;
    Seat seat_;
    std::vector<Reached> tree_{1};
    std::vector<Reached> next_;
    std::vector<Kept> kept_;
    std::vector<Kept> parents_;
    std::unordered_set<std::uint64_t> seen_;
    std::vector<Action> moves_;
    bool was_cut_ = false;
};

/// What stands between a seat and a win in this turn, in points of damage.
struct LethalGap {
    int life = 0;
    int guards = 0;   ///< the health of those in the way
    int attacks = 0;  ///< that the seat can still make
    int mana = 0;     ///< that it has something to spend on
    int cards = 0;

    LethalGap(const Pool& pool, const State& state, Seat seat) : life(life_of(state, other(seat))) {
        for (const Slot slot : state[other(seat)].row(Zone::battlefield)) {
            const Card& card = state[slot];
            if (card.has(Keyword::guard) && !card.has(Keyword::stealth))
                guards += 1 + card.health() + (card.has(Keyword::shield) ? 2 : 0);
        }
        for (const Slot slot : state[seat].row(Zone::battlefield)) {
            const Card& card = state[slot];
            if (pool[card.id].type == CardType::creature)
                attacks += card.now.attack * attacks_left(state, card);
        }
        const Card& hero = state.hero(seat);
        if (state.weapon(seat).handle != Handle::none)
            attacks += hero.now.attack * attacks_left(state, hero);
        mana = state[seat].resources.mana;
        cards = static_cast<int>(state[seat].count(Zone::hand));
    }

    /// In tenths. Damage that is dealt counts for a little more than damage that could be.
    [[nodiscard]] int nearness(int worth_of_mana) const {
        return 10 * attacks - 11 * life - 8 * guards + worth_of_mana * mana +
               worth_of_mana * cards / 2;
    }
};

/// A card that waits for a choice is paid for and has done nothing yet, so it counts as its best.
int nearness_of(Lookahead& lookahead, const State& state, Seat seat, int worth_of_mana) {
    const Pool& pool = lookahead.pool();
    int best = LethalGap(pool, state, seat).nearness(worth_of_mana);
    if (state.flow.stage != Stage::choice) return best;
    std::vector<Action> options;
    lookahead.legal(state, options);
    for (const Action& option : options) {
        if (lookahead.is_spent()) break;
        State chosen = state;
        lookahead.play_through(chosen, option);
        best = std::max(best, LethalGap(pool, chosen, seat).nearness(worth_of_mana));
    }
    return best;
}

}  // namespace

std::vector<Line> plan_turn(Lookahead& lookahead, const State& world, const Planning& planning,
                            std::size_t most, Effort& effort) {
    struct End {
        std::size_t index = 0;
        int value = 0;
        bool ends_turn = false;
    };
    std::vector<End> ends;
    Beam beam(lookahead, world, planning.first, planning.breadth, effort, planning.until);
    beam.search(planning.width, planning.heuristic, [&](const State& state, std::size_t index) {
        const bool is_going_on =
            state.flow.stage != Stage::over && state.flow.turn == world.flow.turn;
        if (!is_going_on) ends.push_back({index, planning.heuristic(state)});
        if (is_going_on && state.flow.stage == Stage::main && (index > 0 || !planning.first))
            ends.push_back({index, planning.ending(state), true});
        return state.flow.winner == world.flow.to_act;
    });
    std::ranges::stable_sort(ends, std::greater(), &End::value);
    ends.resize(std::min(ends.size(), most));
    std::vector<Line> lines;
    for (const End& end : ends) {
        Line& line = lines.emplace_back(beam.line_to(end.index));
        if (end.ends_turn) line.moves.push_back({ActionKind::end_turn});
        line.certain = std::min(line.certain, line.moves.size());
        line.value = end.value;
    }
    return lines;
}

std::optional<Line> find_lethal(Lookahead& lookahead, const State& world, std::size_t widest,
                                Effort& effort, double until, const std::optional<Action>& first) {
    const Seat seat = world.flow.to_act;
    const LethalGap start(lookahead.pool(), world, seat);
    if (start.life > 2 * start.attacks + 3 * start.mana + 4) return std::nullopt;
    // How much unspent mana is worth depends on the cards, so the searches guess differently.
    constexpr std::array worths_of_mana{12, 6, 20};
    for (std::size_t width = std::min<std::size_t>(widest, 6), pass = 0; width <= widest;
         width *= 3, ++pass) {
        const int worth_of_mana = worths_of_mana[pass % worths_of_mana.size()];
        std::optional<Line> lethal;
        int least_life = start.life;
        Beam beam(lookahead, world, first, pass < 2 ? Breadth::best : Breadth::each_spending,
                  effort, until);
        const auto heuristic = [&](const State& state) {
            return nearness_of(lookahead, state, seat, worth_of_mana);
        };
        beam.search(width, heuristic, [&](const State& state, std::size_t index) {
            least_life = std::min(least_life, life_of(state, other(seat)));
            if (state.flow.winner == seat) lethal = beam.line_to(index);
            return lethal.has_value();
        });
        if (lethal) lethal->certain = std::min(lethal->certain, lethal->moves.size());
        const bool is_far = pass > 0 && least_life > 4 + start.guards + start.mana;
        if (lethal || !beam.was_cut() || is_far || beam.is_over()) return lethal;
    }
    return std::nullopt;
}

}  // namespace cardhall::duel
