#include "engine/match/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cardhall {
namespace {

Result<> compare(const Telling& recorded, const Telling& rerun) {
    const auto [was, is] = std::ranges::mismatch(recorded.all, rerun.all);
    if (was != recorded.all.end() || is != rerun.all.end()) {
        return fail(fmt::format("event {} was {} but is now {}", was - recorded.all.begin() + 1,
                                was == recorded.all.end() ? "nothing" : was->text,
                                is == rerun.all.end() ? "nothing" : is->text));
    }
    if (recorded != rerun) return fail("a seat or spectator was told other events than it is now");
    return {};
}

/// Returns whether the record led to a new decision.
Result<bool> redo(const Record& record, Match& match, std::size_t seats) {
    const bool has_seat = record.seat && index_of(*record.seat) < seats;
    switch (record.type) {
        case RecordType::start: return fail("the match starts twice");
        case RecordType::action:
            if (!has_seat || match.to_act() != record.seat) return fail("that seat is not to act");
            if (const auto refusal = match.submit(*record.seat, {record.decision, record.action}))
                return fail("the action is now refused: " + refusal->key);
            return compare(record.events, match.last_events()).map([] { return true; });
        case RecordType::concession:
            if (!has_seat || !match.concede(*record.seat)) return fail("that seat cannot concede");
            return compare(record.events, match.last_events()).map([] { return true; });
        case RecordType::undo:
            if (!has_seat || match.undo(*record.seat, record.decision))
                return fail("that seat has no move to take back");
            return true;
        case RecordType::seat_change:
            if (!has_seat || !record.change)
                return fail("a seat change names no seat or no change");
            match.note(*record.seat, *record.change);
            break;
        case RecordType::resumption: match.resume(std::nullopt); return true;
        case RecordType::definitions:
        case RecordType::views: break;
    }
    return false;
}

}  // namespace

Result<Match> rerun(const Journal& journal, const Ruleset& ruleset,
                    const std::function<void(const Match&)>& look) {
    const std::vector<Record>& records = journal.records;
    const auto start = std::ranges::find_if(
        records, [](const Record& one) { return one.type != RecordType::definitions; });
    const auto fault = [&](auto record, const std::string& cause) {
        return fail(fmt::format("line {}: {}", record - records.begin() + 2, cause));
    };
    if (start == records.end() || start->type != RecordType::start)
        return fault(start, "the deal is missing");
    auto match = Match::start(ruleset, {.entries = journal.header.entries,
                                        .key = journal.header.key,
                                        .first_decision = start->decision});
    if (!match) return fail("the match can no longer start: " + match.error().key);
    if (const Result<> same = compare(start->events, match->last_events()); !same)
        return fault(start, same.error().text);
    if (look) look(*match);
    for (auto record = start + 1; record != records.end(); ++record) {
        const Result<bool> moved_on = redo(*record, *match, journal.header.entries.size());
        if (!moved_on) return fault(record, moved_on.error().text);
        if (*moved_on && look) look(*match);
    }
    return std::move(*match);
}

}  // namespace cardhall
