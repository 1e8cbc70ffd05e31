#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cardhall {

/// A language, by its tag, such as "zh-CN". engine/text/languages.hpp has those that are installed.
class Language {
public:
    /// The language of the code and its logs, and of a text that names none.
    static const Language english;

    constexpr Language() = default;
    consteval explicit Language(std::string_view tag) : tag_{} { tag.copy(tag_.data(), longest); }

    [[nodiscard]] constexpr std::string_view tag() const { return tag_.data(); }
    [[nodiscard]] std::string to_text() const { return std::string(tag()); }
    /// Nothing unless it has the form of a tag.
    [[nodiscard]] static std::optional<Language> from_text(std::string_view tag);
    auto operator<=>(const Language&) const = default;

private:
    static constexpr std::size_t longest = 15;

    std::array<char, longest + 1> tag_{'e', 'n'};
};

inline constexpr Language Language::english{};

/// A text that data brings in any number of languages, such as a card's name.
class Translated {
public:
    Translated() = default;
    explicit Translated(std::string english) { set(Language::english, std::move(english)); }

    /// The text in `language`, or else in the first language that has one.
    [[nodiscard]] const std::string& in(Language language) const;
    /// Empty if there is none in that language.
    [[nodiscard]] const std::string& only_in(Language language) const;
    /// An empty text takes that language out.
    void set(Language language, std::string text);

    /// These two match, with English first and the others in order of their tags.
    [[nodiscard]] std::span<const Language> languages() const { return languages_; }
    [[nodiscard]] std::span<const std::string> texts() const& { return texts_; }
    void texts() const&& = delete;
    [[nodiscard]] bool empty() const { return texts_.empty(); }
    bool operator==(const Translated&) const = default;

private:
    std::vector<Language> languages_;
    std::vector<std::string> texts_;
};

}  // namespace cardhall
