#pragma once

#include "ui/widgets/widget_context.hpp"

namespace cardhall::ui {

/// The way to a match's authority is lost, for now or for good.
struct Trouble {
    std::string heading;  ///< its key
    std::string text;
    bool may_mend = false;
    bool keeps_seat = false;
};

/// Returns whether its one button, which has the key `way_out`, was pressed.
[[nodiscard]] bool draw_trouble_dialog(WidgetContext& context, const Trouble& trouble,
                                       const std::string& way_out, Time now);

}  // namespace cardhall::ui
