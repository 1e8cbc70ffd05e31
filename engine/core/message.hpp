#pragma once

#include <map>
#include <string>

#include "engine/core/error.hpp"

namespace cardhall {

/// Something to tell a player, as data: a catalogue key and the values of its placeholders. The
/// client words it, so host and guest need not share a language. The value `game` is a game's id,
/// which the client words too.
struct Message {
    std::string key;
    std::map<std::string, std::string> values;
    /// Stands for the value `cause`, in the reader's language. It stays in this process.
    Error cause;

    bool operator==(const Message& other) const {
        return key == other.key && values == other.values;
    }
    static void fields(auto&& field) {
        field("key", &Message::key);
        field("values", &Message::values);
    }
};

}  // namespace cardhall
