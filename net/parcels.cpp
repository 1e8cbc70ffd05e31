#include "net/parcels.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t parcel_piece_bytes = 8'000;
/// Well inside ENet's window, which all channels share.
constexpr std::size_t most_in_flight = 32'000;

}  // namespace

std::shared_ptr<Cargo> load_cargo(std::function<Result<std::string>()> read) {
    return std::make_shared<Cargo>(std::async(std::launch::async, [read = std::move(read)] {
        lower_thread_priority();
        return read().value_or("");
    }));
}

std::shared_ptr<Cargo> empty_cargo() {
    std::promise<std::string> nothing;
    nothing.set_value("");
    return std::make_shared<Cargo>(nothing.get_future());
}

void ParcelSender::pump(Line& line) {
    if (!cargo_ || !is_done(*cargo_)) return;
    const std::string_view bytes = cargo_->get();
    if (!sent_) {
        line.send(Channel::bulk, encode(Signal(Parcel{bytes.size()})));
        sent_ = 0;
    }
    while (*sent_ < bytes.size() && line.backlog() < most_in_flight) {
        line.send(Channel::bulk,
                  make_packet(MessageId::piece, bytes.substr(*sent_, parcel_piece_bytes)));
        *sent_ += parcel_piece_bytes;
    }
    if (*sent_ >= bytes.size()) cargo_.reset();
}

Result<> ParcelReceiver::add(std::string_view packet) {
    if (size_) {
        const std::string_view piece = packet_body(packet);
        if (packet_id(packet) != MessageId::piece ||
            piece.size() != std::min(parcel_piece_bytes, *size_ - bytes_.size()))
            return fail("a piece of a parcel has the wrong size");
        bytes_ += piece;
        return {};
    }
    const auto message = decode(packet);
    if (!message) return fail(message.error());
    const auto* parcel = std::get_if<Parcel>(std::get_if<Signal>(&*message));
    if (parcel == nullptr) return fail("a parcel has no size");
    if (parcel->bytes > most_bytes_) return fail("a parcel is larger than it may be");
    size_ = parcel->bytes;
    return {};
}

}  // namespace cardhall::net
