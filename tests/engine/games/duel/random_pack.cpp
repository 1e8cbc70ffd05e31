#include "tests/engine/games/duel/random_pack.hpp"

#include "engine/games/duel/state/pending.hpp"
#include "tests/engine/games/duel/random_expressions.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

constexpr int deepest_effect = 3;

/// How many cards of each type a pack has. Each is called after its type: "spell2".
std::size_t share_of(CardType type) {
    if (type == CardType::hero || type == CardType::power) return 2;
    return type == CardType::creature ? 12 : 4;
}

template <class T>
bool takes(const Param& param) {
    return std::holds_alternative<T Node::*>(param.member);
}

class RandomCards : private RandomExpressions {
public:
    using RandomExpressions::RandomExpressions;

    std::string card(CardType type, std::size_t number) {
        const std::string id = std::string(name_of(type)) + std::to_string(number);
        JsonObject card;
        card.text("id", id).text("name", "Card " + id).text("type", name_of(type));
        if (type == CardType::hero) {
            card.number("health", 60).text("power", "power" + std::to_string(number));
            return (one_in(3) ? card.raw("abilities", standing_ability()) : card).json();
        }
        const std::size_t least = type == CardType::instant ? 1 : 0;
        card.number("cost", type == CardType::secret ? 1 : least + random.below(3));
        if (type == CardType::power) return card.raw("abilities", activated()).json();
        add_body(card, type, number);
        context = {};
        if (one_in(12)) card.raw("play_if", condition());
        if (one_in(12)) card.raw("extra_cost", extra_cost(false));
        return card.raw("abilities", abilities(type)).json();
    }

private:
    void add_body(JsonObject& card, CardType type, std::size_t number) {
        if (type == CardType::creature || type == CardType::weapon) {
            card.number("attack", random.below(4));
            card.number(type == CardType::weapon ? "durability" : "health", 1 + random.below(4));
        }
        if (one_in(2)) card.text("keywords", any<Keyword>());
        if (number == 3) card.raw("token", "true");
        if (type == CardType::spell && number == 0) card.raw("for_second_seat", "true");
        if (type != CardType::creature) return;
        if (one_in(2)) card.text("tribe", "beast");
        if (number > 8) card.text("form", "creature" + std::to_string(random.below(number)));
    }

    std::string abilities(CardType type) {
        if (type == CardType::secret) {
            return list(1, 2, [&] { return one_in(3) ? before() : trigger(); });
        }
        bool has_play = false;
        bool may_activate = home_of(type) == Zone::battlefield;
        return list(1, 3, [&] {
            const bool must_play = home_of(type) == Zone::graveyard;
            if (!std::exchange(has_play, true) && (must_play || one_in(2))) {
                context = {};
                return aimed(JsonObject().text("on", "played"));
            }
            return one_in(4) && std::exchange(may_activate, false) ? activated()
                                                                   : standing_ability();
        });
    }

    std::string standing_ability() { return one_in(4) ? aura() : one_in(4) ? before() : trigger(); }

    std::string extra_cost(bool may_be_self) {
        JsonObject cost;
        if (one_in(3)) return cost.number("health", 1 + random.below(3)).json();
        if (one_in(2))
            return cost.raw("discard", zone_and_filters({Zone::hand}, false).json()).json();
        if (may_be_self && one_in(2)) return cost.text("sacrifice", "self").json();
        return cost.raw("sacrifice", zone_and_filters({Zone::battlefield}, false).json()).json();
    }

    std::string activated() {
        context = {};
        JsonObject price;
        price.number("cost", random.below(3));
        if (one_in(4)) price.raw("extra_cost", extra_cost(true));
        return aimed(JsonObject().raw("activate", price.json()));
    }

    std::string aimed(JsonObject ability) {
        if (one_in(8)) ability.raw("check", condition());
        if (one_in(2)) {
            ability.raw("targets", list(1, max_targets, [&] {
                            const JsonObject target = zone_and_filters(
                                {Zone::hero, Zone::battlefield, Zone::weapon, Zone::chain});
                            ++context.targets;
                            return target.json();
                        }));
        }
        return ability.raw("resolve", effect()).json();
    }

    JsonObject waiting_for(std::string_view key, Moment moment) {
        context = {.has_event = true};
        JsonObject ability;
        ability.text(key, name_of(moment));
        if (moment == Moment::phase_entered || moment == Moment::phase_left) {
            ability.text("phase", any<Phase>());
            ability.text("whose", any<Who>());
        } else {
            // With no "of", "played" would be the card's own play and no trigger.
            if (moment == Moment::played || !one_in(3)) ability.raw("of", selector(Role::filter));
            if (one_in(10)) ability.raw("by", selector(Role::filter));
        }
        if (one_in(6)) ability.raw("check", condition());
        if (one_in(6)) ability.number("priority", random.below(3));
        return ability;
    }

    std::string trigger() {
        JsonObject ability = waiting_for("on", random.pick(enum_values<Moment>));
        return ability.raw("resolve", effect()).json();
    }

    std::string before() {
        constexpr std::array moves{Moment::destroyed,        Moment::drawn,
                                   Moment::discarded,        Moment::exiled,
                                   Moment::returned_to_hand, Moment::returned_to_deck};
        constexpr std::array places{"hand", "deck", "graveyard", "exile"};
        const bool is_damage = one_in(3);
        JsonObject ability =
            waiting_for("before", is_damage ? Moment::damaged : random.pick(moves));
        if (one_in(3)) {
            ability.raw("prevent", "true");
        } else if (!is_damage) {
            ability.text("instead", random.pick(places));
        } else if (one_in(2)) {
            ability.raw("amount", amount(false));
        } else {
            ability.raw("redirect", selector(Role::listing, {Zone::hero, Zone::battlefield}));
        }
        return (one_in(2) ? ability.raw("resolve", effect()) : ability).json();
    }

