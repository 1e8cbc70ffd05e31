#include "engine/duel/text/rules_text.hpp"

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {

RulesText rules_text(const Pool& pool, const Catalogue& catalogue, CardId card) {
    const Definition& definition = pool[card];
    Words words(pool, catalogue, card);
    RulesText text{words.keywords(definition.keywords, "comma"),
                   definition.text.texts[index_of(catalogue.language())]};
    if (!text.body.empty()) return text;

    std::vector<std::string> parts{words.requirements()};
    // What a spell or a power does has no lead, so after a trigger it would seem to be part of
    // that.
    std::vector<AbilityId> abilities(definition.abilities.begin(), definition.abilities.end());
    std::ranges::stable_partition(abilities, [&](AbilityId id) {
        return pool[id].kind ==
               (definition.type == CardType::power ? AbilityKind::activated : AbilityKind::play);
    });
    for (const AbilityId ability : abilities)
        parts.push_back(ability_text(pool, catalogue, ability));
    text.body = words.sentences(parts);
    return text;
}

std::string type_line(const Pool& pool, const Catalogue& catalogue, CardId card) {
    const Definition& definition = pool[card];
    std::string type = catalogue.name("type", definition.type);
    if (definition.tribe == TribeId::none) return type;
    return type + " · " + pool[definition.tribe].noun.name.in(catalogue.language());
}

std::string node_text(const Pool& pool, const Catalogue& catalogue, NodeId node) {
    return Words(pool, catalogue, pool[node].owner).effect(node);
}

std::string ability_text(const Pool& pool, const Catalogue& catalogue, AbilityId ability) {
    return Words(pool, catalogue, pool[ability].owner).ability(pool[ability]);
}

}  // namespace cardhall::duel
