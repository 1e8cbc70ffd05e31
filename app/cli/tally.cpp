// `tally`: the sum of runs of `simulate` that were split by seed.

#include <sstream>

#include "app/cli/run_report.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall::app {
namespace {

constexpr std::size_t max_reports_size = 256 * mebibyte;

/// Ranges that touch are joined.
Result<std::vector<SeedRange>> joined_seeds(std::vector<SeedRange> ranges) {
    std::sort(ranges.begin(), ranges.end());
    std::vector<SeedRange> joined;
    for (const SeedRange& range : ranges) {
        if (!joined.empty() && range.first <= joined.back().last)
            return fail(error_of("error.report.seed_twice", {{"seed", range.first}}));
        if (!joined.empty() && range.first == joined.back().last + 1)
            joined.back().last = range.last;
        else
            joined.push_back(range);
    }
    return joined;
}

Result<> add_run(std::optional<RunReport>& sum, std::string_view line) {
    Result<RunReport> part = run_from_json(line);
    if (!part) return fail(error_of("error.report.unreadable", {{"cause", part.error()}}));
    if (!sum) {
        sum = std::move(*part);
        return {};
    }
    if (part->setup != sum->setup) {
        return fail(error_of("error.report.other_setup", {{"setup", to_json(part->setup).text},
                                                          {"first", to_json(sum->setup).text}}));
    }
    std::ranges::copy(sum->seeds, std::back_inserter(part->seeds));
    Result<std::vector<SeedRange>> seeds = joined_seeds(std::move(part->seeds));
    if (!seeds) return fail(seeds.error());
    sum->seeds = std::move(*seeds);
    *sum += *part;
    return {};
}

Result<> add_runs_in(std::optional<RunReport>& sum, const Path& path) {
    const Result<std::string> bytes = read_file(path, max_reports_size);
    if (!bytes) return fail(bytes.error());
    const Result<std::string> text = decode_text_file(*bytes);
    if (!text) return fail(at_place(path.string(), text.error()));
    std::istringstream lines(*text);
    std::size_t number = 0;
    bool has_any = false;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        if (const Result<> added = add_run(sum, line); !added)
            return fail(
                error_of("error.report.on_line",
                         {{"file", path.string()}, {"line", number}, {"cause", added.error()}}));
        has_any = true;
    }
    if (!has_any) return fail(at_place(path.string(), error_of("error.report.none")));
    return {};
}

}  // namespace

Exit run_tally(const Session& session) {
    std::optional<RunReport> sum;
    for (const Path& path : session.arguments.files) {
        if (const Result<> added = add_runs_in(sum, path); !added)
            return session.report(added.error());
    }
    print_run(session, sum.value());
    return sum->violations == 0 ? Exit::success : Exit::failure;
}

}  // namespace cardhall::app
