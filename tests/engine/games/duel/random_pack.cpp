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
        is_relic = type == CardType::relic;
        most_targets_ = max_targets;
        if (type == CardType::hero) {
            card.number("health", 60).text("power", "power" + std::to_string(number));
            return (one_in(3) ? card.raw("abilities", standing_ability()) : card).json();
        }
        const std::size_t least = type == CardType::instant ? 1 : 0;
        card.number("cost", type == CardType::secret ? 1 : least + random.below(3));
        if (type == CardType::power)
            return card.raw("abilities", activated(Locus::play, false)).json();
        add_body(card, type, number);
        context = {};
        if (one_in(12)) card.raw("play_if", condition());
        Context playing;
        if (one_in(5)) {
            playing.has_x = type != CardType::secret && one_in(2);
            card.raw("extra_cost", playing.has_x ? R"({"x": true})" : cost(std::nullopt).json());
        } else if (type != CardType::secret && one_in(6)) {
            playing.has_optional_cost = true;
            card.raw("optional_cost",
                     (one_in(2) ? JsonObject().number("mana", 1) : cost(std::nullopt)).json());
        }
        return card.raw("abilities", abilities(type, playing)).json();
    }

    std::string keywords() {
        const auto body = [](std::string_view name, const std::string& abilities) {
            return JsonObject().text("name", name).raw("abilities", abilities);
        };
        JsonObject all;
        all.raw("watchful", body("Watchful", one_in(3) ? before() : trigger(true)).json());
        all.raw("radiant", body("Radiant", aura()).json());
        all.raw("bound", JsonObject().text("name", "Bound").text("rules", any<CardRule>()).json());
        all.raw("spare", body("Spare", activated(Locus::hand)).json());
        has_keyword_number = true;
        all.raw("scaled", body("Scaled", standing_ability()).raw("number", "true").json());
        has_keyword_number = false;
        return all.json();
    }

