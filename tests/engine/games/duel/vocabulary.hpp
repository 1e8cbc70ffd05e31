#pragma once

#include <set>

#include "engine/games/duel/model/pool.hpp"

namespace cardhall::test {

/// The words of the effect language that some compiled cards use.
struct Vocabulary {
    std::set<std::string_view> nodes;
    EnumSet<duel::Moment> moments;
    EnumSet<duel::Anchor> anchors;
    EnumSet<duel::Pick> picks;
    EnumSet<duel::AmountKind> amounts;
    EnumSet<duel::ConditionKind> conditions;
    duel::Keywords keywords;
    duel::CardRules rules;
    EnumSet<duel::Locus> places;
    EnumSet<duel::PaymentKind> payments;
    /// Whether what they do depends on what hidden cards are, as with "if you hold a Dragon".
    bool reads_hidden_faces = false;

    void add(const duel::Pool& pool, duel::CardId card);
    void add(const duel::Pool& pool);

private:
    void add(const duel::Ability& ability);
    void add(const duel::Node& node);
    void add(const duel::ExtraCost& cost);
    void add(const duel::Part<duel::Selector>& selector);
    void add(const duel::Part<duel::Amount>& amount);
    void add(const duel::Part<duel::Condition>& condition);
    void add_all(const auto&... parts) { (add(parts), ...); }
};

/// The names of the enumerators that are not in `used`.
template <NamedEnum E>
[[nodiscard]] std::string missing_from(EnumSet<E> used) {
    std::string names;
    for (const E value : enum_values<E>) {
        if (!used.has(value)) names.append(name_of(value)).append(" ");
    }
    return names;
}

/// The names of the nodes that are not in `used`.
[[nodiscard]] std::string missing_from(const std::set<std::string_view>& used);

}  // namespace cardhall::test
