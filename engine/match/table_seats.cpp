// Who sits where, with what, and whether they are ready.

#include <ranges>

#include "engine/core/unicode.hpp"
#include "engine/match/table.hpp"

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

tl::expected<Seat, Message> Table::sit(Entrant entrant, std::optional<Seat> wanted) {
    if (in_play() || !has_vacancy()) return tl::unexpected(Message{"refusal.table_full"});
    const auto vacant = std::ranges::find_if(chairs_, &Player::is_vacant, &Chair::player);
    const Seat seat = wanted.value_or(seat_at(static_cast<std::size_t>(vacant - chairs_.begin())));
    if (index_of(seat) >= chairs_.size() || !chair(seat).player.is_vacant())
        return tl::unexpected(Message{"refusal.seat_taken"});
    const bool is_checked_now = entrant.bot || entrant.entry != RawJson{};
    if (entrant.entry == RawJson{}) entrant.entry = ruleset_->starter_entry(starter_random_);
    if (is_checked_now) {
        if (auto refusal = ruleset_->why_not_enter(entrant.entry)) return tl::unexpected(*refusal);
    }

    const std::string name = distinct_name(entrant.name, [&](const std::string& wish) {
        return std::ranges::any_of(chairs_, [&](const Chair& one) {
            return !one.player.is_vacant() && one.player.name == wish;
        });
    });
    chair(seat) = {
        {{name, entrant.bot, Presence::here, entrant.bot.has_value()}, std::move(entrant.entry)}};
    tell_roster();
    deal_if_ready();
    return seat;
}

std::optional<Message> Table::set_ready(Seat seat, bool is_ready, RawJson entry) {
    if (in_play()) return Message{"refusal.in_play"};
    Chair& own = chair(seat);
    if (entry != RawJson{}) own.entry = std::move(entry);
    std::optional<Message> refusal = is_ready ? ruleset_->why_not_enter(own.entry) : std::nullopt;
    own.player.is_ready = is_ready && !refusal;
    tell_roster();
    deal_if_ready();
    return refusal;
}

void Table::leave(Seat seat) {
    // A deal that has begun is never called off, or a host could deal until it liked the key.
    while (deal_) go_on_with_deal();
    Chair& own = chair(seat);
    own.notices.clear();
    own.dealing.reset();
    own.player.presence = Presence::left;
    own.player.is_ready = false;
    own.player.remedy = Remedy::wait;
    if (!own.was_dealt) own = {};
    if (is_running() && !match_->has_conceded(seat))
        chairs_.size() > 2 ? set_stand_in(seat, true) : concede(seat);
    tell_roster();
    ask_bot();
}

void Table::set_rules(std::shared_ptr<const Ruleset> ruleset, CardChoice cards) {
    const bool is_other_game = ruleset->game() != ruleset_->game();
    ruleset_ = std::move(ruleset);
    cards_ = std::move(cards);
    if (in_play()) return;
    for (Chair& one : chairs_) {
        if (one.player.is_vacant()) continue;
        one.player.is_ready = one.player.bot.has_value();
        if (is_other_game) one.entry = ruleset_->starter_entry(starter_random_);
    }
    tell_roster();
}

std::optional<Message> Table::set_seats(std::size_t seats) {
    if (in_play()) return Message{"refusal.in_play"};
    if (seats == chairs_.size()) return std::nullopt;
    for (const Chair& one : chairs_ | std::views::drop(seats)) {
        if (!one.player.is_vacant() && !one.player.bot) return Message{"refusal.seat_taken"};
    }
    chairs_.resize(seats);
    // The last match no longer fits the table, so it is not shown again.
    if (match_) last_decision_ = match_->decision();
    match_.reset();
    for (Chair& one : chairs_) {
        one.was_dealt = false;
        if (one.player.is_vacant()) one = {};
    }
    tell_roster();
    return std::nullopt;
}

void Table::set_conduct(const Conduct& conduct) {
    const Countdown before = countdown();
    conduct_ = conduct;
    if (countdown() != before) tell_countdown();
    ask_bot();
    deal_if_ready();
}

Roster Table::roster() const {
    Roster roster;
    for (const Chair& one : chairs_) roster.players.push_back(one.player);
    return roster;
}

bool Table::has_vacancy() const {
    return std::ranges::any_of(chairs_, &Player::is_vacant, &Chair::player);
}

std::vector<RawJson> Table::entries() const {
    std::vector<RawJson> all;
    all.reserve(chairs_.size());
    for (const Chair& one : chairs_) all.push_back(one.entry);
    return all;
}

}  // namespace cardhall
