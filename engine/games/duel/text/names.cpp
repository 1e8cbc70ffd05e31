#include "engine/games/duel/text/names.hpp"

#include <algorithm>
#include <vector>

#include "engine/games/duel/text/phrasebook.hpp"

namespace cardhall::duel {

std::string faction_name(const Pool& pool, const Catalogue& catalogue, Faction faction) {
    return faction == Faction::neutral ? catalogue.say("faction.neutral")
                                       : pool[faction].name.in(catalogue.language());
}

std::string family_name(const Pool& pool, const Catalogue& catalogue, Keyword keyword) {
    return built_in_keywords.has(keyword) ? catalogue.name("keyword", keyword)
                                          : pool[pool[keyword].body].name(catalogue.language());
}

std::string keyword_name(const Pool& pool, const Catalogue& catalogue, Keyword keyword) {
    std::string name = family_name(pool, catalogue, keyword);
    const std::optional<int> number = pool[keyword].number;
    return number ? catalogue.say("text.keyword_number",
                                  {{"name", name}, {"number", std::to_string(*number)}})
                  : name;
}

std::string sought_name(const Pool& pool, const Catalogue& catalogue, Keywords sought) {
    const Keyword first = *sought.begin();
    return sought == pool.family_of(first) ? family_name(pool, catalogue, first)
                                           : keyword_name(pool, catalogue, first);
}

std::string keyword_names(const Pool& pool, const Catalogue& catalogue, Keywords keywords,
                          std::string_view joiner) {
    std::vector<std::string> names;
    for (const Keyword keyword : keywords) names.push_back(keyword_name(pool, catalogue, keyword));
    return phrasing::Phrasebook(catalogue).list(names, joiner);
}

std::string tribe_names(const Pool& pool, const Catalogue& catalogue, CardId card) {
    std::vector<std::string> names;
    for (const TribeId tribe : pool[card].tribes)
        names.push_back(pool[tribe].noun.name.in(catalogue.language()));
    return phrasing::Phrasebook(catalogue).list(names, "tribes");
}

std::string counters_text(const Pool& pool, const Catalogue& catalogue, CounterId counter,
                          const std::string& count) {
    const phrasing::Phrasebook phrasebook(catalogue);
    if (counter == CounterId::none) return phrasebook.say("counters.any");
    const std::string& name = pool[counter].name.in(catalogue.language());
    const char* key = count.empty()               ? "counters"
                      : count != "1"              ? "counters.many"
                      : phrasebook.takes_an(name) ? "counters.an"
                                                  : "counters.a";
    return phrasebook.say(key, {{"name", name}, {"count", count}});
}

std::string rules_clause(const Catalogue& catalogue, CardRules rules, bool are_many) {
    const phrasing::Phrasebook phrasebook(catalogue);
    std::vector<std::string> parts;
    for (const CardRule rule : rules) {
        const std::string key = "rule." + std::string(name_of(rule));
        parts.push_back(phrasebook.say(are_many ? phrasebook.narrowed(key, "many") : key));
    }
    return phrasebook.list(parts, "both");
}

std::string format_name(const Catalogue& catalogue, const GameFormat& format) {
    if (format.id == limited_format) return catalogue.say("format.limited");
    return format.id.empty() ? catalogue.say("format.standard")
                             : format.name.in(catalogue.language());
}

std::string format_differences(const Pool& pool, const Catalogue& catalogue,
                               const GameFormat& format) {
    const phrasing::Phrasebook phrasebook(catalogue);
    const GameFormat standard;
    std::vector<std::string> parts;
    const auto add_number = [&](const std::string& key, auto number, auto usual) {
        if (number != usual)
            parts.push_back(catalogue.count("format." + key, static_cast<int>(number)));
    };
    const auto add_names = [&](const std::string& key, const std::vector<std::string>& names) {
        if (!names.empty())
            parts.push_back(
                catalogue.say("format." + key, {{"names", phrasebook.list(names, "or")}}));
    };
    std::vector<std::string> factions;
    for (const FactionDefinition& faction : pool.factions) {
        if (std::ranges::count(format.factions, faction.id) > 0)
            factions.push_back(faction.name.in(catalogue.language()));
    }
    add_number("deck_size", format.deck_size, standard.deck_size);
    add_number("copies", format.copies, standard.copies);
    add_number("legendary_copies", format.legendary_copies, standard.legendary_copies);
    add_number("health", format.health.value_or(0), 0);
    add_number("hand", format.hand, standard.hand);
    add_names("packs", format.packs);
    add_names("factions", factions);
    add_number("banned", format.banned.size(), standard.banned.size());
    return phrasebook.list(parts, "semicolon");
}

}  // namespace cardhall::duel
