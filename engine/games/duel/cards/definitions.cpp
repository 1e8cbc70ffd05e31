// Cards and tribes as a journal keeps them, apart from their packs.

#include "engine/core/json_writer.hpp"
#include "engine/games/duel/cards/pack.hpp"

namespace cardhall::duel {
namespace {

constexpr std::string_view tribe_prefix = "tribe#";

/// Calls `take` with each string of compact JSON that is not a key.
void for_each_string(std::string_view json, const auto& take) {
    for (std::size_t open = json.find('"'); open != std::string_view::npos;) {
        std::size_t close = open + 1;
        while (close < json.size() && json[close] != '"') close += json[close] == '\\' ? 2U : 1U;
        if (close >= json.size()) return;
        const std::string_view quoted = json.substr(open, close + 1 - open);
        if (quoted.find('\\') != std::string_view::npos) {
            if (const Result<Json> unescaped = parse_json(quoted)) take(unescaped->text);
        } else if (!json.substr(close + 1).starts_with(':')) {
            take(quoted.substr(1, quoted.size() - 2));
        }
        open = json.find('"', close + 1);
    }
}

RawJson definition_of(const Tribe& tribe) {
    JsonWriter out;
    out.open_object();
    out.key("name");
    out.open_object();
    for (const Language language : tribe.noun.name.languages()) {
        const std::string& name = tribe.noun.name.in(language);
        if (name.empty()) continue;
        out.key(language.tag());
        out.string(name);
    }
    out.close_object();
    if (!tribe.noun.plural.empty()) {
        out.key("plural");
        out.string(tribe.noun.plural);
    }
    out.close_object();
    return std::move(out).finish();
}

/// One definition, as a pack of its own.
Pack pack_holding(const std::string& key, const RawJson& definition, const Path& packs) {
    const bool is_tribe = key.starts_with(tribe_prefix);
    Pack pack{.id = key.substr(0, key.rfind('/'))};
    Result<Json> json = parse_json(definition.text);
    if (!json) {
        pack.problems.push_back(at_place(key, json.error()));
        return pack;
    }
    if (is_tribe) {
        json->key = key.substr(tribe_prefix.size());
        Json tribes{.kind = Json::Kind::object, .key = "tribes", .items = {std::move(*json)}};
        json = Json{.kind = Json::Kind::object, .items = {std::move(tribes)}};
    }
    pack.files.push_back(
        {(packs / Path(pack.id).filename() / Path(key).filename()).string(), std::move(*json)});
    return pack;
}

}  // namespace

Definitions definitions_named_in(const Pool& pool, const RawJson& json,
                                 std::set<std::string>& known) {
    Definitions found;
    std::vector<CardId> unread;
    const auto add_card = [&](std::string_view id) {
        CardId card{};
        if (!pool.find(id, card) || card == CardId::none || !known.insert(pool[card].id).second)
            return;
        found.emplace(pool[card].id, pool[card].source);
        unread.push_back(card);
    };
    for_each_string(json.text, [&](std::string_view text) {
        // An ability, a node or a buff is named by its card, a # and a number.
        if (const std::size_t slash = text.rfind('/'); slash != std::string_view::npos)
            add_card(text.substr(0, text.find('#', slash)));
    });
    while (!unread.empty()) {
        const Definition& card = pool[unread.back()];
        unread.pop_back();
        const std::string pack = card.id.substr(0, card.id.find('/') + 1);
        // A word that only happens to be an id adds a definition too many, which does no harm.
        for_each_string(card.source.text, [&](std::string_view text) {
            add_card(text.find('/') == std::string_view::npos ? pack + std::string(text)
                                                              : std::string(text));
            const auto tribe = std::ranges::lower_bound(pool.tribes, text, {}, &Tribe::id);
            if (text.empty() || tribe == pool.tribes.end() || tribe->id != text) return;
            const auto [key, is_new] = known.insert(std::string(tribe_prefix) + tribe->id);
            if (is_new) found.emplace(*key, definition_of(*tribe));
        });
    }
    return found;
}

Result<Definitions> definitions_in(std::string_view source) {
    const Result<Json> json = parse_json(source);
    if (!json) return fail(json.error());
    const Json* cards = json->find("cards");
    const Json* tribes = json->find("tribes");
    if (cards == nullptr || tribes == nullptr) return fail(error_of("error.pack.not_a_pool"));
    Definitions all;
    for (const Json& card : cards->items) all.emplace(card.key, to_raw(card));
    for (const Json& tribe : tribes->items)
        all.emplace(std::string(tribe_prefix) + tribe.key, to_raw(tribe));
    return all;
}

CompiledPool compile_definitions(const Definitions& definitions, const Definitions& beneath,
                                 const Path& packs) {
    // Those that are found first settle the price of secrets.
    std::vector<Pack> all;
    all.reserve(definitions.size() + beneath.size());
    for (const auto& [key, definition] : definitions)
        all.push_back(pack_holding(key, definition, packs));
    for (const auto& [key, definition] : beneath) {
        if (!definitions.contains(key)) all.push_back(pack_holding(key, definition, packs));
    }
    return compile_pool(all);
}

}  // namespace cardhall::duel
