#include "engine/games/duel/store/library_watch.hpp"

#include <fmt/format.h>

#include "engine/core/system.hpp"
#include "engine/games/duel/packs/pack_switches.hpp"

namespace cardhall::duel {
namespace {

constexpr std::chrono::milliseconds poll_interval{250};
/// An editor may save in several steps, so a change is read once it has stood this long.
constexpr std::chrono::milliseconds settling_time{50};

std::uint64_t stamp_of(const Path& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    const auto stamp_of_file = [](const fs::directory_entry& file) {
        std::error_code ignored;
        return hash_after(0, fmt::format("{} {} {}", file.path().string(), file.file_size(ignored),
                                         last_written(file.path()).time_since_epoch().count()));
    };
    if (!fs::is_directory(path, error)) return stamp_of_file(fs::directory_entry(path, error));
    std::uint64_t sum = 0;
    for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored)) {
            sum += stamp_of_file(*entry);
        }
    }
    return sum;
}

}  // namespace

LibraryWatch::LibraryWatch(LibraryStore& store)
    : store_(store),
      thread_([this](const std::stop_token&) { watch(); }, [this] { closing_.set_value(); }) {}

LibraryWatch::Stamps LibraryWatch::stamps() const {
    Stamps now{stamp_of(pack_switches_file(data_)), stamp_of(data_ / "decks")};
    // One by one, since a pack may be a link to a folder elsewhere.
    for (const Path& pack : pack_paths_in(data_ / "packs"))
        now.packs += hash_after(stamp_of(pack), pack.string());
    return now;
}

void LibraryWatch::catch_up() {
    const std::scoped_lock lock(mutex_);
    const Stamps before = std::exchange(read_, stamps());
    if (read_ == before) return;
    const std::shared_ptr<const Library> own = store_.own();
    Result<Library> library = read_.packs == before.packs
                                  ? own->with_decks_of(data_)
                                  : Library::load(store_.folders().assets, data_, own.get());
    if (library) store_.replace_own(std::make_shared<const Library>(std::move(*library)));
}

void LibraryWatch::watch() {
    // Hashed while they are as they were read, so that rooms too can have the last good version.
    static_cast<void>(store_.installed());
    const auto rest = [this](std::chrono::milliseconds time) {
        return closed_.wait_for(time) == std::future_status::timeout;
    };
    for (Stamps seen; rest(poll_interval);) {
        const Stamps now = stamps();
        if (now == seen || !rest(settling_time) || stamps() != now) continue;
        seen = now;
        catch_up();
    }
}

}  // namespace cardhall::duel
