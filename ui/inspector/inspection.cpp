#include "ui/inspector/inspection.hpp"

#include <algorithm>

namespace cardhall::ui::inspect {

std::vector<const CardRow*> cards_of(const Snapshot& snapshot) {
    std::vector<const CardRow*> cards;
    for (const SeatList& seat : snapshot.seats) {
        for (const ZoneList& zone : seat.zones) {
            for (const CardRow& row : zone.cards) cards.push_back(&row);
        }
    }
    return cards;
}

bool Inspection::follow(const InspectedMatch& subject) {
    const bool is_other_match = subject.match != subject_.match;
    const bool is_other = !is_read_ || is_other_match || subject.recording != subject_.recording ||
                          subject.ruleset != subject_.ruleset ||
                          subject.viewer != subject_.viewer || subject.names != subject_.names ||
                          catalogue_.language() != language_;
    const bool has_moved = subject.now != subject_.now;
    const std::size_t had = log().size();
    if (is_other_match) forget_match();
    if (is_other) read_anew(subject);
    subject_ = subject;
    is_one_seats_ = trace_ && subject.recording->header().viewer;
    is_over_ = trace_ && subject.recording->outcome();

    const std::size_t standing = trace_ ? trace_->follow() : 0;
    const bool has_changed = is_other || standing != had || log().size() != had;
    if (is_other || standing < had) forget_from(is_other ? log().size() : standing);
    if (has_changed) take_in(standing);
    if (!log().empty()) stop_if_due();
    refresh();
    return has_changed || has_moved;
}

void Inspection::forget_match() {
    forget_from(0);
    picked_seat_.reset();
    awaits_next_move_ = is_pinned = false;
    // A breakpoint on an event, or on any copy of a card, is as good in the rematch.
    std::erase_if(watches_, [](const Watch& one) { return one.point.card != CardKey::none; });
}

void Inspection::read_anew(const InspectedMatch& subject) {
    is_read_ = true;
    language_ = catalogue_.language();
    trace_ = subject.ruleset && subject.recording
                 ? subject.ruleset->trace(*subject.recording, subject.viewer,
                                          {catalogue_, subject.names})
                 : nullptr;
    entry_names_.clear();
    if (trace_)
        std::ranges::move(trace_->event_names(), std::inserter(entry_names_, entry_names_.end()));
    if (subject.viewer == subject_.viewer) return;
    // Another viewer's steps have other entries.
    if (cursor_) cursor_->entry = Instant::end;
    aftermath_.reset();
    if (mark) mark->entry = Instant::end;
    if (anchor_) anchor_->at.entry = Instant::end;
}

void Inspection::forget_from(std::size_t step) {
    ++edition_;
    for (std::optional<Instant>* point : {&cursor_, &mark}) {
        if (*point && (*point)->step >= step) point->reset();
    }
    if (step == 0) {
        passed_.reset();
        anchor_.reset();
        return;
    }
    if (passed_) passed_ = std::min(*passed_, step - 1);
    if (anchor_) anchor_->at = std::min(anchor_->at, Instant{step - 1});
}

void Inspection::take_in(std::size_t first_step) {
    ++revision_;
    refreshed_at_.reset();
    for (const LoggedStep& step : log().subspan(first_step)) {
        for (const LogEntry& one : step.entries) {
            entry_names_.insert(one.name);
            for (const ValueChange& change : one.changes) changed_values_.insert(change.name);
        }
    }
    for (Watch& one : watches_) one.hits = hits_of(one.point, log());
}

void Inspection::stop_if_due() {
    const std::optional<std::size_t> from = std::exchange(passed_, now().step);
    if (!from || *from >= now().step || cursor_) return;
    const std::optional<Instant> stop = awaits_next_move_ ? next_entry({*from}) : next_hit({*from});
    if (!stop || *stop > now()) return;
    awaits_next_move_ ? go_to_entry(*stop) : stop_at(*stop);
}

void Inspection::look_away() {
    resume();
    passed_.reset();
}

const LogEntry& Inspection::entry(Instant at) const {
    const std::vector<LogEntry>& entries = log()[at.step].entries;
    return entries[at.entry < entries.size() ? at.entry : 0];
}

bool Inspection::is_minor(Instant at) const {
    const LogEntry& one = entry(at);
    return one.is_minor || (one.parent == 0U && one.text == entry({at.step, 0}).text);
}

bool Inspection::can_watch(const Reading& value) const {
    return value.settable || changed_values_.contains(value.name);
}

std::size_t Inspection::resting_step() const {
    return at().entry == Instant::end || at().step == 0 ? at().step : at().step - 1;
}

void Inspection::go_to(Instant to) {
    cursor_ = to == now() ? std::nullopt : std::optional(to);
    aftermath_.reset();
    awaits_next_move_ = false;
}

void Inspection::go_to_hit(const Watch& watch, Instant hit) {
    go_to(hit);
    const Breakpoint& point = watch.point;
    // One on a value is about that very change. One on a card stops again at each part of an
    // ability.
    const bool has_parts = entry(hit).kind == EntryKind::ability || hit.entry == 0;
    if (!point.value.empty() || (point.event.empty() && has_parts)) return;
    aftermath_ = aftermath_of(hit, log());
    picks_affected_ = !is_pinned && point.card == CardKey::none;
    refreshed_at_.reset();
}

void Inspection::stop_at(Instant hit) {
    go_to(hit);
    if (const Watch* watch = stopped_by()) go_to_hit(*watch, hit);
}

void Inspection::go_to_entry(Instant to) {
    go_to(to);
    picks_from_entry_ = !is_pinned;
    refreshed_at_.reset();
}

std::optional<Instant> Inspection::next_entry(Instant after) const {
    for (std::size_t step = after.step; step < log().size(); ++step) {
        for (std::size_t i = 0; i < log()[step].entries.size(); ++i) {
            const Instant one{step, i};
            if (one > after && (shows_minor || !is_minor(one))) return one;
        }
    }
    return std::nullopt;
}

std::optional<Instant> Inspection::next_hit(Instant after) const {
    std::optional<Instant> first;
    for (const Watch& one : watches_) {
        const auto hit = std::ranges::upper_bound(one.hits, after);
        if (one.is_on && hit != one.hits.end() && (!first || *hit < *first)) first = *hit;
    }
    return first;
}

void Inspection::step_back() {
    // From a breakpoint's aftermath, the first step is to just before the node or ability ran.
    const EntryKind kind = entry(at()).kind;
    if (shown() != at() && (kind == EntryKind::node || kind == EntryKind::ability))
        return go_to_entry(at());
    for (std::size_t step = at().step + 1; step-- > 0;) {
        for (std::size_t i = log()[step].entries.size(); i-- > 0;) {
            const Instant one{step, i};
            if (one < at() && (shows_minor || !is_minor(one))) return go_to_entry(one);
        }
    }
}

void Inspection::step_on() {
    if (const std::optional<Instant> next = next_entry(shown())) return go_to_entry(*next);
    if (now().step + 1 < log().size()) return;  // a replay that has been stepped to its end
    resume();
    awaits_next_move_ = !is_over_;
}

void Inspection::move_back() {
    go_to({at().step > 0 ? at().step - 1 : 0});
}

void Inspection::move_on() {
    go_to({std::min(at().entry == Instant::end ? at().step + 1 : at().step, log().size() - 1)});
}

void Inspection::run_on() {
    const std::optional<Instant> hit = next_hit(at());
    hit ? stop_at(*hit) : resume();
}

void Inspection::resume() {
    cursor_.reset();
    awaits_next_move_ = false;
}

const Watch* Inspection::stopped_by() const {
    const auto found = std::ranges::find_if(watches_, [&](const Watch& one) {
        return cursor_ && one.is_on && std::ranges::binary_search(one.hits, *cursor_);
    });
    return found == watches_.end() ? nullptr : &*found;
}

std::size_t Inspection::watch(Breakpoint point, std::string label) {
    const auto index = static_cast<std::size_t>(std::ranges::find(watches_, point, &Watch::point) -
                                                watches_.begin());
    if (index == watches_.size()) {
        std::vector<Instant> hits = hits_of(point, log());
        watches_.push_back({std::move(point), std::move(label), true, std::move(hits)});
    }
    watches_[index].is_on = true;
    return index;
}

void Inspection::unwatch(std::size_t index) {
    watches_.erase(watches_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Inspection::pick(const CardRow& row) {
    anchor_ = {row, shown(), lineage_of(row)};
    picked_seat_.reset();
    refreshed_at_.reset();
}

void Inspection::pick(Seat seat) {
    anchor_.reset();
    picked_seat_ = seat;
    refreshed_at_.reset();
}

/// A card in a pile has no key. It is the one whose leaving first put such a card in that place.
CardKey Inspection::lineage_of(const CardRow& row) const {
    if (row.key != CardKey::none || row.id.empty()) return row.key;
    for (std::size_t step = 0; step <= at().step; ++step) {
        for (std::size_t i = 0; i < log()[step].entries.size(); ++i) {
            const LogEntry& one = entry({step, i});
            if (one.was == CardKey::none || one.cards.empty() ||
                one.cards.front() != Mention{CardKey::none, row.id} || Instant{step, i} > shown())
                continue;
            const Snapshot then = trace_->snapshot({step, i});
            if (const CardRow* there = then.find(row.place); there && there->id == row.id)
                return one.was;
        }
    }
    return CardKey::none;
}

const CardRow* Inspection::find(const Anchor& anchor) const {
    if (anchor.lineage != CardKey::none) {
        const CardKey key = anchor.row.key == CardKey::none
                                ? anchor.lineage
                                : follow_card(anchor.row.key, anchor.at, shown(), log());
        if (const CardRow* row = snapshot_.find(key); row != nullptr) return row;
    }
    const auto is_copy_in_pile = [&](const CardRow* row) {
        return row != nullptr && row->key == CardKey::none && row->id == anchor.row.id &&
               row->place.seat == anchor.row.place.seat;
    };
    if (const CardRow* row = snapshot_.find(anchor.row.place); is_copy_in_pile(row)) return row;
    // Copies in piles are all alike, and the one that came last is listed last.
    const std::vector<const CardRow*> cards = cards_of(snapshot_);
    const auto found = std::find_if(cards.rbegin(), cards.rend(), is_copy_in_pile);
    return found == cards.rend() || shown() < anchor.at ? nullptr : *found;
}

void Inspection::pick_from_entry() {
    const std::vector<const CardRow*> cards = cards_of(snapshot_);
    const LogEntry& here = entry(at());
    const auto running = std::ranges::find(cards, CardState::running, &CardRow::state);
    if (running != cards.end() && here.kind != EntryKind::check) return pick(**running);
    for (const Mention& card : here.cards) {
        if (const CardRow* row = snapshot_.find(card.key); row && !row->id.empty())
            return pick(*row);
    }
}

/// The first card that something happened to between the cursor and what is shown.
void Inspection::pick_affected() {
    const std::vector<LogEntry>& entries = log()[at().step].entries;
    for (std::size_t i = at().entry; i < entries.size() && i <= shown().entry; ++i) {
        const LogEntry& one = entries[i];
        if (one.kind == EntryKind::node || one.kind == EntryKind::ability || one.cards.empty())
            continue;
        if (const CardRow* row = snapshot_.find(one.cards.front().key);
            one.cards.front().key != CardKey::none && row != nullptr && !row->id.empty())
            return pick(*row);
    }
    pick_from_entry();
}

void Inspection::refresh() {
    if (log().empty()) {
        snapshot_ = {};
        picked_.reset();
        return;
    }
    if (refreshed_at_ == shown()) return;
    snapshot_ = trace_->snapshot(shown());
    if (std::exchange(picks_from_entry_, false)) pick_from_entry();
    if (std::exchange(picks_affected_, false)) pick_affected();
    refreshed_at_ = shown();
    picked_.reset();
    if (!anchor_) return;
    const CardRow* row = find(*anchor_);
    picked_ = {row != nullptr ? *row : anchor_->row, row != nullptr,
               row != nullptr ? trace_->details(shown(), row->place) : std::nullopt,
               last_hooks(anchor_->lineage, shown(), log()), anchor_->lineage};
}

}  // namespace cardhall::ui::inspect
