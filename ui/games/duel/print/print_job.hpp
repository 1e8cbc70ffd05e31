#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <future>
#include <vector>

#include "ui/games/duel/print/outputs.hpp"
#include "ui/gfx/fonts.hpp"
#include "ui/gfx/glyphs.hpp"

namespace cardhall::ui::print {

struct Printed {
    Path path;
    std::size_t cards = 0;
    std::size_t pages = 0;  ///< 0 for pictures
};

/// Paints and writes an order on threads of its own. Destroying it cancels it, and waits for the
/// cards that are being painted.
class PrintJob {
public:
    PrintJob(PrintOrder order, const Fonts& fonts, const Glyphs& glyphs);
    ~PrintJob() { cancel(); }
    PrintJob(const PrintJob&) = delete;
    PrintJob& operator=(const PrintJob&) = delete;

    /// From 0 to 1.
    [[nodiscard]] float progress() const;
    /// It soon ends with an error, unless it was already done.
    void cancel() { is_stopped_ = true; }
    /// Returns whether it has ended.
    [[nodiscard]] bool wait_for(std::chrono::milliseconds time) const {
        return result_.wait_for(time) == std::future_status::ready;
    }
    /// Waits for the end. It may be called once.
    [[nodiscard]] Result<Printed> take_result() { return result_.get(); }

private:
    [[nodiscard]] Result<Printed> run();
    [[nodiscard]] Result<std::size_t> write_to(const Path& draft);
    [[nodiscard]] Result<> paint_next_cards(PrintOutput& output);

    const PrintOrder order_;
    const Fonts& fonts_;
    const Glyphs& glyphs_;
    const std::vector<duel::CardId> to_paint_;
    std::atomic<std::size_t> begun_ = 0;
    std::atomic<std::size_t> done_ = 0;
    std::atomic<bool> is_stopped_ = false;
    std::future<Result<Printed>> result_;  ///< last, so that it is waited for first
};

}  // namespace cardhall::ui::print
