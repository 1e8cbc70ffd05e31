#include "ui/games/duel/print/reminders.hpp"

#include <set>

#include "ui/games/duel/print/print_run.hpp"

namespace cardhall::ui::print {
namespace {

Reminder keyword_reminder([[maybe_unused]] const duel::Pool& pool, const Catalogue& catalogue,
                          duel::Keyword keyword) {
    return {catalogue.name("keyword", keyword), catalogue.name("explain", keyword)};
}

}  // namespace

std::vector<Reminder> reminders_for(const duel::Pool& pool, const Catalogue& catalogue,
                                    duel::CardId card) {
    const duel::Definition& definition = pool[card];
    duel::Keywords given;
    std::set<std::string> terms;
    for (const duel::AbilityId ability : definition.abilities) given |= pool[ability].keywords;
    for (const duel::Node& node : nodes_of_card(pool, card)) {
        given |= node.keywords;
        if (catalogue.has("term." + std::string(node.type->name))) terms.emplace(node.type->name);
    }
    std::vector<Reminder> reminders;
    for (const duel::Keywords keywords : {definition.keywords, given - definition.keywords}) {
        for (const duel::Keyword keyword : keywords)
            reminders.push_back(keyword_reminder(pool, catalogue, keyword));
    }
    for (const std::string& term : terms)
        reminders.push_back({catalogue.say("term." + term), catalogue.say("explain." + term)});
    if (catalogue.has("explain." + std::string(name_of(definition.type)))) {
        reminders.push_back({catalogue.name("type", definition.type),
                             catalogue.name("explain", definition.type), false});
    }
    std::erase_if(reminders, [](const Reminder& one) { return one.explanation.empty(); });
    return reminders;
}

}  // namespace cardhall::ui::print
