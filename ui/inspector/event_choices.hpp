#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/catalogue.hpp"

namespace cardhall::ui::inspect {

/// Something that a breakpoint can stop at.
struct EventChoice {
    std::string name;
    std::string label;
};

/// Those of `names` that have each word of `typed` in their name or, in any language, their label.
/// They are in the order of their labels, after any that is called just what was typed.
[[nodiscard]] std::vector<EventChoice> find_events(const Catalogue& catalogue,
                                                   const std::set<std::string>& names,
                                                   std::string_view typed);

}  // namespace cardhall::ui::inspect
