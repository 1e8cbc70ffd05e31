#pragma once

#include <functional>
#include <memory>
#include <string>

#include "ui/context/app_context.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui {

/// What a search for cards understands, by examples. One that is clicked is given to `try_out`.
[[nodiscard]] std::unique_ptr<Dialog> search_help(AppContext& app,
                                                  std::function<void(const std::string&)> try_out);

}  // namespace cardhall::ui
