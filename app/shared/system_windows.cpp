#include "app/shared/system.hpp"

// clang-format off
#include <windows.h>
#include <mmsystem.h>
#include <shellapi.h>
// clang-format on
#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <memory>
#include <span>

#include "engine/core/system.hpp"

namespace cardhall::app {
namespace {

/// The console outlasts the program, and gets its own code page back.
struct Utf8Typing {
    UINT before = GetConsoleCP();

    Utf8Typing() { SetConsoleCP(CP_UTF8); }
    Utf8Typing(const Utf8Typing&) = delete;
    Utf8Typing& operator=(const Utf8Typing&) = delete;
    ~Utf8Typing() { SetConsoleCP(before); }
};

bool is_open(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// As `CommandLineToArgvW` reads it back: backslashes are doubled only before a quote.
std::wstring quoted_argument(const std::wstring& word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : word) {
        if (letter == L'"') text.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, L'\\') + L'"';
}

HANDLE inheritable(DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

}  // namespace

void prepare_process() {
    const bool has_output = is_open(STD_OUTPUT_HANDLE);
    const bool has_errors = is_open(STD_ERROR_HANDLE);
    // The window has no console of its own, but prints in the one that it was started from.
    // It also needs that console to use the streams that `hand_over_to` gave it.
    const bool is_redirected = has_output && has_errors &&
                               GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_CHAR &&
                               GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_CHAR;
    const bool has_console = !is_redirected && AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (!has_output) std::freopen(has_console ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_errors) std::freopen(has_console ? "CONOUT$" : "NUL", "w", stderr);
    static const Utf8Typing typing;
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    // In a console, Ctrl+Z must still end the input.
    if (_fileno(stdin) >= 0 && !is_terminal(stdin)) _setmode(_fileno(stdin), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // Or the shortest sleep would last 16 ms.
    timeBeginPeriod(1);
}

std::vector<std::string> program_arguments(int, char**) {
    int count = 0;
    const std::shared_ptr<LPWSTR> words(CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    std::vector<std::string> arguments;
    for (const wchar_t* word : std::span(words.get(), static_cast<std::size_t>(count)).subspan(1))
        arguments.push_back(std::filesystem::path(word).string());
    return arguments;
}

std::vector<std::filesystem::path> files_meant_by(const std::filesystem::path& argument) {
    if (argument.filename().native().find_first_of(L"*?") == std::wstring::npos) return {argument};
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(argument.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return {argument};
    std::vector<std::filesystem::path> files;
    do {
        if (found.cFileName[0] != L'.') files.push_back(argument.parent_path() / found.cFileName);
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
    std::ranges::sort(files);
    return files.empty() ? std::vector{argument} : files;
}

Result<int> hand_over_to(const std::string& name, const std::vector<std::string>& arguments) {
    const std::filesystem::path program = assets_folder().parent_path() / (name + ".exe");
    std::wstring line = quoted_argument(program.native());
    for (const std::string& argument : arguments)
        line += L' ' + quoted_argument(std::filesystem::path(argument).native());
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = inheritable(STD_INPUT_HANDLE),
                       .hStdOutput = inheritable(STD_OUTPUT_HANDLE),
                       .hStdError = inheritable(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &started) == 0) {
        const auto code = static_cast<int>(GetLastError());
        return fail(at_place(program.string(), std::system_category().message(code)));
    }
    CloseHandle(started.hThread);
    const std::shared_ptr<void> process(started.hProcess, CloseHandle);
    // The job closes when this program ends, however that comes about.
    const std::shared_ptr<void> job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job.get(), process.get());
    WaitForSingleObject(process.get(), INFINITE);
    DWORD exit = 1;
    GetExitCodeProcess(process.get(), &exit);
    return static_cast<int>(exit);
}

void pause_briefly() {
    Sleep(1);
}

// A console does not wait for a window, so what that prints there is easily missed.
bool are_errors_read() {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_PIPE;
}

}  // namespace cardhall::app
