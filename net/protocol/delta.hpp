#pragma once

// How a room changes, for its guests and for its journal alike: only what differs is written.

#include "engine/match/notice.hpp"
#include "engine/room/room_view.hpp"

namespace cardhall::net {

/// Between two lists that are in order of id.
template <class T>
struct ListDelta {
    std::vector<T> changed;
    std::vector<decltype(T::id)> gone;

    [[nodiscard]] static ListDelta between(const std::vector<T>& before,
                                           const std::vector<T>& after) {
        ListDelta delta;
        for (const T& one : after) {
            const T* was = find_by_id(before, one.id);
            if (was == nullptr || *was != one) delta.changed.push_back(one);
        }
        for (const T& one : before) {
            if (find_by_id(after, one.id) == nullptr) delta.gone.push_back(one.id);
        }
        return delta;
    }

    void apply_to(std::vector<T>& list) const {
        for (const auto id : gone) std::erase_if(list, [&](const T& one) { return one.id == id; });
        for (const T& one : changed) {
            const auto place = std::ranges::lower_bound(list, one.id, {}, &T::id);
            if (place != list.end() && place->id == one.id) {
                *place = one;
            } else {
                list.insert(place, one);
            }
        }
    }

    [[nodiscard]] bool is_empty() const { return changed.empty() && gone.empty(); }
    bool operator==(const ListDelta&) const = default;
    static void fields(auto&& field) {
        field("changed", &ListDelta::changed);
        field("gone", &ListDelta::gone);
    }
};

struct TournamentDelta {
    std::optional<Tournament> tournament;  ///< without its first `rounds_kept` rounds
    std::size_t rounds_kept = 0;

    [[nodiscard]] static TournamentDelta between(const std::optional<Tournament>& before,
                                                 std::optional<Tournament> after) {
        if (!before || !after) return {std::move(after)};
        const auto first_changed = std::ranges::mismatch(after->rounds, before->rounds).in1;
        const auto kept = static_cast<std::size_t>(first_changed - after->rounds.begin());
        after->rounds.erase(after->rounds.begin(), first_changed);
        return {std::move(after), kept};
    }

    void apply_to(std::optional<Tournament>& whole) const {
        std::vector<Round> kept = whole ? std::move(whole->rounds) : std::vector<Round>();
        kept.resize(std::min(kept.size(), rounds_kept));
        whole = tournament;
        if (whole) whole->rounds.insert(whole->rounds.begin(), kept.begin(), kept.end());
    }

    bool operator==(const TournamentDelta&) const = default;
    static void fields(auto&& field) {
        field("tournament", &TournamentDelta::tournament);
        field("rounds_kept", &TournamentDelta::rounds_kept);
    }
};

/// `Whole` has `settings`, `people`, `tables` and a `tournament`.
template <class Whole>
struct Delta {
    std::optional<decltype(Whole::settings)> settings;
    ListDelta<typename decltype(Whole::people)::value_type> people;
    ListDelta<typename decltype(Whole::tables)::value_type> tables;
    std::optional<TournamentDelta> tournament;

    [[nodiscard]] static Delta between(const Whole& before, const Whole& after) {
        Delta delta{.people = decltype(people)::between(before.people, after.people),
                    .tables = decltype(tables)::between(before.tables, after.tables)};
        if (before.settings != after.settings) delta.settings = after.settings;
        if (before.tournament != after.tournament)
            delta.tournament = TournamentDelta::between(before.tournament, after.tournament);
        return delta;
    }

    void apply_to(Whole& whole) const {
        if (settings) whole.settings = *settings;
        people.apply_to(whole.people);
        tables.apply_to(whole.tables);
        if (tournament) tournament->apply_to(whole.tournament);
    }

    [[nodiscard]] bool is_empty() const {
        return !settings && people.is_empty() && tables.is_empty() && !tournament;
    }
    bool operator==(const Delta&) const = default;
    static void fields(auto&& field) {
        field("settings", &Delta::settings);
        field("people", &Delta::people);
        field("tables", &Delta::tables);
        field("tournament", &Delta::tournament);
    }
};

}  // namespace cardhall::net
