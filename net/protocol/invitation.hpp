#pragma once

#include "engine/room/lobby.hpp"
#include "net/transport/address.hpp"

namespace cardhall::net {

/// The first half of a room's public key. Making another key that starts alike is as hard as
/// breaking the key itself.
struct RoomMark {
    std::array<std::uint8_t, 16> bytes{};

    [[nodiscard]] static RoomMark of(const RoomId& room);
    bool operator==(const RoomMark&) const = default;
};

/// Where a room may be, and how to know it there: `cardhall:HOST[:PORT],HOST[:PORT]/MARK`.
struct Invitation {
    static constexpr std::size_t most_addresses = 8;

    std::vector<Address> addresses;  ///< in the order in which to try them
    RoomMark mark;

    /// To a room of this machine. `outside` is where others reach it from beyond its networks, or
    /// is empty. Nothing if that is no address.
    [[nodiscard]] static std::optional<Invitation> to(const Hosting& room,
                                                      std::string_view outside);
    /// The first in a message, which may have been wrapped or retyped in another case.
    [[nodiscard]] static std::optional<Invitation> in(std::string_view message);
    /// Whether a message has the start of one.
    [[nodiscard]] static bool is_begun_in(std::string_view message);

    [[nodiscard]] std::string to_text() const;
    /// As a player reads them.
    [[nodiscard]] std::string listed_addresses() const;
};

}  // namespace cardhall::net
