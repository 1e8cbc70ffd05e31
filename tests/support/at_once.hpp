#pragma once

#include <atomic>
#include <thread>
#include <vector>

namespace cardhall::test {

inline constexpr int many_writers = 12;

/// Calls `work` with each number below `many_writers`, on threads that start together.
void at_once(const auto& work) {
    std::atomic<int> absent = many_writers;
    std::vector<std::jthread> threads;
    threads.reserve(many_writers);
    for (int number = 0; number < many_writers; ++number) {
        threads.emplace_back([&, number] {
            --absent;
            while (absent > 0) std::this_thread::yield();
            work(number);
        });
    }
}

}  // namespace cardhall::test
