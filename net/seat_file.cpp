#include "net/seat_file.hpp"

#include "engine/core/fields.hpp"
#include "net/system.hpp"

namespace cardhall::net {
namespace {

constexpr int seat_file_version = 1;

}  // namespace

Result<std::optional<SeatFile>> SeatFile::claim(const Path& folder) {
    std::error_code ignored;  // opening the lock reports the cause
    std::filesystem::create_directories(folder, ignored);
    // The lock is a file apart, because replacing a file would leave its lock behind.
    const Path lock_path = folder / "seat.lock";
    File lock = open_file(lock_path, "ab");
    if (!lock) return fail(last_file_error(lock_path));
    if (!try_lock(*lock)) return std::optional<SeatFile>();

    SeatFile file(folder / "seat.json", std::move(lock));
    // A file that is missing or damaged holds no seat, and the next one replaces it.
    if (const Result<Json> json = read_json_file(file.path_, mebibyte)) {
        const Json* version = json->find("cardhall_seat");
        if (version != nullptr && version->number > seat_file_version) {
            return fail(file.path_.string() + ": written by a newer Cardhall");
        }
        file.contents_ = from_json<Contents>(*json).value_or(Contents{});
    }
    return std::optional(std::move(file));
}

std::optional<SeatToken> SeatFile::token_for(std::string_view host, std::string_view game) const {
    return contents_.host == host && contents_.game == game ? contents_.token : std::nullopt;
}

Result<> SeatFile::keep(std::string host, std::string game, const SeatToken& token) {
    Contents contents{seat_file_version, std::move(host), std::move(game), token};
    if (contents == contents_) return {};
    contents_ = std::move(contents);
    return replace_file(path_, to_json(contents_).text + '\n');
}

void SeatFile::forget(const SeatToken& token) {
    if (contents_.token != token) return;
    contents_ = {};
    std::error_code ignored;  // a token that is left behind is refused, and then replaced
    std::filesystem::remove(path_, ignored);
}

}  // namespace cardhall::net
