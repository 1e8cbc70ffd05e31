#pragma once

#include <vector>

#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// Conditions in words: "you control a Dragon", "it is frozen".
class ConditionWriter : public Writer {
public:
    using Writer::Writer;

    /// A clause, with no capital or stop.
    [[nodiscard]] std::string condition(const Condition& condition, bool negated = false) const;
    /// The same, to follow an "and".
    [[nodiscard]] std::string conjunct(const Condition& condition) const;
    /// `condition` for one as its card has it, which is not yet restated for the reader.
    [[nodiscard]] std::string check(const Condition& condition, bool negated = false) const;

private:
    /// Conditions that one word joins.
    struct Claims {
        std::vector<std::string> parts;
        bool is_either = false;
    };

    [[nodiscard]] std::string presence(const Selector& selector, std::string_view form,
                                       const Range* range) const;
    [[nodiscard]] Claims description(const Selector& selector, bool negated) const;
    [[nodiscard]] std::string comparison(const Amount& value, const Range& range,
                                         bool negated) const;
    [[nodiscard]] Claims claims(const Condition& condition, bool negated) const;
    [[nodiscard]] std::string joined(const Claims& claims) const;
    [[nodiscard]] std::string beside(const Claims& claims, bool is_either) const;
};

}  // namespace cardhall::duel::phrasing
