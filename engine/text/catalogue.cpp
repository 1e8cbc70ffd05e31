#include "engine/text/catalogue.hpp"

#include <algorithm>

namespace cardhall {

std::string fill(std::string_view pattern, const Values& values) {
    std::string text;
    while (true) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) return text.append(pattern);
        const std::string_view name = pattern.substr(open + 1, close - open - 1);
        const auto value = std::ranges::find(values, name, &Values::value_type::first);
        if (value == values.end()) {
            text.append(pattern.substr(0, close + 1));
        } else {
            text.append(pattern.substr(0, open)).append(value->second);
        }
        pattern.remove_prefix(close + 1);
    }
}

Catalogue::Catalogue(Language language, Patterns patterns, std::vector<PluralRule> plurals)
    : language_(language), patterns_(std::move(patterns)), plurals_(std::move(plurals)) {}

void Catalogue::fill_gaps_from(const Catalogue& other) {
    Patterns borrowed;
    for (const auto& [key, pattern] : other.patterns_) {
        const std::string_view stem = std::string_view(key).substr(0, key.rfind('.'));
        const auto is_its_form = [&, whole = std::string_view(key)](const PluralRule& rule) {
            return whole.size() > stem.size() && whole.substr(stem.size() + 1) == rule.form;
        };
        if (!has(key) && !(std::ranges::any_of(other.plurals_, is_its_form) && has(stem)))
            borrowed.emplace(key, pattern);
    }
    patterns_.merge(borrowed);
}

std::string Catalogue::say(std::string_view key, const Values& values) const {
    const auto found = patterns_.find(key);
    return found == patterns_.end() ? std::string(key) : fill(found->second, values);
}

std::string Catalogue::say(const Message& message) const {
    Values values(message.values.begin(), message.values.end());
    for (auto& [name, value] : values) {
        const std::string title = "game." + value;
        if (name == "game" && has(title)) value = say(title);
        if (name == "cause" && message.cause != Error()) value = say(message.cause);
    }
    return say(message.key, values);
}

std::string Catalogue::word(const Error& error) const {
    if (error.key().empty()) return std::string(error.verbatim());
    Values values;
    for (const auto& [name, value] : error.values()) values.emplace_back(name, word(value));
    if (has(error.key())) return say(error.key(), values);
    // The catalogues themselves may be what could not be read.
    std::string text(values.empty() ? error.key() : "");
    for (const auto& value : values) text.append(text.empty() ? "" : ": ").append(value.second);
    return text;
}

std::string Catalogue::key_for_count(std::string_view key, int number) const {
    const auto rule = std::ranges::find_if(plurals_, [&](const PluralRule& one) {
        const int part = one.modulo > 0 ? number % one.modulo : number;
        return part >= one.from && part <= one.to;
    });
    if (rule == plurals_.end()) return std::string(key);
    std::string of_form = std::string(key) + '.' + rule->form;
    return has(of_form) ? of_form : std::string(key);
}

std::string Catalogue::count(std::string_view key, int number, Values values) const {
    values.emplace_back("count", std::to_string(number));
    return say(key_for_count(key, number), values);
}

}  // namespace cardhall
