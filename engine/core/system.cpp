#include "engine/core/system.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <initializer_list>
#include <system_error>

namespace cardhall {
namespace {

/// The first of these environment variables that is set and not empty.
std::string first_variable(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        const char* value = std::getenv(name);
        if (value != nullptr && *value != '\0') return value;
    }
    return {};
}

}  // namespace

File open_file(const std::filesystem::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}

Error last_file_error(const std::filesystem::path& path) {
    const int code = errno;
    return {path.string() + ": " + std::generic_category().message(code)};
}

bool sync_to_disk(std::FILE& file) {
    return fsync(fileno(&file)) == 0;
}

std::filesystem::path assets_folder() {
    std::error_code error;
    const auto programs = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    return programs / "assets";
}

std::filesystem::path default_data_folder() {
    const std::filesystem::path shared = first_variable({"XDG_DATA_HOME"});
    if (shared.is_absolute()) return shared / "cardhall";
    return std::filesystem::path(first_variable({"HOME"})) / ".local" / "share" / "cardhall";
}

std::string system_locale() {
    return first_variable({"LC_ALL", "LC_MESSAGES", "LANG"});
}

std::string system_user_name() {
    return first_variable({"USER", "LOGNAME"});
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

}  // namespace cardhall
