#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace cardhall {

/// What went wrong with a file or other input, for whoever has to mend it: the file, the place and
/// the cause. What a player is told in the course of play is a `Message` instead.
struct Error {
    std::string text;
};

template <class T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(std::string text) {
    return tl::unexpected(Error{std::move(text)});
}

[[nodiscard]] inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

}  // namespace cardhall
