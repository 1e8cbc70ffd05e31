// When a room's journals stop being secret, and who is owed which.

#include "net/room/room.hpp"

namespace cardhall::net {
namespace {

/// More than a tournament gives one player. Beyond it, the oldest is no longer owed.
constexpr std::size_t most_owed_journals = 400;

}  // namespace

void Room::owe_journal(const Sitting& sitting) {
    for (Member* member : people_at(sitting.id)) {
        if (!member->seat) continue;
        if (member->journals.size() == most_owed_journals)
            member->journals.erase(member->journals.begin());
        member->journals.push_back({sitting.table.match_id(), sitting.saved.journal});
    }
}

void Room::conclude_journal(Sitting& sitting) {
    if (vault_) vault_->close(sitting.table.finish_journal());
    if (sitting.saved.journal.empty()) discard_journal(sitting);
    for (auto& [id, member] : members_) {
        for (OwedJournal& owed : member.journals) {
            if (owed.match != sitting.table.match_id()) continue;
            owed.file = sitting.saved.journal;
            owed.release = sitting.pairing ? Release::withheld : Release::released;
        }
    }
    has_fewer_secrets_ = true;
}

void Room::discard_journal(const Sitting& sitting) const {
    const Match* match = sitting.table.match();
    if (vault_ && match != nullptr && match->journal_path())
        vault_->discard(*match->journal_path());
}

void Room::release_withheld_journals() {
    for (auto& [id, member] : members_) {
        for (OwedJournal& owed : member.journals) {
            if (owed.release != Release::withheld) continue;
            owed.release = Release::released;
            has_fewer_secrets_ = true;
        }
    }
}

void Room::unseal_journals() {
    if (!vault_ || !std::exchange(has_fewer_secrets_, false)) return;
    std::set<std::string> secret;
    for (const auto& [id, sitting] : tables_) add_secrets(sitting, secret);
    for (const auto& [id, member] : members_) add_secrets(member, secret);
    vault_->release_all_but(secret);
}

void Room::announce_journals(Member& member) {
    for (const OwedJournal& owed : member.journals) {
        if (owed.release == Release::released &&
            member.journals_announced.insert(owed.match).second)
            post(member.id, JournalReady{owed.match});
    }
}

std::function<Result<std::string>()> Room::journal_for(PersonId id, MatchId match) const {
    for (const OwedJournal& owed : members_.at(id).journals) {
        if (owed.match == match && owed.release == Release::released && vault_ &&
            !owed.file.empty())
            return [vault = vault_, name = owed.file] { return vault->compressed(name); };
    }
    return nullptr;
}

void Room::take_receipt(PersonId id, MatchId match) {
    Member& member = members_.at(id);
    member.journals_announced.erase(match);
    const auto is_it = [&](const OwedJournal& owed) {
        return owed.match == match && owed.release == Release::released;
    };
    // It is recorded with the next change: a crash before then only offers the journal again.
    std::erase_if(member.journals, is_it);
}

}  // namespace cardhall::net
