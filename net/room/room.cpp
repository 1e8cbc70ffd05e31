// Who is in a room, and what each of them is told.

#include "net/room/room.hpp"

#include "engine/core/unicode.hpp"
#include "net/reasons.hpp"

namespace cardhall::net {
namespace {

/// Whether that person's own place, or their table, differs between the two.
bool concerns(PersonId id, const RoomView& before, const RoomView& after) {
    const Person& person = *after.find(id);
    return person != *before.find(id) ||
           (person.table && *after.find(*person.table) != *before.find(*person.table));
}

}  // namespace

Room::Room(Shelf& shelf, TableOptions options, const RoomTimes& times, std::size_t capacity,
           const RoomKeys& keys)
    : shelf_(shelf), options_(std::move(options)), times_(times), capacity_(capacity) {
    options_.evens_passes = true;
    if (!options_.journal_folder) return;
    vault_ = std::make_shared<JournalVault>(*options_.journal_folder, keys);
    options_.journal_terms = vault_->terms();
}

std::vector<Error> Room::restore(const RoomRecord& record) {
    head_ = record.settings;
    head_.was_closed = false;
    tournament_ = record.tournament;
    for (const PersonRecord& person : record.people) {
        members_[person.id] = {person, false, Absence::excused, now_, now_ + times_.rest};
    }
    std::vector<Error> faults;
    for (const TableRecord& table : record.tables) {
        const auto played =
            table.saved.journal.empty() ? nullptr : shelf_.ruleset(table.saved.played);
        auto next = shelf_.ruleset({table.plan.game, table.plan.options, head_.shown.cards()});
        if (!next && played && *played) next = played;
        Result<> restored = !played ? fail(played.error())
                            : !next ? fail(next.error())
                                    : Result<>();
        if (restored && table.results_counted < table.saved.matches && table.saved.journal.empty())
            restored = fail("a match had no journal");
        if (restored) restored = open_table(table, *next).table.restore(table.saved, *played);
        if (restored) continue;
        faults.push_back(restored.error());
        if (vault_ && table.results_counted < table.saved.matches)
            vault_->discard(table.saved.journal);
        close_table(table.id, message_for(Reason::match_lost));
    }
    for (auto& [id, member] : members_) {
        const auto table = member.table ? tables_.find(*member.table) : tables_.end();
        if (table != tables_.end() &&
            index_of(member.seat.value_or(Seat{})) < table->second.saved.seats.size())
            continue;
        member.table.reset();
        member.seat.reset();
    }
    flush();
    return faults;
}

RoomRecord Room::record() const {
    RoomRecord record{.settings = head_, .tournament = tournament_};
    for (const auto& [id, member] : members_) record.people.push_back(member);
    for (const auto& [id, sitting] : tables_) record.tables.push_back(sitting);
    return record;
}

void Room::admit_host(const std::string& name, const SeatToken& token) {
    const auto known =
        std::ranges::find_if(members_, [](const auto& entry) { return entry.second.is_host; });
    Member& host = known != members_.end() ? known->second : add_member(name);
    host.is_host = true;
    host.token_hash = seal_of(token.to_text());
    has_changed_ = true;
    flush();
}

tl::expected<PersonId, Message> Room::admit(const Join& join) {
    const Seal hash = seal_of(join.token.to_text());
    if (removed_.contains(hash)) return tl::unexpected(message_for(Reason::removed));
    const auto known = std::ranges::find(members_, hash,
                                         [](const auto& entry) { return entry.second.token_hash; });
    const bool is_known = known != members_.end();
    if (!is_known && !make_room()) return tl::unexpected(message_for(Reason::room_full));

    Member& member = is_known ? known->second : add_member(join.name);
    member.token_hash = hash;
    member.is_connected = true;
    member.known.reset();
    member.absence = Absence::unexplained;
    const Progress progress = join.seat == member.seat ? join.progress : Progress{};
    if (member.seat) tables_.at(*member.table).table.come_back(*member.seat, progress);
    if (member.table && !member.seat) member.catching_up = progress;
    has_changed_ = true;
    flush();
    return member.id;
}

Room::Member& Room::add_member(const std::string& name) {
    const std::string wanted = clean_line(name, max_name_length).empty() ? "?" : name;
    const std::string given = distinct_name(wanted, [&](const std::string& wish) {
        return std::ranges::any_of(members_,
                                   [&](const auto& entry) { return entry.second.name == wish; });
    });
    head_.last_person = static_cast<PersonId>(index_of(head_.last_person) + 1);
    return members_[head_.last_person] = {{head_.last_person, given}};
}

bool Room::make_room() {
    if (members_.size() < capacity_) return true;
    Member* longest_lost = nullptr;
    for (auto& [id, member] : members_) {
        if (member.is_connected || member.is_host) continue;
        if (is_committed(member) && now_ - member.lost_at < times_.abandonment) continue;
        if (longest_lost == nullptr || member.lost_at < longest_lost->lost_at)
            longest_lost = &member;
    }
    if (longest_lost != nullptr) remove(*longest_lost, std::nullopt);
    return longest_lost != nullptr;
}

bool Room::is_committed(const Member& member) const {
    return is_playing(member) || (is_tournament_running() && is_contestant(member));
}

void Room::lose(PersonId id) {
    Member& member = members_.at(id);
    member.is_connected = false;
    member.lost_at = now_;
    if (member.seat) tables_.at(*member.table).table.lose(*member.seat, member.absence);
    has_changed_ = true;
    flush();
}

void Room::excuse_everyone() {
    for (auto& [id, member] : members_) {
        member.absence = Absence::excused;
        if (member.seat && !member.is_connected)
            tables_.at(*member.table).table.lose(*member.seat, member.absence);
    }
    flush();
}

void Room::remove(Member& member, const std::optional<Message>& reason) {
    stand(member);
    withdraw(member);
    const PersonId id = member.id;
    if (member.is_connected) post(id, Goodbye{reason.value_or(message_for(Reason::left))});
    std::erase_if(head_.shown.offers, [&](const PackOffer& offer) { return offer.from == id; });
    members_.erase(id);
    follow_tournament();
}

void Room::tick(Millis elapsed) {
    now_ += elapsed;
    for (auto next = members_.begin(); next != members_.end();) {
        Member& member = next++->second;
        if (!member.is_connected && !member.is_host && member.absence == Absence::unexplained &&
            now_ - member.lost_at >= times_.absence && !is_committed(member))
            remove(member, std::nullopt);
    }
    if (is_tournament_running() && !tournament_->is_paused) {
        for (const PairingId id : tournament_->open_pairings()) seat_pairing(id);
    }
    for (auto next = tables_.begin(); next != tables_.end();) {
        Sitting& sitting = next++->second;
        contain(sitting.id, [&] { sitting.table.tick(elapsed); });
    }
    if (next_cards_ && !is_tournament_running()) {
        static_cast<void>(change_settings({head_.shown.name, head_.shown.settles_absences,
                                           *std::exchange(next_cards_, std::nullopt)}));
        has_changed_ = true;
    }
    flush();
}

bool Room::ask(PersonId id, const Request& request) {
    Member& member = members_.at(id);
    member.absence = Absence::unexplained;
    bool was_taken = false;
    std::visit(
        [&]<class T>(const T& wish) {
            if constexpr (std::same_as<T, Intent> || std::same_as<T, request::Undo>) {
                if (!member.seat)
                    return post(id, Refused{wish.decision, message_for(Reason::not_seated)});
                Table& table = tables_.at(*member.table).table;
                contain(*member.table, [&] {
                    if constexpr (std::same_as<T, Intent>)
                        was_taken = table.submit(*member.seat, wish);
                    else
                        table.undo(*member.seat, wish.decision);
                });
            } else {
                if (Refusal refusal = grant(member, wish)) post(id, Declined{std::move(*refusal)});
                has_changed_ = has_changed_ || !std::same_as<T, request::Say>;
            }
        },
        request);
    flush();
    return was_taken;
}

Room::Refusal Room::grant(Member& member, const request::Say& say) {
    const ChatLine line{member.id, member.name,
                        say.emote ? "" : clean_line(say.text, max_chat_length), say.emote};
    if (line.text.empty() && !line.emote) return std::nullopt;
    if (!member.talk.allow(now_)) return message_for(Reason::talking_too_fast);
    Mail mail{.signal = Chat{{line}}};
    for (const auto& [id, other] : members_) {
        if (other.is_connected && (!line.emote || other.table == member.table))
            mail.to.push_back(id);
    }
    mail_.push_back(std::move(mail));
    if (!line.emote) chat_.push_back(line);
    if (chat_.size() > kept_chat_lines) chat_.pop_front();
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::Leave&) {
    // The host goes only with the room, which then keeps their seat as it does everyone's.
    if (!member.is_host) remove(member, std::nullopt);
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::Remove& removal) {
    if (!member.is_host) return message_for(Reason::not_host);
    const auto found = members_.find(removal.person);
    if (found == members_.end() || found->second.is_host)
        return message_for(Reason::no_such_person);
    removed_.insert(found->second.token_hash);
    remove(found->second, message_for(Reason::removed));
    return std::nullopt;
}

std::vector<PersonId> Room::company_of(PersonId id) const {
    std::vector<PersonId> company;
    const std::optional<TableId> table = members_.at(id).table;
    for (const auto& [other_id, other] : members_) {
        if (other.is_connected && other.table == table && other_id != id)
            company.push_back(other_id);
    }
    return company;
}

void Room::tell_host(const Message& remark) {
    for (auto& [id, member] : members_) {
        if (member.is_host) this->remark(member, remark);
    }
}

void Room::remark(Member& member, const Message& text) {
    member.is_connected ? post(member.id, Remark{text}) : member.remarks.push_back(text);
}

void Room::post(const std::vector<PersonId>& to, Notice notice) {
    if (to.empty()) return;
    // Why a file cannot be written names a path, which is the business of the host alone.
    auto* remark = std::get_if<Remark>(&notice);
    if (remark != nullptr && remark->text.key == "remark.unsaved" &&
        !members_.at(to.front()).is_host)
        remark->text = message_for(Reason::unsaved);
    std::visit(
        [&]<class T>(T& one) {
            if constexpr (!std::same_as<T, Status>) mail_.push_back({to, std::move(one)});
        },
        notice);
}

// The order is a promise: the room, then the tables, and a journal only after its last update.
void Room::flush() {
    for (auto& [id, sitting] : tables_) {
        if (sitting.table.take_has_changed()) settle(sitting);
    }
    const bool has_changed = std::exchange(has_changed_, false);
    if (has_changed) publish_view();
    for (auto& [id, sitting] : tables_) {
        if (sitting.table.take_has_news()) deliver(sitting);
    }
    if (!are_all_told_) tell_bystanders();
    if (!has_changed) return;
    for (auto& [id, member] : members_) {
        if (const std::optional<Progress> progress =
                std::exchange(member.catching_up, std::nullopt);
            progress && member.table) {
            for (Notice& notice :
                 tables_.at(*member.table).table.catch_up(Viewer::spectator(), *progress))
                post({id}, std::move(notice));
        }
        if (member.is_connected) announce_journals(member);
    }
}

void Room::publish_view() {
    RoomView view{.settings = head_.shown, .tournament = tournament_};
    std::set<TableId> watched;
    for (const auto& [id, member] : members_) {
        view.people.push_back(
            {id, member.name, member.is_host, member.is_connected, member.table, member.seat});
        if (member.table && !member.seat) watched.insert(*member.table);
    }
    for (auto& [id, sitting] : tables_) {
        Table& table = sitting.table;
        table.set_watched(watched.contains(id));
        const TableStage stage = table.in_play()   ? TableStage::playing
                                 : table.outcome() ? TableStage::finished
                                                   : TableStage::gathering;
        view.tables.push_back(
            {id, sitting.plan, sitting.owner, sitting.pairing, stage, table.roster().players});
    }
    is_unrecorded_ = true;
    if (view != *view_) view_ = std::make_shared<const RoomView>(std::move(view));
    are_all_told_ = false;
    for (auto& [id, member] : members_) {
        if (!member.is_connected) {
            member.known.reset();
        } else if (!member.known) {
            welcome(member);
        } else if (concerns(id, *member.known, *view_)) {
            tell_news(member);
        }
    }
}

void Room::tell_news(Member& member) {
    RoomNews news = RoomNews::between(*std::exchange(member.known, view_), *view_);
    if (news != RoomNews{}) post(member.id, std::move(news));
}

void Room::tell_bystanders() {
    auto next = members_.upper_bound(last_bystander_);
    for (std::size_t left = members_.size(); left > 0; --left, ++next) {
        if (next == members_.end()) next = members_.begin();
        Member& member = next->second;
        if (!member.known || member.known == view_) continue;
        if (!bystanders_.allow(now_)) return;
        tell_news(member);
        last_bystander_ = member.id;
    }
    are_all_told_ = true;
}

void Room::welcome(Member& member) {
    member.known = view_;
    post(member.id, Welcome{member.id, RoomNews::between({}, *view_)});
    post(member.id, Chat{{chat_.begin(), chat_.end()}, true});
    for (const Message& text : std::exchange(member.remarks, {})) post(member.id, Remark{text});
    member.journals_announced.clear();
}

void Room::deliver(Sitting& sitting) {
    const std::vector<Notice> shown = sitting.table.take_public_notices();
    for (const Member* member : people_at(sitting.id)) {
        if (member->seat) {
            for (Notice& notice : sitting.table.take_notices(*member->seat))
                post({member->id}, std::move(notice));
            if (const std::optional<Dealing> dealing = sitting.table.take_dealing(*member->seat))
                post(member->id, *dealing);
        } else if (member->is_connected && !member->catching_up) {
            for (const Notice& notice : shown) post({member->id}, notice);
        }
    }
}

bool Room::waits_for_bot() const {
    return std::ranges::any_of(
        tables_, [](const auto& entry) { return entry.second.table.waits_for_bot(); });
}

}  // namespace cardhall::net
