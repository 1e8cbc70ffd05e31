#include "engine/core/file_change.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <thread>

#include "engine/core/json_layout.hpp"
#include "engine/core/system.hpp"

namespace cardhall {
namespace {

constexpr std::chrono::milliseconds lock_retry_interval{3};
constexpr int most_plans_of_a_change = 4;

/// Every writer takes its locks in the order of the set, so no two wait for each other.
Saved<std::vector<FolderLock>> lock_folders(const std::vector<Path>& places,
                                            std::chrono::milliseconds patience) {
    std::set<Path> folders;
    for (const Path& place : places) {
        folders.insert(through_links(place).parent_path());
        if (std::error_code ignored; std::filesystem::is_symlink(place, ignored))
            folders.insert(through_links(place.parent_path()));
    }
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::vector<FolderLock> locks;
    for (const Path& folder : folders) {
        if (const Result<> made = make_folder(folder); !made) return fail(made.error());
        std::optional<FolderLock> lock = try_lock_folder(folder);
        for (; !lock && std::chrono::steady_clock::now() < deadline; lock = try_lock_folder(folder))
            std::this_thread::sleep_for(lock_retry_interval);
        if (!lock) {
            SaveFailure failure(at_place(folder.string(), error_of("error.save.busy")));
            failure.is_busy = true;
            return tl::unexpected(std::move(failure));
        }
        locks.push_back(std::move(*lock));
    }
    return locks;
}

Error conflict_in_words(const Conflict& conflict) {
    if (conflict.is_deletion())
        return error_of("error.save.deleted", {{"subject", conflict.subject}});
    if (conflict.place.empty())
        return error_of("error.save.changed", {{"subject", conflict.subject}});
    const auto shown = [](const std::optional<Json>& value) {
        if (!value) return error_of("error.nothing");
        const std::string text = on_one_line(*value);
        return text.size() > 60 ? error_of("error.save.something_else") : Error(text);
    };
    return error_of("error.save.set", {{"field", fmt::to_string(fmt::join(conflict.place, "."))},
                                       {"subject", conflict.subject},
                                       {"value", shown(conflict.theirs)}});
}

}  // namespace

SaveFailure SaveFailure::of_conflicts(const Path& file, std::vector<Conflict> conflicts) {
    constexpr std::size_t most_named = 5;
    std::vector<Error> named;
    named.reserve(most_named + 1);
    for (const Conflict& one : std::span(conflicts).first(std::min(conflicts.size(), most_named)))
        named.push_back(conflict_in_words(one));
    if (conflicts.size() > most_named)
        named.push_back(error_of("error.save.more", {{"count", conflicts.size() - most_named}}));
    SaveFailure failure(
        error_of("error.save.conflict",
                 {{"file", file.string()}, {"changes", joined("error.joined", named)}}));
    failure.conflicts = std::move(conflicts);
    return failure;
}

Result<std::optional<std::string>> FileChange::read(const Path& path, std::size_t limit) {
    std::error_code error;
    if (!std::filesystem::exists(path, error) && !error) return read_[path] = std::nullopt;
    return read_file(path, limit).map([&](const std::string& bytes) {
        return read_[path] = bytes;
    });
}

void FileChange::write(const Path& path, std::string bytes) {
    if (read_[path] != bytes) steps_.push_back({path, std::move(bytes)});
}

Path FileChange::add(const Path& wanted, std::string bytes) {
    Path path = unused_name(wanted);
    write(path, std::move(bytes));
    return path;
}

Path FileChange::move(const Path& from, const Path& wanted) {
    const bool is_vacated = std::ranges::count(steps_, wanted, &Step::from) > 0;
    Path path = is_vacated ? wanted : unused_name(wanted);
    steps_.push_back({path, std::nullopt, from});
    return path;
}

void FileChange::remove(const Path& path) {
    steps_.push_back({path});
}

bool FileChange::is_as_read(const Path& path) const {
    const auto seen = read_.find(path);
    std::error_code ignored;
    if (seen == read_.end() || !seen->second) return !std::filesystem::exists(path, ignored);
    const Result<std::string> bytes = read_file(path, seen->second->size());
    return bytes && *bytes == *seen->second;
}

Result<> FileChange::take(const Step& step) {
    if (step.bytes) return replace_file(step.path, *step.bytes);
    return step.from.empty() ? remove_file(step.path) : move_file(step.from, step.path);
}

Result<bool> FileChange::carry_out() {
    // After a crash, what was being carried from one file to another is in both.
    std::ranges::stable_partition(
        steps_, [](const Step& step) { return step.bytes || !step.from.empty(); });
    std::vector<Step> undoings;
    for (const Step& step : steps_) {
        Result<bool> taken = is_as_read(step.path);
        if (*taken) taken = take(step).map([] { return true; });
        if (!taken.value_or(false)) {
            for (; !undoings.empty(); undoings.pop_back()) static_cast<void>(take(undoings.back()));
            return taken;
        }
        if (step.from.empty()) {
            undoings.push_back({through_links(step.path), std::move(read_[step.path])});
        } else {
            undoings.push_back({step.from, std::nullopt, step.path});
            read_.erase(step.from);
        }
        read_[step.path] = step.bytes;
    }
    return true;
}

Saved<> change_files(const std::vector<Path>& places, const SaveTerms& terms,
                     const FileChange::Plan& plan) {
    const Saved<std::vector<FolderLock>> locks = lock_folders(places, terms.patience);
    if (!locks) return tl::unexpected(locks.error());
    for (int left = most_plans_of_a_change; left > 0; --left) {
        FileChange change;
        if (Saved<> planned = plan(change); !planned) return planned;
        const Result<bool> done = change.carry_out();
        if (!done) return fail(done.error());
        if (*done) return {};
    }
    return fail(at_place(places.front().string(), error_of("error.save.restless")));
}

Saved<Path> add_file(const Path& wanted, std::string_view bytes, const SaveTerms& terms) {
    Path path;
    const auto plan = [&](FileChange& change) {
        path = change.add(wanted, std::string(bytes));
        return Saved<>();
    };
    return change_files({wanted}, terms, plan).map([&] { return path; });
}

Saved<Path> move_to_unused_name(const Path& from, const Path& wanted, const SaveTerms& terms) {
    Path path;
    const auto plan = [&](FileChange& change) {
        path = change.move(from, wanted);
        return Saved<>();
    };
    return change_files({from, wanted}, terms, plan).map([&] { return path; });
}

}  // namespace cardhall
