#include "ui/games/duel/table/move_draft.hpp"

namespace cardhall::ui {
namespace {

duel::Handle target_of(const duel::Action& move, std::size_t index) {
    return index < move.targets.size() ? move.targets[index] : duel::Handle::none;
}

}  // namespace

std::optional<MoveDraft> MoveDraft::begin(std::span<const duel::Action> legal,
                                          duel::ActionKind kind, duel::Handle card,
                                          bool takes_a_place) {
    MoveDraft draft;
    std::ranges::copy_if(legal, std::back_inserter(draft.moves_), [&](const duel::Action& move) {
        return move.kind == kind && (card == duel::Handle::none || move.card == card);
    });
    if (draft.moves_.empty()) return std::nullopt;
    draft.card_ = card;
    draft.takes_a_place_ = takes_a_place;
    draft.is_dropped_ =
        kind != duel::ActionKind::play || (!takes_a_place && !draft.move().targets.empty());
    draft.skip_missing_target();
    return draft;
}

MoveDraft::Need MoveDraft::need() const {
    if (!is_dropped_) return takes_a_place_ ? Need::place : Need::table;
    const auto has_more_targets = [&](const duel::Action& move) {
        return move.targets.size() > targets_picked_;
    };
    if (std::ranges::any_of(moves_, has_more_targets)) return Need::target;
    const auto takes_another_card = [&](const duel::Action& move) {
        return move.payment != duel::Handle::none && move.payment != card_;
    };
    return !is_paid_ && std::ranges::any_of(moves_, takes_another_card) ? Need::payment
                                                                        : Need::nothing;
}

std::vector<duel::Handle> MoveDraft::options() const {
    const Need needed = need();
    std::vector<duel::Handle> options;
    if (needed != Need::target && needed != Need::payment) return options;
    for (const duel::Action& move : moves_) {
        const duel::Handle option =
            needed == Need::target ? target_of(move, targets_picked_) : move.payment;
        if (option != duel::Handle::none && std::ranges::count(options, option) == 0)
            options.push_back(option);
    }
    return options;
}

void MoveDraft::drop_at(std::size_t place) {
    is_dropped_ = true;
    if (!takes_a_place_) return;
    place_ = std::min<std::size_t>(place, std::ranges::max(moves_, {}, &duel::Action::index).index);
    if (std::ranges::count(moves_, *place_, &duel::Action::index) == 0) place_ = move().index;
    std::erase_if(moves_, [&](const duel::Action& move) { return move.index != place_; });
}

void MoveDraft::pick(duel::Handle option) {
    if (std::ranges::count(options(), option) == 0) return;
    if (need() == Need::payment) {
        std::erase_if(moves_, [&](const duel::Action& move) { return move.payment != option; });
        is_paid_ = true;
        return;
    }
    std::erase_if(moves_, [&](const duel::Action& move) {
        return target_of(move, targets_picked_) != option;
    });
    ++targets_picked_;
}

/// A creature may lack its first target and still take its second.
void MoveDraft::skip_missing_target() {
    const auto lacks_it = [](const duel::Action& move) {
        return !move.targets.empty() && move.targets[0] == duel::Handle::none;
    };
    if (std::ranges::all_of(moves_, lacks_it)) targets_picked_ = 1;
}

}  // namespace cardhall::ui
