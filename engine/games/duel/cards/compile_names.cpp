// The Compiler's part that looks up what packs define besides cards.

#include <charconv>

#include "engine/games/duel/cards/compiler.hpp"

namespace cardhall::duel {

KeywordName::KeywordName(std::string_view written, std::string_view pack) {
    const std::size_t space = written.rfind(' ');
    const char* end = written.data() + written.size();
    if (int value = 0; space != std::string_view::npos && space + 1 < written.size() &&
                       std::from_chars(written.data() + space + 1, end, value).ptr == end) {
        number = value;
        written = written.substr(0, space);
    }
    if (written.find('/') == std::string_view::npos) family.append(pack) += '/';
    family += written;
}

std::string KeywordName::id() const {
    return number ? family + ' ' + std::to_string(*number) : family;
}

CardRules read_rules(const JsonAt& at) {
    CardRules rules;
    for (const JsonAt& rule : at.one_or_more()) rules.add(rule.named<CardRule>("rule"));
    return rules;
}

template <class Id>
Id Compiler::read_id(const JsonAt& at, std::string_view what, const auto& table) const {
    Id id{};
    if (!at.expect(Json::Kind::string) ||
        (!at.json().text.empty() && pool_.find(at.json().text, id)))
        return id;
    std::vector<std::string_view> names;
    if (compilation_.hints_left-- > 0) {
        names.reserve(table.size());
        for (const auto& known : table) names.emplace_back(known.id);
    }
    at.complain_unknown(what, at.json().text, names);
    return id;
}

TribeId Compiler::read_tribe(const JsonAt& at) const {
    return at.is(Json::Kind::string) && at.json().text.empty()
               ? TribeId::none
               : read_id<TribeId>(at, "tribe", pool_.tribes);
}

CounterId Compiler::read_counter(const JsonAt& at) const {
    return read_id<CounterId>(at, "counter", pool_.counters);
}

Faction Compiler::read_faction(const JsonAt& at) const {
    return read_id<Faction>(at, "faction", pool_.factions);
}

Keywords Compiler::read_keyword_name(const JsonAt& at, KeywordRole role) {
    if (!at.expect(Json::Kind::string)) return {};
    const std::string& written = at.json().text;
    if (const std::optional<Keyword> built_in = enum_named<Keyword>(written)) return {*built_in};
    const std::string pack = std::string(pack_of(pool_[card_].id)) + '/';
    const KeywordName name(written, pack_of(pack));
    const auto first = std::ranges::find(pool_.keywords, name.family, &KeywordDefinition::family);
    if (first == pool_.keywords.end()) {
        std::vector<std::string_view> names;
        names.reserve(pool_.keywords.size());
        for (const KeywordDefinition& known : pool_.keywords)
            names.push_back(known.family().substr(known.id.starts_with(pack) ? pack.size() : 0));
        at.complain_unknown("keyword", written, names);
        return {};
    }
    auto keyword = static_cast<Keyword>(first - pool_.keywords.begin());
    const bool means_family = role == KeywordRole::sought && !name.number;
    if (!means_family && !pool_.find(name.id(), keyword)) {
        at.complain(first->number
                        ? error_of("error.keyword.needs_number",
                                   {{"name", first->family().substr(first->id.find('/') + 1)},
                                    {"most", max_keyword_number}})
                        : error_of("error.keyword.takes_no_number"));
        return {};
    }
    compilation_.mentions.emplace(pool_[keyword].body, PoolCompilation::Mention{card_, at});
    if (role != KeywordRole::sought)
        compilation_.keyword_uses.push_back({{card_, at}, keyword, role == KeywordRole::printed});
    return means_family ? pool_.family_of(keyword) : Keywords{keyword};
}

Keywords Compiler::read_keywords(const JsonAt& at, KeywordRole role) {
    Keywords keywords;
    for (const JsonAt& keyword : at.one_or_more()) keywords |= read_keyword_name(keyword, role);
    return keywords;
}

int Compiler::read_number(const JsonAt& at, int least, int most) const {
    if (!at.is(Json::Kind::string) || at.json().text != keyword_number)
        return static_cast<int>(at.integer(least, most));
    const std::optional<Keyword> keyword = pool_[card_].stands_for;
    const std::optional<int> number = keyword ? pool_[*keyword].number : std::nullopt;
    if (!number) at.complain(error_of("error.keyword.number_outside"));
    return std::clamp(number.value_or(least), least, most);
}

}  // namespace cardhall::duel
