#pragma once

#include <concepts>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace cardhall {

/// What went wrong with a file or other input, for whoever has to mend it: the file, the place and
/// the cause. It is a catalogue key with the values of its placeholders, each of which is an error
/// in turn, and a `Catalogue` words it. What a player is told in the course of play is a `Message`.
class Error {
public:
    using Value = std::pair<std::string_view, Error>;

    Error() = default;
    /// These are shown as they are in every language: a name, a number, the words of a library or
    /// of the system, or a fault that only a programmer can mend.
    Error(std::string text);
    Error(std::string_view text);
    Error(const char* text);
    Error(std::integral auto number) : Error(std::to_string(number)) {}

    /// Empty if it is `verbatim`.
    [[nodiscard]] std::string_view key() const;
    [[nodiscard]] std::string_view verbatim() const;
    [[nodiscard]] std::span<const Value> values() const;
    /// What `at_place` was given, if that made this error.
    [[nodiscard]] std::string_view place() const;
    /// These two take off what `at_place` or `on_line` put in front, if anything.
    [[nodiscard]] Error without_place() const;
    [[nodiscard]] Error without_line() const;

    bool operator==(const Error& other) const;

private:
    friend Error error_of(std::string_view key, std::initializer_list<Value> values);
    struct Parts;

    std::shared_ptr<const Parts> parts_;
};

/// `key` starts with "error.". The names of the values must be literals.
[[nodiscard]] Error error_of(std::string_view key, std::initializer_list<Error::Value> values = {});
/// Names a file, a field or a flag in front of the cause, unless `place` is empty.
[[nodiscard]] Error at_place(std::string_view place, const Error& cause);
/// Lines count from 1.
[[nodiscard]] Error on_line(std::size_t line, const Error& cause);
/// A list, made with a key whose values are `first` and `second`.
[[nodiscard]] Error joined(std::string_view key, std::span<const Error> items);

}  // namespace cardhall
