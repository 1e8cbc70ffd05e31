#include "engine/inspect/queries.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace cardhall {
namespace {

/// Visits the entries after `from`, up to and including `to`.
void for_each_entry(Log log, std::optional<Instant> from, Instant to, auto&& visit) {
    for (std::size_t step = from ? from->step : 0; step <= to.step && step < log.size(); ++step) {
        for (std::size_t i = 0; i < log[step].entries.size(); ++i) {
            const Instant at{step, i};
            if (at > from && at <= to) visit(at, log[step].entries[i]);
        }
    }
}

CardKey first_key(const LogEntry& entry) {
    return entry.cards.empty() ? CardKey::none : entry.cards.front().key;
}

std::set<CardKey> keys_of(CardKey card, Log log) {
    std::vector<std::pair<CardKey, CardKey>> changes;
    for_each_entry(log, std::nullopt, {log.size()}, [&](Instant, const LogEntry& entry) {
        if (entry.was != CardKey::none) changes.emplace_back(entry.was, first_key(entry));
    });
    std::set<CardKey> keys{card};
    for (const auto& [was, is] : changes) {
        if (keys.contains(was) && is != CardKey::none) keys.insert(is);
    }
    for (const auto& [was, is] : std::views::reverse(changes)) {
        if (keys.contains(is)) keys.insert(was);
    }
    keys.erase(CardKey::none);
    return keys;
}

/// Abilities and checks answer what happens, and change nothing themselves.
bool is_an_answer(const LogEntry& entry) {
    return entry.kind == EntryKind::ability || entry.kind == EntryKind::check;
}

bool is_called(const LogEntry& entry, const std::string& event) {
    return entry.name == event ||
           (!entry.hook.empty() && !is_an_answer(entry) && event == "on." + entry.hook);
}

/// An event that only tells the new values of a card or a seat.
bool restates_values(const LogEntry& entry) {
    return entry.kind == EntryKind::event && entry.hook.empty() && entry.was == CardKey::none &&
           (!entry.result.empty() || (entry.is_minor && !entry.cards.empty()));
}

bool stops_at(const Breakpoint& breakpoint, const std::set<CardKey>& keys, const LogEntry& entry) {
    const auto is_its_card = [&](const Mention& card) {
        return (breakpoint.card == CardKey::none || keys.contains(card.key)) &&
               (breakpoint.card_id.empty() || card.id == breakpoint.card_id);
    };
    const bool names_card = breakpoint.card != CardKey::none || !breakpoint.card_id.empty();
    if (!breakpoint.event.empty() && !is_called(entry, breakpoint.event)) return false;
    if (breakpoint.value.empty())
        return !names_card || keys.contains(entry.was) ||
               std::ranges::any_of(entry.cards, is_its_card);
    return std::ranges::any_of(entry.changes, [&](const ValueChange& change) {
        if (change.name != breakpoint.value) return false;
        if (!names_card) return !breakpoint.seat || change.seat == breakpoint.seat;
        return change.card != CardKey::none && !entry.cards.empty() && is_its_card(entry.cards[0]);
    });
}

class Comparison {
public:
    explicit Comparison(const Catalogue& catalogue) : catalogue_(catalogue) {}

    void values(const std::string& whose, std::span<const Reading> from,
                std::span<const Reading> to) {
        for (const Reading& now : to) {
            const auto was = std::ranges::find(from, now.name, &Reading::name);
            if (was == from.end() || was->now == now.now) continue;
            add(whose.empty() ? "study.change.fact" : "study.change.value",
                {{"whose", whose}, {"value", now.label}, {"from", was->now}, {"to", now.now}});
        }
    }

    void zone(const std::string& whose, const ZoneList& from, const ZoneList& to) {
        const Values place{{"whose", whose}, {"zone", to.title}};
        const auto tell = [&](std::string_view key, const CardRow& card) {
            Values values = place;
            values.emplace_back("card",
                                card.brief.empty() ? card.name : card.name + ' ' + card.brief);
            add(key, values);
        };
        std::vector<const CardRow*> gone;
        gone.reserve(from.cards.size());
        for (const CardRow& card : from.cards) gone.push_back(&card);
        for (const CardRow& card : to.cards) {
            const auto was = std::ranges::find_if(gone, [&](const CardRow* old) {
                return old->key == card.key && (card.key != CardKey::none || old->id == card.id);
            });
            if (was == gone.end()) {
                tell("study.change.came", card);
                continue;
            }
            values(whose + " · " + card.name, (*was)->values, card.values);
            gone.erase(was);
        }
        for (const CardRow* card : gone) tell("study.change.went", *card);
        if (to.count + from.cards.size() == from.count + to.cards.size()) return;
        add("study.change.value", {{"whose", whose},
                                   {"value", to.title},
                                   {"from", std::to_string(from.count)},
                                   {"to", std::to_string(to.count)}});
    }

