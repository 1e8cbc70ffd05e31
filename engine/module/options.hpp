#pragma once

// The options of any game, as a JSON object. Checked options are in the order of their
// declaration, and leave out those that have their defaults.

#include "engine/module/game_module.hpp"

namespace cardhall {

/// An unknown option or a bad value is an error.
[[nodiscard]] Result<RawJson> checked_options(const GameModule& game, const RawJson& written);

/// These two take checked options, and the second a value that the option allows.
[[nodiscard]] Json option_in(const RawJson& options, const OptionSpec& option);
[[nodiscard]] RawJson with_option(const GameModule& game, const RawJson& options,
                                  std::string_view key, const RawJson& value);

}  // namespace cardhall
