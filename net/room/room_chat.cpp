#include "net/room/room_chat.hpp"

#include "engine/core/unicode.hpp"
#include "net/transport/reasons.hpp"

namespace cardhall::net {

Refusal RoomChat::grant(Member& member, const request::Say& say) {
    const ChatLine line{member.id, member.name,
                        say.emote ? "" : clean_line(say.text, max_chat_length), say.emote};
    if (line.text.empty() && !line.emote) return std::nullopt;
    if (!member.talk.allow(members_.now())) return message_for(Reason::talking_too_fast);
    std::vector<PersonId> hearers;
    for (const auto& [id, other] : members_) {
        if (other.is_connected && (!line.emote || other.table == member.table))
            hearers.push_back(id);
    }
    outbox_.send(std::move(hearers), Chat{{line}});
    if (!line.emote) history_.push_back(line);
    if (history_.size() > kept_chat_lines) history_.erase(history_.begin());
    return std::nullopt;
}

}  // namespace cardhall::net
