#pragma once

#include "engine/room/room_authority.hpp"
#include "net/room/outbox.hpp"

namespace cardhall::net {

/// Passes on what people say, and keeps the latest lines for those who come in.
class RoomChat {
public:
    /// Both must outlive this.
    RoomChat(const Members& members, Outbox& outbox) : members_(members), outbox_(outbox) {}

    /// Text goes to the whole room, and an emote to the speaker's table.
    [[nodiscard]] Refusal grant(Member& member, const request::Say& say);
    void send_history(PersonId to) const { outbox_.send(to, Chat{history_, true}); }

private:
    const Members& members_;
    Outbox& outbox_;
    std::vector<ChatLine> history_;
};

}  // namespace cardhall::net
