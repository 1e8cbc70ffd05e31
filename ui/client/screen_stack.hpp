#pragma once

#include "ui/context/app_context.hpp"

namespace cardhall::ui {

/// The screen that is shown, and those that it stands in front of, which go on ticking. While the
/// first of them `wants_the_front`, the others wait as they are.
class ScreenStack {
public:
    explicit ScreenStack(AppContext& app) : app_(app) {}
    ScreenStack(const ScreenStack&) = delete;
    ScreenStack& operator=(const ScreenStack&) = delete;
    ~ScreenStack() { keep(0); }

    /// Does what the `AppContext` was asked to. Returns whether another screen is in front.
    bool turn();
    bool tick(Time now);
    void take_cards();
    /// These two are for what is dropped on the window. They return false if it must wait.
    bool open_file(const Path& file);
    bool open_text(const std::string& text);
    /// The first screen that has a question comes to the front with it.
    bool may_quit();

    [[nodiscard]] Screen& front() const {
        return *(is_first_in_front_ ? screens_.front() : screens_.back());
    }
    [[nodiscard]] bool is_ready() const;
    [[nodiscard]] std::shared_ptr<Intercom> intercom() const {
        return screens_.front()->intercom();
    }

private:
    void keep(std::size_t count);
    [[nodiscard]] bool may_push() const;

    AppContext& app_;
    std::vector<std::unique_ptr<Screen>> screens_;
    bool is_first_in_front_ = false;
    bool was_front_wanted_ = false;
};

}  // namespace cardhall::ui
