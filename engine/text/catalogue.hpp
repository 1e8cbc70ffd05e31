#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/language.hpp"
#include "engine/core/message.hpp"

namespace cardhall {

/// What to put in place of each `{name}`.
using Values = std::vector<std::pair<std::string_view, std::string>>;

/// Fills the placeholders in one pass, so a value that looks like a placeholder stays text.
[[nodiscard]] std::string fill(std::string_view pattern, const Values& values);

/// Every sentence of one language, by key: the JSON files in `assets/lang/LANGUAGE/`, merged.
class Catalogue {
public:
    using Patterns = std::map<std::string, std::string, std::less<>>;

    [[nodiscard]] static Result<Catalogue> load(const Path& assets, Language language);

    [[nodiscard]] Language language() const { return language_; }
    [[nodiscard]] const Patterns& patterns() const { return patterns_; }
    [[nodiscard]] bool has(std::string_view key) const { return patterns_.contains(key); }

    /// An unknown key, as from a newer host, is shown as it is.
    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const;
    [[nodiscard]] std::string say(const Message& message) const;
    /// Fills `{count}` too, and uses the key `KEY.one` for a count of 1 where there is one.
    [[nodiscard]] std::string count(std::string_view key, int number, Values values = {}) const;

    /// The entry `GROUP.NAME` for an enumerator.
    template <NamedEnum E>
    [[nodiscard]] std::string name(std::string_view group, E value,
                                   const Values& values = {}) const {
        return say(std::string(group) + '.' + std::string(name_of(value)), values);
    }

private:
    Language language_ = Language::english;
    Patterns patterns_;
};

}  // namespace cardhall
