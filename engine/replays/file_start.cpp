#include "engine/replays/file_start.hpp"

#include <fstream>

#include "engine/core/encoding.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall {

std::string first_bytes_of(const Path& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return "";
    std::string start(4096, '\0');
    std::ifstream stream(file, std::ios::binary);
    const bool is_cut = stream.read(start.data(), std::ssize(start)).good();
    // Not in the middle of a character.
    const std::size_t cut = is_cut ? start.find_last_of("\r\n,") : std::string::npos;
    start.resize(std::min(static_cast<std::size_t>(stream.gcount()), cut));
    return start;
}

std::string start_of_file(const Path& path) {
    std::string bytes = first_bytes_of(path);
    Result<DecodedText> decoded = decode_text(bytes);
    return decoded ? std::move(decoded->text) : std::move(bytes);
}

bool has_field(const std::string& start, std::string_view name) {
    const std::size_t place = start.find('"' + std::string(name) + '"');
    return place != std::string::npos && start.find('{') < place;
}

bool looks_like_journal(const Path& path) {
    return fold_name(path.extension().string()) == "jsonl" ||
           has_field(start_of_file(path), "cardhall_journal");
}

}  // namespace cardhall
