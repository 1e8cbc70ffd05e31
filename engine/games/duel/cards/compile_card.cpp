#include "engine/core/json_writer.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/cards/picture_path.hpp"
#include "engine/games/duel/cards/summary.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {
namespace {

constexpr std::size_t max_text_length = 600;
constexpr std::size_t max_abilities = 8;

/// In the order of `CardType`.
Error type_word(CardType type) {
    constexpr std::array<std::string_view, enum_count<CardType>> keys{
        "error.type.creature", "error.type.spell", "error.type.instant", "error.type.secret",
        "error.type.weapon",   "error.type.relic", "error.type.hero",    "error.type.power"};
    return error_of(keys.at(index_of(type)));
}

/// Says what a card of this type must be able to do, if it cannot.
std::optional<Error> missing_ability(const Pool& pool, const Definition& card) {
    const auto waits_for_moment = [&](AbilityId id) {
        return pool[id].kind == AbilityKind::trigger || pool[id].kind == AbilityKind::before;
    };
    const bool is_spell = card.type == CardType::spell || card.type == CardType::instant;
    if (is_spell && card.play == AbilityId::none)
        return error_of("error.card.needs_play", {{"type", type_word(card.type)}});
    if (card.type == CardType::power &&
        (card.activated == AbilityId::none || card.abilities.size() > 1))
        return error_of("error.card.needs_activation");
    if (card.type == CardType::secret &&
        (card.abilities.empty() || !std::ranges::all_of(card.abilities, waits_for_moment)))
        return error_of("error.card.needs_moment");
    return std::nullopt;
}

}  // namespace

std::vector<std::string_view> fields_of(CardType type) {
    std::vector<std::string_view> fields{"id",   "name",    "plural", "text",
                                         "type", "faction", "art",    "abilities"};
    const auto add = [&](std::initializer_list<std::string_view> more) {
        fields.insert(fields.end(), more);
    };
    if (type == CardType::hero) {
        add({"health", "power"});
        return fields;
    }
    add({"cost"});
    if (type == CardType::power) return fields;
    add({"rarity", "collectible", "token", "for_second_seat", "keywords", "play_if", "extra_cost"});
    if (type == CardType::creature) add({"attack", "health", "tribe", "form"});
    if (type == CardType::weapon) add({"attack", "durability"});
    return fields;
}

Translated read_translated(const JsonAt& at) {
    Translated translated;
    const auto read = [&](const JsonAt& text, Language language) {
        translated.set(language, clean_line(text.text(), max_text_length));
    };
    if (!at.is(Json::Kind::object)) {
        read(at, Language::english);
        return translated;
    }
    at.allow_only(language_tags());
    for (const ListedLanguage& one : languages()) {
        if (const auto text = at.find(one.language.tag())) read(*text, one.language);
    }
    return translated;
}

Noun read_noun(const JsonAt& at) {
    Noun noun;
    if (const auto name = at.need("name")) {
        noun.name = read_translated(*name);
        if (noun.name.in(Language::english).empty())
            name->complain(error_of("error.card.empty_name"));
    }
    if (const auto plural = at.find("plural"))
        noun.plural = clean_line(plural->text(), max_text_length);
    return noun;
}

Keywords read_keywords(const JsonAt& at) {
    Keywords keywords;
    for (const JsonAt& keyword : at.one_or_more()) keywords.add(keyword.named<Keyword>("keyword"));
    return keywords;
}

Compiler::Compiler(PoolCompilation& compilation, CardId card)
    : compilation_(compilation), pool_(compilation.pool), card_(card) {}

CardId Compiler::read_card_name(const JsonAt& at, CardTypes types) {
    const std::string& own_id = pool_[card_].id;
    const std::string pack = own_id.substr(0, own_id.find('/') + 1);
    const std::string name = at.text();
    CardId id{};
    if (!pool_.find(name.find('/') == std::string::npos ? pack + name : name, id)) {
        std::vector<std::string_view> known;
        for (const CardId other :
             compilation_.hints_left-- > 0 ? pool_.card_ids() : std::vector<CardId>()) {
            const std::string_view other_id = pool_[other].id;
            known.push_back(other_id.substr(other_id.starts_with(pack) ? pack.size() : 0));
        }
        if (at.is(Json::Kind::string)) at.complain_unknown("card", name, known);
    } else if (!types.empty() && !types.has(pool_[id].type)) {
        at.complain(error_of("error.card.wrong_type",
                             {{"card", name}, {"type", type_word(pool_[id].type)}}));
    } else {
        compilation_.mentions.emplace(id, PoolCompilation::Mention{card_, at});
    }
    return id;
}

TribeId Compiler::read_tribe(const JsonAt& at) const {
    if (!at.expect(Json::Kind::string)) return TribeId::none;
    const std::string& name = at.json().text;
    const auto found = std::ranges::lower_bound(pool_.tribes, name, {}, &Tribe::id);
    if (found != pool_.tribes.end() && found->id == name)
        return static_cast<TribeId>(found - pool_.tribes.begin());
    std::vector<std::string_view> tribes;
    if (compilation_.hints_left-- > 0) {
        tribes.reserve(pool_.tribes.size());
        for (const Tribe& known : pool_.tribes) tribes.emplace_back(known.id);
    }
    at.complain_unknown("tribe", name, tribes);
    return TribeId::none;
}

