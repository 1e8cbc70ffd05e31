#include "net/guest_seat.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t longest_key = 100;
constexpr std::size_t longest_value = 500;
constexpr std::size_t most_values = 16;

}  // namespace

Message cleaned(const Message& message) {
    Message clean{clean_line(message.key, longest_key)};
    for (const auto& [name, value] : message.values) {
        if (clean.values.size() == most_values) break;
        clean.values[clean_line(name, longest_key)] = clean_line(value, longest_value);
    }
    return clean;
}

Result<> GuestSeat::accept(Roster& roster) {
    const std::size_t seats = roster.players.size();
    if (seats < ruleset_->fewest_seats() || seats > ruleset_->most_seats() ||
        index_of(seat_) >= seats || (seats_ != 0 && seats != seats_)) {
        return fail("the table has the wrong number of seats");
    }
    seats_ = seats;
    for (Player& player : roster.players) player.name = clean_line(player.name, max_name_length);
    return {};
}

Result<> GuestSeat::accept(const Started& started) {
    if (seats_ == 0 || started.match <= progress_.match) return fail("a match starts out of order");
    if (started.game != ruleset_->game()) return fail("the match is of another game");
    if (started.viewer != Viewer::at(seat_)) return fail("the match is seen from another seat");
    progress_.match = started.match;
    to_act_.reset();
    has_result_ = false;
    return {};
}

Result<> GuestSeat::accept(const Update& update) {
    if (progress_.match == 0 || update.decision < progress_.decision) {
        return fail("an update comes out of order");
    }
    if (update.to_act.has_value() == update.outcome.has_value()) {
        return fail("an update needs either a seat to act or a result");
    }
    const std::vector<Seat> named =
        update.outcome ? update.outcome->winners : std::vector{*update.to_act};
    const auto is_absent = [&](Seat seat) { return index_of(seat) >= seats_; };
    if (named.size() > seats_ || std::ranges::any_of(named, is_absent)) {
        return fail("an update names a seat that is not at the table");
    }
    if (update.actions.empty() == (update.to_act == seat_)) {
        return fail("legal moves must come with this seat's decisions, and only then");
    }
    if (update.can_undo && update.to_act != seat_) {
        return fail("an undo is offered to a seat that is not to act");
    }
    if (update.undone && (!update.events.empty() || !update.to_act || update.to_act != to_act_ ||
                          update.decision == progress_.decision)) {
        return fail("an undo needs a new decision for the same seat, and no events");
    }
    progress_.decision = update.decision;
    to_act_ = update.to_act;
    has_result_ = update.outcome.has_value();
    return {};
}

Result<> GuestSeat::accept(Refused& refused) {
    refused.reason = cleaned(refused.reason);
    return {};
}

Result<> GuestSeat::accept(Remark& remark) {
    remark.text = cleaned(remark.text);
    return {};
}

}  // namespace cardhall::net
