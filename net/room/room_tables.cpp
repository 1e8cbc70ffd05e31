// A room's tables, and who sits or watches where.

#include "engine/core/unicode.hpp"
#include "net/reasons.hpp"
#include "net/room/room.hpp"

namespace cardhall::net {
namespace {

bool has_seats(const Ruleset& ruleset, std::size_t seats) {
    return seats >= ruleset.fewest_seats() && seats <= ruleset.most_seats();
}

}  // namespace

tl::expected<std::shared_ptr<const Ruleset>, Message> Room::ruleset_for(const std::string& game,
                                                                        const RawJson& options) {
    return shelf_.ruleset({game, options, head_.shown.cards()}).map_error([](const Error& error) {
        return message_for(Reason::bad_rules, {{"cause", clean_line(error.text, max_chat_length)}});
    });
}

Room::Sitting& Room::open_table(TableRecord record, const std::shared_ptr<const Ruleset>& ruleset) {
    if (record.id == TableId{})
        record.id = head_.last_table = static_cast<TableId>(index_of(head_.last_table) + 1);
    record.plan.options = ruleset->options();
    TableOptions options = options_;
    options.id = record.id;
    // A table's matches take consecutive seeds, and two tables must not be dealt the same cards.
    if (options.seed) *options.seed += std::uint64_t{index_of(record.id) - 1} << 32U;
    Table table(ruleset, record.plan.seats, options);
    table.set_rules(ruleset, head_.shown.cards());
    Sitting& sitting =
        tables_.try_emplace(options.id, Sitting{std::move(record), std::move(table)}).first->second;
    set_conduct(sitting);
    return sitting;
}

void Room::close_table(TableId id, const std::optional<Message>& reason) {
    for (Member* member : people_at(id)) {
        member->table.reset();
        member->seat.reset();
        if (reason) remark(*member, *reason);
    }
    for (auto& [person, member] : members_) {
        std::erase_if(member.journals, [&](const OwedJournal& owed) {
            return owed.match.table == id && owed.release == Release::in_play;
        });
    }
    if (const auto found = tables_.find(id);
        found != tables_.end() && found->second.results_counted < found->second.saved.matches) {
        // A match that was called off is no secret any more, unless a copy of it could go on
        // elsewhere, or its decks are still to be played in a tournament.
        if (found->second.saved.is_held || found->second.pairing) discard_journal(found->second);
        has_fewer_secrets_ = true;
    }
    tables_.erase(id);
    has_changed_ = true;
}

void Room::contain(TableId id, const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& fault) {
        faults_.push_back({fault.what()});
        close_table(id, message_for(Reason::table_failed));
    }
}

void Room::set_conduct(Sitting& sitting) {
    sitting.table.set_conduct(
        {.proves_deals = true,
         .has_timer = sitting.plan.has_timer,
         .settles_absences = sitting.pairing || head_.shown.settles_absences,
         .is_paused = sitting.pairing && tournament_ && tournament_->is_paused,
         .times = times_.table});
}

void Room::take_seat(Member& member, Sitting& sitting, std::optional<Seat> seat,
                     const RawJson& entry) {
    const auto taken = sitting.table.sit({member.name, entry}, seat);
    if (!taken) return remark(member, taken.error());
    member.table = sitting.id;
    member.seat = *taken;
    if (!member.is_connected) sitting.table.lose(*taken, member.absence);
}

void Room::get_up(Member& member) {
    if (member.seat) {
        Sitting& sitting = tables_.at(*member.table);
        sitting.table.leave(*member.seat);
        settle(sitting);
    }
    member.table.reset();
    member.seat.reset();
    has_changed_ = true;
}

void Room::stand(Member& member) {
    if (!member.table) return;
    Sitting& sitting = tables_.at(*member.table);
    get_up(member);
    const std::vector<Member*> others = people_at(sitting.id);
    const auto seated =
        std::ranges::find_if(others, [](const Member* other) { return other->seat.has_value(); });
    if (seated == others.end()) return close_table(sitting.id, std::nullopt);
    if (sitting.owner == member.id) sitting.owner = (*seated)->id;
}