ExtraCost Compiler::read_extra_cost(const JsonAt& at) {
    at.allow_only({"discard", "sacrifice", "health"});
    ExtraCost cost;
    if (const auto health = at.find("health"))
        cost.health = static_cast<int>(health->integer(1, max_number));
    for (const auto& [key, zone] :
         {std::pair{"discard", Zone::hand}, {"sacrifice", Zone::battlefield}}) {
        const auto card = at.find(key);
        if (!card) continue;
        if (cost.card) card->complain(error_of("error.cost.one_card"));
        Selector selector = *read_selector(*card, {SelectorUse::Role::listing, {zone}});
        const bool is_self = selector.anchor == Anchor::self && zone == Zone::battlefield;
        if (selector.side == Allegiance::enemy || selector.next_to ||
            (selector.anchor && !is_self)) {
            card->complain(error_of("error.cost.own_card"));
        }
        if (!is_self) selector.side = Allegiance::friendly;
        cost.card = summarised(std::move(selector));
    }
    return cost;
}

void Compiler::read_identity(const JsonAt& at, Definition& card) {
    card.noun = read_noun(at);
    if (const auto text = at.find("text")) card.text = read_translated(*text);
    if (const auto faction = at.find("faction")) card.faction = faction->named<Faction>("faction");
    if (const auto rarity = at.find("rarity")) card.rarity = rarity->named<Rarity>("rarity");
    if (const auto tribe = at.find("tribe")) card.tribe = read_tribe(*tribe);
    if (const auto art = at.find("art")) {
        art->allow_only({"glyph", "backdrop", "light", "effect", "sound", "image"});
        const auto word = [&](std::string_view key) {
            const auto found = art->find(key);
            return found ? found->text() : "";
        };
        card.art = {word("glyph"), word("backdrop"), word("light"), word("effect"), word("sound")};
        if (const auto image = art->find("image"))
            card.art.image = picture_path(*image).value_or(Path()).string();
    }
    const auto flag = [&](std::string_view key, bool if_absent) {
        const auto value = at.find(key);
        return value ? value->boolean() : if_absent;
    };
    card.token = flag("token", false);
    card.for_second_seat = flag("for_second_seat", false);
    card.collectible = flag("collectible", true) && !card.token && !card.for_second_seat &&
                       card.type != CardType::hero && card.type != CardType::power;
}

void Compiler::read_numbers(const JsonAt& at, Definition& card) {
    const auto number = [&](std::string_view key, int least, int most) {
        const auto value = at.need(key);
        return static_cast<Number>(value ? value->integer(least, most) : least);
    };
    const CardType type = card.type;
    if (type != CardType::hero) card.cost = number("cost", type == CardType::instant ? 1 : 0, 99);
    if (type == CardType::creature || type == CardType::weapon)
        card.attack = number("attack", 0, max_number);
    if (type == CardType::creature || type == CardType::hero)
        card.health = number("health", 1, max_number);
    if (type == CardType::weapon) card.health = number("durability", 1, max_number);
    if (const auto keywords = at.find("keywords")) card.keywords = read_keywords(*keywords);
}

void Compiler::read_card(const JsonAt& at) {
    Definition& card = pool_.cards[index_of(card_)];
    at.allow_only(fields_of(card.type));
    card.source = to_raw(at.json());
    card.first_ability = static_cast<AbilityId>(pool_.abilities.size());
    card.first_node = static_cast<NodeId>(pool_.nodes.size());
    read_identity(at, card);
    read_numbers(at, card);
    if (const auto power = card.type == CardType::hero ? at.need("power") : std::nullopt) {
        card.power = read_card_name(*power, {CardType::power});
    }
    if (const auto form = at.find("form")) {
        card.form = read_card_name(*form, {CardType::creature});
        if (card.form == card_) form->complain(error_of("error.card.own_form"));
    }
    if (const auto condition = at.find("play_if")) card.play_if = read_condition(*condition);
    if (const auto cost = at.find("extra_cost")) {
        card.extra_cost = read_extra_cost(*cost);
        if (card.extra_cost.card && card.extra_cost.card->anchor) {
            cost->complain(error_of("error.cost.sacrifices_itself"));
        }
    }
    limit_looks(at, error_of("error.looks.play"), looks_to_play(card), max_looks);

    const auto abilities = at.find("abilities");
    int aura_looks = 0;
    for (const JsonAt& ability : abilities ? abilities->one_or_more() : std::vector<JsonAt>()) {
        const AbilityId id = read_ability(ability, Holder::card);
        card.abilities.push_back(id);
        const AbilityKind kind = pool_[id].kind;
        // One that is too much alone has had its complaint.
        if (kind == AbilityKind::aura && pool_[id].looks <= max_aura_looks)
            aura_looks += pool_[id].looks;
        if (kind != AbilityKind::play && kind != AbilityKind::activated) continue;
        if (std::exchange(kind == AbilityKind::play ? card.play : card.activated, id) !=
            AbilityId::none) {
            ability.complain(error_of("error.card.ability_twice"));
        }
    }
    limit_looks(at, error_of("error.looks.auras"), aura_looks, max_aura_looks);
    if (card.abilities.size() > max_abilities) {
        abilities->complain(error_of("error.card.too_many_abilities", {{"most", max_abilities}}));
    }
    if (const std::optional<Error> missing = missing_ability(pool_, card)) at.complain(*missing);
}

}  // namespace cardhall::duel
