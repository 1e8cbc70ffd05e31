#pragma once

#include "net/guest/mailbox.hpp"
#include "net/guest/seat_file.hpp"

namespace cardhall::net {

/// The credentials with which a guest enters its room, kept in the seat file if it has one. They
/// include what the host has promised, so they are saved and loaded with the guest's audit.
class CredentialKeeper {
public:
    /// The references must outlive this. Only a room's own host starts with credentials.
    CredentialKeeper(std::optional<RoomCredentials> given, FairnessAudit& fairness,
                     Mailbox& mailbox)
        : current_(std::move(given)), fairness_(fairness), mailbox_(mailbox) {}

    /// Claims the seat file. Returns whether it holds a seat at that address, which is now current.
    bool open(const Path& data_folder, const std::string& address);
    /// To those that were saved for that room, or else new ones.
    void switch_to(const RoomId& room);
    /// If either of these fails, the player is told once, and nothing more is saved.
    void save();
    void forget();

    /// Null until a room has said which it is.
    [[nodiscard]] RoomCredentials* current() { return current_ ? &*current_ : nullptr; }

private:
    void report_failure(const Error& cause);

    std::optional<RoomCredentials> current_;
    FairnessAudit& fairness_;
    Mailbox& mailbox_;
    std::optional<SeatFile> file_;
};

}  // namespace cardhall::net
