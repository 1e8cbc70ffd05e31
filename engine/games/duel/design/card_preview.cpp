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

/// All tribes, the cards that `card` names, the one whose second form it is, and a secret that sets
/// the price of its faction's.
std::vector<Pack> dependencies_of(const Json& card, const Pool& pool, const std::string& pack,
                                  const std::vector<Json>& new_tribes) {
    const std::string own = pack + '/' + text_in(card, "id");
    Json ids = json_list();
    gather_ids(card, pack, ids);
    const auto faction = enum_named<Faction>(text_in(card, "faction")).value_or(Faction::neutral);
    for (const CardId secret : pool.secret_choices.at(index_of(faction))) {
        if (pool[secret].faction != faction || pool[secret].id == own) continue;
        ids.items.push_back(json_text(pool[secret].id));
        break;
    }
    if (CardId saved{}; pool.find(own, saved) && pool[saved].front != CardId::none)
        ids.items.push_back(json_text(pool[pool[saved].front].id));
    std::vector<Pack> packs;
    std::set<std::string> known{own};
    for (const auto& [id, source] : definitions_named_in(pool, to_raw(ids), known)) {
        if (CardId named{}; pool.find(id, named))
            packs.push_back({std::string(pack_of(id)), {{id, *parse_json(source.text)}}});
    }
    Json tribes{.kind = Json::Kind::object, .items = new_tribes};
    for (const Tribe& tribe : std::span(pool.tribes).subspan(1)) {
        Json one = json_object();
        set_member(one, "name", json_of(tribe.noun.name));
        set_member(one, "plural", json_text(tribe.noun.plural));
        set_member(tribes, tribe.id, std::move(one));
    }
    Json file = json_object();
    set_member(file, "tribes", std::move(tribes));
    packs.push_back({pack, {{"tribes", std::move(file)}}});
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
CardPreview preview_without_abilities(Json card, const Pool& tribes_from, const std::string& pack,
                                      const Path& file) {
    for (const auto* key : {"abilities", "play_if", "extra_cost", "power", "form"})
        erase_member(card, key);
    auto pool = std::make_shared<Pool>();
    pool->tribes = tribes_from.tribes;
    pool->cards.push_back(
        {.id = pack + '/' + text_in(card, "id"),
         .type = enum_named<CardType>(text_in(card, "type")).value_or(CardType::creature)});
    PoolCompilation compilation{*pool};
    JsonReading ignored{card, file.string()};
    Compiler(compilation, CardId{1}).read_card(JsonAt(ignored));
    return {pool, CardId{1}};
}

}  // namespace

bool applies(const Graph& graph, const Block& block, const Field& field) {
    const std::string_view name = field.name;
    if (block.shape->sort == Sort::card)
        return std::ranges::count(fields_of(graph.type()), name) > 0;
    if (block.shape->sort != Sort::ability) return true;
    const bool is_phase = block.word("on").starts_with("phase_");
    if (name == "phase" || name == "whose") return is_phase;
    if (name == "of" || name == "by") return !is_phase;
    const bool is_damage = block.word("before") == name_of(Moment::damaged);
    if (name == "amount" || name == "redirect") return is_damage;
    return name != "instead" || !is_damage;
}

bool is_needed(const Graph& graph, const Block& block, const Field& field) {
    if (!applies(graph, block, field)) return false;
    return field.need == Field::Need::required ||
           (block.shape->sort == Sort::ability && field.name == "phase");
}

CardPreview preview_card(const Graph& graph, const Pool& pool, const std::string& pack,
                         const Path& file, const std::vector<Json>& tribes) {
    std::vector<Pack> packs = dependencies_of(graph.json(), pool, pack, tribes);
    packs.push_back({pack, {{file.string()}}});
    std::vector<CardFault> faults = missing_fields(graph);
    std::vector<BlockId> left_out;
    // Each round leaves out the blocks that the last found fault with.
    for (bool is_first = true;; is_first = false) {
        const Json& json = packs.back().files.front().json = graph.json(left_out);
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
