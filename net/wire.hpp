#pragma once

// A packet is a message's id, as two bytes with the low one first, and then its body.

#include <functional>

#include "engine/core/fields.hpp"
#include "net/messages.hpp"

namespace cardhall::net {

inline constexpr std::size_t max_packet_bytes = std::size_t{64} * 1024;
/// The most that a host may send as one run of chunks.
inline constexpr std::size_t max_chunked_bytes = 8 * mebibyte;

[[nodiscard]] std::string make_packet(MessageId id, std::string_view body);
/// Nothing if the packet is too short to have one.
[[nodiscard]] std::optional<MessageId> packet_id(std::string_view packet);
[[nodiscard]] std::string_view packet_body(std::string_view packet);

template <class T>
[[nodiscard]] std::string encode(const T& message) {
    return make_packet(id_of(std::type_identity<T>()), to_json(message).text);
}

/// The packet itself if it is within the limit, or else chunks of it that are.
[[nodiscard]] std::vector<std::string> split_packet(std::string packet);

/// Undoes `split_packet`.
class ChunkJoiner {
public:
    /// Takes each packet in turn, and gives a whole one whenever there is one.
    [[nodiscard]] Result<std::optional<std::string>> add(std::string packet);

private:
    std::string joined_;
};

/// The messages that are welcome at one stage of a conversation, and what to do with each.
template <class... Context>
class Handlers {
public:
    template <class T>
    void on(std::function<Result<>(Context..., T)> handler) {
        table_[id_of(std::type_identity<T>())] =
            [handler = std::move(handler)](Context... context, std::string_view body) -> Result<> {
            const Result<Json> json = parse_json(body);
            Result<T> message = json ? from_json<T>(*json) : fail(json.error());
            if (!message) return fail(message.error());
            return handler(context..., std::move(*message));
        };
    }

    /// Fails if the packet is unreadable or unwelcome, or if its handler finds fault with it.
    [[nodiscard]] Result<> dispatch(Context... context, std::string_view packet) const {
        const std::optional<MessageId> id = packet_id(packet);
        if (!id) return fail("a message has no id");
        const auto handler = table_.find(*id);
        if (handler == table_.end()) {
            return fail("message " + std::to_string(index_of(*id)) + " is not expected now");
        }
        return handler->second(context..., packet_body(packet));
    }

private:
    std::map<MessageId, std::function<Result<>(Context..., std::string_view)>> table_;
};

}  // namespace cardhall::net
