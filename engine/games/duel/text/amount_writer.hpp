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

    /// "For each Dragon in your graveyard", for the `count` of a `PerCard`.
    [[nodiscard]] std::string for_each_phrase(const Amount& count) const;
    /// `form` is "amount", "per", "some", "none", or "count" with a range.
    [[nodiscard]] std::string history(const Amount& amount, std::string_view form,
                                      const Range* range = nullptr) const;
    /// The same for the counters on a card.
    [[nodiscard]] std::string counters(const Amount& amount, std::string_view form,
                                       const Range* range = nullptr) const;

private:
    [[nodiscard]] std::string arithmetic(const Amount& amount, std::string_view notation) const;
};

}  // namespace cardhall::duel::phrasing
