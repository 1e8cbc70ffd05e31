#pragma once

// The parts of a man page that list commands and options. They are written from the same entries as
// `--help`, so the two cannot differ. The prose around them is in packaging/man.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <string>
#include <string_view>

namespace cardhall::app {

[[nodiscard]] inline std::string as_roff(std::string_view text) {
    std::string roff = "\\&";  // or a dot at the start would make the line a request
    for (const char letter : text) {
        if (letter == '-' || letter == '\\') roff += '\\';
        if (letter == '`')
            roff += "\\(dq";
        else
            roff += letter == '\\' ? 'e' : letter;
    }
    return roff;
}

/// One tagged paragraph for each option that `--help` shows, with those of its option groups.
[[nodiscard]] inline std::string roff_options(const CLI::App& command) {
    const CLI::Formatter help;
    std::string roff;
    for (const CLI::Option* option : command.get_options()) {
        const bool is_repeated_help = option == command.get_help_ptr() && command.get_parent();
        if (option->get_group().empty() || is_repeated_help) continue;
        roff +=
            fmt::format(".TP\n\\fB{}\\fR{}\n{}\n",
                        as_roff(help.make_option_name(option, option->get_positional())),
                        as_roff(help.make_option_opts(option)), as_roff(option->get_description()));
    }
    for (const CLI::App* group : command.get_subcommands({})) {
        if (group->get_name().empty()) roff += roff_options(*group);
    }
    return roff;
}

/// A subsection for each command under `parent`, which is typed as `words`.
[[nodiscard]] inline std::string roff_commands(const CLI::App& parent, const std::string& words) {
    std::string roff;
    for (const CLI::App* command : parent.get_subcommands({})) {
        if (command->get_name().empty()) continue;
        const std::string typed = words + ' ' + command->get_name();
        if (command->get_require_subcommand_min() > 0) {
            roff += roff_commands(*command, typed);
            continue;
        }
        roff += fmt::format(".SS {}\n{}.\n{}", as_roff(typed), as_roff(command->get_description()),
                            roff_options(*command));
    }
    return roff;
}

[[nodiscard]] inline std::string roff_reference(const CLI::App& program) {
    const std::string commands = roff_commands(program, program.get_name());
    return ".SH OPTIONS\n" + roff_options(program) +
           (commands.empty() ? "" : ".SH COMMANDS\n" + commands);
}

}  // namespace cardhall::app
