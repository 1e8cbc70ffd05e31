#include "engine/replays/playhead.hpp"

#include <algorithm>

namespace cardhall {
namespace {

/// Several times what fills a table's log.
constexpr std::size_t events_logged = 300;
/// Whatever a damaged journal says, there is a turn after the last to count to.
constexpr int highest_turn = 1'000'000;

Viewer first_viewer(const JournalHeader& header) {
    const auto person =
        std::ranges::find_if(header.players, [](const Player& one) { return !one.bot; });
    if (person == header.players.end()) return header.viewer.value_or(Viewer{Seat{}, true});
    return header.viewer.value_or(
        Viewer::at(seat_at(static_cast<std::size_t>(person - header.players.begin()))));
}

}  // namespace

Playhead::Playhead(const Recording& recording, const Ruleset& ruleset)
    : recording_(recording),
      ruleset_(ruleset),
      outcome_(recording.outcome()),
      viewer_(first_viewer(recording.header())) {
    int turn = 0;
    for (const RecordedStep& step : recording.steps()) {
        turn = std::clamp(step.turn, turn, highest_turn);
        turns_.push_back(turn);
    }
}

std::vector<Viewer> Playhead::viewers() const {
    if (recording_.header().viewer) return {viewer_};
    std::vector<Viewer> all;
    for (std::size_t i = 0; i < recording_.seats(); ++i) all.push_back(Viewer::at(seat_at(i)));
    all.push_back({viewer_.seat, true});
    return all;
}

bool Playhead::has_news(std::size_t step) const {
    const RecordedStep& recorded = recording_.steps()[step];
    return recorded.type != RecordType::action || ruleset_.has_news(recorded.events.to(viewer_));
}

std::size_t Playhead::next_move() const {
    std::size_t step = std::min(step_ + 1, last_step());
    while (step < last_step() && !has_news(step)) ++step;
    return step;
}

std::size_t Playhead::previous_move() const {
    std::size_t step = step_ - std::min<std::size_t>(step_, 1);
    while (step > 0 && !has_news(step)) --step;
    return step;
}

std::size_t Playhead::start_of_turn(int turn) const {
    const auto first = std::ranges::lower_bound(turns_, turn);
    return std::min(static_cast<std::size_t>(first - turns_.begin()), last_step());
}

std::size_t Playhead::previous_turn() const {
    return step_ == 0 ? 0 : start_of_turn(turns_[step_ - 1]);
}

Result<Update> Playhead::seek(std::size_t step) {
    step_ = std::min(step, last_step());
    std::size_t first = step_;
    for (std::size_t events = 0; first > 0 && events < events_logged; --first)
        events += recording_.steps()[first].events.to(viewer_).size();
    Result<Update> update = update_since(start_of_turn(turns_[first]));
    if (update) update->catching_up = true;
    return update;
}

Result<Update> Playhead::advance() {
    const RecordedStep& step = recording_.steps()[++step_];
    Result<Update> update = update_since(step_);
    // An edit may change what no event tells, as may an undo that a guest saw only the end of.
    if (update) update->catching_up = step.type == RecordType::edit || update->events.empty();
    return update;
}

Result<Update> Playhead::update_since(std::size_t first) const {
    Result<RawJson> view = ruleset_.view_at(recording_, viewer_, step_);
    if (!view) return fail(view.error());
    Update update{.decision = static_cast<DecisionId>(step_ + 1),
                  .view = std::move(*view),
                  .outcome = is_at_end() ? outcome_ : std::nullopt};
    for (const RecordedStep& step : recording_.steps().subspan(first, step_ + 1 - first)) {
        for (const SeatNote& note : step.notes)
            update.notes.push_back({note.seat, note.change, update.events.size()});
        const std::vector<RawJson>& events = step.events.to(viewer_);
        update.events.insert(update.events.end(), events.begin(), events.end());
    }
    return update;
}

}  // namespace cardhall
