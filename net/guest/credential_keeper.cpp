#include "net/guest/credential_keeper.hpp"

#include "net/transport/reasons.hpp"

namespace cardhall::net {

bool CredentialKeeper::open(const Path& data_folder, const std::string& address) {
    Result<std::optional<SeatFile>> claimed = SeatFile::claim(data_folder);
    if (!claimed) report_failure(claimed.error());
    if (!claimed || !*claimed) return false;
    file_.emplace(std::move(**claimed));
    for (const RoomCredentials& kept : file_->credentials()) {
        if (!kept.holds_seat || kept.address != address) continue;
        current_ = kept;
        fairness_ = FairnessAudit(kept.promises);
        return true;
    }
    return false;
}

void CredentialKeeper::switch_to(const RoomId& room) {
    if (current_) current_->returns_by_itself = false;
    save();
    current_ = {.room = room, .token = SeatToken::fresh()};
    if (file_) {
        for (const RoomCredentials& kept : file_->credentials()) {
            if (kept.room == room) current_ = kept;
        }
    }
    fairness_ = FairnessAudit(current_->promises);
}

void CredentialKeeper::save() {
    if (!file_ || !current_) return;
    current_->promises = fairness_.promises();
    if (const Result<> saved = file_->keep(*current_); !saved) report_failure(saved.error());
}

void CredentialKeeper::forget() {
    if (!file_ || !current_) return;
    if (const Result<> saved = file_->forget(current_->room); !saved) report_failure(saved.error());
}

void CredentialKeeper::report_failure(const Error& cause) {
    file_.reset();
    mailbox_.tell(Remark{message_because(Reason::seat_unsaved, cause)});
}

}  // namespace cardhall::net
