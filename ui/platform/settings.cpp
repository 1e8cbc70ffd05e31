#include "ui/platform/settings.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/bigtwo/ruleset.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/unicode.hpp"
#include "engine/rummy/ruleset.hpp"

namespace cardhall::ui {
namespace {

constexpr Time pause_before_saving{400};
constexpr std::string_view settings_version_key = "cardhall_settings";
/// These only remember what was picked last, so the later pick is right without a question.
constexpr std::array<std::string_view, 9> last_picks{
    "deck", "bot_deck", "bot", "address", "room_name", "game", "seats", "rummy", "bigtwo"};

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

Json settings_json(const Settings& settings) {
    return *parse_json(text_of(settings));
}

Settings settings_from(const Json& json) {
    JsonReading reading{json};
    return read_settings(JsonAt(reading));
}

/// With that side's value of each setting in conflict.
Settings with_side(const Settings& settings, std::span<const Conflict> conflicts, Keep side) {
    Json json = settings_json(settings);
    for (const Conflict& conflict : conflicts)
        set_member(json, conflict.place.front(),
                   side == Keep::mine ? *conflict.mine : *conflict.theirs);
    return settings_from(json);
}

/// A setting in conflict keeps their value, and is added to `conflicts`.
Settings merged_settings(const Settings& base, const Settings& mine, const Settings& theirs,
                         std::vector<Conflict>& conflicts) {
    const Json before = settings_json(base);
    const Json own = settings_json(mine);
    const Json other = settings_json(theirs);
    JsonMerge merge({{"finished_lessons", MergeRule::as_set}}, {});
    const Json merged = *merge.merge("", &before, own, &other);
    for (const Conflict& conflict : merge.conflicts()) {
        const std::string& key = conflict.place.front();
        if (std::ranges::count(last_picks, key) == 0)
            conflicts.push_back({"", {key}, *own.find(key), *other.find(key)});
    }
    return with_side(settings_from(merged), conflicts, Keep::theirs);
}

struct SettingsOnDisk {
    Settings settings;
    std::optional<Error> damage;
    bool is_newer = false;
};

/// `otherwise` stands in for a file that says nothing.
SettingsOnDisk settings_in(const Result<std::string>& bytes, const Path& path,
                           const Settings& otherwise) {
    const std::string name = path.filename().string();
    if (!bytes) return {otherwise, bytes.error()};
    const Result<Json> json = decode_text_file(*bytes).and_then(parse_json);
    if (!json) return {otherwise, Error{name + ": " + json.error().text}};
    JsonReading reading{*json, name, true};
    const JsonAt file(reading);
    SettingsOnDisk found{otherwise};
    if (file.expect(Json::Kind::object)) {
        const std::optional<JsonAt> version = file.find(settings_version_key);
        if (version && version->integer(1, INT32_MAX) > settings_version)
            return {otherwise, std::nullopt, true};
        found.settings = read_settings(file);
    }
    if (!reading.problems.empty()) found.damage = reading.problems.front();
    return found;
}

Path name_for_damaged_settings(const Path& path) {
    std::error_code ignored;
    Path copy = path.parent_path() / "settings.damaged.json";
    for (int number = 2; std::filesystem::exists(copy, ignored); ++number)
        copy.replace_filename(fmt::format("settings.damaged-{}.json", number));
    return copy;
}

}  // namespace

SettingsFile::SettingsFile(const Path& folder) : path_(folder / "settings.json") {
    if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) return;
    const SettingsOnDisk found = settings_in(read_file(path_, mebibyte), path_, {});
    base_ = stored_ = found.settings;
    // A save with no changes sets a damaged file aside, and tells of that or of a newer one.
    if (found.damage || found.is_newer) take(save(path_, base_, stored_));
}

SettingsFile::~SettingsFile() {
    problem_.reset();
    if (saving_.valid()) take(saving_.get());
    // There is no window now that waiting would stall.
    for (int left = 10; left > 0 && may_write_ && std::exchange(changed_at_, std::nullopt); --left)
        take(save(path_, base_, stored_));
    if (changed_at_ && may_write_)
        fmt::print(stderr, "{}: not saved, as another program has it locked\n", path_.string());
    if (problem_ && problem_->values.contains("cause"))
        fmt::print(stderr, "{}\n", problem_->values.at("cause"));
    for (const Conflict& conflict : conflicts_) {
        fmt::print(stderr, "{}: \"{}\" stays as another window set it\n", path_.string(),
                   conflict.place.front());
    }
}

SettingsFile::Receipt SettingsFile::save(const Path& path, const Settings& base,
                                         const Settings& mine) {
    Receipt receipt;
    const Saved<> saved = change_files({path}, {window_patience}, [&](FileChange& change) {
        receipt = {mine};
        const Result<std::string> bytes = change.read(path, mebibyte).map([&](const auto& read) {
            return read.value_or(text_of(base));
        });
        const SettingsOnDisk found = settings_in(bytes, path, base);
        if (found.is_newer) {
            receipt.may_write = false;
            receipt.problem = {"settings.newer", {{"file", path.string()}}};
            return Saved<>();
        }
        if (found.damage) {
            const Path wanted = name_for_damaged_settings(path);
            const Path copy = bytes ? change.add(wanted, *bytes) : change.move(path, wanted);
            receipt.problem = {"settings.damaged",
                               {{"cause", found.damage->text}, {"copy", copy.string()}}};
        }
        change.write(path, text_of(merged_settings(base, mine, found.settings, receipt.conflicts)));
        return Saved<>();
    });
    receipt.is_saved = saved.has_value();
    receipt.is_busy = !saved && saved.error().is_busy;
    if (saved || receipt.is_busy) return receipt;
    if (receipt.problem) {
        receipt.may_write = false;
        receipt.problem->key = "settings.unreadable";
    } else {
        receipt.problem = {"settings.unsaved", {{"cause", saved.error().error.text}}};
    }
    return receipt;
}

void SettingsFile::take(Receipt receipt) {
    may_write_ = receipt.may_write;
    if (receipt.problem) problem_ = std::move(receipt.problem);
    if (receipt.is_busy && !changed_at_) changed_at_ = Time(0);
    if (!receipt.is_saved) return;
    // Until it is asked about, a setting in conflict counts as changed.
    Json base = settings_json(receipt.sent);
    for (const Conflict& conflict : receipt.conflicts)
        set_member(base, conflict.place.front(),
                   *settings_json(base_).find(conflict.place.front()));
    base_ = settings_from(base);
    conflicts_ = std::move(receipt.conflicts);
}

std::vector<Conflict> SettingsFile::take_conflicts() {
    if (saving_.valid()) take(saving_.get());
    base_ = with_side(base_, conflicts_, Keep::mine);
    return std::exchange(conflicts_, {});
}

void SettingsFile::answer(std::span<const Conflict> conflicts, Keep kept, Settings& shown) {
    if (saving_.valid()) take(saving_.get());
    base_ = with_side(base_, conflicts, Keep::theirs);
    changed_at_ = Time(0);
    if (kept == Keep::mine) return;
    stored_ = with_side(stored_, conflicts, kept);
    shown = with_side(shown, conflicts, kept);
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
        take(saving_.get());
    }
    if (!changed_at_ || now - *changed_at_ < pause_before_saving || !may_write_) return;
    changed_at_.reset();
    saving_ = std::async(std::launch::async, save, path_, base_, stored_);
}

std::optional<Message> SettingsFile::take_problem() {
    return std::exchange(problem_, std::nullopt);
}

}  // namespace cardhall::ui
