#include "app/shared/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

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

void pause_briefly() {
    usleep(500);
}

bool are_errors_read() {
    struct stat facts {};
    return isatty(STDERR_FILENO) != 0 ||
           (fstat(STDERR_FILENO, &facts) == 0 && S_ISFIFO(facts.st_mode));
}

}  // namespace cardhall::app
