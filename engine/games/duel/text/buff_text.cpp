#include "engine/games/duel/text/buff_text.hpp"

#include <fmt/format.h>

#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/rules_text.hpp"

namespace cardhall::duel {

std::vector<std::string> additions_text(const Pool& pool, const Catalogue& catalogue,
                                        const AuraShare& share) {
    std::vector<std::string> parts;
    for (const auto& [key, amount] : {std::pair{"note.attack", share.attack},
                                      {"note.health", share.health},
                                      {"note.cost", share.cost}}) {
        if (amount != 0)
            parts.push_back(catalogue.say(key, {{"amount", fmt::format("{:+}", amount)}}));
    }
    if (share.set_cost)
        parts.push_back(
            catalogue.say("note.set_cost", {{"amount", std::to_string(*share.set_cost)}}));
    for (const Keyword keyword : share.keywords)
        parts.push_back(keyword_name(pool, catalogue, keyword));
    if (!share.rules.empty()) parts.push_back(rules_clause(catalogue, share.rules, false));
    return parts;
}

std::vector<std::string> buff_text(const Pool& pool, const Catalogue& catalogue, const Buff& buff) {
    const Node& node = pool[buff.node];
    if (node.type == nullptr) return {};
    if (buff.counters > 0)
        return {counters_text(pool, catalogue, node.counter, std::to_string(buff.counters))};
    if (node.type->traits.has(NodeTrait::keeps_note))
        return {catalogue.say(buff.bearer != Handle::none ? "note.attached" : "note.spent")};
    if (node.is_discount) return {node_text(pool, catalogue, pool.buffs[index_of(buff.node)])};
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
            pool, catalogue,
            {{}, all(buff.attack), all(buff.health), all(buff.cost), node.keywords, node.rules});
    }
    if (node.ability != AbilityId::none)
        parts.push_back(ability_text(pool, catalogue, node.ability));
    return parts;
}

}  // namespace cardhall::duel
