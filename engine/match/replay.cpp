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

Result<> rerun(const Record& record, const Opening& opening, std::size_t seats) {
    Play& play = *opening.play;
    switch (record.type) {
        case RecordType::start: return compare(record.events, opening.step.events);
        case RecordType::action: {
            if (!record.seat || play.to_act() != record.seat)
                return fail("that seat is not to act");
            const auto step = play.act(record.action);
            if (!step) return fail("the action is now refused: " + step.error().key);
            return compare(record.events, step->events);
        }
        case RecordType::concession:
            if (!record.seat || index_of(*record.seat) >= seats || play.outcome()) {
                return fail("that seat cannot concede");
            }
            return compare(record.events, play.concede(*record.seat).events);
        case RecordType::undo:
            if (play.to_act() != record.seat || !play.can_undo()) {
                return fail("that seat has no move to take back");
            }
            return compare(record.events, play.undo().events);
        case RecordType::definitions:
        case RecordType::views: break;
    }
    return {};
}

}  // namespace

Result<> verify(const Journal& journal, const Ruleset& ruleset) {
    const auto opening = ruleset.start(journal.header.entries, journal.header.key);
    if (!opening) return fail("the match can no longer start: " + opening.error().key);
    for (std::size_t i = 0; i < journal.records.size(); ++i) {
        const Result<> same = rerun(journal.records[i], *opening, journal.header.entries.size());
        if (!same) return fail(fmt::format("line {}: {}", i + 2, same.error().text));
    }
    return {};
}

}  // namespace cardhall
