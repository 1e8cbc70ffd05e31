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
        return pool[id].kind == AbilityKind::trigger || pool[id].kind == AbilityKind::before ||
               pool[id].locus != Locus::play;
    };
    const bool is_spell = card.type == CardType::spell || card.type == CardType::instant;
    if (is_spell && card.play == AbilityId::none)
        return error_of("error.card.needs_play", {{"type", type_word(card.type)}});
    if (card.type == CardType::power &&
        (card.use_in(Zone::power) == AbilityId::none || card.abilities.size() > 1))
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
        add({"health", "power", "rules"});
        return fields;
    }
    add({"cost"});
    if (type == CardType::power) return fields;
    add({"rarity", "collectible", "token", "for_second_seat", "keywords", "play_if", "extra_cost",
         "tribe"});
    // What was paid for a secret would tell it from the others.
    if (type != CardType::secret) add({"optional_cost"});
    if (in_play.has(home_of(type)) && type != CardType::secret) add({"rules"});
    if (type == CardType::creature) add({"attack", "health", "form"});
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

Compiler::Compiler(PoolCompilation& compilation, CardId card)
    : compilation_(compilation), pool_(compilation.pool), card_(card) {}

CardId Compiler::read_card_name(const JsonAt& at, CardTypes types) {
    const std::string& own_id = pool_[card_].id;
    const std::string pack = own_id.substr(0, own_id.find('/') + 1);
    const std::string name = at.text();
    CardId id{};
    if (!pool_.find(name.find('/') == std::string::npos ? pack + name : name, id) ||
        pool_[id].stands_for) {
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

void Compiler::read_identity(const JsonAt& at, Definition& card) {
    card.noun = read_noun(at);
    if (const auto text = at.find("text")) card.text = read_translated(*text);
    if (const auto faction = at.find("faction")) card.faction = read_faction(*faction);
    if (const auto rarity = at.find("rarity")) card.rarity = rarity->named<Rarity>("rarity");
    card.copies =
        card.rarity == Rarity::legendary ? GameFormat().legendary_copies : GameFormat().copies;
    const auto tribes = at.find("tribe");
    for (const JsonAt& name : tribes ? tribes->one_or_more() : std::vector<JsonAt>()) {
        const TribeId tribe = read_tribe(name);
        if (tribe == TribeId::none || card.tribes.contains(tribe)) continue;
        card.tribes.full()
            ? name.complain(error_of("error.card.too_many_tribes", {{"most", max_tribes}}))
            : card.tribes.push_back(tribe);
    }
    if (const auto keywords = at.find("keywords"))
        card.keywords = read_keywords(*keywords, KeywordRole::printed);
    if (const auto rules = at.find("rules")) card.own_rules = read_rules(*rules);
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
        card.extra_cost = read_extra_cost(*cost, std::nullopt);
        if (card.extra_cost.has_x && card.type == CardType::secret)
            cost->complain(error_of("error.cost.secret_x"));
    }
    if (const auto cost = at.find("optional_cost"))
        card.optional_cost = read_extra_cost(*cost, std::nullopt, /*is_optional=*/true);
    limit_looks(at, error_of("error.looks.play"), looks_to_play(card), max_looks);
    read_abilities(at, card);
    limit_ways(at, pool_[card.play], card.extra_cost, card.optional_cost);
    if (const std::optional<Error> missing = missing_ability(pool_, card)) at.complain(*missing);
}

void Compiler::read_keyword(const JsonAt& at) {
    Definition& body = pool_.cards[index_of(card_)];
    at.allow_only({"name", "reminder", "icon", "number", "rules", "abilities"});
    body.source = to_raw(at.json());
    body.first_ability = static_cast<AbilityId>(pool_.abilities.size());
    body.first_node = static_cast<NodeId>(pool_.nodes.size());
    body.noun = read_noun(at);
    if (const auto reminder = at.find("reminder")) body.text = read_translated(*reminder);
    if (const auto icon = at.find("icon")) body.art.glyph = icon->text();
    if (const auto rules = at.find("rules")) body.own_rules = read_rules(*rules);
    read_abilities(at, body);
}

void Compiler::read_abilities(const JsonAt& at, Definition& card) {
    const auto abilities = at.find("abilities");
    int aura_looks = 0;
    for (const JsonAt& ability : abilities ? abilities->one_or_more() : std::vector<JsonAt>()) {
        const AbilityId id =
            read_ability(ability, card.stands_for ? Holder::keyword : Holder::card);
        card.abilities.push_back(id);
        const AbilityKind kind = pool_[id].kind;
        // One that is too much alone has had its complaint.
        if (kind == AbilityKind::aura && pool_[id].looks <= max_aura_looks)
            aura_looks += pool_[id].looks;
        if (kind != AbilityKind::play && kind != AbilityKind::activated) continue;
        if (std::exchange(
                kind == AbilityKind::play ? card.play : card.uses[index_of(pool_[id].locus)], id) !=
            AbilityId::none) {
            ability.complain(error_of("error.card.ability_twice"));
        }
    }
    limit_looks(at, error_of("error.looks.auras"), aura_looks, max_aura_looks);
    if (card.abilities.size() > max_abilities) {
        abilities->complain(error_of("error.card.too_many_abilities", {{"most", max_abilities}}));
    }
}

}  // namespace cardhall::duel
