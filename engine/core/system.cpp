#include "engine/core/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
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
    // A program that this one starts must not inherit the file, and with it the claim.
    return File(std::fopen(path.c_str(), (std::string(mode) + 'e').c_str()));
}

Error last_file_error(const std::filesystem::path& path) {
    const int code = errno;
    return at_place(path.string(), std::generic_category().message(code));
}

bool sync_to_disk(std::FILE& file) {
    return fsync(fileno(&file)) == 0;
}

bool sync_folder(const std::filesystem::path& folder) {
    const File handle = open_file(folder, "r");
    // Some file systems cannot sync a folder.
    return !handle || sync_to_disk(*handle) || errno == EINVAL;
}

std::optional<File> try_lock_folder(const std::filesystem::path& folder) {
    File handle = open_file(folder, "r");
    // Only another holder is a refusal: where nothing can be locked, saving goes on.
    if (handle && flock(fileno(handle.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return std::nullopt;
    return handle;
}

bool claim_for_writing(std::FILE& file) {
    struct flock whole {
        .l_type = F_WRLCK
    };
    // A file system without locks is no reason not to save.
    return fcntl(fileno(&file), F_OFD_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool is_claimed(const std::filesystem::path& path) {
    const File file = open_file(path, "rb");
    struct flock whole {
        .l_type = F_WRLCK
    };
    return file && fcntl(fileno(file.get()), F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

std::filesystem::path home_folder() {
    return first_variable({"HOME"});
}

std::filesystem::path assets_folder() {
    std::error_code error;
    // The kernel names the program's own file, whatever link it was started by.
    const auto programs = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    // Only a build tree has them beside the programs; bin/ may hold anything called "assets".
    if (std::filesystem::exists(programs / "assets" / "glyphs.json", error))
        return programs / "assets";
    // Under the prefix ~/.local, share/cardhall itself is the user's data folder.
    return programs.parent_path() / "share" / "cardhall" / "assets";
}

std::filesystem::path default_data_folder() {
    const std::filesystem::path shared = first_variable({"XDG_DATA_HOME"});
    if (shared.is_absolute()) return shared / "cardhall";
    return home_folder() / ".local" / "share" / "cardhall";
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
