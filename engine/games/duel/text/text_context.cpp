#include "engine/games/duel/text/text_context.hpp"

#include <algorithm>
#include <iterator>

namespace cardhall::duel::phrasing {

TextContext::TextContext(const Pool& cards, const Catalogue& language, CardId owner, Reading reader)
    : pool(cards), catalogue(language), card(owner), type(cards[owner].type), reading(reader) {}

void TextContext::mention(const Referent& referent) {
    // "Redirect an attack to it" leaves no doubt.
    if (!referent.cards || referent.cards->link != LinkKind::attack) mentions.add(referent);
}

bool TextContext::has_targets_to_introduce() const {
    return ability && std::ranges::count(introduced, true) < std::ssize(ability->targets);
}

}  // namespace cardhall::duel::phrasing
