#include "tests/support/extreme_cards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <array>
#include <vector>

#include "engine/core/random.hpp"

namespace cardhall::test {
namespace {

constexpr int extreme_card_count = 15;

/// Each word in capitals stands for one of the shapes of that name.
struct ShapesOf {
    std::string_view word;
    std::vector<std::string_view> shapes;
};

const std::vector<ShapesOf>& extreme_grammar() {
    static const std::vector<ShapesOf> grammar{
        {"HUGE", {"9999", "9999", "255", "60", "7"}},
        {"PILE", {R"("deck")", R"("graveyard")", R"("exile")"}},
        {"KEYWORD", {R"("haste")", R"("flying")", R"("guard")", R"("lifesteal")"}},
        {"INNER",
         {R"({"count": {"zone": PILE}})", R"({"attack_of": {"type": "creature"}})",
          R"({"count": {"type": "creature", "keyword": KEYWORD}})",
          R"({"damage_on": {"type": "character"}})"}},
        {"MIDDLE",
         {R"({"count": {"zone": "graveyard", "cost": {"at_most": INNER}}})",
          R"({"count": {"type": "creature", "health": {"at_least": INNER, "at_most": HUGE}}})"}},
        {"NESTED",
         {R"({"count": {"zone": "graveyard", "cost": {"exactly": MIDDLE},
                        "attack": {"at_most": MIDDLE}}})",
          R"({"when": {"value": MIDDLE, "exactly": INNER}, "then": 1, "else": MIDDLE})"}},
        {"AMOUNT",
         {"1", "1", "INNER", "NESTED", R"({"sum": [1, NESTED, NESTED, NESTED, NESTED]})"}},
        {"AURA",
         {R"({"aura": {"type": "creature"}, "attack": NESTED})",
          R"({"aura": {"type": "creature", "keyword": KEYWORD}, "keywords": [KEYWORD]})",
          R"({"aura": {"type": "character", "attack": {"at_most": MIDDLE}}, "health": 1})",
          R"({"aura": "self", "health": {"damage_on": "self"}})",
          R"({"aura": {"zone": "hand"}, "cost": {"product": [-1, INNER]}})"}},
        {"BEFORE",
         {R"({"before": "damaged", "of": {"type": "character"},
              "amount": {"when": {"value": AMOUNT, "at_least": 0}, "then": 1, "else": 2}})",
          R"({"before": "destroyed", "of": {"type": "creature"}, "prevent": true,
              "resolve": {"do": "destroy", "target": {"type": "creature"}}})"}},
        {"MOMENT",
         {R"("on": "damaged", "of": {"type": "creature"})",
          R"("on": "healed", "of": {"type": "creature"})", R"("on": "created", "of": {})",
          R"("on": "entered", "of": {})", R"("on": "destroyed", "of": {})",
          R"("on": "phase_entered", "phase": "start", "whose": "both")",
          R"("on": "phase_left", "phase": "main1", "whose": "both")"}},
        {"DEED",
         {R"({"do": "create", "card": "c0", "count": HUGE, "who": "both"})",
          R"({"do": "create", "card": "mite", "count": HUGE, "to": "deck"})",
          R"({"do": "copy", "target": {"zone": PILE}, "count": HUGE, "to": "deck"})",
          R"({"do": "copy", "target": {"zone": PILE}, "count": HUGE, "to": "battlefield"})",
          R"({"do": "shuffle_into_deck", "target": {"zone": "graveyard"}})",
          R"({"do": "return_to_hand", "target": {"zone": "graveyard"}})",
          R"({"do": "mill", "count": HUGE})",
          R"({"do": "summon", "card": "mite", "count": HUGE, "who": "both"})",
          R"({"do": "transform", "target": {"type": "creature"}, "card": "mite"})",
          R"({"do": "equip", "card": "stick", "who": "both"})",
          R"({"do": "damage", "target": {"type": "creature"}, "amount": AMOUNT})",
          R"({"do": "heal", "target": {"type": "character"}, "amount": AMOUNT})",
          R"({"do": "freeze", "target": {"type": "character"}})",
          R"({"do": "armor", "amount": AMOUNT, "who": "both"})",
          R"({"do": "buff", "target": {"type": "character"},
              "health": {"health_of": {"type": "creature", "pick": "lowest_health"}}})",
          R"({"do": "choose", "target": {"zone": PILE, "pick": "random", "count": HUGE}})",
          R"({"do": "grant", "target": {"zone": ["hero", "battlefield"]}, "ability": AURA})",
          R"({"do": "grant", "target": {"type": "character"}, "ability": BEFORE})"}},
        {"DEEDS",
         {"DEED", "[DEED, DEED, DEED]",
          R"([{"do": "damage", "target": {"type": "creature"}, "amount": 1}, DEED,
              {"do": "heal", "target": {"type": "creature"}, "amount": 1}])",
          R"([{"do": "skip_phase", "phase": "main1", "who": "both"},
              {"do": "skip_phase", "phase": "combat", "who": "both"},
              {"do": "skip_phase", "phase": "main2", "who": "both"}, DEED])"}},
        {"TRIGGER",
         {R"({MOMENT, "resolve": DEEDS})",
          R"({MOMENT, "check": {"value": AMOUNT, "at_least": 0}, "resolve": DEEDS})",
          R"({MOMENT, "resolve": {"do": "repeat", "amount": HUGE, "resolve": DEEDS}})"}},
        {"EFFECT",
         {R"({"do": "repeat", "amount": HUGE, "resolve": DEEDS})",
          R"({"do": "repeat", "amount": HUGE,
              "resolve": {"do": "repeat", "amount": HUGE, "resolve": DEEDS}})",
          R"({"do": "for_each", "target": {"zone": ["hero", "hand", "battlefield"]},
              "resolve": {"do": "repeat", "amount": HUGE, "resolve": DEEDS}})",
          R"({"do": "repeat", "amount": 3, "resolve": {"do": "may",
              "then": {"do": "repeat", "amount": HUGE, "resolve": DEEDS}}})",
          R"({"do": "repeat", "amount": HUGE,
              "resolve": {"do": "grant", "target": {"type": "character"}, "ability": TRIGGER}})"}},
        {"PLAYED", {R"({"on": "played", "resolve": EFFECT})"}},
        {"CARD",
         {R"("type": "spell", "cost": 0, "abilities": [PLAYED])",
          R"("type": "instant", "cost": 1, "abilities": [PLAYED])",
          R"("type": "creature", "cost": 0, "attack": 0, "health": HUGE,
             "abilities": [PLAYED, TRIGGER, TRIGGER])",
          R"("type": "creature", "cost": 0, "attack": 1, "health": HUGE,
             "abilities": [PLAYED, AURA, BEFORE, TRIGGER])"}}};
    return grammar;
}

