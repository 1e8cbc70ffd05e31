#include "ui/settings/settings_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/core/json_edit.hpp"
#include "engine/core/unicode.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::ui {
namespace {

constexpr Time pause_before_saving{400};

struct SettingsOnDisk {
    Settings settings;
    std::optional<Error> damage;
    bool is_newer = false;
};

/// `otherwise` stands in for a file that says nothing.
SettingsOnDisk settings_in(const Result<std::string>& bytes, const Path& path,
                           const Settings& otherwise, const SettingsFormat& format) {
    const std::string name = path.filename().string();
    if (!bytes) return {otherwise, bytes.error()};
    const Result<Json> json = decode_text_file(*bytes).and_then(parse_json);
    if (!json) return {otherwise, at_place(name, json.error())};
    JsonReading reading{*json, name, true};
    const JsonAt file(reading);
    SettingsOnDisk found{otherwise};
    if (file.expect(Json::Kind::object)) {
        const std::optional<JsonAt> version = file.find(settings_version_key);
        if (version && version->integer(1, INT32_MAX) > settings_version)
            return {otherwise, std::nullopt, true};
        found.settings = format.read(file);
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

SettingsFile::SettingsFile(const Path& folder, std::span<const GameModule> games)
    : path_(folder / "settings.json"), format_(games), stored_(format_.defaults()), base_(stored_) {
    if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) return;
    const SettingsOnDisk found = settings_in(read_file(path_, mebibyte), path_, stored_, format_);
    base_ = stored_ = found.settings;
    // A save with no changes sets a damaged file aside, and tells of that or of a newer one.
    if (found.damage || found.is_newer) take(save(base_, stored_));
}

SettingsFile::~SettingsFile() {
    problem_.reset();
    if (saving_.valid()) take(saving_.get());
    // There is no window now that waiting would stall.
    for (int left = 10; left > 0 && may_write_ && std::exchange(changed_at_, std::nullopt); --left)
        take(save(base_, stored_));
    if (changed_at_ && may_write_)
        fmt::print(stderr, "{}: not saved, as another program has it locked\n", path_.string());
    if (problem_ && problem_->values.contains("cause"))
        fmt::print(stderr, "{}\n", problem_->values.at("cause"));
    for (const Conflict& conflict : conflicts_) {
        fmt::print(stderr, "{}: \"{}\" stays as another window set it\n", path_.string(),
                   conflict.place.front());
    }
}

SettingsFile::Receipt SettingsFile::save(const Settings& base, const Settings& mine) const {
    const Path& path = path_;
    Receipt receipt;
    const Saved<> saved = change_files({path}, {window_patience}, [&](FileChange& change) {
        receipt = {mine};
        const Result<std::string> bytes = change.read(path, mebibyte).map([&](const auto& read) {
            return read.value_or(format_.text_of(base));
        });
        const SettingsOnDisk found = settings_in(bytes, path, base, format_);
        if (found.is_newer) {
            receipt.may_write = false;
            receipt.problem = {"settings.newer", {{"file", path.string()}}};
            return Saved<>();
        }
        if (found.damage) {
            const Path wanted = name_for_damaged_settings(path);
            const Path copy = bytes ? change.add(wanted, *bytes) : change.move(path, wanted);
            receipt.problem = because("settings.damaged", *found.damage);
            receipt.problem->values.emplace("copy", copy.string());
        }
        change.write(
            path, format_.text_of(format_.merged(base, mine, found.settings, receipt.conflicts)));
        return Saved<>();
    });
    receipt.is_saved = saved.has_value();
    receipt.is_busy = !saved && saved.error().is_busy;
    if (saved || receipt.is_busy) return receipt;
    if (receipt.problem) {
        receipt.may_write = false;
        receipt.problem->key = "settings.unreadable";
    } else {
        receipt.problem = because("settings.unsaved", saved.error().error);
    }
    return receipt;
}

void SettingsFile::take(Receipt receipt) {
    may_write_ = receipt.may_write;
    if (receipt.problem) problem_ = std::move(receipt.problem);
    if (receipt.is_busy && !changed_at_) changed_at_ = Time(0);
    if (!receipt.is_saved) return;
    // Until it is asked about, a setting in conflict counts as changed.
    Json base = format_.json_of(receipt.sent);
    for (const Conflict& conflict : receipt.conflicts)
        set_member(base, conflict.place.front(),
                   *format_.json_of(base_).find(conflict.place.front()));
    base_ = format_.read(base);
    conflicts_ = std::move(receipt.conflicts);
}

std::vector<Conflict> SettingsFile::take_conflicts() {
    if (saving_.valid()) take(saving_.get());
    base_ = format_.with_side(base_, conflicts_, Keep::mine);
    return std::exchange(conflicts_, {});
}

void SettingsFile::answer(std::span<const Conflict> conflicts, Keep kept, Settings& shown) {
    if (saving_.valid()) take(saving_.get());
    base_ = format_.with_side(base_, conflicts, Keep::theirs);
    changed_at_ = Time(0);
    if (kept == Keep::mine) return;
    stored_ = format_.with_side(stored_, conflicts, kept);
    shown = format_.with_side(shown, conflicts, kept);
}

void SettingsFile::note_change(const Settings& before, const Settings& after, Time now) {
    Settings::fields([&](std::string_view, auto member) {
        if (before.*member == after.*member) return;
        stored_.*member = after.*member;
        changed_at_ = now;
    });
    for (const Settings* side : {&before, &after}) {
        for (const auto& [game, options] : side->game_options) {
            if (before.options_of(game) == after.options_of(game)) continue;
            stored_.set_options(game, after.options_of(game));
            changed_at_ = now;
        }
    }
}

void SettingsFile::tick(Time now) {
    if (saving_.valid()) {
        if (saving_.wait_for(Time(0)) != std::future_status::ready) return;
        take(saving_.get());
    }
    if (!changed_at_ || now - *changed_at_ < pause_before_saving || !may_write_) return;
    changed_at_.reset();
    saving_ = std::async(std::launch::async, &SettingsFile::save, this, base_, stored_);
}

std::optional<Message> SettingsFile::take_problem() {
    return std::exchange(problem_, std::nullopt);
}

}  // namespace cardhall::ui
