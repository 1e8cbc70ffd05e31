#include "engine/games/duel/draft/rating_store.hpp"

#include <thread>

#include "engine/core/hash.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"

namespace cardhall::duel::draft {
namespace {

constexpr std::size_t most_cached_files = 32;

/// Its id, and a mark of what it and its power do.
std::string key_of(const Pool& pool, CardId id) {
    const Definition& card = pool[id];
    return card.id + ' ' +
           to_hex(digest(card.source.text + pool[card.power].source.text)).substr(0, 6);
}

/// The newest first. Each holds the cards of one simulation.
std::vector<Path> cached_files(const Path& folder) {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    std::error_code ignored;
    for (Path& file : json_files_in(folder))
        dated.emplace_back(std::filesystem::last_write_time(file, ignored), std::move(file));
    std::ranges::sort(dated, std::greater());
    std::vector<Path> files;
    files.reserve(dated.size());
    for (auto& [date, file] : dated) files.push_back(std::move(file));
    return files;
}

/// A cache that cannot be written only costs the time again.
void keep(const Path& folder, const std::string& text) {
    static_cast<void>(replace_file(folder / (to_hex(digest(text)) + ".json"), text));
    const std::vector<Path> files = cached_files(folder);
    for (std::size_t i = most_cached_files; i < files.size(); ++i)
        static_cast<void>(remove_file(files[i]));
}

}  // namespace

const std::shared_future<Ratings>& RatingStore::started() const {
    const std::scoped_lock lock(mutex_);
    if (ratings_.valid()) return ratings_;
    Ratings known;
    read_ratings(*supply_.pool, built_in_ratings_path(folders_.assets), known);
    if (unrated_cards(supply_, known).empty()) {
        std::promise<Ratings> ready;
        ready.set_value(std::move(known));
        return ratings_ = ready.get_future();
    }
    return ratings_ = std::async(std::launch::async, [this, known]() mutable {
               const Path cache = folders_.data / "cache" / "ratings";
               for (const Path& file : cached_files(cache))
                   read_ratings(*supply_.pool, file, known);
               const std::vector<CardId> unrated = unrated_cards(supply_, known);
               Ratings all =
                   simulated_ratings(supply_, known,
                                     {.threads = std::max(1U, std::thread::hardware_concurrency()),
                                      .stop = stop_.get_token(),
                                      .done = &done_});
               if (!unrated.empty() && !stop_.stop_requested())
                   keep(cache, ratings_text(*supply_.pool, all, unrated));
               return all;
           });
}

std::optional<double> RatingStore::progress() const {
    const bool is_ready = started().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return is_ready ? std::nullopt : std::optional(done_.load());
}

void read_ratings(const Pool& pool, const Path& file, Ratings& ratings) {
    constexpr std::int64_t most = 1000;
    const Json json = read_json_file(file, 16 * mebibyte).value_or(Json{});
    for (const Json& entry : json.items) {
        CardId card{};
        if (pool.find(std::string_view(entry.key).substr(0, entry.key.rfind(' ')), card) &&
            !ratings.has(card) && entry.key == key_of(pool, card))
            ratings.set(card, static_cast<int>(std::clamp(entry.number, -most, most)));
    }
}

std::string ratings_text(const Pool& pool, const Ratings& ratings, std::span<const CardId> cards) {
    std::string text = "{";
    for (const CardId card : cards) {
        text.append(text.size() > 1 ? ",\n  " : "\n  ")
            .append(to_raw(json_text(key_of(pool, card))).text)
            .append(": " + std::to_string(ratings[card]));
    }
    return text + "\n}\n";
}

}  // namespace cardhall::duel::draft
