#include "engine/core/system.hpp"

#include <fcntl.h>
#include <iconv.h>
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

/// `links_left` ends a circle of links, which then fails when it is opened.
std::filesystem::path follow_links(const std::filesystem::path& whole, int& links_left) {
    std::filesystem::path real;
    for (const std::filesystem::path& part : whole) {
        if (part.empty() || part == ".") continue;
        real = part == ".." ? real.parent_path() : real / part;
        std::error_code is_no_link;
        const std::filesystem::path target = std::filesystem::read_symlink(real, is_no_link);
        if (!is_no_link && links_left-- > 0)
            real = follow_links(real.parent_path() / target, links_left);
    }
    return real;
}

}  // namespace

File open_file(const std::filesystem::path& path, const char* mode) {
    // A program that this one starts must not inherit the file, and with it the claim.
    return File(std::fopen(path.c_str(), (std::string(mode) + 'e').c_str()));
}

std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

std::filesystem::path through_links(const std::filesystem::path& path) {
    std::error_code ignored;
    int links_left = 40;
    return follow_links(std::filesystem::absolute(path.empty() ? "." : path, ignored), links_left);
}

std::filesystem::file_time_type last_written(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored);
}

bool sync_to_disk(std::FILE& file) {
    return fsync(fileno(&file)) == 0;
}

bool sync_folder(const std::filesystem::path& folder) {
    const File handle = open_file(folder, "r");
    // Some file systems cannot sync a folder.
    return !handle || sync_to_disk(*handle) || errno == EINVAL;
}

std::optional<FolderLock> try_lock_folder(const std::filesystem::path& folder) {
    File handle = open_file(folder, "r");
    // Only another holder is a refusal: where nothing can be locked, saving goes on.
    if (handle && flock(fileno(handle.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return std::nullopt;
    return FolderLock(std::move(handle));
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

std::vector<std::filesystem::path> drives() {
    return {};
}

std::string system_languages() {
    std::string locale = first_variable({"LC_ALL", "LC_MESSAGES", "LANG"});
    // As with gettext, a script that asks for the plain locale gets English.
    if (locale == "C" || locale == "POSIX") return locale;
    return first_variable({"LANGUAGE"}) + ':' + locale;
}

std::string system_user_name() {
    return first_variable({"USER", "LOGNAME"});
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_r(&time, &parts);
    return parts;
}

std::optional<ConvertedText> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    const std::shared_ptr<void> closer(converter, iconv_close);
    std::string text(4 * bytes.size(), '\0');
    std::string source(bytes);  // iconv takes no pointer to const
    char* from = source.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    const bool is_whole = iconv(converter, &from, &unread, &to, &room) != SIZE_MAX;
    text.resize(text.size() - room);
    return ConvertedText{std::move(text), is_whole};
}

}  // namespace cardhall
