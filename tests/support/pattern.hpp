#pragma once

#include <gmock/gmock.h>

#include <string>

namespace cardhall::test {

/// Like `testing::ContainsRegex`, which on Windows knows no groups or sets.
[[nodiscard]] testing::Matcher<const std::string&> has_pattern(const std::string& pattern);

}  // namespace cardhall::test
