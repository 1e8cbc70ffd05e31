#pragma once

// Rules text is made by a writer for each part of a card: abilities, events, steps, nodes,
// conditions, amounts, selectors and nouns. They call each other as those parts nest, in reading
// order, so that a card is "it" for as long as no other could be meant. Grammar lives in the
// catalogue, under `text.`: a writer offers each pattern all that any language needs, and a
// language takes what it uses.

#include "engine/games/duel/text/phrasebook.hpp"
#include "engine/games/duel/text/text_context.hpp"

namespace cardhall::duel::phrasing {

/// A writer is only a handle on its context, which it changes as it writes, so it is made where it
/// is needed.
class Writer {
public:
    explicit Writer(TextContext& context) : context_(context) {}

protected:
    [[nodiscard]] TextContext& context() const { return context_; }
    [[nodiscard]] const Pool& pool() const { return context_.pool; }
    [[nodiscard]] const Catalogue& catalogue() const { return context_.catalogue; }
    [[nodiscard]] Phrasebook phrasebook() const { return Phrasebook(context_.catalogue); }
    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const {
        return phrasebook().say(key, values);
    }

private:
    TextContext& context_;
};

}  // namespace cardhall::duel::phrasing
