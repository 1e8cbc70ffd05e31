#include "engine/games/duel/text/rules_text.hpp"

#include <algorithm>

#include "engine/games/duel/text/ability_writer.hpp"
#include "engine/games/duel/text/condition_writer.hpp"
#include "engine/games/duel/text/names.hpp"

namespace cardhall::duel {

RulesText rules_text(const Pool& pool, const Catalogue& catalogue, CardId card) {
    const Definition& definition = pool[card];
    const phrasing::Phrasebook phrasebook(catalogue);
    RulesText text{keyword_names(pool, catalogue, definition.keywords, "comma"),
                   definition.text.only_in(catalogue.language())};
    if (!text.body.empty()) return text;

    phrasing::TextContext context(pool, catalogue, card);
    std::vector<std::string> parts{phrasing::AbilityWriter(context).requirements()};
    // What a spell or a power does has no lead-in, so after a trigger it would seem to be part of
    // that.
    std::vector<AbilityId> abilities(definition.abilities.begin(), definition.abilities.end());
    // A hero's treasures have their own text.
    std::erase_if(abilities, [&](AbilityId id) { return pool[id].owner != card; });
    std::ranges::stable_partition(abilities, [&](AbilityId id) {
        return pool[id].kind ==
               (definition.type == CardType::power ? AbilityKind::activated : AbilityKind::play);
    });
    for (const AbilityId ability : abilities)
        parts.push_back(ability_text(pool, catalogue, ability));
    text.body = phrasebook.sentences(parts);
    return text;
}

std::string keyword_reminder(const Pool& pool, const Catalogue& catalogue, Keyword keyword) {
    if (built_in_keywords.has(keyword)) return catalogue.name("explain", keyword);
    return fill(rules_text(pool, catalogue, pool[keyword].body).body,
                {{"number", std::to_string(pool[keyword].number.value_or(0))}});
}

std::string optional_cost_text(const Pool& pool, const Catalogue& catalogue, CardId card) {
    phrasing::TextContext context(pool, catalogue, card);
    return phrasing::AbilityWriter(context).price(pool[card].optional_cost, std::nullopt);
}

std::string type_line(const Pool& pool, const Catalogue& catalogue, CardId card) {
    const Definition& definition = pool[card];
    std::string type = catalogue.name("type", definition.type);
    return definition.tribes.empty() ? type : type + " · " + tribe_names(pool, catalogue, card);
}

std::string node_text(const Pool& pool, const Catalogue& catalogue, NodeId node) {
    if (pool[node].type == &spent_note_type()) return {};
    phrasing::TextContext context(pool, catalogue, pool[node].owner);
    return phrasing::AbilityWriter(context).effect(node);
}

std::string ability_text(const Pool& pool, const Catalogue& catalogue, AbilityId ability) {
    phrasing::TextContext context(pool, catalogue, pool[ability].owner);
    return phrasing::AbilityWriter(context).ability(pool[ability]);
}

std::string condition_text(const Pool& pool, const Catalogue& catalogue, CardId card,
                           const Condition& condition, bool negated) {
    phrasing::TextContext context(pool, catalogue, card);
    return phrasing::ConditionWriter(context).check(condition, negated);
}

}  // namespace cardhall::duel
