#pragma once

#include <map>
#include <string>

namespace cardhall {

/// Something to tell a player, as data: a catalogue key and the values of its placeholders. The
/// client words it, so host and guest need not share a language. The value `game` is a game's id,
/// which the client words too.
struct Message {
    std::string key;
    std::map<std::string, std::string> values;

    bool operator==(const Message&) const = default;
    static void fields(auto&& field) {
        field("key", &Message::key);
        field("values", &Message::values);
    }
};

}  // namespace cardhall
