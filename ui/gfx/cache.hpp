#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <list>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>

namespace cardhall::ui {

/// Adds strings and plain values, which must have no padding, to a key for a `Cache`.
template <class... Parts>
void add_to_key(std::string& key, const Parts&... parts) {
    const auto add_bytes = [&](const auto& value) {
        static_assert(std::is_trivially_copyable_v<std::remove_cvref_t<decltype(value)>>);
        key.append(reinterpret_cast<const char*>(&value), sizeof value);
    };
    const auto add = [&](const auto& part) {
        if constexpr (std::is_convertible_v<decltype(part), std::string_view>) {
            add_bytes(std::string_view(part).size());
            key += part;
        } else {
            add_bytes(part);
        }
    };
    (add(parts), ...);
}

template <class... Parts>
[[nodiscard]] std::string cache_key(const Parts&... parts) {
    std::string key;
    key.reserve(160);  // nearly every key, in one allocation
    add_to_key(key, parts...);
    return key;
}

/// A budget for pictures grows with their area, or one frame's worth might not fit in it.
[[nodiscard]] inline std::size_t scaled_budget(std::size_t at_scale_one, float scale) {
    return static_cast<std::size_t>(static_cast<float>(at_scale_one) *
                                    std::max(1.F, scale * scale));
}

/// Keeps values that are dear to make. Past its budget, it drops those unused for longest, so a
/// reference to a value is good only until the next one is added.
template <class Value>
class Cache {
public:
    explicit Cache(std::size_t budget) : budget_(budget) {}

    /// Takes effect when a value is next added.
    void set_budget(std::size_t budget) { budget_ = budget; }

    /// Once this is called each frame, what this frame or the last has used is kept even past the
    /// budget. Otherwise a frame that needs more than the budget would never be finished.
    void begin_frame() { ++frame_; }

    /// Null if it is not here.
    [[nodiscard]] Value* find(std::string_view key) {
        const auto found = index_.find(key);
        if (found == index_.end()) return nullptr;
        entries_.splice(entries_.begin(), entries_, found->second);
        found->second->frame = frame_;
        return &found->second->value;
    }

    /// Like `find`, but it does not count as a use.
    [[nodiscard]] const Value* peek(std::string_view key) const {
        const auto found = index_.find(key);
        return found == index_.end() ? nullptr : &found->second->value;
    }

    /// The value for `key`, from `make()` if it is new. It counts `value.bytes()` of the budget.
    Value& get(const std::string& key, const auto& make) {
        if (Value* found = find(key)) return *found;
        entries_.push_front({key, make()});
        Entry& entry = entries_.front();
        entry.bytes = entry.value.bytes() + key.size();
        entry.frame = frame_;
        bytes_ += entry.bytes;
        index_.emplace(entry.key, entries_.begin());
        while (bytes_ > budget_ && entries_.size() > 1 &&
               (frame_ == 0 || entries_.back().frame + 1 < frame_)) {
            bytes_ -= entries_.back().bytes;
            index_.erase(entries_.back().key);
            entries_.pop_back();
        }
        return entry.value;
    }

private:
    struct Entry {
        std::string key;
        Value value;
        std::size_t bytes = 0;
        std::uint64_t frame = 0;  ///< in which it was last used
    };

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
    std::list<Entry> entries_;  ///< latest used first
    std::unordered_map<std::string_view, typename std::list<Entry>::iterator> index_;
};

}  // namespace cardhall::ui
