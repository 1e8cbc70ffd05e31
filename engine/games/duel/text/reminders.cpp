#include "engine/games/duel/text/reminders.hpp"

#include <set>

#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/rules_text.hpp"

namespace cardhall::duel {

std::span<const Node> nodes_of_card(const Pool& pool, CardId card) {
    const auto first = pool.nodes.begin() + static_cast<std::ptrdiff_t>(pool[card].first_node);
    return {first, std::find_if(first, pool.nodes.end(),
                                [&](const Node& node) { return node.owner != card; })};
}

std::vector<Reminder> reminders_for(const Pool& pool, const Catalogue& catalogue, CardId card,
                                    Keywords keywords, CardRules rules) {
    const Definition& definition = pool[card];
    rules = rules - pool.rules_of(keywords);
    Keywords given;
    std::set<std::string> terms;
    for (const AbilityId id : definition.abilities) {
        given |= pool[id].keywords;
        rules |= pool[id].rules;
        if (std::ranges::count(pool[id].extra_cost.payments, PaymentKind::exhaust,
                               &CardPayment::kind) > 0)
            terms.emplace(name_of(PaymentKind::exhaust));
    }
    for (const Node& node : nodes_of_card(pool, card)) {
        given |= node.keywords;
        rules |= node.rules;
        if (catalogue.has("term." + std::string(node.type->name))) terms.emplace(node.type->name);
    }
    std::vector<Reminder> reminders;
    for (const Keywords some : {keywords, given - keywords}) {
        for (const Keyword keyword : some)
            reminders.push_back({keyword_name(pool, catalogue, keyword),
                                 keyword_reminder(pool, catalogue, keyword)});
    }
    for (const CardRule rule : rules)
        reminders.push_back({catalogue.name("term", rule), catalogue.name("explain", rule)});
    for (const std::string& term : terms)
        reminders.push_back({catalogue.say("term." + term), catalogue.say("explain." + term)});
    if (catalogue.has("explain." + std::string(name_of(definition.type))))
        reminders.push_back({catalogue.name("type", definition.type),
                             catalogue.name("explain", definition.type), true});
    std::erase_if(reminders, [](const Reminder& one) { return one.explanation.empty(); });
    return reminders;
}

}  // namespace cardhall::duel
