#pragma once

#include <array>

#include "engine/text/languages.hpp"

namespace cardhall::test {

inline constexpr Language chinese{"zh-CN"};
inline constexpr std::array both_languages{Language::english, chinese};

[[nodiscard]] inline Translated translated(std::string english, std::string in_chinese = {}) {
    Translated text(std::move(english));
    text.set(chinese, std::move(in_chinese));
    return text;
}

}  // namespace cardhall::test
