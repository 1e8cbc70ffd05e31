#pragma once

#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// Works out which cards an anchor or a selector stands for, at this point of the text.
class ReferentFinder : public Writer {
public:
    using Writer::Writer;

    [[nodiscard]] Referent new_referent(const Selector& selector, bool is_many) const;
    /// One referent for a card that has two anchors, such as `subject` and `self` in "when this
    /// dies".
    [[nodiscard]] Referent referent(Anchor anchor) const;
    /// The cards that a node acts on.
    [[nodiscard]] Referent referent(const Selector& selector) const;
    /// The selector that says what kind of card an anchor stands for; itself if none does.
    [[nodiscard]] Selector meant_by(const Selector& selector) const;
    /// The types that the cards can have; empty if the card's text does not tell.
    [[nodiscard]] CardTypes types_of(const Selector& selector) const;
    /// A spell stands for "some card", if the selector does not tell.
    [[nodiscard]] CardType type_of(const Selector& selector) const;
    [[nodiscard]] bool is_many(const Selector& selector) const;
    /// Whether these are the last clause's cards, as in "Deal 1 damage to all enemies and freeze
    /// them".
    [[nodiscard]] bool repeats_last_target(const Selector& selector) const;
};

}  // namespace cardhall::duel::phrasing
