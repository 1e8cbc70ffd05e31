// Swiss: each round pairs people with like scores who have not met.

#include <bit>
#include <map>
#include <span>

#include "engine/room/tournament_formats.hpp"

namespace cardhall {
namespace {

/// Nobody has met more than five others, so any twelve people can be paired afresh, and the search
/// only ever turns back among the last few. This bound is for a history that says otherwise.
constexpr int most_swiss_tries = 20'000;

/// Pairs each from the top with the nearest below whom they have not met, and turns back when the
/// rest cannot be paired.
class SwissSearch {
public:
    explicit SwissSearch(const Meetings& meetings) : meetings_(meetings) {}

    bool pair(std::span<const PersonId> ranked, std::size_t repeats_allowed) {
        if (ranked.empty()) return true;
        for (const bool is_repeat : {false, true}) {
            if (is_repeat && repeats_allowed == 0) break;
            for (const PersonId other : ranked.subspan(1)) {
                if (meetings_.have_met(ranked.front(), other) != is_repeat) continue;
                if (++tries_ > most_swiss_tries) return false;
                std::vector<PersonId> rest(ranked.begin() + 1, ranked.end());
                std::erase(rest, other);
                round.push_back({ranked.front(), other});
                if (pair(rest, repeats_allowed - (is_repeat ? 1 : 0))) return true;
                round.pop_back();
            }
        }
        return false;
    }

    Round round;

private:
    const Meetings& meetings_;
    int tries_ = 0;
};

/// Those with the fewest byes first, and of them the lowest.
std::vector<std::optional<PersonId>> bye_candidates(const Tournament& tournament,
                                                    const std::vector<PersonId>& ranked) {
    if (ranked.size() % 2 == 0) return {std::nullopt};
    std::map<PersonId, int> byes;
    for (const Round& round : tournament.rounds) {
        for (const Pairing& pairing : round) byes[pairing.first] += pairing.second ? 0 : 1;
    }
    std::vector<std::optional<PersonId>> candidates(ranked.rbegin(), ranked.rend());
    std::ranges::stable_sort(candidates, {}, [&](std::optional<PersonId> id) { return byes[*id]; });
    return candidates;
}

std::size_t swiss_rounds(const Tournament& tournament) {
    return static_cast<std::size_t>(std::countr_zero(std::bit_ceil(tournament.contestants.size())));
}

Round next_swiss_round(const Tournament& tournament) {
    if (tournament.rounds.size() >= swiss_rounds(tournament)) return {};
    std::vector<PersonId> ranked;
    for (const Placing& placing : tournament.standings()) {
        if (!placing.is_out) ranked.push_back(placing.id);
    }
    const Meetings meetings(tournament);
    const auto candidates = bye_candidates(tournament, ranked);
    // With a repeat allowed at every table the first try succeeds.
    for (std::size_t repeats = 0;; ++repeats) {
        for (const std::optional<PersonId> bye : candidates) {
            std::vector<PersonId> playing = ranked;
            if (bye) std::erase(playing, *bye);
            SwissSearch search(meetings);
            if (!search.pair(playing, repeats)) continue;
            if (bye) search.round.push_back(bye_for(*bye));
            return std::move(search.round);
        }
    }
}

std::optional<Message> admit_to_swiss(Tournament& tournament, PersonId id) {
    const auto has_them = [&](const Round& round) { return is_in(round, id); };
    if (fill_bye(tournament, id) || tournament.rounds.size() < swiss_rounds(tournament) ||
        std::ranges::any_of(tournament.rounds, has_them))
        return std::nullopt;
    return Message{"tournament.refusal.last_round"};
}

}  // namespace

const FormatRules swiss_rules{next_swiss_round, admit_to_swiss, swiss_rounds};

}  // namespace cardhall
