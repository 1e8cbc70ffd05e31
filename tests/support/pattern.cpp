#include "tests/support/pattern.hpp"

#include <regex>

namespace cardhall::test {
namespace {

MATCHER_P2(FindsPattern, text, compiled, std::string(negation ? "lacks " : "has ") + text) {
    return std::regex_search(arg, *compiled);
}

}  // namespace

testing::Matcher<const std::string&> has_pattern(const std::string& pattern) {
    return FindsPattern(pattern, std::make_shared<std::regex>(pattern));
}

}  // namespace cardhall::test
