#include "engine/games/duel/design/card_preview.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/games/duel/cards/compiler.hpp"

namespace cardhall::duel::design {
namespace {

void gather_ids(const Json& json, const std::string& pack, Json& ids) {
    if (json.kind == Json::Kind::string) {
        const bool is_whole = json.text.find('/') != std::string::npos;
        ids.items.push_back(json_text(is_whole ? json.text : pack + '/' + json.text));
    }
    for (const Json& item : json.items) gather_ids(item, pack, ids);
}

/// How a tribe is worded depends on the types of its members, so this adds one of each type.
void add_members_of_named_tribes(const Pool& pool, const std::string& pack, Json& ids) {
    std::vector<CardTypes> wanted;
    for (const Tribe& tribe : pool.tribes) {
        const bool is_named = std::ranges::count(ids.items, pack + '/' + tribe.id, &Json::text) > 0;
        wanted.push_back(is_named ? tribe.types : CardTypes{});
    }
    for (const Definition& card : pool.cards) {
        for (const TribeId tribe : card.tribes) {
            if (!wanted[index_of(tribe)].has(card.type)) continue;
            wanted[index_of(tribe)].remove(card.type);
            ids.items.push_back(json_text(card.id));
        }
    }
}

/// All tribes, factions, counters and keywords, the cards that the edit names, the one whose second
/// form it is, and a secret that sets the price of its faction's.
std::vector<Pack> dependencies_of(const PackEdit& edit, const Pool& pool, const std::string& pack,
                                  std::span<const WorldEdit> world) {
    const Json& card = edit.cards.front();
    const std::string own = pack + '/' + text_in(card, "id");
    Json ids = json_list();
    gather_ids(card, pack, ids);
    Faction faction{};
    static_cast<void>(pool.find(text_in(card, "faction"), faction));
    for (const CardId secret : pool.secret_choices.at(index_of(faction))) {
        if (pool[secret].faction != faction || pool[secret].id == own) continue;
        ids.items.push_back(json_text(pool[secret].id));
        break;
    }
    if (CardId saved{}; pool.find(own, saved) && pool[saved].front != CardId::none)
        ids.items.push_back(json_text(pool[pool[saved].front].id));
    for (const KeywordDefinition& keyword : pool.keywords)
        ids.items.push_back(json_text(pool[keyword.body].id));
    for (const WorldEdit& one : edit.world) gather_ids(one.json, pack, ids);
    add_members_of_named_tribes(pool, pack, ids);
    std::vector<Pack> packs{{pack, {{"world", world_file(world)}}}};
    std::set<std::string> known{own};
    for (const auto& [id, source] : definitions_named_in(pool, to_raw(ids), known)) {
        if (CardId named{}; pool.find(id, named))
            packs.push_back({std::string(pack_of(id)), {{id, *parse_json(source.text)}}});
    }
    const auto add = [&](WorldPart part, const std::string& id) {
        const auto stored = pool.world.find(world_key(part, id));
        const auto is_it = [&](const WorldEdit& one) {
            return one.part == part && (one.json.key == id || pack + '/' + one.json.key == id);
        };
        const bool is_edited =
            std::ranges::any_of(world, is_it) || std::ranges::any_of(edit.world, is_it);
        if (stored != pool.world.end() && !is_edited)
            packs.push_back({std::string(pack_of(id)), {{id, duel::world_file({*stored})}}});
    };
    // In the pool's order, so that the editor lists them as the rest of the game does.
    for (const FactionDefinition& one : pool.factions) add(WorldPart::faction, one.id);
    for (const Tribe& one : pool.tribes) add(WorldPart::tribe, one.id);
    for (const Counter& one : pool.counters) add(WorldPart::counter, one.id);
    for (const Keyword keyword : pool.keyword_families())
        add(WorldPart::keyword, std::string(pool[keyword].family()));
    return packs;
}

std::vector<CardFault> missing_fields(const Graph& graph) {
    std::vector<CardFault> missing;
    for_each_block(graph.card(), [&](const Block& block) {
        for (const Field& field : block.shape->fields) {
            if (is_needed(graph, block, field) && block.slot(field.name) == nullptr)
                missing.push_back({{block.id, std::string(field.name)}});
        }
    });
    return missing;
}

/// For a field of a price, whose holder says whether it is optional, or that of an ability.
bool applies_to_price(const Graph& graph, const Block& price, std::string_view field) {
    const std::optional<Port> holder = graph.holder_of(price.id);
    if (!holder) return true;
    const bool is_optional = holder->field == "optional_cost";
    if (field == "mana") return is_optional;
    if (field == "x") return !is_optional;
    return holder->block != graph.card().id ||
           (field != "exile" && field != "counter" && field != "counters");
}

/// Without the nearest card, which was sought among only a few.
Error cause_of(const JsonFault& fault) {
    const auto value_of = [](const Error& error, std::string_view name) {
        const auto found = std::ranges::find(error.values(), name, &Error::Value::first);
        return found == error.values().end() ? Error() : found->second;
    };
    const Error unknown = value_of(fault.cause, "cause");
    const bool is_unknown_card = fault.cause.key() == "error.json.nearest" &&
                                 value_of(unknown, "what").key() == "error.what.card";
    return is_unknown_card ? unknown : fault.cause;
}

/// The face alone, whatever is wrong with it.
CardPreview preview_without_abilities(Json card, const Pool& beside, const std::string& pack,
                                      const Path& file) {
    for (const auto* key : {"abilities", "play_if", "extra_cost", "optional_cost", "power", "form"})
        erase_member(card, key);
    // It comes last, and out of the order of ids, since nothing looks it up.
    auto pool = std::make_shared<Pool>(beside);
    const auto id = static_cast<CardId>(pool->cards.size());
    pool->cards.push_back(
        {.id = pack + '/' + text_in(card, "id"),
         .type = enum_named<CardType>(text_in(card, "type")).value_or(CardType::creature)});
    PoolCompilation compilation{*pool};
    JsonReading ignored{card, file.string()};
    Compiler(compilation, id).read_card(JsonAt(ignored));
    return {pool, id};
}

}  // namespace

bool applies(const Graph& graph, const Block& block, const Field& field) {
    const std::string_view name = field.name;
    if (block.shape->sort == Sort::card)
        return std::ranges::count(fields_of(graph.type()), name) > 0;
    if (block.shape->sort == Sort::price) return applies_to_price(graph, block, name);
    if (block.shape->sort != Sort::ability) return true;
    const bool is_phase = block.word("on").starts_with("phase_");
    if (name == "phase" || name == "whose") return is_phase;
    if (name == "counter") return block.word("on") == name_of(Moment::gained_counters);
    if (name == "of" || name == "by" || name == "first_each_turn") return !is_phase;
    const bool is_damage = block.word("before") == name_of(Moment::damaged);
    if (name == "amount" || name == "redirect") return is_damage;
    return name != "instead" || !is_damage;
}

bool is_needed(const Graph& graph, const Block& block, const Field& field) {
    if (!applies(graph, block, field)) return false;
    return field.need == Field::Need::required ||
           (block.shape->sort == Sort::ability && field.name == "phase");
}

PackEdit edit_of(const Graph& graph, std::span<const BlockId> left_out) {
    Json json = graph.json(left_out);
    if (!graph.is_keyword()) return {{std::move(json)}};
    json.key = text_in(json, "id");
    erase_member(json, "id");
    const Json* number = json.find("number");
    Json bearer = parse_json(R"({"id": "_bearer", "type": "creature", "token": true, "cost": 3,
        "attack": 2, "health": 3, "art": {"glyph": "star-formation"}})")
                      .value();
    set_member(bearer, "name", json_of(translated_in(json, "name")));
    set_member(bearer, "keywords",
               json_text(json.key + (number != nullptr && number->number != 0 ? " 2" : "")));
    if (const Json* icon = json.find("icon"))
        set_member(*find_member(bearer, "art"), "glyph", *icon);
    set_lines(bearer, static_cast<std::uint32_t>(graph.card().id));
    return {{std::move(bearer)}, {{WorldPart::keyword, std::move(json), /*replaces=*/true}}};
}

