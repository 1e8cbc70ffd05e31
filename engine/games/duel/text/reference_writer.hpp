#pragma once

#include <vector>

#include "engine/games/duel/text/noun_style.hpp"
#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// Cards that the text has at hand already: "this", "it", "that creature", "the attacker".
class ReferenceWriter : public Writer {
public:
    using Writer::Writer;

    /// Has the text call an anchor's cards by name, as a question in a running effect can.
    void name_cards(Anchor anchor, const std::vector<std::string>& names) const;
    /// The card whose text it is. `group` is "self", or "this" where a language may leave out the
    /// noun.
    [[nodiscard]] std::string self(const std::string& group) const;
    [[nodiscard]] std::string anchor(Anchor anchor, NounStyle style) const;
    /// An anchor, with whatever its selector asks of it besides.
    [[nodiscard]] std::string anchored(const Selector& selector, NounStyle style) const;

private:
    [[nodiscard]] std::vector<Referent> namesakes(const Referent& meant) const;
    [[nodiscard]] std::string that_card(const Referent& meant, CardTypes reach) const;
    [[nodiscard]] std::string without_pronoun(const Referent& meant, CardTypes reach) const;
};

}  // namespace cardhall::duel::phrasing
