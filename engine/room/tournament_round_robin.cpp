// Round robin: everyone meets everyone once. Sitting out is not a bye and earns nothing, as with
// latecomers and leavers some would sit out more often than others.

#include <map>
#include <numeric>

#include "engine/room/tournament_formats.hpp"

namespace cardhall {
namespace {

/// The meetings that are still to come, by places in the draw.
class Fixtures {
public:
    explicit Fixtures(const Tournament& tournament)
        : people_(tournament.contestants),
          is_due_(people_.size() * people_.size()),
          due_(people_.size()),
          busiest_(people_.size()) {
        const Meetings meetings(tournament);
        for (std::size_t one = 0; one < people_.size(); ++one) {
            for (std::size_t other = 0; other < people_.size(); ++other) {
                if (one == other || people_[one].has_left || people_[other].has_left ||
                    meetings.have_met(people_[one].id, people_[other].id))
                    continue;
                is_due_[one * people_.size() + other] = 1;
                ++due_[one];
            }
        }
        std::iota(busiest_.begin(), busiest_.end(), 0);
        std::ranges::stable_sort(busiest_, std::greater(),
                                 [&](std::size_t one) { return due_[one]; });
    }

    /// The circle method has one turn for each round of a fixed field, and holds every meeting in
    /// one of them. Using up a turn each round bounds the rounds of a field that changes, too.
    [[nodiscard]] Round best_turn() const {
        Turn best;
        for (std::size_t number = 0; number < turns(); ++number) {
            Turn turn = turn_of_circle(number);
            if (turn.weight > best.weight) best = std::move(turn);
        }
        return std::move(best.round);
    }

private:
    struct Turn {
        Round round;
        std::size_t weight = 0;  ///< favours those with the most games still to play
    };

    [[nodiscard]] std::size_t turns() const { return (people_.size() - 1) | 1U; }

    [[nodiscard]] Turn turn_of_circle(std::size_t number) const {
        Turn turn;
        std::vector<std::uint8_t> is_seated(people_.size());
        const auto seat = [&](std::size_t one, std::size_t other) {
            if (other >= people_.size() || is_seated[one] || is_seated[other] ||
                !is_due_[one * people_.size() + other])
                return;
            is_seated[one] = is_seated[other] = 1;
            turn.round.push_back({people_[one].id, people_[other].id});
            turn.weight += due_[one] + due_[other];
        };
        seat(number, turns());
        for (std::size_t step = 1; step <= turns() / 2; ++step)
            seat((number + step) % turns(), (number + turns() - step) % turns());
        if (turn.round.empty()) return turn;

        std::vector<std::size_t> idle = busiest_;
        std::erase_if(idle, [&](std::size_t one) { return is_seated[one] != 0; });
        for (const std::size_t one : idle) {
            for (const std::size_t other : idle) seat(one, other);
        }
        return turn;
    }

    const std::vector<Contestant>& people_;
    std::vector<std::uint8_t> is_due_;
    std::vector<std::size_t> due_;
    std::vector<std::size_t> busiest_;
};

Round next_round_robin_round(const Tournament& tournament) {
    return Fixtures(tournament).best_turn();
}

/// They start at once if someone is sitting out.
std::optional<Message> admit_to_round_robin(Tournament& tournament, PersonId id) {
    Round& round = tournament.rounds.back();
    const Meetings meetings(tournament);
    for (const Contestant& other : tournament.contestants) {
        if (is_in(round, id)) break;
        if (other.id != id && !other.has_left && !is_in(round, other.id) &&
            !meetings.have_met(id, other.id) && !has_open_pairing(tournament, other.id))
            round.push_back({other.id, id});
    }
    return std::nullopt;
}

/// Exact for a fixed field, and otherwise the least that it can take.
std::size_t round_robin_rounds(const Tournament& tournament) {
    std::map<PersonId, std::size_t> met;
    for (const Contestant& contestant : tournament.contestants) {
        if (!contestant.has_left) met[contestant.id] = 0;
    }
    const Meetings meetings(tournament);
    for (const auto& [one, other] : meetings.pairs()) {
        if (one == other || !met.contains(one) || !met.contains(other)) continue;
        ++met[one];
        ++met[other];
    }
    std::size_t most = 0;
    std::size_t seats = 0;
    std::size_t playing = 0;
    for (const auto& [id, count] : met) {
        const std::size_t due = met.size() - 1 - count;
        most = std::max(most, due);
        seats += due;
        playing += due > 0 ? 1 : 0;
    }
    const std::size_t seats_a_round = std::max<std::size_t>(2, playing - playing % 2);
    return tournament.rounds.size() + std::max(most, (seats + seats_a_round - 1) / seats_a_round);
}

}  // namespace

const FormatRules round_robin_rules{next_round_robin_round, admit_to_round_robin,
                                    round_robin_rounds};

}  // namespace cardhall
