#pragma once

#include "engine/match/notice.hpp"

namespace cardhall {

/// Of the connection to a room's host. The bytes are those of whole datagrams, since joining.
struct NetworkFigures {
    Millis round_trip{};
    double loss = 0;  ///< the part of recent packets that had to be sent again, from 0 to 1
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
    bool operator==(const NetworkFigures&) const = default;
};

}  // namespace cardhall
