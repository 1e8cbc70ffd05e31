#include "net/transport/reasons.hpp"

#include "engine/core/unicode.hpp"
#include "engine/match/notice.hpp"
#include "engine/room/request.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t longest_key = 100;
constexpr std::size_t longest_value = 500;
constexpr std::size_t most_values = 16;

std::string key_of(Reason reason) {
    return "net." + std::string(name_of(reason));
}

}  // namespace

Message message_for(Reason reason) {
    return {key_of(reason)};
}

Message message_for(Reason reason, std::initializer_list<MessageValue> values) {
    return {key_of(reason), values};
}

Message message_because(Reason reason, const Error& cause) {
    return because(key_of(reason), cause);
}

Message message_quoting(Reason reason, const Error& cause) {
    return message_for(reason, {{"cause", clean_line(in_english(cause), max_chat_length)}});
}

bool is_reason(const Message& message, Reason reason) {
    return message.key == key_of(reason);
}

Message cleaned(const Message& message) {
    Message clean{clean_line(message.key, longest_key)};
    for (const auto& [name, value] : message.values) {
        if (clean.values.size() == most_values) break;
        clean.values[clean_line(name, longest_key)] = clean_line(value, longest_value);
    }
    // The English wording has all the text of a cause, so if that was clean, any wording is.
    if (clean == message) clean.cause = message.cause;
    return clean;
}

}  // namespace cardhall::net
