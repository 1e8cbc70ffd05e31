#pragma once

#include "engine/bots/bot_level.hpp"
#include "ui/widgets/widget_context.hpp"

namespace cardhall::ui {

inline constexpr Size bot_mark_size{112, 22};

/// The medal of a deck that has beaten a bot of that level.
void draw_bot_mark(WidgetContext& context, BotLevel level, Point centre);

}  // namespace cardhall::ui
