#pragma once

#include "ui/games/duel/table/playback.hpp"

namespace cardhall::ui {

/// Whether the seat that may respond added the newest link itself.
[[nodiscard]] bool answers_own_link(const duel::View& view);

/// How long a seat that may respond is waited for, at a table with a fuse. It reads only what both
/// seats can see, so the wait shows nothing, and every viewer works out the same.
class ResponseFuse {
public:
    /// With no length, the table has no fuse.
    explicit ResponseFuse(std::optional<Time> length) : length_(length) {}

    [[nodiscard]] bool is_used() const { return length_.has_value(); }
    /// Sets the update's `fuse` and `is_lethal`. It is given each update, in order.
    void measure(const duel::Pool& pool, DuelUpdate& update);

private:
    std::optional<Time> length_;
    int attacks_in_a_row_ = 0;
};

}  // namespace cardhall::ui
