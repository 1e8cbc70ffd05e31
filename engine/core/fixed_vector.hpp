#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <type_traits>
#include <utility>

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
    /// Adds an item with its default values, to be filled in where it lies.
    T& emplace_back() {
        assert(!full());
        return *new (begin() + size_++) T;
    }
    void pop_back() {
        assert(!empty());
        --size_;
    }
    /// Unlike `=`, it copies only the items that there are.
    void assign(const FixedVector& other) {
        size_ = other.size_;
        for (std::size_t i = 0; i < other.size_; ++i) std::construct_at(begin() + i, other[i]);
    }
    void clear() { size_ = 0; }
    /// Keeps at most the first `count` items.
    void truncate(std::size_t count) { size_ = static_cast<std::uint8_t>(std::min(size(), count)); }

    void insert(std::size_t index, T value) {
        assert(index <= size_);
        for (T* item = begin() + index; item != end(); ++item) std::swap(*item, value);
        push_back(value);
    }
    void erase(std::size_t index) {
        assert(index < size_);
        // Carrying one item along keeps this a loop: a call to memmove costs more than a row does.
        if (--size_ == index) return;
        T carried = *end();
        for (T* item = end(); item != begin() + index;) std::swap(*--item, carried);
    }
    /// Returns how many items went.
    std::size_t erase_if(auto&& unwanted) {
        std::uint8_t kept = 0;
        for (std::size_t i = 0; i < size_; ++i) {
            if (unwanted(items_[i])) continue;
            if (kept != i) items_[kept] = items_[i];
            ++kept;
        }
        return std::size_t{std::exchange(size_, kept)} - kept;
    }

    /// The index of `value`, or `size()`.
    [[nodiscard]] std::size_t find(const T& value) const {
        std::size_t index = 0;
        while (index < size_ && !(items_[index] == value)) ++index;
        return index;
    }
    [[nodiscard]] bool contains(const T& value) const { return find(value) < size(); }

    bool operator==(const FixedVector& other) const { return std::ranges::equal(*this, other); }

private:
    std::uint8_t size_ = 0;
    // The union leaves unused room uninitialised, so an empty vector costs nothing to make.
    union {
        std::array<T, Capacity> items_;
    };
};

}  // namespace cardhall
