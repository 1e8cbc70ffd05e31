#include "engine/games/duel/text/buff_text.hpp"

#include <fmt/format.h>

#include "engine/games/duel/text/rules_text.hpp"

namespace cardhall::duel {

std::vector<std::string> additions_text(const Catalogue& catalogue, const AuraShare& share) {
    std::vector<std::string> parts;
    for (const auto& [key, amount] : {std::pair{"note.attack", share.attack},
                                      {"note.health", share.health},
                                      {"note.cost", share.cost}}) {
        if (amount != 0)
            parts.push_back(catalogue.say(key, {{"amount", fmt::format("{:+}", amount)}}));
    }
    for (const Keyword keyword : share.keywords)
        parts.push_back(catalogue.name("keyword", keyword));
    return parts;
}

std::vector<std::string> buff_text(const Pool& pool, const Catalogue& catalogue, const Buff& buff) {
    const Node& node = pool[buff.node];
    if (node.type == nullptr) return {};
    if (node.cards) return {node_text(pool, catalogue, pool.buffs[index_of(buff.node)])};
    std::vector<std::string> parts;
    if (node.type->traits.has(NodeTrait::sets_buff)) {
        const auto set = [&](const Part<Amount>& is_given, std::string_view key, Number amount) {
            if (is_given) parts.push_back(catalogue.say(key, {{"amount", std::to_string(amount)}}));
        };
        set(node.attack, "note.set_attack", buff.attack);
        set(node.health, "note.set_health", buff.health);
        set(node.cost, "note.set_cost", buff.cost);
    } else {
        const auto all = [&](Number each) { return saturate(each * buff.copies); };
        parts = additions_text(
            catalogue, {{}, all(buff.attack), all(buff.health), all(buff.cost), node.keywords});
    }
    if (node.ability != AbilityId::none)
        parts.push_back(ability_text(pool, catalogue, node.ability));
    return parts;
}

}  // namespace cardhall::duel
