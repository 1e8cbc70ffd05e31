#include "ui/games/duel/table/move_draft.hpp"

#include <algorithm>
#include <set>

namespace cardhall::ui {
namespace {

duel::Handle target_of(const duel::Action& move, std::size_t index) {
    return index < move.targets.size() ? move.targets[index] : duel::Handle::none;
}

std::size_t number_of(const duel::Action& move, MoveDraft::Need question) {
    return question == MoveDraft::Need::x ? move.x : static_cast<std::size_t>(move.pays_optional);
}

bool do_moves_differ(std::span<const duel::Action> moves, const auto& value_of) {
    return std::ranges::any_of(
        moves, [&](const duel::Action& move) { return value_of(move) != value_of(moves.front()); });
}

}  // namespace

MoveDraft::MoveDraft(std::vector<duel::Action> moves, duel::Handle card, bool takes_a_place)
    : moves_(std::move(moves)), card_(card), takes_a_place_(takes_a_place) {
    const auto is_aimed = [](const duel::Action& move) { return !move.targets.empty(); };
    is_dropped_ = kind() != duel::ActionKind::play ||
                  (!takes_a_place && std::ranges::all_of(moves_, is_aimed));
    skip_missing_target();
}

std::optional<MoveDraft> MoveDraft::begin(std::span<const duel::Action> legal,
                                          duel::ActionKind kind, duel::Handle card,
                                          bool takes_a_place) {
    std::vector<duel::Action> moves;
    std::ranges::copy_if(legal, std::back_inserter(moves), [&](const duel::Action& move) {
        return move.kind == kind && (card == duel::Handle::none || move.card == card);
    });
    if (moves.empty()) return std::nullopt;
    return MoveDraft(std::move(moves), card, takes_a_place);
}

std::optional<MoveDraft> MoveDraft::begin(std::span<const duel::Action> legal,
                                          duel::CardId buried) {
    std::vector<duel::Action> moves;
    std::ranges::copy_if(legal, std::back_inserter(moves),
                         [&](const duel::Action& move) { return move.buried == buried; });
    if (moves.empty() || buried == duel::CardId::none) return std::nullopt;
    return MoveDraft(std::move(moves), duel::Handle::none, false);
}

std::optional<MoveDraft::Need> MoveDraft::open_question() const {
    for (const Need question : {Need::optional_cost, Need::x}) {
        if (do_moves_differ(moves_,
                            [&](const duel::Action& move) { return number_of(move, question); }))
            return question;
    }
    return std::nullopt;
}

std::vector<duel::Handle> MoveDraft::still_to_pay(const duel::Action& move) const {
    std::vector<duel::Handle> cards;
    for (const duel::Handle card : move.payments()) {
        if (card != card_ && std::ranges::count(paid_, card) == 0) cards.push_back(card);
    }
    return cards;
}

MoveDraft::Need MoveDraft::need() const {
    if (!is_dropped_) return takes_a_place_ ? Need::place : Need::table;
    const auto has_next_target = [&](const duel::Action& move) {
        return target_of(move, targets_picked_) != duel::Handle::none;
    };
    // A question waits for the targets, unless its answer settles whether there are any.
    const std::optional<Need> question = open_question();
    if (question && !std::ranges::all_of(moves_, has_next_target)) return *question;
    if (std::ranges::any_of(moves_, has_next_target)) return Need::target;
    const auto takes_another_card = [&](const duel::Action& move) {
        return !still_to_pay(move).empty();
    };
    return std::ranges::any_of(moves_, takes_another_card) ? Need::payment : Need::nothing;
}

std::vector<duel::Handle> MoveDraft::options() const {
    const Need needed = need();
    std::vector<duel::Handle> options;
    if (needed != Need::target && needed != Need::payment) return options;
    const auto offer = [&](duel::Handle option) {
        if (option != duel::Handle::none && std::ranges::count(options, option) == 0)
            options.push_back(option);
    };
    for (const duel::Action& move : moves_) {
        if (needed == Need::target) {
            offer(target_of(move, targets_picked_));
        } else {
            std::ranges::for_each(still_to_pay(move), offer);
        }
    }
    return options;
}

std::vector<std::size_t> MoveDraft::numbers() const {
    const Need needed = need();
    if (needed != Need::optional_cost && needed != Need::x) return {};
    std::set<std::size_t> numbers;
    for (const duel::Action& move : moves_) numbers.insert(number_of(move, needed));
    return {numbers.begin(), numbers.end()};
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
        // Where one card could pay either of two parts of a cost, the first pick pays the first
        // part.
        const auto is_next = [&](const duel::Action& move) {
            const std::vector<duel::Handle> due = still_to_pay(move);
            return !due.empty() && due.front() == option;
        };
        std::erase_if(moves_,
                      [&](const duel::Action& move) { return !move.payments().contains(option); });
        std::ranges::stable_partition(moves_, is_next);
        return paid_.push_back(option);
    }
    std::erase_if(moves_, [&](const duel::Action& move) {
        return target_of(move, targets_picked_) != option;
    });
    ++targets_picked_;
}

void MoveDraft::answer(std::size_t number) {
    if (std::ranges::count(numbers(), number) == 0) return;
    std::erase_if(moves_, [number, question = need()](const duel::Action& move) {
        return number_of(move, question) != number;
    });
    skip_missing_target();
}

/// A creature may lack its first target and still take its second.
void MoveDraft::skip_missing_target() {
    const auto lacks_it = [](const duel::Action& move) {
        return !move.targets.empty() && move.targets[0] == duel::Handle::none;
    };
    if (targets_picked_ == 0 && std::ranges::all_of(moves_, lacks_it)) targets_picked_ = 1;
}

}  // namespace cardhall::ui
