#include "ui/platform/settings.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/bigtwo/ruleset.hpp"
#include "engine/core/fields.hpp"
#include "engine/rummy/ruleset.hpp"

namespace cardhall::ui {
namespace {

constexpr Time pause_before_saving{400};
constexpr std::string_view settings_version_key = "cardhall_settings";

/// One setting a line, defaults too, so that it is plain what can be edited.
std::string text_of(const Settings& settings) {
    std::string text = fmt::format("{{\n  \"{}\": {}", settings_version_key, settings_version);
    Settings::fields([&](std::string_view key, auto member) {
        text += fmt::format(",\n  \"{}\": {}", key, to_json(settings.*member).text);
    });
    return text + "\n}\n";
}

Settings read_settings(const JsonAt& file) {
    Settings settings;
    // Earlier versions wrote "guests", which is no damage.
    std::vector<std::string_view> keys{settings_version_key, "guests"};
    Settings::fields([&](std::string_view key, auto member) {
        keys.push_back(key);
        const std::optional<JsonAt> at = file.find(key);
        if (!at) return;
        const std::size_t problems = file.reading().problems.size();
        Settings read = settings;
        read_value(*at, read.*member, NoNames{});
        if (read.volume != settings.volume) static_cast<void>(at->integer(0, 100));
        if (read.scale != settings.scale) static_cast<void>(at->integer(least_scale, most_scale));
        for (const auto& fault :
             {rummy::check_options(read.rummy), bigtwo::check_options(read.bigtwo)}) {
            if (fault) at->complain(fault->text);
        }
        if (file.reading().problems.size() == problems) settings = read;
    });
    file.allow_only(keys);
    return settings;
}

}  // namespace

SettingsFile::SettingsFile(const Path& folder) : path_(folder / "settings.json") {
    std::error_code error;
    if (std::filesystem::exists(path_, error)) read();
}

SettingsFile::~SettingsFile() {
    if (saving_.valid()) saving_.wait();
    if (!changed_at_ || !may_write_) return;
    if (const Result<> saved = replace_file(path_, text_of(stored_)); !saved)
        std::fputs((saved.error().text + '\n').c_str(), stderr);
}

void SettingsFile::read() {
    const Result<Json> json = read_json_file(path_, mebibyte);
    if (!json) return set_aside(json.error());
    JsonReading reading{*json, path_.string(), true};
    const JsonAt file(reading);
    if (file.expect(Json::Kind::object)) {
        const std::optional<JsonAt> version = file.find(settings_version_key);
        if (version && version->integer(1, INT32_MAX) > settings_version) {
            may_write_ = false;
            problem_ = {"settings.newer", {{"file", path_.string()}}};
            return;
        }
        stored_ = read_settings(file);
    }
    if (!reading.problems.empty()) set_aside(reading.problems.front());
}

void SettingsFile::set_aside(const Error& cause) {
    std::error_code error;
    Path copy = path_.parent_path() / "settings.damaged.json";
    for (int number = 2; std::filesystem::exists(copy, error); ++number)
        copy.replace_filename(fmt::format("settings.damaged-{}.json", number));
    std::filesystem::rename(path_, copy, error);
    may_write_ = !error;
    changed_at_ = Time(0);
    const std::string folder = (path_.parent_path() / "").string();
    problem_ = {error ? "settings.unreadable" : "settings.damaged",
                {{"cause", cause.text.substr(cause.text.starts_with(folder) ? folder.size() : 0)},
                 {"copy", copy.string()}}};
}

void SettingsFile::note_change(const Settings& before, const Settings& after, Time now) {
    Settings::fields([&](std::string_view, auto member) {
        if (before.*member == after.*member) return;
        stored_.*member = after.*member;
        changed_at_ = now;
    });
}

void SettingsFile::tick(Time now) {
    if (saving_.valid()) {
        if (saving_.wait_for(Time(0)) != std::future_status::ready) return;
        if (const Result<> saved = saving_.get(); !saved)
            problem_ = {"settings.unsaved", {{"cause", saved.error().text}}};
    }
    if (!changed_at_ || now - *changed_at_ < pause_before_saving || !may_write_) return;
    changed_at_.reset();
    saving_ = std::async(std::launch::async, [path = path_, text = text_of(stored_)] {
        return replace_file(path, text);
    });
}

std::optional<Message> SettingsFile::take_problem() {
    return std::exchange(problem_, std::nullopt);
}

}  // namespace cardhall::ui
