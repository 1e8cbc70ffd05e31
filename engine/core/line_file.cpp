#include "engine/core/line_file.hpp"

namespace cardhall {
namespace {

bool ends_with_whole_line(const Path& path) {
    const File file = open_file(path, "rb");
    return file && std::fseek(file.get(), -1, SEEK_END) == 0 && std::fgetc(file.get()) == '\n';
}

}  // namespace

LineFile::LineFile(Path path) : path_(std::move(path)) {
    std::error_code error;  // opening the file reports the cause
    std::filesystem::create_directories(path_.parent_path(), error);
    file_ = open_file(path_, "ab");
    if (!file_) {
        failure_ = last_file_error(path_);
    } else if (!claim_for_writing(*file_)) {
        failure_ = at_place(path_.string(), error_of("error.file.in_use"));
    } else if (ends_with_whole_line(path_)) {
        return;
    } else if (const Result<std::string> bytes = read_file(path_, SIZE_MAX)) {
        std::filesystem::resize_file(path_, bytes->rfind('\n') + 1, error);
    }
}

void LineFile::append(const RawJson& line) {
    if (failure_) return;
    is_synced_ = false;
    const std::string bytes = line.text + '\n';
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fflush(file_.get()) != 0) {
        failure_ = last_file_error(path_);
    }
}

void LineFile::sync() {
    if (failure_ || is_synced_) return;
    if (syncing_.valid()) {
        // A slow disk must not hold up the writer: the next sync covers these lines too.
        if (syncing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        if (!syncing_.get()) {
            failure_ = at_place(path_.string(), error_of("error.file.not_taken"));
            return;
        }
    }
    is_synced_ = true;
    syncing_ = std::async(std::launch::async, [file = file_.get()] { return sync_to_disk(*file); });
}

std::vector<RawJson> whole_lines(std::string_view bytes) {
    std::vector<RawJson> lines;
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos;
         end = bytes.find('\n')) {
        lines.push_back({std::string(bytes.substr(0, end))});
        bytes.remove_prefix(end + 1);
    }
    return lines;
}

Result<Json> read_header(const std::vector<RawJson>& lines, std::string_view format, int newest,
                         std::string_view what) {
    Result<Json> first = lines.empty() ? fail("") : parse_json(lines.front().text);
    const Json* version = first ? first->find(format) : nullptr;
    if (version == nullptr)
        return fail(error_of("error.file.other_format",
                             {{"what", error_of("error.what." + std::string(what))}}));
    if (version->number <= newest) return first;
    return fail(error_of("error.file.newer", {{"format", version->number}, {"newest", newest}}));
}

Error at_line(std::size_t index, const Error& error) {
    return on_line(index + 1, error.without_line());
}

}  // namespace cardhall