std::string spelled_out(std::string_view shape, RandomStream& random) {
    constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string text;
    for (std::size_t start = 0;
         (start = shape.find_first_of(capitals)) != std::string_view::npos;) {
        const std::string_view word =
            shape.substr(start, shape.find_first_not_of(capitals, start) - start);
        const auto& shapes = std::ranges::find(extreme_grammar(), word, &ShapesOf::word)->shapes;
        text += shape.substr(0, start);
        text += spelled_out(random.pick(shapes), random);
        shape.remove_prefix(start + word.size());
    }
    return text += shape;
}

}  // namespace

std::string extreme_pack(std::uint64_t seed) {
    RandomStream random(RandomKey::from_seed(seed, "extreme cards"));
    std::string json = R"({"cardhall_pack": 1, "cards": [
        {"id": "mite", "name": "Mite", "art": {"glyph": "frog"}, "type": "creature", "cost": 0,
         "attack": 0, "health": 9999, "token": true},
        {"id": "stick", "name": "Stick", "art": {"glyph": "frog"}, "type": "weapon", "cost": 0,
         "attack": 1, "durability": 9999, "token": true})";
    for (int card = 0; card < extreme_card_count; ++card) {
        json += fmt::format(
            R"(,
        {{"id": "c{0}", "name": "Extreme {0}", "art": {{"glyph": "frog"}}, {1}}})",
            card, spelled_out("CARD", random));
    }
    return json + "]}";
}

std::string extreme_deck(std::string_view pack_id) {
    std::string json =
        R"({"cardhall_deck": 1, "name": "Extreme", "hero": "core/ysolde", "cards": {)";
    for (int card = 0; card < extreme_card_count; ++card)
        json += fmt::format(R"({}"{}/c{}": 2)", card == 0 ? "" : ", ", pack_id, card);
    return json + "}}";
}

}  // namespace cardhall::test
