#include "engine/games/duel/model/node.hpp"

namespace cardhall::duel {

std::string sentence_key(const NodeType& type, const Phrase& phrase) {
    std::string key = "text.node." + std::string(type.name);
    if (!phrase.when.empty()) key += ".if_";
    for (const char letter : phrase.when) key += letter == ' ' || letter == '=' ? '_' : letter;
    return key;
}

}  // namespace cardhall::duel
