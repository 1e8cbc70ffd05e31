#include "engine/games/duel/cards/inventory.hpp"

#include <set>

#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/cards/world_reader.hpp"

namespace cardhall::duel {
namespace {

/// How many are listed. A pack's files share them out.
constexpr std::size_t most_problems_in_a_pack = 20'000;
constexpr std::size_t most_problems_in_a_file = 5000;
constexpr std::size_t fewest_problems_in_a_file = 20;

bool is_valid_id(std::string_view id) {
    return !id.empty() && id.size() <= 64 && id.find_first_of("/# \t\n") == std::string_view::npos;
}

using NumbersByKeyword = std::map<std::string, std::set<int>>;

/// Finds the numbers with which a card names keywords.
void gather_numbers(const Json& json, bool names_keywords, std::string_view pack,
                    NumbersByKeyword& numbers) {
    if (names_keywords && json.kind == Json::Kind::string) {
        const KeywordName name(json.text, pack);
        const auto known = numbers.find(name.family);
        if (known != numbers.end() && name.number >= 1 && name.number <= max_keyword_number)
            known->second.insert(*name.number);
    }
    for (const Json& item : json.items) {
        gather_numbers(item,
                       json.kind == Json::Kind::array
                           ? names_keywords
                           : item.key == "keywords" || item.key == "keyword",
                       pack, numbers);
    }
}

}  // namespace

Inventory::Inventory(std::span<const Pack> packs) {
    for (const Pack& pack : packs) add(pack);
    // The packs of the first releases named these without defining them.
    for (FactionDefinition& faction : first_factions()) {
        if (std::ranges::count(factions, faction.id, &FactionDefinition::id) == 0 &&
            factions.size() + 1 < max_factions)
            factions.push_back(std::move(faction));
    }
    add_keyword_bodies();
}

void Inventory::add(const Pack& pack) {
    pack_ids.push_back(pack.id);
    const std::size_t before = cards.size();
    for (const PackFile& file : pack.files) {
        JsonReading& reading = readings_.emplace_back(JsonReading{file.json, file.name, true});
        reading.most_problems = std::clamp(most_problems_in_a_pack / pack.files.size(),
                                           fewest_problems_in_a_file, most_problems_in_a_file);
        add_file(pack, JsonAt(reading));
    }
    if (cards.size() - before <= max_pack_cards) return;
    std::erase_if(cards, [&](const auto& card) { return card.first.starts_with(pack.id + '/'); });
    JsonAt(
        readings_.emplace_back(JsonReading{pack.files.back().json, pack.files.back().name, true}))
        .complain(error_of("error.pack.too_many_cards", {{"most", max_pack_cards}}));
}

void Inventory::move_problems_to(CompiledPool& compiled) {
    for (JsonReading& reading : readings_) {
        std::ranges::move(std::exchange(reading.problems, {}),
                          std::back_inserter(compiled.problems));
        std::ranges::move(std::exchange(reading.faults, {}), std::back_inserter(compiled.faults));
    }
}

void Inventory::add_file(const Pack& pack, const JsonAt& file) {
    if (file.find("id") || file.is(Json::Kind::array)) {
        for (const JsonAt& card : file.one_or_more()) add_card(pack, card);
        return;
    }
    if (const auto version = file.find("cardhall_pack");
        version && version->integer(1, INT32_MAX) > pack_version) {
        return version->complain(error_of("error.pack.newer_file"));
    }
    file.allow_only(pack_file_fields());
    for (const WorldPart part : enum_values<WorldPart>) {
        const auto list = file.find(section_of(part));
        for (const JsonAt& entry : list ? list->members() : std::vector<JsonAt>())
            add_to_world(pack, part, entry);
    }
    if (const auto list = file.find("cards")) {
        for (const JsonAt& card : list->items()) add_card(pack, card);
    }
}

void Inventory::add_card(const Pack& pack, const JsonAt& card) {
    if (!card.expect(Json::Kind::object)) return;
    const std::size_t problems = card.reading().problems_found;
    const auto id = card.need("id");
    const auto type = card.need("type");
    const std::string name = id ? id->text() : "";
    const CardText text{card, type ? type->named<CardType>("type") : CardType{}, cards.size()};
    if (card.reading().problems_found > problems) return;
    if (!is_valid_id(name)) {
        return id->complain(error_of("error.card.bad_id"));
    }
    const auto [first, is_new] = cards.try_emplace(pack.id + '/' + name, text);
    if (is_new) return;
    const JsonAt& earlier = first->second.at;
    id->complain(
        error_of("error.card.id_twice",
                 {{"id", name}, {"line", earlier.json().line}, {"file", earlier.reading().file}}));
}

void Inventory::add_faction(const JsonAt& entry) {
    FactionDefinition faction = read_faction_definition(entry);
    const std::string key = world_key(WorldPart::faction, faction.id);
    if (world.contains(key)) return;
    if (factions.size() + 1 == max_factions)
        return entry.complain(error_of("error.faction.too_many", {{"most", max_factions - 1}}));
    world.emplace(key, entry);
    factions.push_back(std::move(faction));
}

void Inventory::add_to_world(const Pack& pack, WorldPart part, const JsonAt& entry) {
    const std::string& id = entry.json().key;
    if (part == WorldPart::tribe || part == WorldPart::counter) {
        if (!id.empty()) world.try_emplace(world_key(part, id), entry);
        part == WorldPart::tribe ? entry.allow_only({"name", "plural"})
                                 : entry.allow_only({"name"});
        return static_cast<void>(read_noun(entry));
    }
    if (!entry.expect(Json::Kind::object)) return;
    if (!is_valid_id(id)) return entry.complain(error_of("error.card.bad_id"));
    const bool is_built_in = part == WorldPart::keyword   ? enum_named<Keyword>(id).has_value()
                             : part == WorldPart::faction ? id == Pool().name_of(Faction::neutral)
                                                          : id == standard_format;
    if (is_built_in) return entry.complain(error_of("error.world.built_in", {{"id", id}}));
    if (part == WorldPart::faction) return add_faction(entry);
    const auto [first, is_new] = world.try_emplace(world_key(part, pack.id + '/' + id), entry);
    if (!is_new) {
        return entry.complain(
            error_of("error.card.id_twice", {{"id", id},
                                             {"line", first->second.json().line},
                                             {"file", first->second.reading().file}}));
    }
    if (part == WorldPart::keyword) keywords_.push_back(pack.id + '/' + id);
}

void Inventory::add_keyword_bodies() {
    const auto entry_of = [&](const std::string& id) {
        return world.at(world_key(WorldPart::keyword, id));
    };
    NumbersByKeyword numbers;
    for (const std::string& id : keywords_) {
        if (const auto number = entry_of(id).find("number"); number && number->boolean())
            numbers[id];
    }
    if (!numbers.empty()) {
        for (const auto& [id, card] : cards)
            gather_numbers(card.at.json(), false, pack_of(id), numbers);
        for (const std::string& id : keywords_)
            gather_numbers(entry_of(id).json(), false, pack_of(id), numbers);
    }
    std::size_t room = max_keywords - enum_count<Keyword>;
    for (const std::string& id : keywords_) {
        std::vector<std::string> variants;
        if (const auto used = numbers.find(id); used == numbers.end()) {
            variants = {id};
        } else {
            if (used->second.empty()) used->second.insert(1);
            for (const int number : used->second)
                variants.push_back(id + ' ' + std::to_string(number));
        }
        if (variants.size() > room) {
            entry_of(id).complain(
                error_of("error.keyword.too_many", {{"most", max_keywords - enum_count<Keyword>}}));
            continue;
        }
        room -= variants.size();
        for (const std::string& variant : variants)
            cards.emplace(body_id_of(variant),
                          CardText{entry_of(id), CardType::spell, cards.size(), variant});
    }
}

}  // namespace cardhall::duel
