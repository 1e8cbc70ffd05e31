#pragma once

#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// Amounts and ranges in words: "twice its attack", "3 or less".
class AmountWriter : public Writer {
public:
    using Writer::Writer;

    /// `notation` is "words" or "signs".
    [[nodiscard]] std::string operand(const Amount& amount, std::string_view notation) const;
    [[nodiscard]] std::string amount(const Amount& amount, bool may_introduce = false) const;
    [[nodiscard]] std::string range(const Range& range, std::string_view group) const;

private:
    [[nodiscard]] std::string arithmetic(const Amount& amount, std::string_view notation) const;
};

}  // namespace cardhall::duel::phrasing
