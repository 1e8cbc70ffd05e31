#include "tests/support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace cardhall::test {
namespace {

struct Pipe {
    File reading;
    File writing;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe2(ends.data(), O_CLOEXEC), 0);
    return {File(fdopen(ends[0], "r")), File(fdopen(ends[1], "w"))};
}

std::string read_until(std::FILE& file, int end) {
    std::string text;
    for (int byte = std::fgetc(&file); byte != EOF && byte != end; byte = std::fgetc(&file)) {
        text += static_cast<char>(byte);
    }
    return text;
}

Json parsed_output(const std::string& text) {
    const Result<Json> json = parse_json(text);
    EXPECT_TRUE(json) << "not JSON: " << text;
    return json.value_or(Json{});
}

}  // namespace

Json Finished::json() const {
    return parsed_output(out);
}

RunningCli::RunningCli(Words arguments, const Path& data_dir) {
    // Writing to a program that has exited should fail the test, and not end it.
    std::signal(SIGPIPE, SIG_IGN);
    arguments.insert(arguments.begin(), assets_folder().parent_path() / "cardhall-cli");
    arguments.insert(arguments.end(), {"--data-dir", data_dir});
    std::vector<char*> argv;
    for (std::string& argument : arguments) argv.push_back(argument.data());
    argv.push_back(nullptr);

    Pipe in = open_pipe();
    Pipe out = open_pipe();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(in.reading.get()), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(out.writing.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(errors_.get()), STDERR_FILENO);
    EXPECT_EQ(posix_spawn(&id_, argv[0], &actions, nullptr, argv.data(), environ), 0) << argv[0];
    posix_spawn_file_actions_destroy(&actions);
    input_ = std::move(in.writing);
    output_ = std::move(out.reading);
}

RunningCli::~RunningCli() {
    if (id_ <= 0) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::string RunningCli::read_text() {
    return read_until(*output_, '\n');
}

Json RunningCli::read_line() {
    const std::string line = read_text();
    return line.empty() ? Json{} : parsed_output(line);
}

void RunningCli::write_line(const std::string& line) {
    write(line + '\n');
}

void RunningCli::write(std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), input_.get());
    EXPECT_EQ(std::fflush(input_.get()), 0);
}

Finished RunningCli::finish() {
    input_.reset();
    Finished finished{.out = read_until(*output_, EOF)};
    int status = 0;
    if (id_ > 0 && waitpid(std::exchange(id_, 0), &status, 0) > 0 && WIFEXITED(status)) {
        finished.exit = WEXITSTATUS(status);
    }
    std::rewind(errors_.get());
    finished.error = read_until(*errors_, EOF);
    return finished;
}

const Json& field(const Json& object, std::string_view key) {
    static const Json nothing;
    const Json* member = object.find(key);
    EXPECT_NE(member, nullptr) << "no key " << key;
    return member != nullptr ? *member : nothing;
}

Words keys_of(const Json& object) {
    Words keys;
    for (const Json& member : object.items) keys.push_back(member.key);
    return keys;
}

}  // namespace cardhall::test
