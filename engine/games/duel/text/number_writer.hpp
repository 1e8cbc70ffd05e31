#pragma once

#include <functional>

#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// The numbers in a clause, and the qualifier that it adds for a computed one: "for each", "or 6
/// if", "where X is".
class NumberWriter : public Writer {
public:
    using Writer::Writer;

    /// Whether it has only constants and values with a letter, so that it can be written as "N+1".
    [[nodiscard]] bool is_formula(const Amount& amount) const;
    /// Gives a remembered value its letter.
    [[nodiscard]] std::string letter_for(Register slot) const;
    /// The same, but a computed number is always a letter.
    [[nodiscard]] std::string number_or_letter(const Part<Amount>& amount) const;
    /// A number in a clause. It may leave a qualifier.
    [[nodiscard]] std::string number(const Part<Amount>& amount) const;
    /// "X is its attack and Y is its health", for the letters that are still to be explained.
    [[nodiscard]] std::string unknowns() const;
    /// Words a clause whose numbers are those of `node`, and adds their qualifiers.
    [[nodiscard]] std::string with_qualifiers(const Node& node,
                                              const std::function<std::string()>& make) const;
};

}  // namespace cardhall::duel::phrasing
