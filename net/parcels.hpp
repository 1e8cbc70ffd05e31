#pragma once

// Packs and journals travel in pieces on the bulk channel, a few at a time, so that a move never
// waits behind them.

#include <future>

#include "net/line.hpp"

namespace cardhall::net {

template <class Future>
[[nodiscard]] bool is_done(const Future& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// Bytes that another thread is reading. None means that they cannot be had.
using Cargo = std::shared_future<std::string>;

[[nodiscard]] std::shared_ptr<Cargo> load_cargo(std::function<Result<std::string>()> read);
[[nodiscard]] std::shared_ptr<Cargo> empty_cargo();

class ParcelSender {
public:
    void start(std::shared_ptr<const Cargo> cargo) {
        *this = ParcelSender();
        cargo_ = std::move(cargo);
    }
    /// Sends as much as the line has room for.
    void pump(Line& line);
    [[nodiscard]] bool is_busy() const { return cargo_ != nullptr; }

private:
    std::shared_ptr<const Cargo> cargo_;
    std::optional<std::size_t> sent_;
};

/// The answer to one `Want`.
class ParcelReceiver {
public:
    ParcelReceiver(const Want& want, std::size_t most_bytes)
        : want_(want), most_bytes_(most_bytes) {}

    /// Each packet of the bulk channel.
    [[nodiscard]] Result<> add(std::string_view packet);

    [[nodiscard]] const Want& want() const { return want_; }
    [[nodiscard]] std::size_t received() const { return bytes_.size(); }
    [[nodiscard]] std::size_t size() const { return size_.value_or(0); }
    [[nodiscard]] bool is_whole() const { return size_ == bytes_.size(); }
    [[nodiscard]] std::string take() { return std::move(bytes_); }

private:
    Want want_;
    std::size_t most_bytes_;
    std::optional<std::size_t> size_;
    std::string bytes_;
};

}  // namespace cardhall::net
