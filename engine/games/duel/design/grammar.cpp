#include "engine/games/duel/design/grammar.hpp"

#include "engine/core/art.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/games/duel/cards/compiler.hpp"

namespace cardhall::duel::design {
namespace {

using Takes = Field::Takes;
using Words = std::vector<std::string_view>;

template <NamedEnum E>
Words all_of() {
    return {enum_names<E>.begin(), enum_names<E>.end()};
}

Words amount_words() {
    return {name_of(AmountKind::event_amount), name_of(AmountKind::excess_damage),
            name_of(AmountKind::x), keyword_number};
}

Field flag(std::string_view name) {
    return {name, Takes::flag};
}
Field text(std::string_view name) {
    return {name, Takes::text};
}
Field number(std::string_view name, int least, int most) {
    return {.name = name, .takes = Takes::number, .least = least, .most = most};
}
Field word(std::string_view name, Words words) {
    return {.name = name, .takes = Takes::word, .words = std::move(words)};
}
Field card(std::string_view name, CardTypes types = {}) {
    return {.name = name, .takes = Takes::card, .types = types};
}
Field part(std::string_view name, Sort sort) {
    Field field{.name = name, .takes = Takes::part, .sort = sort};
    if (sort == Sort::cards) field.words = all_of<Anchor>();
    if (sort == Sort::amount) field.words = amount_words();
    if (sort == Sort::effect || sort == Sort::pool) field.count = Field::Count::some;
    return field;
}
Field signed_amount(std::string_view name) {
    Field field = part(name, Sort::amount);
    field.least = -max_number;
    return field;
}
Field needed(Field field) {
    field.need = Field::Need::required;
    return field;
}
Field usual(Field field) {
    field.need = Field::Need::usual;
    return field;
}
Field some(Field field) {
    field.count = Field::Count::some;
    return field;
}
/// A selector that takes filters only.
Field unanchored(Field field) {
    field.words.clear();
    return field;
}
/// In a keyword, it may be that keyword's.
Field price_number(std::string_view name, int least, int most) {
    Field field = number(name, least, most);
    field.words = {keyword_number};
    return field;
}
Field keyword(std::string_view name) {
    return {.name = name, .takes = Takes::keyword, .words = all_of<Keyword>()};
}
Field keywords() {
    return some(keyword("keywords"));
}
Field rules() {
    return some(word("rules", all_of<CardRule>()));
}
Field faction() {
    return {.name = "faction", .takes = Takes::faction, .words = {"neutral"}};
}
Field counter() {
    return {"counter", Takes::counter};
}

Field field_for(const Param& param) {
    const std::string_view name = param.name;
    const auto describe = [&]<class T>(T Node::*member) {
        if constexpr (std::same_as<T, Part<Selector>>) {
            const bool filters = member != &Node::target && param.zones == Zones{Zone::hand};
            return filters ? unanchored(part(name, Sort::cards)) : part(name, Sort::cards);
        } else if constexpr (std::same_as<T, Part<Amount>>) {
            return param.may_be_negative ? signed_amount(name) : part(name, Sort::amount);
        } else if constexpr (std::same_as<T, Part<Condition>>) {
            return part(name, Sort::condition);
        } else if constexpr (std::same_as<T, Part<CardSource>>) {
            return part(name, Sort::pool);
        } else if constexpr (std::same_as<T, CardId>) {
            return card(name, param.types);
        } else if constexpr (std::same_as<T, Keywords>) {
            return keywords();
        } else if constexpr (std::same_as<T, CardRules>) {
            return rules();
        } else if constexpr (std::same_as<T, CounterId>) {
            return counter();
        } else if constexpr (std::same_as<T, bool>) {
            return flag(name);
        } else if constexpr (std::same_as<T, Zones>) {
            return some(word(name, {"hand", "battlefield"}));
        } else if constexpr (std::same_as<T, AbilityId>) {
            return part(name, Sort::ability);
        } else if constexpr (std::same_as<T, TagId> || std::same_as<T, Register>) {
            return text(name);
        } else if constexpr (std::same_as<T, std::vector<Branch>>) {
            return Field{name, Takes::part, {}, Field::Count::list, Sort::option};
        } else if constexpr (NamedEnum<T>) {
            return word(name, all_of<T>());
        } else {
            return part(name, Sort::effect);
        }
    };
    const Field field = std::visit(describe, param.member);
    if (param.need == Param::Need::required) return needed(field);
    return param.need == Param::Need::alternative || name == "count" ? usual(field) : field;
}

Shape card_shape() {
    return {Sort::card,
            "card",
            {needed(text("id")),
             needed({"name", Takes::translated}),
             text("plural"),
             needed(word("type", all_of<CardType>())),
             faction(),
             some({"tribe", Takes::tribe}),
             word("rarity", all_of<Rarity>()),
             flag("token"),
             flag("collectible"),
             card("form", {CardType::creature}),
             number("cost", 0, 99),
             number("attack", 0, max_number),
             number("health", 1, max_number),
             number("durability", 1, max_number),
             keywords(),
             rules(),
             card("power", {CardType::power}),
             flag("for_second_seat"),
             {"art", Takes::art},
             {"text", Takes::translated},
             part("play_if", Sort::condition),
             part("extra_cost", Sort::price),
             part("optional_cost", Sort::price),
             usual(some(part("abilities", Sort::ability)))}};
}

Shape keyword_shape() {
    return {Sort::keyword,
            "keyword",
            {needed({"name", Takes::translated}),
             {"reminder", Takes::translated},
             text("icon"),
             flag("number"),
             rules(),
             usual(some(part("abilities", Sort::ability)))}};
}

std::vector<Shape> ability_shapes() {
    const Field locus = word("in", all_of<Locus>());
    const Field first = flag("first_each_turn");
    const Field check = part("check", Sort::condition);
    const Field targets = usual(unanchored(some(part("targets", Sort::cards))));
    const Field resolve = part("resolve", Sort::effect);
    const Field of = usual(part("of", Sort::cards));
    const Field by = part("by", Sort::cards);
    const Field priority = number("priority", -99, 99);
    const Words moves{"damaged", "destroyed",        "drawn",           "discarded",
                      "exiled",  "returned_to_hand", "returned_to_deck"};
    return {
        {Sort::ability, "play", {check, targets, needed(resolve)}, "on", "played"},
        {Sort::ability,
         "trigger",
         {needed(word("on", all_of<Moment>())), of, by, word("phase", all_of<Phase>()),
          word("whose", all_of<Who>()), counter(), locus, first, priority, check, needed(resolve)},
         "on"},
        {Sort::ability,
         "activated",
         {needed(part("activate", Sort::activation)), locus, check, targets, needed(resolve)},
         "activate"},
        {Sort::ability,
         "aura",
         {needed(part("aura", Sort::cards)), check, usual(signed_amount("attack")),
          usual(signed_amount("health")), signed_amount("cost"), part("set_cost", Sort::amount),
          usual(keywords()), rules()},
         "aura"},
        {Sort::ability,
         "before",
         {needed(word("before", moves)), of, by, first, priority, check, usual(flag("prevent")),
          part("amount", Sort::amount), part("redirect", Sort::cards),
          word("instead", {"hand", "deck", "graveyard", "exile"}), resolve},
         "before"},
        {Sort::activation,
         "activation",
         {usual(price_number("cost", 0, 99)), part("extra_cost", Sort::price), flag("instant")}},
        {Sort::option, "option", {needed(number("weight", 1, 1000)), needed(resolve)}, "weight"},
        {Sort::price,
         "price",
         {price_number("mana", 1, 99), flag("x"), usual(price_number("health", 1, max_number)),
          usual(part("discard", Sort::cards)), usual(part("sacrifice", Sort::cards)),
          part("exhaust", Sort::cards), word("exile", {"self"}), counter(),
          price_number("counters", 1, max_number)}}};
}

std::vector<Shape> selector_shapes() {
    Words types = all_of<CardType>();
    types.insert(types.begin() + 1, "character");
    Words zones = all_of<Zone>();
    std::erase_if(zones,
                  [](std::string_view zone) { return zone == "power" || zone == "nowhere"; });
    const std::vector<Field> faces{usual(some(word("type", types))),
                                   {"tribe", Takes::tribe},
                                   faction(),
                                   keyword("keyword"),
                                   card("card"),
                                   part("cost", Sort::range),
                                   part("attack", Sort::range),
                                   part("health", Sort::range)};
    Shape cards{Sort::cards,
                "cards",
                {word("is", all_of<Anchor>()), word("next_to", all_of<Anchor>()),
                 some(word("zone", zones)), usual(word("side", all_of<Allegiance>()))}};
    cards.fields.insert(cards.fields.end(), faces.begin(), faces.end());
    cards.fields.insert(
        cards.fields.end(),
        {word("link", all_of<LinkKind>()), flag("damaged"), flag("frozen"), flag("dying"),
         flag("exhausted"), flag("equipped"), counter(), flag("other"),
         usual(word("pick", all_of<Pick>())), part("count", Sort::amount), flag("up_to"),
         word("chosen_by", {"you", "opponent"})});
    Shape pool{Sort::pool, "pool", faces};
    pool.fields.push_back(number("weight", 1, 1000));
    return {cards, pool};
}

std::vector<Shape> expression_shapes() {
    const std::vector<Field> bounds{usual(signed_amount("at_least")),
                                    usual(signed_amount("at_most")), signed_amount("exactly")};
    std::vector<Shape> all{{Sort::range, "range", bounds}};
    const auto add = [&](Sort sort, Field field, const std::vector<Field>& more = {}) {
        const std::string_view name = field.name;
        std::vector<Field>& fields =
            all.emplace_back(Shape{sort, name, {needed(std::move(field))}, name}).fields;
        fields.insert(fields.end(), more.begin(), more.end());
    };
    for (const auto* name : {"any", "none"}) add(Sort::condition, part(name, Sort::cards));
    add(Sort::condition, signed_amount("value"), bounds);
    for (const auto* name : {"all", "either", "unless"})
        add(Sort::condition, some(part(name, Sort::condition)));
    add(Sort::condition, word("turn", all_of<Who>()));
    add(Sort::condition, word("cause", all_of<Cause>()));
    add(Sort::condition, flag("paid"));

    for (const auto* name : {"count", "cost_of", "attack_of", "health_of", "damage_on"})
        add(Sort::amount, part(name, Sort::cards));
    for (const auto* name : {"mana_of", "max_mana_of", "armor_of"})
        add(Sort::amount, word(name, all_of<Who>()));
    add(Sort::amount, part("counters_on", Sort::cards), {needed(counter())});
    Words moments;
    for (const Moment moment : moments_in_history) moments.push_back(name_of(moment));
    add(Sort::amount, word("history", moments),
        {usual(part("of", Sort::cards)), usual(word("during", all_of<Period>()))});
    add(Sort::amount, text("remembered"));
    for (const auto* name : {"sum", "product"}) add(Sort::amount, some(signed_amount(name)));
    add(Sort::amount, part("when", Sort::condition),
        {needed(signed_amount("then")), needed(signed_amount("else"))});
    Field plain = needed(number("number", -max_number, max_number));
    plain.words = amount_words();
    all.push_back({.sort = Sort::amount, .name = "number", .fields = {plain}, .is_bare = true});
    return all;
}

}  // namespace

const Field* Shape::field(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

std::span<const Shape> shapes() {
    static const std::vector<Shape> table = [] {
        std::vector<Shape> all{card_shape(), keyword_shape()};
        std::ranges::move(ability_shapes(), std::back_inserter(all));
        for (const NodeType& type : node_types()) {
            Shape effect{Sort::effect, type.name, {}, "do", type.name, type.about};
            std::ranges::transform(type.params, std::back_inserter(effect.fields), field_for);
            all.push_back(std::move(effect));
        }
        for (const auto group : {selector_shapes, expression_shapes})
            std::ranges::move(group(), std::back_inserter(all));
        return all;
    }();
    return table;
}

const Shape& shape_called(Sort sort, std::string_view name) {
    return *std::ranges::find_if(
        shapes(), [&](const Shape& shape) { return shape.sort == sort && shape.name == name; });
}

const Shape* shape_of(const Field& field, const Json& object) {
    if (object.kind != Json::Kind::object) return nullptr;
    for (const Shape& shape : shapes()) {
        if (!field.takes_part(shape.sort) || shape.is_bare) continue;
        if (shape.marker.empty()) return &shape;
        if (object.find(shape.marker) == nullptr) continue;
        if (shape.marker_value.empty()) return &shape;
        // With "of", `played` is a moment like any other.
        const bool is_trigger = shape.sort == Sort::ability && object.find("of") != nullptr;
        if (text_in(object, shape.marker) == shape.marker_value && !is_trigger) return &shape;
    }
    return nullptr;
}

std::span<const Field> art_fields() {
    static const std::vector<Field> fields = [] {
        Words sounds = all_of<Sound>();
        sounds.resize(index_of(Sound::click));
        return std::vector{text("glyph"),
                           word("backdrop", all_of<Backdrop>()),
                           word("light", all_of<Light>()),
                           word("effect", all_of<Flourish>()),
                           word("sound", sounds),
                           text("image")};
    }();
    return fields;
}

}  // namespace cardhall::duel::design
