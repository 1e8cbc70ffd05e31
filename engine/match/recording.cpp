#include "engine/match/recording.hpp"

#include <algorithm>

namespace cardhall {

Result<Recording> Recording::of(Journal journal) {
    Recording recording(std::move(journal.header));
    if (recording.seats() < 2 || recording.seats() > max_seats)
        return fail(on_line(1, error_of("error.journal.seats")));
    if (index_of(recording.header_.viewer.value_or(Viewer{}).seat.value_or(Seat{})) >=
        recording.seats())
        return fail(on_line(1, error_of("error.journal.viewer")));
    for (std::size_t i = 0; i < journal.records.size(); ++i) {
        if (const Result<> added = recording.add(std::move(journal.records[i])); !added)
            return fail(on_line(i + 2, added.error()));
    }
    if (recording.steps_.empty()) return fail(error_of("error.journal.cut_off"));
    return recording;
}

std::size_t Recording::seats() const {
    return std::max(header_.players.size(), header_.entries.size());
}

Result<> Recording::add(Record record) {
    const auto is_absent = [&](Seat seat) { return index_of(seat) >= seats(); };
    if ((record.seat && is_absent(*record.seat)) ||
        (record.outcome && std::ranges::any_of(record.outcome->winners, is_absent)))
        return fail(error_of("error.journal.no_seat"));
    switch (record.type) {
        case RecordType::start:
        case RecordType::action:
        case RecordType::concession:
        case RecordType::edit: return add_step(std::move(record));
        case RecordType::undo: return take_back(1);
        case RecordType::rewind: return take_back(record.steps);
        case RecordType::definitions: definitions_.merge(record.definitions); break;
        case RecordType::views:
            if (steps_.empty()) return fail(error_of("error.journal.no_deal"));
            steps_.back().views = std::move(record.views);
            break;
        case RecordType::seat_change:
            if (!record.seat || !record.change) return fail(error_of("error.journal.seat_change"));
            notes_.push_back({*record.seat, *record.change});
            break;
        case RecordType::sandbox: is_sandbox_ = true; break;
        case RecordType::result: outcome_ = std::move(record.outcome); break;
        case RecordType::resumption: break;
    }
    return {};
}

Result<> Recording::add_step(Record record) {
    if ((record.type == RecordType::start) != steps_.empty())
        return fail(steps_.empty() ? error_of("error.journal.no_deal")
                                   : error_of("error.journal.starts_twice"));
    if (record.events.seats.size() != seats()) return fail(error_of("error.journal.other_seats"));
    is_sandbox_ = is_sandbox_ || record.type == RecordType::edit;
    steps_.push_back({std::move(record), std::exchange(notes_, {})});
    return {};
}

Result<> Recording::take_back(std::size_t steps) {
    if (steps == 0 || steps >= steps_.size()) return fail(error_of("error.journal.rewind"));
    steps_.resize(steps_.size() - steps);
    outcome_.reset();
    return {};
}

const RawJson* Recording::view_of(std::size_t step, Viewer viewer) const {
    const std::vector<RawJson>& views = steps_.at(step).views;
    if (header_.viewer) return viewer == header_.viewer && !views.empty() ? views.data() : nullptr;
    if (views.size() != seats() + 1 || viewer == Viewer::spectator()) return nullptr;
    return viewer.sees_all ? &views.back() : &views.at(index_of(*viewer.seat));
}

}  // namespace cardhall