    std::vector<std::string> lines;

private:
    void add(std::string_view key, const Values& values) {
        lines.push_back(catalogue_.say(key, values));
    }

    const Catalogue& catalogue_;
};

}  // namespace

std::vector<Instant> hits_of(const Breakpoint& breakpoint, Log log) {
    const std::set<CardKey> keys = keys_of(breakpoint.card, log);
    std::vector<Instant> hits;
    for_each_entry(log, std::nullopt, {log.size()}, [&](Instant at, const LogEntry& entry) {
        if (stops_at(breakpoint, keys, entry)) hits.push_back(at);
    });
    return hits;
}

Instant aftermath_of(Instant at, Log log) {
    const std::vector<LogEntry>& entries = log[at.step].entries;
    if (at.entry == 0 || at.entry >= entries.size()) return {at.step};
    const LogEntry& first = entries[at.entry];
    if (first.kind == EntryKind::check) return at;
    const bool runs = first.kind == EntryKind::node || first.kind == EntryKind::ability;
    std::set<std::size_t> own{at.entry};
    for (std::size_t i = at.entry + 1; i < entries.size(); ++i) {
        const LogEntry& entry = entries[i];
        // A trigger may be queued between two of a node's events.
        if (is_an_answer(entry)) continue;
        const std::size_t parent = entry.parent.value_or(0);
        const bool is_run = runs && (parent == at.entry || entries[parent].kind == EntryKind::node);
        const bool is_own = own.contains(parent) && (is_run || entry.kind == EntryKind::buff);
        if (!is_own && (runs || entry.parent != first.parent || !restates_values(entry))) break;
        own.insert(i);
    }
    return {at.step, *own.rbegin()};
}

std::string event_label(const Catalogue& catalogue, const std::string& name) {
    if (const std::string key = "study.event." + name; catalogue.has(key))
        return catalogue.say(key);
    if (const std::string key = "design.node.effect." + name; catalogue.has(key))
        return catalogue.say("study.event_of_node", {{"node", catalogue.say(key)}});
    std::string plain = name;
    std::ranges::replace(plain, '_', ' ');
    return plain;
}

CardKey follow_card(CardKey card, Instant from, Instant to, Log log) {
    std::vector<std::pair<CardKey, CardKey>> changes;
    for_each_entry(log, std::min(from, to), std::max(from, to),
                   [&](Instant, const LogEntry& entry) {
                       if (entry.was != CardKey::none)
                           changes.emplace_back(entry.was, first_key(entry));
                   });
    if (to < from) std::ranges::reverse(changes);
    for (auto [before, after] : changes) {
        if (to < from) std::swap(before, after);
        if (card != CardKey::none && card == before) card = after;
    }
    return card;
}

std::vector<Instant> last_hooks(CardKey card, Instant until, Log log, std::size_t most) {
    const std::set<CardKey> keys = keys_of(card, log);
    std::vector<Instant> hooks;
    for_each_entry(log, std::nullopt, until, [&](Instant at, const LogEntry& entry) {
        const auto is_it = [&](const Mention& one) { return keys.contains(one.key); };
        if (!entry.hook.empty() &&
            (keys.contains(entry.was) ||
             std::ranges::any_of(entry.cards | std::views::take(entry.subjects), is_it)))
            hooks.push_back(at);
    });
    std::ranges::reverse(hooks);
    hooks.resize(std::min(hooks.size(), most));
    return hooks;
}

std::vector<std::size_t> causes_of(const LoggedStep& step, std::size_t entry) {
    std::vector<std::size_t> causes;
    for (std::optional<std::size_t> at = entry; at && *at < step.entries.size();
         at = step.entries[*at].parent)
        causes.push_back(*at);
    std::ranges::reverse(causes);
    return causes;
}

std::vector<std::string> changes_between(const Snapshot& from, const Snapshot& to,
                                         const Catalogue& catalogue) {
    Comparison compare(catalogue);
    compare.values("", from.facts, to.facts);
    for (const SeatList& now : to.seats) {
        const auto found = std::ranges::find(from.seats, now.seat, &SeatList::seat);
        const SeatList& was = found == from.seats.end() ? SeatList{} : *found;
        compare.values(now.title, was.values, now.values);
        for (const ZoneList& zone : now.zones) {
            const auto old = std::ranges::find(was.zones, zone.name, &ZoneList::name);
            compare.zone(now.title, old == was.zones.end() ? ZoneList{} : *old, zone);
        }
        for (const ZoneList& old : was.zones) {
            if (std::ranges::count(now.zones, old.name, &ZoneList::name) == 0)
                compare.zone(now.title, old, {.title = old.title});
        }
    }
    return std::move(compare.lines);
}

}  // namespace cardhall
