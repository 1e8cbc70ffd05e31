#pragma once

#include "engine/core/message.hpp"
#include "engine/core/named_enum.hpp"

namespace cardhall::net {

/// All that this layer can tell a player. Each has the catalogue key `net.NAME`.
NAMED_ENUM(Reason, hosting, connecting, joined, interrupted, returned, unsaved, seat_unsaved,
           port_busy, bad_bind, no_socket, bad_address, unknown_host, unreachable, lost, host_quit,
           bad_host, update_guest, update_host, other_game, other_cards, room_full, seat_gone,
           seat_moved, malformed, too_large, flooding, silent);

[[nodiscard]] inline Message message_for(Reason reason,
                                         std::map<std::string, std::string> values = {}) {
    return {"net." + std::string(name_of(reason)), std::move(values)};
}

}  // namespace cardhall::net
