#pragma once

#include "ui/context/app_context.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui {

/// A screen that is pushed to edit something, and asks before unsaved work is lost.
class EditingScreen : public Screen {
public:
    bool back() final;
    bool may_quit() final;

protected:
    /// `question` is the key of what it says then.
    EditingScreen(AppContext& app, std::string question)
        : app_(app), question_(std::move(question)) {}

    [[nodiscard]] virtual DialogHost& dialogs() = 0;
    [[nodiscard]] virtual bool has_unsaved_work() const = 0;
    /// If it fails, it says why.
    virtual bool save() = 0;

    AppContext& app_;
    bool is_given_up_ = false;

private:
    enum class Way : std::uint8_t { back, quit };
    void ask(Way way);

    std::string question_;
};

}  // namespace cardhall::ui
