#include "net/room/journal_vault.hpp"

#include "net/compression.hpp"
#include "net/parcels.hpp"

namespace cardhall::net {
namespace {

/// Fifty deals of Rummy for six, the longest that the games' options lead to, take about 20 MiB.
constexpr std::size_t most_room_journal_bytes = 32 * mebibyte;
constexpr std::uintmax_t largest_disk_share = std::uintmax_t{4096} * mebibyte;

/// Guests start matches as they like, so one run of a room takes at most half of what is free.
std::int64_t disk_share(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    // It is the largest number if it cannot be told.
    const std::uintmax_t available = std::filesystem::space(folder, error).available;
    return static_cast<std::int64_t>(std::min(available / 2, largest_disk_share));
}

}  // namespace

Path sealed_folder(const Path& journal_folder, const RoomId& room) {
    return journal_folder / "sealed" / room.to_text().substr(0, 16);
}

SealingKey sealing_key(const RoomKeys& keys, std::string_view purpose) {
    return {seal_of("cardhall " + std::string(purpose) + '\n' + keys.secret.to_text()).bytes};
}

JournalVault::JournalVault(Path journal_folder, const RoomKeys& keys)
    : folder_(std::move(journal_folder)),
      terms_{JournalSeal{sealed_folder(folder_, keys.id), sealing_key(keys, "journals")},
             most_room_journal_bytes,
             std::make_shared<std::atomic<std::int64_t>>(disk_share(folder_))} {}

void JournalVault::close(std::unique_ptr<LineFile> file) {
    std::erase_if(closing_, is_done<std::future<void>>);
    closing_.push_back(
        std::async(std::launch::async, [open = std::move(file)]() mutable { open.reset(); }));
}

void JournalVault::release_all_but(const std::set<std::string>& secret) {
    std::erase_if(releasing_, [](const auto& entry) { return is_done(entry.second); });
    for (const Path& file : files_in(terms_.seal->folder, "sealed")) {
        const std::string name = file.filename().replace_extension(".jsonl").string();
        if (!secret.contains(name) && !releasing_.contains(name))
            releasing_[name] = std::async(std::launch::async, [this, name] { release(name); });
    }
}

// One that cannot be written stays sealed, and is tried again with the next.
void JournalVault::release(const std::string& name) const {
    lower_thread_priority();
    const std::scoped_lock lock(opening_);
    const Result<std::string> text = read_journal_bytes(folder_ / name, terms_.seal);
    if (text && replace_file(folder_ / name, *text)) discard(name);
}

void JournalVault::discard(const Path& journal) const {
    std::error_code ignored;  // what is left stays sealed, and goes with the room
    std::filesystem::remove(terms_.seal->path_of(journal), ignored);
}

Result<std::string> JournalVault::compressed(const std::string& name) const {
    const std::scoped_lock lock(opening_);
    return read_journal_bytes(folder_ / Path(name).filename(), terms_.seal).map(compress);
}

void JournalVault::clear() {
    releasing_.clear();
    std::error_code ignored;  // nothing can open what is left
    std::filesystem::remove_all(terms_.seal->folder, ignored);
}

}  // namespace cardhall::net
