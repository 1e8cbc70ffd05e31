#include "net/wire.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t id_bytes = 2;
// A chunk's body is one of these marks, and then a piece of the larger packet.
constexpr char last_chunk = 0;
constexpr char more_chunks = 1;
constexpr std::size_t piece_bytes = max_packet_bytes - id_bytes - 1;

}  // namespace

std::string make_packet(MessageId id, std::string_view body) {
    std::string packet{static_cast<char>(index_of(id) & 0xFFU),
                       static_cast<char>(index_of(id) >> 8U)};
    packet += body;
    return packet;
}

std::optional<MessageId> packet_id(std::string_view packet) {
    if (packet.size() < id_bytes) return std::nullopt;
    return static_cast<MessageId>(static_cast<std::uint8_t>(packet[0]) |
                                  static_cast<std::uint8_t>(packet[1]) << 8U);
}

std::string_view packet_body(std::string_view packet) {
    return packet.substr(std::min(id_bytes, packet.size()));
}

std::vector<std::string> split_packet(std::string packet) {
    std::vector<std::string> packets;
    if (packet.size() <= max_packet_bytes) {
        packets.push_back(std::move(packet));
        return packets;
    }
    for (std::size_t at = 0; at < packet.size(); at += piece_bytes) {
        const char mark = at + piece_bytes < packet.size() ? more_chunks : last_chunk;
        packets.push_back(make_packet(MessageId::chunk, mark + packet.substr(at, piece_bytes)));
    }
    return packets;
}

Result<std::optional<std::string>> ChunkJoiner::add(std::string packet) {
    if (packet.size() > max_packet_bytes) return fail("a message is larger than 64 KiB");
    if (packet_id(packet) != MessageId::chunk) {
        if (!joined_.empty()) return fail("a run of chunks was broken off");
        return std::optional(std::move(packet));
    }
    const std::string_view body = packet_body(packet);
    if (body.size() < 2 || (body[0] != last_chunk && body[0] != more_chunks)) {
        return fail("a chunk is empty or has no mark");
    }
    joined_ += body.substr(1);
    if (joined_.size() > max_chunked_bytes) return fail("a run of chunks is larger than 8 MiB");
    if (body[0] == more_chunks) return std::optional<std::string>();
    return std::optional(std::exchange(joined_, {}));
}

}  // namespace cardhall::net