// Draws the consequences of a match's start and of its result, once each.
void Room::settle(Sitting& sitting) {
    const std::uint32_t known_matches = sitting.saved.matches;
    sitting.saved = sitting.table.save();
    has_changed_ = true;
    const MatchId match = sitting.table.match_id();
    if (match.number > known_matches) owe_journal(sitting);
    const std::optional<Outcome> outcome = sitting.table.outcome();
    if (!outcome || std::exchange(sitting.results_counted, match.number) == match.number) return;
    conclude_journal(sitting);
    for (Member* member : people_at(sitting.id)) {
        if (member->seat) member->rested_at = now_ + times_.rest;
    }
    if (sitting.pairing) count_game(sitting, *outcome);
}

std::vector<Room::Member*> Room::people_at(TableId id) {
    std::vector<Member*> people;
    for (auto& [person, member] : members_) {
        if (member.table == id) people.push_back(&member);
    }
    return people;
}

bool Room::is_playing(const Member& member) const {
    return member.seat && tables_.at(*member.table).table.in_play();
}

Room::Refusal Room::why_not_arrange(const Member& member) const {
    if (!member.table) return message_for(Reason::not_at_table);
    const Sitting& sitting = tables_.at(*member.table);
    if (sitting.pairing) return message_for(Reason::tournament_table);
    if (sitting.owner != member.id && !member.is_host) return message_for(Reason::not_owner);
    if (sitting.table.in_play()) return Message{"refusal.in_play"};
    return std::nullopt;
}

Room::Refusal Room::at_seat(Member& member, const std::function<Refusal(Table&, Seat)>& act) {
    if (!member.seat) return message_for(Reason::not_seated);
    return act(tables_.at(*member.table).table, *member.seat);
}

void Room::take_share(PersonId id, const Share& share) {
    const Member& member = members_.at(id);
    if (member.seat) tables_.at(*member.table).table.take_share(*member.seat, share);
    flush();
}

Room::Refusal Room::grant(Member& member, const request::AnswerUndo& answer) {
    return at_seat(member, [&](Table& table, Seat seat) {
        table.answer_undo(seat, answer.agrees);
        return std::nullopt;
    });
}

Room::Refusal Room::grant(Member& member, const request::Concede&) {
    return at_seat(member, [](Table& table, Seat seat) {
        table.concede(seat);
        return std::nullopt;
    });
}

Room::Refusal Room::grant(Member& member, const request::Ready& ready) {
    return at_seat(member, [&](Table& table, Seat seat) -> Refusal {
        const Sitting& sitting = tables_.at(*member.table);
        if (sitting.pairing && !is_current(sitting)) return message_for(Reason::pairing_over);
        return table.set_ready(seat, ready.is_ready, sitting.pairing ? RawJson{} : ready.entry);
    });
}

Room::Refusal Room::grant(Member& member, const request::Away& away) {
    return at_seat(member, [&](Table& table, Seat seat) { return table.lend(seat, away.is_away); });
}

Room::Refusal Room::grant(Member& member, const request::CallBot& call) {
    return at_seat(member,
                   [&](Table& table, Seat) { return table.apply(Remedy::call_bot, call.seat); });
}

Room::Refusal Room::grant(Member& member, const request::ClaimWin& claim) {
    return at_seat(member,
                   [&](Table& table, Seat) { return table.apply(Remedy::claim_win, claim.seat); });
}

