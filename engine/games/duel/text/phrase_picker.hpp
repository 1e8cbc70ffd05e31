#pragma once

#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// Picks, of the phrases of a node's type, the first whose conditions the node meets.
class PhrasePicker : public Writer {
public:
    using Writer::Writer;

    [[nodiscard]] bool fits(const Node& node, std::string_view tag) const;
    [[nodiscard]] const Phrase& phrase_of(const Node& node) const;
    /// Whether its words start with a verb that tells you what to do.
    [[nodiscard]] bool is_command(const Node& node) const;

private:
    [[nodiscard]] bool fits_target(const Node& node, std::string_view tag) const;
};

}  // namespace cardhall::duel::phrasing
