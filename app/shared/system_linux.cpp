#include "app/shared/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "engine/core/system.hpp"

namespace cardhall::app {

void prepare_process() {
    std::signal(SIGXFSZ, SIG_IGN);
    // What holds the place of a closed stream reads as empty, and cannot be written.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) static_cast<void>(open("/dev/null", O_RDONLY));
    }
}

std::vector<std::string> program_arguments(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::vector<std::filesystem::path> files_meant_by(const std::filesystem::path& argument) {
    return {argument};
}

Result<int> hand_over_to(const std::string& name, const std::vector<std::string>& arguments) {
    std::error_code error;
    const std::filesystem::path program =
        std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / name;
    if (error) return fail(at_place(name, error.message()));
    std::vector<std::string> words{program.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(program.c_str(), pointers.data());
    return fail(last_file_error(program));
}

void pause_briefly() {
    usleep(500);
}

bool are_errors_read() {
    struct stat facts {};
    return isatty(STDERR_FILENO) != 0 ||
           (fstat(STDERR_FILENO, &facts) == 0 && S_ISFIFO(facts.st_mode));
}

}  // namespace cardhall::app
