#include "engine/core/error.hpp"

#include <vector>

namespace cardhall {

struct Error::Parts {
    std::string key;
    std::string verbatim;
    std::vector<Value> values;
};

namespace {

constexpr std::string_view place_key = "error.at_place";
constexpr std::string_view line_key = "error.on_line";

}  // namespace

Error::Error(std::string text)
    : parts_(std::make_shared<const Parts>(Parts{.verbatim = std::move(text)})) {}
Error::Error(std::string_view text) : Error(std::string(text)) {}
Error::Error(const char* text) : Error(std::string(text)) {}

std::string_view Error::key() const {
    return parts_ ? parts_->key : std::string_view();
}

std::string_view Error::verbatim() const {
    return parts_ ? parts_->verbatim : std::string_view();
}

std::span<const Error::Value> Error::values() const {
    return parts_ ? parts_->values : std::span<const Value>();
}

std::string_view Error::place() const {
    return key() == place_key ? values().front().second.verbatim() : std::string_view();
}

Error Error::without_place() const {
    return key() == place_key ? values().back().second : *this;
}

Error Error::without_line() const {
    return key() == line_key ? values().back().second : *this;
}

bool Error::operator==(const Error& other) const {
    return key() == other.key() && verbatim() == other.verbatim() &&
           std::equal(values().begin(), values().end(), other.values().begin(),
                      other.values().end());
}

Error error_of(std::string_view key, std::initializer_list<Error::Value> values) {
    Error error;
    error.parts_ = std::make_shared<const Error::Parts>(Error::Parts{std::string(key), {}, values});
    return error;
}

Error at_place(std::string_view place, const Error& cause) {
    return place.empty() ? cause : error_of(place_key, {{"place", place}, {"cause", cause}});
}

Error on_line(std::size_t line, const Error& cause) {
    return error_of(line_key, {{"line", line}, {"cause", cause}});
}

Error joined(std::string_view key, std::span<const Error> items) {
    if (items.size() < 2) return items.empty() ? Error() : items.front();
    return error_of(key, {{"first", items.front()}, {"second", joined(key, items.subspan(1))}});
}

}  // namespace cardhall
