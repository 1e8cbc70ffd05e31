// Reading the factions and the formats that packs define.

#include "engine/games/duel/cards/world_reader.hpp"

#include <charconv>

#include "engine/core/art.hpp"
#include "engine/games/duel/cards/compiler.hpp"

namespace cardhall::duel {

/// The build writes this function, around the text of the core set's factions.json.
const char* first_factions_json();

namespace {

constexpr int smallest_deck = 10;

std::uint32_t read_colour(const JsonAt& at) {
    const std::string text = at.text();
    std::uint32_t colour = 0;
    const char* end = text.data() + text.size();
    const bool is_hex = text.size() == 7 && text[0] == '#' &&
                        std::from_chars(text.data() + 1, end, colour, 16).ptr == end;
    if (!is_hex && at.is(Json::Kind::string)) at.complain(error_of("error.faction.colour"));
    return colour;
}

std::vector<JsonAt> listed_in(const JsonAt& at, std::string_view key) {
    const auto list = at.find(key);
    return list ? list->one_or_more() : std::vector<JsonAt>();
}

}  // namespace

FactionDefinition read_faction_definition(const JsonAt& at) {
    at.allow_only({"name", "colour", "light", "effect"});
    FactionDefinition faction{.id = at.json().key, .name = read_noun(at).name};
    if (const auto colour = at.need("colour")) faction.colour = read_colour(*colour);
    for (const JsonAt& light : listed_in(at, "light"))
        faction.lights.emplace_back(name_of(light.named<Light>("light")));
    if (const auto effect = at.find("effect"))
        faction.effect = name_of(effect->named<Flourish>("effect"));
    return faction;
}

std::vector<FactionDefinition> first_factions() {
    static const Json file = parse_json(first_factions_json()).value();
    JsonReading reading{file};
    std::vector<FactionDefinition> factions;
    for (const JsonAt& entry : JsonAt(reading).find("factions")->members())
        factions.push_back(read_faction_definition(entry));
    return factions;
}

GameFormat read_format(const JsonAt& at, const std::string& id, const Pool& pool,
                       std::span<const std::string> pack_ids) {
    at.allow_only({"name", "deck_size", "copies", "legendary_copies", "packs", "factions", "banned",
                   "health", "hand"});
    GameFormat format{.id = id, .name = read_noun(at).name};
    const auto read = [&]<class T>(std::string_view key, T& value, int least, std::size_t most) {
        if (const auto given = at.find(key))
            value = static_cast<T>(given->integer(least, static_cast<int>(most)));
    };
    read("deck_size", format.deck_size, smallest_deck, max_deck);
    read("copies", format.copies, 1, max_deck);
    read("legendary_copies", format.legendary_copies, 0, max_deck);
    // A whole hand can be replaced, with none of it drawn again.
    read("hand", format.hand, 1, std::min(max_opening_hand, format.deck_size / 2) - 1);
    if (at.find("health")) read("health", format.health.emplace(), 1, max_number);

    for (const JsonAt& pack : listed_in(at, "packs")) {
        if (std::ranges::count(pack_ids, format.packs.emplace_back(pack.text())) == 0)
            pack.complain_unknown("pack", format.packs.back(),
                                  std::vector<std::string_view>(pack_ids.begin(), pack_ids.end()));
    }
    std::vector<std::string_view> factions;
    factions.reserve(pool.factions.size());
    for (const FactionDefinition& faction : pool.factions) factions.emplace_back(faction.id);
    for (const JsonAt& faction : listed_in(at, "factions")) {
        format.factions.push_back(faction.text());
        static_cast<void>(faction.one_of(factions, "faction"));
    }
    for (const JsonAt& card : listed_in(at, "banned")) {
        const std::string name = card.text();
        const std::string& banned = format.banned.emplace_back(
            name.find('/') == std::string::npos ? std::string(pack_of(id)) + '/' + name : name);
        // A pack that is not here has no card to ban.
        if (CardId found{};
            std::ranges::count(pack_ids, pack_of(banned)) > 0 && !pool.find(banned, found))
            card.complain_unknown("card", name, {});
    }
    return format;
}

}  // namespace cardhall::duel
