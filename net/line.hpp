#pragma once

#include "net/link.hpp"
#include "net/wire.hpp"

namespace cardhall::net {

/// One connection of a link. What goes over it is compressed and sealed once it has a cipher.
class Line {
public:
    /// `link` must outlive this.
    Line(Link& link, PeerId peer) : link_(&link), peer_(peer) {}

    [[nodiscard]] PeerId peer() const { return peer_; }
    [[nodiscard]] std::size_t backlog() const { return link_->backlog(peer_); }
    void set_cipher(const std::optional<Cipher>& cipher) { cipher_ = cipher; }

    void send(const Signal& signal) { send(Channel::play, encode(signal)); }
    /// In chunks, if it is too large for one packet.
    void send(Channel channel, std::string packet) {
        for (std::string& part : split_packet(std::move(packet)))
            link_->send(peer_, channel,
                        cipher_ ? cipher_->seal(channel, pack_packet(std::move(part))) : part);
    }
    /// Nothing if the other end did not seal it, or packed it wrongly.
    [[nodiscard]] std::optional<std::string> open(const LinkEvent& event) {
        if (!cipher_) return event.packet;
        std::optional<std::string> packet = cipher_->open(event.channel, event.packet);
        return packet ? unpack_packet(std::move(*packet)) : std::nullopt;
    }

private:
    Link* link_;
    PeerId peer_;
    std::optional<Cipher> cipher_;
};

}  // namespace cardhall::net
