#include "engine/games/duel/text/node_reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/games/duel/model/node.hpp"

namespace cardhall::duel {
namespace {

std::string names_in(const auto& set) {
    std::vector<std::string_view> names;
    names.reserve(static_cast<std::size_t>(set.size()));
    for (const auto value : set) names.push_back(name_of(value));
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string what_it_takes(const Param& param) {
    const auto describe = [&]<class T>(T Node::*member) -> std::string {
        if constexpr (std::same_as<T, Part<Selector>>)
            return "a selector, in: " + names_in(param.zones);
        else if constexpr (std::same_as<T, Part<Amount>>)
            return param.may_be_negative ? "an amount, which may be negative" : "an amount";
        else if constexpr (std::same_as<T, Part<Condition>>)
            return "a condition";
        else if constexpr (std::same_as<T, Part<CardSource>>)
            return "a pool of: " + names_in(param.types);
        else if constexpr (std::same_as<T, CardId>)
            return "the id of a card: " + names_in(param.types);
        else if constexpr (std::same_as<T, Keywords>)
            return "keywords";
        else if constexpr (std::same_as<T, CardRules>)
            return "rules: " + names_in(enum_values<CardRule>);
        else if constexpr (std::same_as<T, CounterId>)
            return "the id of a counter";
        else if constexpr (std::same_as<T, bool>)
            return "true or false";
        else if constexpr (std::same_as<T, Zones>)
            return "hand, battlefield or both";
        else if constexpr (std::same_as<T, AbilityId>)
            return "an ability";
        else if constexpr (std::same_as<T, TagId> || std::same_as<T, Register>)
            return "a name";
        else if constexpr (std::same_as<T, std::vector<Branch>>)
            return "a list of effects";
        else if constexpr (NamedEnum<T>) {
            const std::string usual = fmt::format(" (default {})", name_of(Node{}.*member));
            return names_in(enum_values<T>) + (param.need == Param::Need::required ? "" : usual);
        } else
            return "an effect";
    };
    return std::visit(describe, param.member);
}

}  // namespace

std::string node_reference() {
    std::string page =
        "# Effect nodes\n\n"
        "`cardhall-cli cards nodes` writes this page from the engine's node table. [Making "
        "cards](cards.md)\nexplains effects, selectors, amounts, conditions and pools.";
    for (const NodeType& type : node_types()) {
        page += fmt::format("\n\n## {}\n\n{}", type.name, type.about);
        if (!type.params.empty()) page += "\n\n| field | needed | takes |\n|---|---|---|";
        for (const Param& param : type.params) {
            constexpr std::array needs{"no", "yes", "one of these"};
            page += fmt::format("\n| `{}` | {} | {} |", param.name, needs.at(index_of(param.need)),
                                what_it_takes(param));
        }
    }
    return page;
}

}  // namespace cardhall::duel
