#include "engine/match/table_seats.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"

namespace cardhall {

std::string distinct_name(std::string_view wanted,
                          const std::function<bool(const std::string&)>& is_taken) {
    std::string name = clean_line(wanted, max_name_length);
    for (int number = 2; is_taken(name); ++number) {
        const std::string suffix = ' ' + std::to_string(number);
        name = clean_line(wanted, max_name_length - suffix.size()) + suffix;
    }
    return name;
}

TableSeats::TableSeats(SharedRuleset ruleset, std::size_t count, const RandomKey& starters)
    : ruleset_(std::move(ruleset)),
      starter_random_(starters),
      seats_(std::clamp(count, ruleset_->fewest_seats(), ruleset_->most_seats())) {}

tl::expected<Seat, Message> TableSeats::sit(Entrant entrant, std::optional<Seat> wanted) {
    const std::optional<Seat> vacant = first_vacant();
    if (!vacant) return tl::unexpected(Message{"refusal.table_full"});
    const Seat seat = wanted.value_or(*vacant);
    if (index_of(seat) >= size() || !(*this)[seat].player.is_vacant())
        return tl::unexpected(Message{"refusal.seat_taken"});
    const bool is_checked_now = entrant.bot || entrant.entry != RawJson{};
    if (entrant.entry == RawJson{}) entrant.entry = ruleset_->starter_entry(starter_random_);
    if (is_checked_now) {
        if (auto refusal = ruleset_->why_not_enter(entrant.entry)) return tl::unexpected(*refusal);
    }

    const std::string name = distinct_name(entrant.name, [&](const std::string& wish) {
        return std::ranges::any_of(seats_, [&](const TableSeat& one) {
            return !one.player.is_vacant() && one.player.name == wish;
        });
    });
    (*this)[seat] = {
        {{name, entrant.bot, Presence::here, entrant.bot.has_value()}, std::move(entrant.entry)}};
    (*this)[seat].player.is_character = entrant.is_character;
    return seat;
}

std::optional<Message> TableSeats::set_ready(Seat seat, bool is_ready, RawJson entry) {
    TableSeat& own = (*this)[seat];
    if (entry != RawJson{}) own.entry = std::move(entry);
    std::optional<Message> refusal = is_ready ? ruleset_->why_not_enter(own.entry) : std::nullopt;
    own.player.is_ready = is_ready && !refusal;
    return refusal;
}

std::optional<Message> TableSeats::resize(std::size_t count) {
    for (std::size_t i = count; i < size(); ++i) {
        const Player& player = seats_[i].player;
        if (!player.is_vacant() && !player.bot) return Message{"refusal.seat_taken"};
    }
    seats_.resize(count);
    for (TableSeat& one : seats_) {
        one.was_dealt = false;
        if (one.player.is_vacant()) one = {};
    }
    return std::nullopt;
}

void TableSeats::vacate(Seat seat) {
    TableSeat& own = (*this)[seat];
    own.player.presence = Presence::left;
    own.player.is_ready = false;
    own.player.remedy = Remedy::wait;
    if (!own.was_dealt) own = {};
}

void TableSeats::set_rules(SharedRuleset ruleset, CardChoice cards) {
    ruleset_ = std::move(ruleset);
    cards_ = std::move(cards);
}

void TableSeats::reset_readiness() {
    for (TableSeat& one : seats_) {
        if (!one.player.is_vacant()) one.player.is_ready = one.player.bot.has_value();
    }
}

void TableSeats::give_starter_entries() {
    for (TableSeat& one : seats_) {
        if (!one.player.is_vacant()) one.entry = ruleset_->starter_entry(starter_random_);
    }
}

void TableSeats::replace_illegal_bot_entries() {
    for (TableSeat& one : seats_) {
        if (one.player.bot && ruleset_->why_not_enter(one.entry))
            one.entry = ruleset_->starter_entry(starter_random_);
    }
}

HouseRules TableSeats::rules() const {
    return {std::string(ruleset_->game()), ruleset_->options(), cards_};
}

Roster TableSeats::roster() const {
    Roster roster;
    roster.players.reserve(size());
    for (const TableSeat& one : seats_) roster.players.push_back(one.player);
    return roster;
}

std::vector<RawJson> TableSeats::entries() const {
    std::vector<RawJson> all;
    all.reserve(size());
    for (const TableSeat& one : seats_) all.push_back(one.entry);
    return all;
}

std::size_t TableSeats::connected_people() const {
    std::size_t count = 0;
    for (const TableSeat& one : seats_) count += one.has_connected_person() ? 1U : 0U;
    return count;
}

bool TableSeats::are_all_ready() const {
    return std::ranges::all_of(seats_, &Player::is_ready, &TableSeat::player);
}

std::optional<Seat> TableSeats::first_vacant() const {
    for (std::size_t i = 0; i < size(); ++i) {
        if (seats_[i].player.is_vacant()) return seat_at(i);
    }
    return std::nullopt;
}

}  // namespace cardhall
