#include "engine/module/scenario_files.hpp"

#include <fmt/format.h>

#include "app/cli/commands.hpp"

namespace cardhall::app {

Exit run_scenario(const Session& session) {
    std::vector<Path> files;
    for (const Path& path : session.arguments.files) {
        const std::vector<Path> inside = json_files_in(path);
        inside.empty() ? files.push_back(path)
                       : void(files.insert(files.end(), inside.begin(), inside.end()));
    }
    std::vector<Error> problems;
    std::size_t passed = 0;
    for (const Path& file : files) {
        const auto results = run_scenarios(file, session.games, session.catalogue);
        if (!results) problems.push_back(results.error());
        for (const ScenarioResult& result : results.value_or(std::vector<ScenarioResult>())) {
            std::string text = result.about;
            for (const Error& failure : result.failures)
                text += "\n  " + session.catalogue.say(failure);
            for (const std::string& line : result.log) text += "\n    " + line;
            if (!result.failures.empty())
                problems.emplace_back("FAILED: " + text);
            else if (++passed; session.arguments.verbose && !session.arguments.json)
                print_line(text);
        }
    }
    return conclude(session, problems, {{"passed", passed}, {"failed", problems.size()}},
                    fmt::format("{} passed, {} failed", passed, problems.size()));
}

}  // namespace cardhall::app
