#include "net/room/room.hpp"

#include <algorithm>

#include "net/transport/reasons.hpp"

namespace cardhall::net {
namespace {

template <class Part, class Wish>
concept Grants =
    requires(Part& part, Member& member, const Wish& wish) { part.grant(member, wish); };

}  // namespace

Room::Room(GameSource& games, const TableOptions& options, const RoomTimes& times,
           std::size_t capacity, const RoomKeys& keys)
    : times_(times),
      capacity_(capacity),
      journals_(members_, outbox_, options.journal_folder, keys),
      tables_(games, options, times.table, members_, outbox_, journals_,
              [this](const RoomTable& table, const Outcome& outcome) {
                  tournament_.count_game(table, outcome);
              }),
      setup_(games, members_, outbox_, tables_, tournament_) {}

Room::~Room() = default;

std::vector<Error> Room::restore(const RoomRecord& record) {
    members_.restore(record);
    setup_.restore(record.settings.shown);
    tournament_.restore(record.tournament, record.settings.bot_entries);
    std::vector<Error> faults = tables_.restore(record);
    flush();
    return faults;
}

RoomRecord Room::record() const {
    RoomRecord record{.settings = {setup_.settings(), members_.last_id(), tables_.last_id()},
                      .tournament = tournament_.state()};
    record.settings.bot_entries = tournament_.bot_entries();
    record.people.reserve(members_.size());
    for (const auto& [id, member] : members_) record.people.push_back(member);
    for (const auto& [id, table] : tables_) record.tables.push_back(table);
    return record;
}

void Room::admit_host(const std::string& name, const SeatToken& token) {
    Member* known = members_.host();
    Member& host = known != nullptr ? *known : members_.add(name);
    host.is_host = true;
    host.token_hash = hash256_of(token.to_text());
    outbox_.mark_changed();
    flush();
}

std::optional<Message> Room::configure(const request::ChangeRoom& wish, bool has_password) {
    Refusal refusal = setup_.configure(wish, has_password);
    flush();
    return refusal;
}

tl::expected<PersonId, Message> Room::admit(const Join& join) {
    const Hash256 hash = hash256_of(join.token.to_text());
    if (members_.is_banned(hash)) return tl::unexpected(message_for(Reason::removed));
    Member* known = members_.with_token(hash);
    if (known == nullptr && !make_space()) return tl::unexpected(message_for(Reason::room_full));

    Member& member = known != nullptr ? *known : members_.add(join.name);
    member.token_hash = hash;
    member.is_connected = true;
    member.known_view.reset();
    member.absence = Absence::unexplained;
    const Progress progress = join.seat == member.seat ? join.progress : Progress{};
    if (member.seat) tables_.of(member).table.come_back(*member.seat, progress);
    if (member.table && !member.seat) member.catching_up = progress;
    outbox_.mark_changed();
    flush();
    return member.id;
}

bool Room::make_space() {
    if (members_.size() < capacity_) return true;
    Member* longest_lost = nullptr;
    for (auto& [id, member] : members_) {
        if (member.is_connected || member.is_host) continue;
        if (is_committed(member) && members_.now() - member.lost_at < times_.abandonment) continue;
        if (longest_lost == nullptr || member.lost_at < longest_lost->lost_at)
            longest_lost = &member;
    }
    if (longest_lost != nullptr) remove(*longest_lost, std::nullopt);
    return longest_lost != nullptr;
}

bool Room::is_committed(const Member& member) const {
    return tables_.is_playing(member) ||
           (tournament_.is_running() && tournament_.is_contestant(member));
}

void Room::lose(PersonId id) {
    Member& member = members_.at(id);
    member.is_connected = false;
    member.lost_at = members_.now();
    if (member.seat) tables_.of(member).table.lose(*member.seat, member.absence);
    outbox_.mark_changed();
    flush();
}

void Room::excuse_everyone() {
    for (auto& [id, member] : members_) {
        member.absence = Absence::excused;
        if (member.seat && !member.is_connected)
            tables_.of(member).table.lose(*member.seat, member.absence);
    }
    flush();
}

void Room::remove(Member& member, const std::optional<Message>& reason) {
    tables_.leave(member);
    tournament_.withdraw(member);
    const PersonId id = member.id;
    if (member.is_connected) outbox_.send(id, Goodbye{reason.value_or(message_for(Reason::left))});
    setup_.drop_offers_of(id);
    members_.erase(id);
    tournament_.update();
}

void Room::tick(Millis elapsed) {
    members_.tick(elapsed);
    for (auto next = members_.begin(); next != members_.end();) {
        Member& member = next++->second;
        if (!member.is_connected && !member.is_host && member.absence == Absence::unexplained &&
            members_.now() - member.lost_at >= times_.absence && !is_committed(member))
            remove(member, std::nullopt);
    }
    tournament_.tick();
    tables_.tick(elapsed);
    setup_.apply_waiting_cards();
    flush();
}

bool Room::ask(PersonId id, const Request& request) {
    Member& member = members_.at(id);
    member.absence = Absence::unexplained;
    bool was_taken = false;
    if (const auto* intent = std::get_if<Intent>(&request)) {
        was_taken = table_requests_.submit(member, *intent);
    } else if (const auto* undo = std::get_if<request::Undo>(&request)) {
        table_requests_.undo(member, undo->decision);
    } else {
        if (Refusal refusal = route(member, request))
            outbox_.send(id, Declined{std::move(*refusal)});
        if (!std::holds_alternative<request::Say>(request)) outbox_.mark_changed();
    }
    flush();
    return was_taken;
}

Refusal Room::route(Member& member, const Request& request) {
    return std::visit(
        [&]<class T>(const T& wish) -> Refusal {
            if constexpr (std::same_as<T, Intent> || std::same_as<T, request::Undo>)
                return std::nullopt;
            else if constexpr (Grants<TableRequests, T>)
                return table_requests_.grant(member, wish);
            else if constexpr (Grants<RoomTournament, T>)
                return tournament_.grant(member, wish);
            else if constexpr (Grants<RoomSetup, T>)
                return setup_.grant(member, wish);
            else if constexpr (Grants<RoomChat, T>)
                return chat_.grant(member, wish);
            else
                return grant(member, wish);
        },
        request);
}

Refusal Room::grant(Member& member, const request::Leave&) {
    // The host goes only with the room, which then keeps their seat as it does everyone's.
    if (!member.is_host) remove(member, std::nullopt);
    return std::nullopt;
}

Refusal Room::grant(Member& member, const request::Remove& removal) {
    if (!member.is_host) return message_for(Reason::not_host);
    Member* guest = members_.find(removal.person);
    if (guest == nullptr || guest->is_host) return message_for(Reason::no_such_person);
    members_.ban(*guest);
    remove(*guest, message_for(Reason::removed));
    return std::nullopt;
}

void Room::take_share(PersonId id, const Share& share) {
    const Member& member = members_.at(id);
    if (member.seat) tables_.of(member).table.take_share(*member.seat, share);
    flush();
}

void Room::unseal_journals() {
    if (!journals_.has_fewer_secrets()) return;
    std::set<std::string> secret;
    for (const auto& [id, table] : tables_) add_secrets(table, secret);
    journals_.unseal_all_but(std::move(secret));
}

bool Room::shares_pack(const Hash256& hash) const {
    return std::ranges::count(setup_.settings().packs, hash, &PackInfo::hash) > 0 ||
           tables_.uses_pack(hash);
}

void Room::take_pack(const Hash256& hash, const Result<PackInfo>& stored) {
    setup_.take_pack(hash, stored);
    flush();
}

void Room::tell_host(const Message& remark) {
    if (Member* host = members_.host()) outbox_.send_remark(*host, remark);
}

// The order is a promise: the room, then the tables, and a journal only after its last update.
void Room::flush() {
    tables_.record_changes();
    const bool has_changed = outbox_.take_has_changed();
    if (has_changed) publisher_.publish_view(setup_.settings(), tournament_.state());
    publisher_.publish_tables();
    publisher_.tell_bystanders();
    if (!has_changed) return;
    is_unrecorded_ = true;
    for (auto& [id, member] : members_) {
        publisher_.catch_up_spectator(member);
        if (member.is_connected) journals_.announce(member);
    }
}

}  // namespace cardhall::net
