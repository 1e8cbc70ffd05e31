#include "net/guest/seat_file.hpp"

#include "engine/core/fields.hpp"
#include "engine/core/lock_file.hpp"

namespace cardhall::net {
namespace {

constexpr int seat_file_version = 1;
constexpr std::size_t most_saved_rooms = 8;

}  // namespace

Result<std::optional<SeatFile>> SeatFile::claim(const Path& data_folder) {
    const Path folder = data_folder / "seats";
    // The lock is a file apart, because replacing a file would leave its lock behind.
    Result<File> lock = lock_in_private(folder / "seats.lock");
    if (!lock) return fail(lock.error());
    if (!*lock) return std::optional<SeatFile>();

    SeatFile file(folder / "seats.json", std::move(*lock));
    // A file that is missing or damaged holds no seat, and the next one replaces it.
    if (const Result<Json> json = read_json_file(file.path_, 32 * mebibyte)) {
        const Json* version = json->find("cardhall_seats");
        if (version != nullptr && version->number > seat_file_version)
            return fail(at_place(file.path_.string(), error_of("error.file.too_new")));
        file.contents_ = from_json<Contents>(*json).value_or(Contents{});
    }
    return std::optional(std::move(file));
}

Result<> SeatFile::keep(const RoomCredentials& credentials) {
    std::vector<RoomCredentials>& all = contents_.rooms;
    if (!all.empty() && all.front() == credentials) return {};
    std::erase_if(all, [&](const RoomCredentials& one) { return one.room == credentials.room; });
    if (all.size() >= most_saved_rooms) {
        const auto spare =
            std::ranges::find(all.rbegin(), all.rend(), false, &RoomCredentials::holds_seat);
        all.erase(std::prev(spare == all.rend() ? all.end() : spare.base()));
    }
    all.insert(all.begin(), credentials);
    return write();
}

Result<> SeatFile::forget(const RoomId& room) {
    const auto is_it = [&](const RoomCredentials& one) { return one.room == room; };
    return std::erase_if(contents_.rooms, is_it) > 0 ? write() : Result<>();
}

Result<> SeatFile::write() {
    contents_.version = seat_file_version;
    return replace_file(path_, to_json(contents_).text + '\n');
}

}  // namespace cardhall::net
