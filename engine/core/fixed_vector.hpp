#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <type_traits>

namespace cardhall {

/// A vector that lives in place, so that a state made of them is copied as plain bytes. Callers
/// test `full()` before adding: what happens at a capacity is a rule of the game, not an error.
template <class T, std::size_t Capacity>
class FixedVector {
    static_assert(std::is_trivially_copyable_v<T> && Capacity <= 255);

public:
    using value_type = T;
    static constexpr std::size_t capacity = Capacity;

    // NOLINTNEXTLINE(modernize-use-equals-default): "= default" would be deleted, by the union.
    FixedVector() {}
    FixedVector(std::initializer_list<T> values) {
        for (const T& value : values) push_back(value);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }

    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }

    T& operator[](std::size_t index) {
        assert(index < size_);
        return items_[index];
    }
    const T& operator[](std::size_t index) const {
        assert(index < size_);
        return items_[index];
    }
    T& back() { return (*this)[size() - 1]; }
    [[nodiscard]] const T& back() const { return (*this)[size() - 1]; }

    void push_back(const T& value) {
        assert(!full());
        std::construct_at(begin() + size_++, value);
    }
    void pop_back() {
        assert(!empty());
        --size_;
    }
    void clear() { size_ = 0; }
    /// Keeps at most the first `count` items.
    void truncate(std::size_t count) { size_ = static_cast<std::uint8_t>(std::min(size(), count)); }

    void insert(std::size_t index, const T& value) {
        assert(index <= size_);
        push_back(value);
        std::rotate(begin() + index, end() - 1, end());
    }
    void erase(std::size_t index) {
        assert(index < size_);
        std::move(begin() + index + 1, end(), begin() + index);
        --size_;
    }
    /// Returns how many items went.
    std::size_t erase_if(auto&& unwanted) {
        const auto gone =
            static_cast<std::size_t>(end() - std::remove_if(begin(), end(), unwanted));
        truncate(size() - gone);
        return gone;
    }

    /// The index of `value`, or `size()`.
    [[nodiscard]] std::size_t find(const T& value) const {
        return static_cast<std::size_t>(std::find(begin(), end(), value) - begin());
    }
    [[nodiscard]] bool contains(const T& value) const { return find(value) < size(); }

    bool operator==(const FixedVector& other) const { return std::ranges::equal(*this, other); }

private:
    // The union leaves unused room uninitialised, so an empty vector costs nothing to make.
    union {
        std::array<T, Capacity> items_;
    };
    std::uint8_t size_ = 0;
};

}  // namespace cardhall
