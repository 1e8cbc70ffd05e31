#pragma once

// Arithmetic in its simplest form, which is the one that the rules text words.

#include "engine/games/duel/model/node.hpp"

namespace cardhall::duel {

[[nodiscard]] Part<Amount> constant(int number);
[[nodiscard]] bool is_constant(const Part<Amount>& amount);

/// Simplifies an amount whose operands are folded already. A product then has at most one constant,
/// which comes first and is neither 0 nor 1. A sum starts with what it adds and ends with what it
/// takes away. Neither holds another of its own kind, and a sign that all parts share is drawn out.
[[nodiscard]] Part<Amount> folded(Amount amount);

/// Whether two are written alike.
[[nodiscard]] bool are_same(const Part<Amount>& one, const Part<Amount>& other);
[[nodiscard]] bool are_same(const Amount& one, const Amount& other);
[[nodiscard]] bool are_same(const Selector& one, const Selector& other);

// These take folded amounts.
[[nodiscard]] bool has_computed_number(const Node& node);
[[nodiscard]] bool is_negative(const Part<Amount>& amount);
[[nodiscard]] Part<Amount> without_sign(const Part<Amount>& amount);

}  // namespace cardhall::duel