Room::Refusal Room::grant(Member& member, const request::OpenTable& open) {
    if (is_playing(member)) return message_for(Reason::still_playing);
    const auto ruleset = ruleset_for(open.plan.game, open.plan.options);
    if (!ruleset) return ruleset.error();
    if (!has_seats(**ruleset, open.plan.seats)) return Message{"refusal.seat_count"};
    stand(member);
    take_seat(member, open_table({.plan = open.plan, .owner = member.id}, *ruleset), std::nullopt);
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::ChangeTable& change) {
    if (Refusal refusal = why_not_arrange(member)) return refusal;
    const auto ruleset = ruleset_for(change.plan.game, change.plan.options);
    if (!ruleset) return ruleset.error();
    if (!has_seats(**ruleset, change.plan.seats)) return Message{"refusal.seat_count"};
    Sitting& sitting = tables_.at(*member.table);
    if (Refusal refusal = sitting.table.set_seats(change.plan.seats)) return refusal;
    sitting.plan = change.plan;
    sitting.plan.options = (*ruleset)->options();
    sitting.table.set_rules(*ruleset, head_.shown.cards());
    set_conduct(sitting);
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::Sit& sit) {
    const auto found = tables_.find(sit.table);
    if (found == tables_.end()) return message_for(Reason::no_such_table);
    Sitting& sitting = found->second;
    const bool is_there = member.table == sit.table;
    if (is_there && member.seat && sit.seat.value_or(*member.seat) == member.seat)
        return std::nullopt;
    if (is_playing(member)) return message_for(Reason::still_playing);
    if (sitting.pairing) return message_for(Reason::tournament_table);
    if (sitting.table.in_play() || !sitting.table.has_vacancy())
        return Message{"refusal.table_full"};
    const std::vector<Player> players = sitting.table.roster().players;
    if (sit.seat &&
        (index_of(*sit.seat) >= players.size() || !players[index_of(*sit.seat)].is_vacant()))
        return Message{"refusal.seat_taken"};
    is_there ? get_up(member) : stand(member);
    take_seat(member, sitting, sit.seat);
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::Watch& watch) {
    if (member.table == watch.table && !member.seat) return std::nullopt;
    if (is_playing(member)) return message_for(Reason::still_playing);
    if (tables_.contains(watch.table)) stand(member);
    if (!tables_.contains(watch.table)) return message_for(Reason::no_such_table);
    member.table = watch.table;
    member.catching_up = Progress{};
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::Stand&) {
    stand(member);
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::SeatBot& bot) {
    if (Refusal refusal = why_not_arrange(member)) return refusal;
    Table& table = tables_.at(*member.table).table;
    const std::vector<Player> players = table.roster().players;
    const bool has_bot = index_of(bot.seat) < players.size() && players[index_of(bot.seat)].bot;
    if (has_bot) table.leave(bot.seat);
    if (!bot.level) return has_bot ? std::nullopt : Refusal(Message{"refusal.not_a_bot"});
    // Each client names a bot in its own language.
    const auto seat = table.sit({"Bot", bot.entry, bot.level}, bot.seat);
    return seat ? std::nullopt : Refusal(seat.error());
}

Room::Refusal Room::grant(Member& member, const request::QuickSeat& quick) {
    if (is_playing(member)) return std::nullopt;
    const auto ruleset = ruleset_for(quick.game, {"{}"});
    if (!ruleset) return ruleset.error();
    if (Refusal refusal =
            quick.entry == RawJson{} ? std::nullopt : (*ruleset)->why_not_enter(quick.entry))
        return refusal;

    const auto suits = [&](const Sitting& sitting) {
        return sitting.plan.game == quick.game && !sitting.pairing;
    };
    const auto is_open = [&](const auto& entry) {
        const Table& table = entry.second.table;
        const auto would_play = [&](const Player& one) {
            return one.is_vacant() || one.is_ready ||
                   (one.presence == Presence::here && !table.outcome());
        };
        return suits(entry.second) && !table.in_play() && table.has_vacancy() &&
               std::ranges::all_of(table.roster().players, would_play);
    };
    if (!member.seat || !suits(tables_.at(*member.table))) {
        const auto open = std::ranges::find_if(tables_, is_open);
        Refusal refusal =
            open != tables_.end()
                ? grant(member, request::Sit{open->first})
                : grant(member, request::OpenTable{
                                    {.game = quick.game, .seats = (*ruleset)->fewest_seats()}});
        if (refusal) return refusal;
    }
    return grant(member, request::Ready{.entry = quick.entry});
}

}  // namespace cardhall::net
