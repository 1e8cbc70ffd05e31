#pragma once

#include <tl/expected.hpp>
#include <utility>

#include "engine/core/error.hpp"

namespace cardhall {

template <class T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

}  // namespace cardhall
