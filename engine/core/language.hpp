#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/named_enum.hpp"

namespace cardhall {

enum class Language : std::uint8_t { english, chinese };

constexpr std::array<std::string_view, 2> enumerator_names(Language) {
    return {"en", "zh-CN"};
}

/// The language to use for a locale such as "zh_CN.UTF-8".
[[nodiscard]] constexpr Language language_for(std::string_view locale) {
    return locale.starts_with("zh") ? Language::chinese : Language::english;
}

/// A text that data brings in each language, such as a card's name.
struct Translated {
    std::array<std::string, enum_count<Language>> texts;

    /// The text in `language`, or else in the first language that has one.
    [[nodiscard]] const std::string& in(Language language) const {
        if (!texts[index_of(language)].empty()) return texts[index_of(language)];
        for (const std::string& text : texts) {
            if (!text.empty()) return text;
        }
        return texts.front();
    }
    bool operator==(const Translated&) const = default;
};

}  // namespace cardhall
