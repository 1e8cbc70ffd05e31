#include "ui/games/duel/art/faces.hpp"

#include "engine/core/hash.hpp"
#include "engine/games/duel/text/rules_text.hpp"

namespace cardhall::ui {
namespace {

Gem gem_for(GemKind kind, int value, int gain) {
    if (gain == 0) return {kind, value};
    return gain > 0 ? Gem{kind, value, colours::good, Trend::better}
                    : Gem{kind, value, colours::bad, Trend::worse};
}

Light light_of(const duel::Definition& card) {
    using enum Light;
    constexpr std::array<std::array<Light, 3>, enum_count<duel::Faction>> by_faction{
        {{sand, stone, autumn},
         {fire, gold, blood},
         {sea, ice, lagoon},
         {moss, spring, autumn},
         {violet, night, ghost}}};
    return enum_named<Light>(card.art.light)
        .value_or(by_faction.at(index_of(card.faction)).at(hash_after(0, card.id) % 3));
}

}  // namespace

duel::CardId cover_card(const duel::Pool& pool, const duel::Deck& deck) {
    if (deck.cards.empty()) return deck.hero;
    return std::ranges::max(deck.cards, {}, [&](duel::CardId id) {
        return std::tuple(pool[id].faction == pool[deck.hero].faction, pool[id].rarity,
                          pool[id].cost);
    });
}

const FaceSpec& FaceSpecs::spec(duel::CardId card) {
    const auto [entry, is_new] = specs_.try_emplace({card, catalogue_.language()});
    if (!is_new) return entry->second;
    const duel::Definition& definition = pool_[card];
    const Catalogue& catalogue = catalogue_;
    const duel::RulesText text = rules_text(pool_, catalogue, card);
    FaceSpec& spec = entry->second = {
        .name = definition.name(catalogue.language()),
        .type_line = type_line(pool_, catalogue, card),
        .palette = enum_named<Palette>(name_of(definition.faction)).value(),
        .frame = enum_named<FrameKind>(name_of(definition.type)).value(),
        .rarity = definition.collectible ? enum_named<RarityGem>(name_of(definition.rarity)).value()
                                         : RarityGem::none,
        .glyph = definition.art.glyph,
        .backdrop = definition.art.backdrop,
        .seed = definition.id,
        .light = light_of(definition),
        .short_type = definition.type != duel::CardType::creature
                          ? catalogue.name("type", definition.type)
                      : definition.tribe == duel::TribeId::none
                          ? ""
                          : pool_[definition.tribe].noun.name.in(catalogue.language()),
        .image = definition.art.image};
    if (!text.keywords.empty())
        spec.rules.push_back({text.keywords + (text.body.empty() ? "" : "\n"), true});
    if (!text.body.empty()) spec.rules.push_back({text.body});
    if (spec.rules.empty() && definition.power != duel::CardId::none) {
        spec.rules = {{pool_[definition.power].name(catalogue.language()) + '\n', true},
                      {rules_text(pool_, catalogue, definition.power).body}};
    }
    return spec;
}

duel::CardView FaceSpecs::printed(duel::CardId card) const {
    const duel::Definition& definition = pool_[card];
    return {.id = card,
            .cost = definition.cost,
            .attack = definition.attack,
            .health = definition.health,
            .max_health = definition.health,
            .keywords = definition.keywords};
}

std::vector<Gem> FaceSpecs::gems(const duel::CardView& card, FaceForm form) const {
    using duel::CardType;
    const duel::Definition& definition = pool_[card.id];
    const CardType type = definition.type;
    std::vector<Gem> gems;
    if (type != CardType::hero && (form == FaceForm::card || type == CardType::power)) {
        gems.push_back(gem_for(GemKind::cost, card.cost, definition.cost - card.cost));
    }
    if (type == CardType::creature || type == CardType::weapon || card.attack > 0) {
        gems.push_back(gem_for(GemKind::attack, card.attack,
                               type == CardType::hero ? 0 : card.attack - definition.attack));
    }
    if (definition.health > 0) {
        gems.push_back(gem_for(type == CardType::weapon ? GemKind::durability : GemKind::health,
                               card.health, card.max_health - definition.health));
        if (card.health < card.max_health)
            gems.back() = {gems.back().kind, card.health, rgb(0xffd24a)};
    }
    return gems;
}

Flourish DuelFaces::flourish(duel::CardId card) const {
    using enum Flourish;
    constexpr std::array<Flourish, enum_count<duel::Faction>> by_faction{sparks, fire, water,
                                                                         leaves, shadow};
    return enum_named<Flourish>(pool_[card].art.effect)
        .value_or(by_faction.at(index_of(pool_[card].faction)));
}

Sound DuelFaces::sound(duel::CardId card) const {
    return enum_named<Sound>(pool_[card].art.sound)
        .value_or(*enum_named<Sound>(name_of(flourish(card))));
}

bool DuelFaces::makes_an_entrance(duel::CardId card) const {
    return !pool_[card].art.sound.empty() || pool_[card].rarity >= duel::Rarity::epic;
}

void DuelFaces::draw_face(const duel::CardView& card, FaceForm form, const Stance& stance,
                          Look look) {
    if (card.id == duel::CardId::none) return drawing_.painter.draw_back(stance, look);
    painter.draw(spec(card.id), form, stance, {}, look);
}

void DuelFaces::draw_gems(const duel::CardView& card, FaceForm form, const Stance& stance,
                          Look look, float covered) const {
    if (card.id == duel::CardId::none || !stance.pose.face_up()) return;
    look.tint.alpha *= stance.pose.alpha;
    for (const Gem& gem : gems(card, form)) {
        Placing placing = gem_placing(gem.kind, form, stance);
        if (covered > 0 && (gem.kind == GemKind::health || gem.kind == GemKind::durability))
            placing.box.centre = placing.box.centre - rotated({covered, 0}, stance.pose.angle);
        painter.draw_gem(gem, placing, look);
    }
}

void DuelFaces::draw(const duel::CardView& card, FaceForm form, const Stance& stance) {
    draw_face(card, form, stance);
    draw_gems(card, form, stance);
}

}  // namespace cardhall::ui