CardPreview preview_card(const Graph& graph, const Pool& pool, const std::string& pack,
                         const Path& file, std::span<const WorldEdit> world) {
    std::vector<Pack> packs = dependencies_of(edit_of(graph), pool, pack, world);
    packs.push_back({pack, {{file.string()}}});
    std::vector<CardFault> faults = missing_fields(graph);
    std::vector<BlockId> left_out;
    // Each round leaves out the blocks that the last found fault with.
    for (bool is_first = true;; is_first = false) {
        const PackEdit edit = edit_of(graph, left_out);
        const Json& json = edit.cards.front();
        set_member(packs.back().files.front().json = world_file(edit.world), "cards",
                   json_list(edit.cards));
        const CompiledPool compiled = compile_pool(packs);
        const std::size_t before = left_out.size();
        for (const JsonFault& fault : compiled.faults) {
            const Block* block = graph.find(static_cast<BlockId>(fault.line));
            if (fault.file != file.string() || block == nullptr) continue;
            if (block->id != graph.card().id && std::ranges::count(left_out, block->id) == 0)
                left_out.push_back(block->id);
            const auto is_its_missing_field = [&](const CardFault& known) {
                return known.port.block == block->id && !known.cause;
            };
            if (is_first && std::ranges::none_of(faults, is_its_missing_field))
                faults.push_back(
                    {{block->id, block->slot(fault.key) ? fault.key : ""}, cause_of(fault)});
        }
        CardPreview preview{compiled.pool};
        if (!compiled.pool->find(pack + '/' + text_in(json, "id"), preview.card)) {
            if (left_out.size() > before) continue;
            preview = preview_without_abilities(json, *compiled.pool, pack, file);
        }
        preview.faults = std::move(faults);
        return preview;
    }
}

}  // namespace cardhall::duel::design