    std::string aura() {
        context = {.is_in_aura = true};
        JsonObject ability;
        const std::string_view stat = any<Stat>();
        if (stat != name_of(Stat::cost)) {
            ability.raw("aura", selector(Role::listing, {Zone::hero, Zone::hand, Zone::battlefield,
                                                         Zone::weapon}));
        } else if (one_in(2)) {
            ability.raw("aura", zone_and_filters({Zone::hand}, false).json());
        } else {
            ability.text("aura", "self");
        }
        if (one_in(4)) ability.raw("check", condition());
        if (one_in(5)) return ability.text("keywords", any<Keyword>()).json();
        return ability.raw(stat, amount()).json();
    }

    std::string effect() {
        ++depth_;
        std::string nodes = list(1, depth_ == 1 ? 3 : 2, [&] { return node(); });
        --depth_;
        return nodes;
    }

    [[nodiscard]] bool fits(const NodeType& type) const {
        const bool nests = type.traits.has(NodeTrait::control) ||
                           std::ranges::any_of(type.params, takes<AbilityId>);
        const bool remembers = std::ranges::any_of(type.params, takes<Register>);
        if (nests && depth_ >= deepest_effect) return false;
        if (type.traits.has(NodeTrait::loop) && context.loops == max_loop_depth) return false;
        return !remembers || context.remembered < max_remembered;
    }

    std::string node() {
        const NodeType* type = &random.pick(node_types());
        while (!fits(*type)) type = &random.pick(node_types());
        std::vector<const Param*> alternatives;
        for (const Param& param : type->params) {
            if (param.need == Param::Need::alternative) alternatives.push_back(&param);
        }
        const Param* sure = alternatives.empty() ? nullptr : random.pick(alternatives);
        JsonObject node;
        node.text("do", type->name);
        const std::size_t loops = context.loops;
        for (const Param& param : type->params) {
            const bool excludes_others = takes<CardId>(param) || takes<Part<CardSource>>(param);
            if (param.need == Param::Need::required || &param == sure ||
                (!excludes_others && one_in(3))) {
                const auto write = [&](auto member) { return value(*type, param, member); };
                node.raw(param.name, std::visit(write, param.member));
            }
        }
        context.loops = loops;
        const bool remembers = std::ranges::any_of(type->params, takes<Register>);
        return remembers ? node.json() + ", " + this->node() : node.json();
    }

    std::string card_of(CardTypes types) {
        CardType type = random.pick(enum_values<CardType>);
        while (!types.has(type)) type = random.pick(enum_values<CardType>);
        return json_string(std::string(name_of(type)) +
                           std::to_string(random.below(share_of(type))));
    }

    std::string share(CardTypes types) {
        JsonObject share;
        if (one_in(4)) share.raw("card", card_of(types));
        if (one_in(3)) add_face_filter(share);
        return share.number("weight", 1 + random.below(5)).json();
    }

    std::string branch() {
        if (one_in(2)) return effect();
        JsonObject option;
        option.number("weight", 1 + random.below(5));
        return option.raw("resolve", effect()).json();
    }

    std::string cards(const NodeType& type, const Param& param, bool is_target) {
        if (!is_target && param.zones == Zones{Zone::hand}) {
            return zone_and_filters(param.zones, false).json();
        }
        std::string json = selector(is_target ? Role::acting : Role::listing, param.zones);
        if (type.traits.has(NodeTrait::loop)) ++context.loops;
        return json;
    }

    template <class T>
    std::string value(const NodeType& type, const Param& param, T Node::*member) {
        if constexpr (std::same_as<T, Part<Selector>>) {
            return cards(type, param, member == &Node::target);
        } else if constexpr (std::same_as<T, Part<Amount>>) {
            return amount(param.may_be_negative);
        } else if constexpr (std::same_as<T, Part<Condition>>) {
            return condition();
        } else if constexpr (std::same_as<T, Part<CardSource>>) {
            return list(1, 2, [&] { return share(param.types); });
        } else if constexpr (std::same_as<T, CardId>) {
            return card_of(param.types);
        } else if constexpr (std::same_as<T, Keywords>) {
            return list(1, 2, [&] { return json_string(any<Keyword>()); });
        } else if constexpr (std::same_as<T, Zones>) {
            return list(1, 2, [&] { return json_string(one_in(2) ? "hand" : "battlefield"); });
        } else if constexpr (std::same_as<T, AbilityId>) {
            const Context outer = context;
            std::string json = type.traits.has(NodeTrait::delays) ? trigger() : standing_ability();
            context = outer;
            return json;
        } else if constexpr (std::same_as<T, TagId>) {
            return json_string(one_in(2) ? "one" : "another");
        } else if constexpr (std::same_as<T, Register>) {
            return json_string(std::to_string(context.remembered++));
        } else if constexpr (std::same_as<T, std::vector<Branch>>) {
            return list(2, 3, [&] { return branch(); });
        } else if constexpr (NamedEnum<T>) {
            return json_string(any<T>());
        } else {
            return effect();
        }
    }

    int depth_ = 0;
};

}  // namespace

std::string random_pack(RandomStream& random) {
    RandomCards writer(random);
    std::string cards;
    for (const CardType type : enum_values<CardType>) {
        for (std::size_t number = 0; number < share_of(type); ++number) {
            cards.append(cards.empty() ? "" : ",\n").append(writer.card(type, number));
        }
    }
    return R"({"tribes": {"beast": {"name": "Beast"}}, "cards": [)" + cards + "]}";
}

}  // namespace cardhall::test
