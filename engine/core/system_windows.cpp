#include "engine/core/system.hpp"

// clang-format off
#include <windows.h>
// clang-format on
#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <lmcons.h>
#include <mlang.h>
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <thread>

namespace cardhall {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

using Handle = std::shared_ptr<void>;

/// As on other systems, having a file open keeps nobody from it.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
/// The longest path, in UTF-16 units.
constexpr DWORD longest_path = 32'768;

/// A lock on a file's bytes keeps readers off too, so these two bytes lie far past any end. A
/// writer holds both. Whoever only asks tries the second, and so never makes a writer's claim fail.
enum class LockedByte : std::uint8_t { claim, sign };

std::string utf8_of(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

HANDLE handle_of(std::FILE* file) {
    return std::bit_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

Handle owned(HANDLE handle) {
    return handle == nullptr || handle == INVALID_HANDLE_VALUE ? nullptr
                                                               : Handle(handle, CloseHandle);
}

/// Of a file or a folder, with no right to read or write it.
Handle look_at(const fs::path& path) {
    return owned(CreateFileW(path.c_str(), 0, share_all, nullptr, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

/// A reader, a virus scanner or the search index may have a file for a moment, so `attempt` is made
/// again while it fails with an error that `may_pass`.
std::error_code with_patience(const auto& attempt, const auto& may_pass) {
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (!attempt()) {
        const DWORD error = GetLastError();
        if (!may_pass(error) || std::chrono::steady_clock::now() > deadline)
            return {static_cast<int>(error), std::system_category()};
        std::this_thread::sleep_for(1ms);
    }
    return {};
}

bool lock_byte(std::FILE& file, LockedByte byte, DWORD how) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(byte);
    place.OffsetHigh = 0x4000'0000;
    // A file system without locks is no reason not to save.
    return LockFileEx(handle_of(&file), how, 0, 1, 0, &place) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

fs::path known_folder(const KNOWNFOLDERID& id) {
    PWSTR text = nullptr;
    fs::path folder = SHGetKnownFolderPath(id, 0, nullptr, &text) == S_OK ? text : L"";
    CoTaskMemFree(text);
    return folder;
}

std::optional<UINT> code_page_named(const std::string& name) {
    // IID_IMultiLanguage, which MinGW's libraries lack.
    constexpr IID its_interface{
        0x275C23E1, 0x3747, 0x11D0, {0x9F, 0xEA, 0, 0xAA, 0, 0x3F, 0x86, 0x46}};
    const bool has_com = SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED));
    IMultiLanguage* names = nullptr;
    MIMECSETINFO found{};
    if (SUCCEEDED(CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER,
                                   its_interface, reinterpret_cast<void**>(&names)))) {
        BSTR wide = SysAllocString(fs::path(name).c_str());
        if (names->GetCharsetInfo(wide, &found) != S_OK) found = {};
        SysFreeString(wide);
        names->Release();
    }
    if (has_com) CoUninitialize();
    return IsValidCodePage(found.uiInternetEncoding) != 0 && found.uiInternetEncoding != 0
               ? std::optional(found.uiInternetEncoding)
               : std::nullopt;
}

/// Windows turns the bytes that a code page leaves unused into control or private characters.
bool is_from_unused_bytes(wchar_t unit) {
    return (unit >= 0x80 && unit < 0xA0) || (unit >= 0xE000 && unit < 0xF900);
}

}  // namespace

File open_file(const fs::path& path, const char* mode) {
    const std::string_view how = mode;
    const bool reads = how[0] == 'r';
    const bool appends = how[0] == 'a';
    const DWORD creation = reads                ? OPEN_EXISTING
                           : appends            ? OPEN_ALWAYS
                           : how.ends_with('x') ? CREATE_NEW
                                                : CREATE_ALWAYS;
    HANDLE handle = INVALID_HANDLE_VALUE;
    const std::error_code error = with_patience(
        [&] {
            handle = CreateFileW(path.c_str(), reads ? GENERIC_READ : GENERIC_WRITE, share_all,
                                 nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
            return handle != INVALID_HANDLE_VALUE;
        },
        [](DWORD cause) { return cause == ERROR_SHARING_VIOLATION; });
    if (error) {
        const std::error_condition portable = error.default_error_condition();
        errno = portable.category() == std::generic_category() ? portable.value() : EIO;
        return nullptr;
    }
    const int flags = _O_BINARY | (reads ? _O_RDONLY : _O_WRONLY) | (appends ? _O_APPEND : 0);
    const int descriptor = _open_osfhandle(std::bit_cast<std::intptr_t>(handle), flags);
    if (descriptor < 0) {
        CloseHandle(handle);
        return nullptr;
    }
    File file(_fdopen(descriptor, std::string(how.substr(0, 2)).c_str()));
    if (!file) _close(descriptor);
    return file;
}

std::error_code rename_file(const fs::path& from, const fs::path& to) {
    const DWORD old = GetFileAttributesW(to.c_str());
    const auto old_is = [&](DWORD kind) {
        return old != INVALID_FILE_ATTRIBUTES && (old & kind) != 0;
    };
    if (old_is(FILE_ATTRIBUTE_DIRECTORY)) return make_error_code(std::errc::directory_not_empty);
    const bool is_protected = old_is(FILE_ATTRIBUTE_READONLY);
    if (is_protected) SetFileAttributesW(to.c_str(), old & ~DWORD{FILE_ATTRIBUTE_READONLY});
    const std::error_code error = with_patience(
        [&] {
            return MoveFileExW(from.c_str(), to.c_str(),
                               MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
        },
        [](DWORD cause) {
            return cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
        });
    if (error && is_protected) SetFileAttributesW(to.c_str(), old);
    return error.value() == ERROR_NOT_SAME_DEVICE ? make_error_code(std::errc::cross_device_link)
                                                  : error;
}

fs::path through_links(const fs::path& path) {
    std::error_code ignored;
    fs::path whole = fs::absolute(path.empty() ? "." : path, ignored);
    const Handle there = look_at(whole);
    std::wstring real(longest_path, L'\0');
    real.resize(there ? GetFinalPathNameByHandleW(there.get(), real.data(), longest_path, 0) : 0);
    if (real.starts_with(LR"(\\?\UNC\)")) return LR"(\\)" + real.substr(8);
    if (real.starts_with(LR"(\\?\)")) return real.substr(4);
    if (!whole.has_relative_path()) return whole;
    const fs::path above = through_links(whole.parent_path());
    return whole.has_filename() ? above / whole.filename() : above;
}

fs::file_time_type last_written(const fs::path& path) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days start = 1601y / 1 / 1;
    const Handle file = look_at(path);
    FILE_BASIC_INFO facts{};
    if (!file || GetFileInformationByHandleEx(file.get(), FileBasicInfo, &facts, sizeof facts) == 0)
        return fs::file_time_type::min();
    return std::chrono::file_clock::from_sys(
        std::chrono::system_clock::time_point(start + Ticks(facts.LastWriteTime.QuadPart)));
}

bool sync_to_disk(std::FILE& file) {
    if (FlushFileBuffers(handle_of(&file)) != 0) return true;
    errno = EIO;
    // Only a handle that may write can do it.
    if (GetLastError() != ERROR_ACCESS_DENIED) return false;
    const Handle writer = owned(ReOpenFile(handle_of(&file), GENERIC_WRITE, share_all, 0));
    return !writer || FlushFileBuffers(writer.get()) != 0;
}

// `rename_file` writes through.
bool sync_folder(const fs::path&) {
    return true;
}

// A folder cannot be locked. The lock is an object that is named after the folder's identity, and
// that exists for as long as someone has it open.
std::optional<FolderLock> try_lock_folder(const fs::path& folder) {
    const Handle there = look_at(folder);
    BY_HANDLE_FILE_INFORMATION id{};
    // Only another holder is a refusal: where nothing can be locked, saving goes on.
    if (!there || GetFileInformationByHandle(there.get(), &id) == 0) return FolderLock();
    const std::string name =
        fmt::format(R"(Global\cardhall-folder-{:x}-{:x}-{:x})", id.dwVolumeSerialNumber,
                    id.nFileIndexHigh, id.nFileIndexLow);
    HANDLE made = CreateEventA(nullptr, TRUE, FALSE, name.c_str());
    const DWORD outcome = GetLastError();
    FolderLock lock = owned(made);
    if (outcome == ERROR_ALREADY_EXISTS || outcome == ERROR_ACCESS_DENIED) return std::nullopt;
    return lock;
}

bool claim_for_writing(std::FILE& file) {
    return lock_byte(file, LockedByte::claim,
                     LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY) &&
           lock_byte(file, LockedByte::sign, LOCKFILE_EXCLUSIVE_LOCK);
}

bool is_claimed(const fs::path& path) {
    const File file = open_file(path, "rb");
    return file && !lock_byte(*file, LockedByte::sign, LOCKFILE_FAIL_IMMEDIATELY);
}

fs::path home_folder() {
    return known_folder(FOLDERID_Profile);
}

fs::path assets_folder() {
    std::wstring program(longest_path, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
    return through_links(program).parent_path() / "assets";
}

fs::path default_data_folder() {
    return known_folder(FOLDERID_RoamingAppData) / "Cardhall";
}

std::vector<fs::path> drives() {
    std::vector<fs::path> roots;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1U) != 0) roots.emplace_back(letter + std::string(":\\"));
    }
    return roots;
}

std::string system_languages() {
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring list(size, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &size);
    std::ranges::replace(list, L'\0', L':');
    return utf8_of(list);
}

std::string system_user_name() {
    std::array<wchar_t, UNLEN + 1> name{};
    DWORD size = name.size();
    return GetUserNameW(name.data(), &size) != 0 ? utf8_of(name.data()) : "";
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_s(&parts, &time);
    return parts;
}

std::optional<ConvertedText> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    const std::optional<UINT> page = code_page_named(encoding);
    if (!page) return std::nullopt;
    const bool has_unused_bytes = *page != CP_UTF8 && *page < 28'591;
    ConvertedText read;
    std::wstring wide;
    // A line at a time, to know how far it got.
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t length = std::min(rest.find('\n'), rest.size() - 1) + 1;
        const int size = static_cast<int>(length);
        wide.resize(length);
        wide.resize(static_cast<std::size_t>(MultiByteToWideChar(
            *page, MB_ERR_INVALID_CHARS, rest.data(), size, wide.data(), size)));
        if (wide.empty() || (has_unused_bytes && std::ranges::any_of(wide, is_from_unused_bytes)))
            return read;
        read.text += utf8_of(wide);
        rest.remove_prefix(length);
    }
    read.is_whole = true;
    return read;
}

}  // namespace cardhall