private:
    void add_body(JsonObject& card, CardType type, std::size_t number) {
        if (type == CardType::creature || type == CardType::weapon) {
            card.number("attack", random.below(4));
            card.number(type == CardType::weapon ? "durability" : "health", 1 + random.below(4));
        }
        if (one_in(2)) card.text("keywords", number == 1 && one_in(3) ? "spare" : keyword());
        has_spare_use_ = number == 1;
        if (one_in(2)) card.raw("tribe", one_in(3) ? R"(["beast", "bird"])" : R"("beast")");
        if (type != CardType::secret && one_in(12)) card.text("faction", "gale");
        if (in_play.has(home_of(type)) && type != CardType::secret && one_in(6))
            card.text("rules", any<CardRule>());
        if (number == 3) card.raw("token", "true");
        if (type == CardType::spell && number == 0) card.raw("for_second_seat", "true");
        if (type != CardType::creature) return;

        if (number > 8) card.text("form", "creature" + std::to_string(random.below(number)));
    }

    std::string abilities(CardType type, const Context& playing) {
        if (type == CardType::secret) {
            return list(1, 2, [&] { return one_in(3) ? before() : trigger(); });
        }
        bool has_play = false;
        EnumSet<Locus> free{Locus::graveyard};
        if (!has_spare_use_) free.add(Locus::hand);
        if (home_of(type) == Zone::battlefield) free.add(Locus::play);
        return list(1, 3, [&] {
            const bool must_play = home_of(type) == Zone::graveyard;
            if (!std::exchange(has_play, true) &&
                (must_play || playing.has_x || playing.has_optional_cost || one_in(2))) {
                context = playing;
                return aimed(JsonObject().text("on", "played"));
            }
            const Locus locus = random.pick(enum_values<Locus>);
            if (!free.has(locus) || !one_in(3))
                return one_in(6) ? trigger(true) : standing_ability();
            free.remove(locus);
            return activated(locus);
        });
    }

    std::string standing_ability() { return one_in(4) ? aura() : one_in(4) ? before() : trigger(); }

    /// `locus` is that of an activated ability.
    JsonObject cost(std::optional<Locus> locus) {
        JsonObject cost;
        if (one_in(4)) return cost.number("health", 1 + random.below(3));
        if (locus == Locus::graveyard && one_in(2)) return cost.text("exile", "self");
        if (locus == Locus::play && one_in(4)) return cost.text("counter", counter());
        const PaymentKind kind = random.pick(enum_values<PaymentKind>);
        const Zone zone = kind == PaymentKind::discard ? Zone::hand : Zone::battlefield;
        if (locus == locus_of(zone) && one_in(2)) return cost.text(name_of(kind), "self");
        JsonObject cards = zone_and_filters({zone}, false);
        most_targets_ = 1;
        return cost.raw(name_of(kind), (one_in(4) ? cards.number("count", 2) : cards).json());
    }

    std::string activated(Locus locus, bool may_be_instant = true) {
        context = {};
        JsonObject price;
        // Nothing else limits how often one that works out of play is used.
        const bool is_instant = may_be_instant && one_in(3);
        price.number("cost", (is_instant || locus == Locus::graveyard ? 1 : 0) + random.below(2));
        if (is_instant) price.raw("instant", "true");
        const bool has_x = one_in(8);
        if (has_x || one_in(2))
            price.raw("extra_cost", has_x ? R"({"x": true})" : cost(locus).json());
        return aimed(JsonObject().raw("activate", price.json()).text("in", name_of(locus)), has_x);
    }

    std::string aimed(JsonObject ability, bool gains_x = false) {
        if (one_in(8)) ability.raw("check", condition());
        context.has_x |= gains_x;
        if (one_in(2)) {
            ability.raw("targets", list(1, most_targets_, [&] {
                            const JsonObject target = zone_and_filters(
                                {Zone::hero, Zone::battlefield, Zone::weapon, Zone::chain});
                            ++context.targets;
                            return target.json();
                        }));
        }
        return ability.raw("resolve", effect()).json();
    }

    JsonObject waiting_for(std::string_view key, Moment moment, bool may_be_first = true) {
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
            if (moment == Moment::gained_counters && one_in(2)) ability.text("counter", counter());
            if (may_be_first && one_in(6)) ability.raw("first_each_turn", "true");
        }
        if (one_in(6)) ability.raw("check", condition());
        if (one_in(6)) ability.number("priority", random.below(3));
        return ability;
    }

    std::string trigger(bool may_be_out_of_play = false, bool is_delayed = false) {
        const Locus locus = may_be_out_of_play ? random.pick(enum_values<Locus>) : Locus::play;
        JsonObject ability = waiting_for("on", random.pick(enum_values<Moment>),
                                         locus != Locus::graveyard && !is_delayed);
        if (locus != Locus::play) ability.text("in", name_of(locus));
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
        if (one_in(5)) return ability.text("keywords", keyword()).json();
        if (one_in(8)) return ability.text("rules", any<CardRule>()).json();
        if (stat == name_of(Stat::cost) && one_in(3))
            return ability.raw("set_cost", amount(false)).json();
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
        // A game that is won at once tries little else.
        if (type.name == "win" && random.below(8) != 0) return false;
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
            const bool excludes_others =
                takes<CardId>(param) || takes<Part<CardSource>>(param) ||
                (param.need == Param::Need::alternative && takes<Part<Selector>>(param));
            const bool is_outcome = type->traits.has(NodeTrait::asks_price) && param.name == "then";
            if (param.need == Param::Need::required || &param == sure || is_outcome ||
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
            return list(1, 2, [&] { return json_string(keyword()); });
        } else if constexpr (std::same_as<T, CardRules>) {
            return json_string(any<CardRule>());
        } else if constexpr (std::same_as<T, CounterId>) {
            return json_string(counter());
        } else if constexpr (std::same_as<T, bool>) {
            return one_in(4) ? "false" : "true";
        } else if constexpr (std::same_as<T, Who>) {
            return json_string(name_of(
                static_cast<Who>(random.below(type.traits.has(NodeTrait::asks_price) ? 2 : 3))));
        } else if constexpr (std::same_as<T, Zones>) {
            return list(1, 2, [&] { return json_string(one_in(2) ? "hand" : "battlefield"); });
        } else if constexpr (std::same_as<T, AbilityId>) {
            const Context outer = context;
            std::string json =
                type.traits.has(NodeTrait::delays) ? trigger(false, true) : standing_ability();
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
    bool has_spare_use_ = false;  ///< the card may have the keyword that works from the hand
    std::size_t most_targets_ = max_targets;
};

}  // namespace

std::string random_pack(RandomStream& random) {
    RandomCards writer(random);
    const std::string keywords = writer.keywords();
    std::string cards;
    for (const CardType type : enum_values<CardType>) {
        for (std::size_t number = 0; number < share_of(type); ++number) {
            cards.append(cards.empty() ? "" : ",\n").append(writer.card(type, number));
        }
    }
    return R"({"tribes": {"beast": {"name": "Beast"}, "bird": {"name": "Bird"}},
"factions": {"gale": {"name": "Gale", "colour": "#88aacc"}},
"counter_kinds": {"charge": {"name": "charge"}, "doom": {"name": "doom"}}, "keywords": )" +
           keywords + R"(, "cards": [)" + cards + "]}";
}

}  // namespace cardhall::test
