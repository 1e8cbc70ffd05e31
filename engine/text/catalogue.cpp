#include "engine/text/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/json_reader.hpp"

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

Result<Catalogue> Catalogue::load(const Path& assets, Language language) {
    Catalogue catalogue;
    catalogue.language_ = language;
    const Path folder = assets / "lang" / name_of(language);
    for (const Path& file : json_files_in(folder)) {
        const Result<Json> json = read_json_file(file, mebibyte);
        if (!json) return fail(json.error());
        JsonReading reading{.root = *json, .file = file.string()};
        for (const JsonAt& entry : JsonAt(reading).members()) {
            if (!catalogue.patterns_.emplace(entry.json().key, entry.text()).second) {
                entry.complain("another file has this key too");
            }
        }
        if (!reading.problems.empty()) return fail(reading.problems.front());
    }
    if (catalogue.patterns_.empty()) {
        return fail(
            fmt::format("{}: no translations here; are the assets missing?", folder.string()));
    }
    return catalogue;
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
    }
    return say(message.key, values);
}

std::string Catalogue::count(std::string_view key, int number, Values values) const {
    values.emplace_back("count", std::to_string(number));
    const std::string singular = std::string(key) + ".one";
    return say(number == 1 && has(singular) ? singular : key, values);
}

}  // namespace cardhall
