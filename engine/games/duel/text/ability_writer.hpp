#pragma once

#include <optional>

#include "engine/games/duel/text/event_writer.hpp"
#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// Abilities as whole sentences: what leads in to an effect, and what it costs.
class AbilityWriter : public Writer {
public:
    using Writer::Writer;

    /// The card's own rules, and what playing it needs besides mana.
    [[nodiscard]] std::string requirements() const;
    /// A clause for an ability that a node sets, which has a subject of its own.
    [[nodiscard]] std::string delayed(const Ability& ability) const;
    /// One node of a card, as a sentence of its own.
    [[nodiscard]] std::string effect(NodeId node) const;
    [[nodiscard]] std::string ability(const Ability& ability) const;

    /// With `mana` it is a list of prices, and without it a thing to do.
    [[nodiscard]] std::string price(const ExtraCost& cost, std::optional<int> mana) const;

private:
    [[nodiscard]] std::string after_lead_ins(const LeadIns& lead_ins, std::string effect) const;
    [[nodiscard]] std::string effect_after(const LeadIns& lead_ins) const;
    [[nodiscard]] std::string introductions(const Part<Condition>& check) const;
    [[nodiscard]] std::string targeted_effect(LeadIns lead_ins, const Part<Condition>& check) const;
    [[nodiscard]] std::string activated() const;
    [[nodiscard]] std::string aura() const;
    [[nodiscard]] std::string before() const;
    void begin(const Ability& ability) const;
};

}  // namespace cardhall::duel::phrasing
