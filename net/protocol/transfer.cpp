#include "net/protocol/transfer.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t transfer_piece_bytes = 8'000;
/// Well inside ENet's window, which all channels share.
constexpr std::size_t most_in_flight = 32'000;

}  // namespace

TransferSource::TransferSource(Reader read) {
    if (!read) return;
    reading_.emplace([this, read = std::move(read)] {
        lower_thread_priority();
        bytes_ = read().value_or("");
    });
}

void TransferSender::pump(Connection& connection) {
    if (!source_ || !source_->is_ready()) return;
    const std::string_view bytes = source_->bytes();
    if (!sent_) {
        connection.send(Channel::bulk, encode(Signal(TransferHeader{bytes.size()})));
        sent_ = 0;
    }
    while (*sent_ < bytes.size() && connection.backlog() < most_in_flight) {
        connection.send(Channel::bulk,
                        make_packet(MessageId::piece, bytes.substr(*sent_, transfer_piece_bytes)));
        *sent_ += transfer_piece_bytes;
    }
    if (*sent_ >= bytes.size()) source_.reset();
}

Result<> TransferReceiver::add(std::string_view packet) {
    if (size_) {
        const std::string_view piece = packet_body(packet);
        if (packet_id(packet) != MessageId::piece ||
            piece.size() != std::min(transfer_piece_bytes, *size_ - bytes_.size()))
            return fail("a piece of a transfer has the wrong size");
        bytes_ += piece;
        return {};
    }
    const auto message = decode(packet);
    if (!message) return fail(message.error());
    const auto* header = std::get_if<TransferHeader>(std::get_if<Signal>(&*message));
    if (header == nullptr) return fail("a transfer has no size");
    if (header->bytes > most_bytes_) return fail("a transfer is larger than it may be");
    size_ = header->bytes;
    return {};
}

}  // namespace cardhall::net
