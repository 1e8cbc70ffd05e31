#pragma once

#include "ui/context/app_context.hpp"

namespace cardhall::ui {

/// The rules of each game and the credits, over any screen. `app.book` is the place in it.
void draw_book(AppContext& app, Time now);

}  // namespace cardhall::ui
