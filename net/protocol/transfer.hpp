#pragma once

// Packs and journals travel in pieces on the bulk channel, a few at a time, so that a move never
// waits behind them.

#include "net/protocol/connection.hpp"
#include "net/transport/background_task.hpp"

namespace cardhall::net {

/// The bytes of a pack or a journal, which another thread reads. None means that they cannot be
/// had.
class TransferSource {
public:
    using Reader = std::function<Result<std::string>()>;

    /// With no reader it is ready at once, and has no bytes.
    explicit TransferSource(Reader read);

    [[nodiscard]] bool is_ready() const { return !reading_ || reading_->is_done(); }
    /// Only once it is ready.
    [[nodiscard]] std::string_view bytes() const { return bytes_; }

private:
    std::string bytes_;
    std::optional<BackgroundTask> reading_;
};

class TransferSender {
public:
    void start(std::shared_ptr<TransferSource> source) {
        *this = TransferSender();
        source_ = std::move(source);
    }
    /// Sends as much as the connection has room for.
    void pump(Connection& connection);
    [[nodiscard]] bool is_busy() const { return source_ != nullptr; }

private:
    std::shared_ptr<TransferSource> source_;
    std::optional<std::size_t> sent_;
};

/// The answer to one `TransferRequest`.
class TransferReceiver {
public:
    TransferReceiver(const TransferRequest& request, std::size_t most_bytes)
        : request_(request), most_bytes_(most_bytes) {}

    /// Each packet of the bulk channel.
    [[nodiscard]] Result<> add(std::string_view packet);

    [[nodiscard]] const TransferRequest& request() const { return request_; }
    [[nodiscard]] std::size_t received() const { return bytes_.size(); }
    [[nodiscard]] std::size_t size() const { return size_.value_or(0); }
    [[nodiscard]] bool is_whole() const { return size_ == bytes_.size(); }
    [[nodiscard]] std::string take() { return std::move(bytes_); }

private:
    TransferRequest request_;
    std::size_t most_bytes_;
    std::optional<std::size_t> size_;
    std::string bytes_;
};

}  // namespace cardhall::net
