#include "ui/games/duel/art/faces.hpp"

#include <cmath>

#include "engine/core/hash.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "ui/games/duel/art/tones.hpp"

namespace cardhall::ui {
namespace {

Gem gem_for(GemKind kind, int value, int gain) {
    if (gain == 0) return {kind, value};
    return gain > 0 ? Gem{kind, value, colours::good, Trend::better}
                    : Gem{kind, value, colours::bad, Trend::worse};
}

/// All that a small card has room for.
std::string short_type_of(const duel::Pool& pool, const Catalogue& catalogue, duel::CardId card) {
    return pool[card].type == duel::CardType::creature ? tribe_names(pool, catalogue, card)
                                                       : catalogue.name("type", pool[card].type);
}

}  // namespace

Colour frame_colour(const duel::FactionDefinition& faction) {
    constexpr float brightest = 0.46F;
    const Colour colour = rgb(faction.colour);
    const float brightness = 0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue;
    return brightness > brightest ? colour.lit(brightest / brightness) : colour;
}

Light light_of(const duel::FactionDefinition& faction, std::string_view card_id) {
    const std::vector<std::string>& lights = faction.lights;
    if (!lights.empty())
        return enum_named<Light>(lights[hash_after(0, card_id) % lights.size()])
            .value_or(Light::sand);
    const Colour wanted = rgb(faction.colour);
    return std::ranges::min(enum_values<Light>, {}, [&](Light light) {
        const Colour middle = tones_of(light).at(0.55F);
        return std::hypot(middle.red - wanted.red, middle.green - wanted.green,
                          middle.blue - wanted.blue);
    });
}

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
        .colour = frame_colour(pool_[definition.faction]),
        .frame = enum_named<FrameKind>(name_of(definition.type)).value(),
        .rarity = definition.collectible ? enum_named<RarityGem>(name_of(definition.rarity)).value()
                                         : RarityGem::none,
        .glyph = definition.art.glyph,
        .backdrop = definition.art.backdrop,
        .seed = definition.id,
        .light = enum_named<Light>(definition.art.light)
                     .value_or(light_of(pool_[definition.faction], definition.id)),
        .short_type = short_type_of(pool_, catalogue, card),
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
            .keywords = definition.keywords,
            .rules = definition.rules};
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
    const duel::Definition& definition = pool_[card];
    return enum_named<Flourish>(definition.art.effect)
        .value_or(
            enum_named<Flourish>(pool_[definition.faction].effect).value_or(Flourish::sparks));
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
