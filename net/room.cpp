#include "net/room.hpp"

#include <algorithm>

#include "net/reasons.hpp"

namespace cardhall::net {

Room::Room(std::vector<std::shared_ptr<const Ruleset>> rulesets, TableOptions options,
           Millis absence)
    : rulesets_(std::move(rulesets)), options_(std::move(options)), absence_(absence) {}

tl::expected<MemberId, Message> Room::seat_owner(const std::shared_ptr<const Ruleset>& ruleset,
                                                 Entrant owner, std::size_t guests,
                                                 const std::vector<Entrant>& bots) {
    const std::size_t seats = 1 + std::min(guests, max_seats) + bots.size();
    if (seats < ruleset->fewest_seats() || seats > ruleset->most_seats()) {
        return tl::unexpected(Message{"refusal.seat_count"});
    }
    const TableId table = open_table(ruleset, seats);
    auto member = sit(table, std::move(owner));
    if (!member) return member;
    for (const Entrant& bot : bots) {
        if (const auto seat = tables_.at(table).sit(bot); !seat) {
            leave(*member);
            return tl::unexpected(seat.error());
        }
    }
    return member;
}

tl::expected<Room::Admission, Message> Room::admit(const Join& join) {
    const auto ruleset = std::ranges::find(rulesets_, join.game, &Ruleset::game);
    if (ruleset == rulesets_.end()) {
        return tl::unexpected(
            message_for(Reason::other_game, {{"game", std::string(rulesets_.front()->game())}}));
    }
    if ((*ruleset)->pool_hash() != join.pool) {
        return tl::unexpected(message_for(Reason::other_cards));
    }
    if (join.token) return readmit(join);
    if (members_.size() >= most_members) return tl::unexpected(message_for(Reason::room_full));

    const auto open = std::ranges::find_if(tables_, [&](const auto& entry) {
        return &entry.second.ruleset() == ruleset->get() && entry.second.has_empty_seat();
    });
    const TableId table =
        open != tables_.end() ? open->first : open_table(*ruleset, (*ruleset)->fewest_seats());
    return sit(table, {join.applicant.name, join.applicant.entry}).map([&](MemberId id) {
        const SeatToken token = SeatToken::fresh();
        Member& member = members_.at(id);
        member.token_hash = digest(token.to_text());
        return Admission{id, {token, member.seat}};
    });
}

tl::expected<Room::Admission, Message> Room::readmit(const Join& join) {
    const Digest hash = digest(join.token->to_text());
    for (auto& [id, member] : members_) {
        Table& table = tables_.at(member.table);
        if (member.token_hash != hash || table.ruleset().game() != join.game) continue;
        member.away_since.reset();
        table.come_back(member.seat, join.progress);
        return Admission{id, {*join.token, member.seat}};
    }
    return tl::unexpected(message_for(Reason::seat_gone));
}

Room::TableId Room::open_table(const std::shared_ptr<const Ruleset>& ruleset, std::size_t seats) {
    TableOptions options = options_;
    // A table's matches take consecutive seeds, and two tables must not be dealt the same cards.
    if (options.seed) *options.seed += std::uint64_t{tables_opened_} << 32U;
    const TableId id{tables_opened_++};
    tables_.try_emplace(id, ruleset, seats, options);
    return id;
}

tl::expected<MemberId, Message> Room::sit(TableId table, Entrant entrant) {
    const auto seat = tables_.at(table).sit(std::move(entrant));
    if (!seat) {
        free_if_deserted(table);
        return tl::unexpected(seat.error());
    }
    const MemberId id{members_seated_++};
    members_[id] = {table, *seat};
    return id;
}

void Room::step_away(MemberId id, Clock::time_point now) {
    Member& member = members_.at(id);
    member.away_since = now;
    tables_.at(member.table).step_away(member.seat);
}

void Room::leave(MemberId id) {
    const Member member = members_.at(id);
    members_.erase(id);
    tables_.at(member.table).leave(member.seat);
    free_if_deserted(member.table);
}

void Room::free_if_deserted(TableId table) {
    const auto sits_there = [&](const auto& entry) { return entry.second.table == table; };
    if (std::ranges::none_of(members_, sits_there)) tables_.erase(table);
}

bool Room::ask(MemberId id, const Request& request) {
    const Member& member = members_.at(id);
    Table& table = tables_.at(member.table);
    if (const auto* intent = std::get_if<Intent>(&request)) {
        return table.submit(member.seat, *intent);
    }
    if (const auto* undo = std::get_if<Undo>(&request)) table.undo(member.seat, undo->decision);
    if (std::holds_alternative<Concede>(request)) table.concede(member.seat);
    if (std::holds_alternative<AskRematch>(request)) table.ask_rematch(member.seat);
    return false;
}

void Room::tick(Clock::time_point now) {
    for (auto& [id, table] : tables_) {
        table.hear_bots();
        table.start_agreed_rematch();
    }
    for (auto next = members_.begin(); next != members_.end();) {
        const auto& [id, member] = *next++;
        if (member.away_since && now - *member.away_since >= absence_) leave(id);
    }
}

std::vector<Notice> Room::take_notices(MemberId id) {
    const Member& member = members_.at(id);
    std::vector<Notice> notices = tables_.at(member.table).take_notices(member.seat);
    for (Notice& notice : notices) {
        // A table tells seat 0 which file it cannot write, and here a guest may sit there.
        auto* remark = std::get_if<Remark>(&notice);
        if (remark != nullptr && member.token_hash && remark->text.key == "remark.unsaved") {
            remark->text = message_for(Reason::unsaved);
        }
    }
    return notices;
}

bool Room::waits_for_bot() const {
    return std::ranges::any_of(tables_,
                               [](const auto& entry) { return entry.second.waits_for_bot(); });
}

}  // namespace cardhall::net
