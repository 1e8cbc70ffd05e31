#include "engine/games/duel/cards/pack.hpp"

#include <deque>
#include <set>

#include "engine/core/hash.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/cards/summary.hpp"
#include "engine/games/duel/state/card_source.hpp"

namespace cardhall::duel {
namespace {

using Ids = std::set<std::string>;

/// How many are listed. A pack's files share them out.
constexpr std::size_t most_problems_in_a_pack = 20'000;
constexpr std::size_t most_problems_in_a_file = 5000;
constexpr std::size_t fewest_problems_in_a_file = 20;

std::size_t values_in(const Json& json) {
    std::size_t count = 1;
    for (const Json& item : json.items) count += values_in(item);
    return count;
}

struct CardText {
    JsonAt at;
    CardType type;
    std::size_t order;  ///< in which the cards were found: the game's own come first
};

/// The cards and tribes that the packs offer, by id, before any is compiled.
class Inventory {
public:
    std::map<std::string, CardText> cards;
    std::map<std::string, JsonAt> tribes;

    void add(const Pack& pack) {
        const std::size_t before = cards.size();
        for (const PackFile& file : pack.files) {
            JsonReading& reading = readings_.emplace_back(JsonReading{file.json, file.name, true});
            reading.most_problems = std::clamp(most_problems_in_a_pack / pack.files.size(),
                                               fewest_problems_in_a_file, most_problems_in_a_file);
            add_file(pack, JsonAt(reading));
        }
        if (cards.size() - before <= max_pack_cards) return;
        std::erase_if(cards,
                      [&](const auto& card) { return card.first.starts_with(pack.id + '/'); });
        JsonAt(readings_.emplace_back(
                   JsonReading{pack.files.back().json, pack.files.back().name, true}))
            .complain(error_of("error.pack.too_many_cards", {{"most", max_pack_cards}}));
    }

    void move_problems_to(CompiledPool& compiled) {
        for (JsonReading& reading : readings_) {
            std::ranges::move(std::exchange(reading.problems, {}),
                              std::back_inserter(compiled.problems));
            std::ranges::move(std::exchange(reading.faults, {}),
                              std::back_inserter(compiled.faults));
        }
    }

private:
    void add_file(const Pack& pack, const JsonAt& file) {
        if (file.find("id") || file.is(Json::Kind::array)) {
            for (const JsonAt& card : file.one_or_more()) add_card(pack, card);
            return;
        }
        if (const auto version = file.find("cardhall_pack");
            version && version->integer(1, INT32_MAX) > pack_version) {
            return version->complain(error_of("error.pack.newer_file"));
        }
        file.allow_only({"$schema", "cardhall_pack", "about", "tribes", "cards"});
        if (const auto list = file.find("tribes")) {
            for (const JsonAt& tribe : list->members()) {
                if (!tribe.json().key.empty()) tribes.try_emplace(tribe.json().key, tribe);
                tribe.allow_only({"name", "plural"});
                static_cast<void>(read_noun(tribe));
            }
        }
        if (const auto list = file.find("cards")) {
            for (const JsonAt& card : list->items()) add_card(pack, card);
        }
    }

    void add_card(const Pack& pack, const JsonAt& card) {
        if (!card.expect(Json::Kind::object)) return;
        const std::size_t problems = card.reading().problems_found;
        const auto id = card.need("id");
        const auto type = card.need("type");
        const std::string name = id ? id->text() : "";
        const CardText text{card, type ? type->named<CardType>("type") : CardType{}, cards.size()};
        if (card.reading().problems_found > problems) return;
        if (name.empty() || name.size() > 64 ||
            name.find_first_of("/# \t\n") != std::string::npos) {
            return id->complain(error_of("error.card.bad_id"));
        }
        const auto [first, is_new] = cards.try_emplace(pack.id + '/' + name, text);
        if (is_new) return;
        const JsonAt& earlier = first->second.at;
        id->complain(error_of(
            "error.card.id_twice",
            {{"id", name}, {"line", earlier.json().line}, {"file", earlier.reading().file}}));
    }

    std::deque<JsonReading> readings_;
};

/// The sandbox changes a card's numbers by a buff, like anything else, so its base stays in sight.
void add_sandbox_buff(Pool& pool) {
    const auto any_number = std::make_shared<const Amount>();
    pool.buffs.push_back(static_cast<NodeId>(pool.nodes.size()));
    pool.nodes.push_back({.type = &*std::ranges::find(node_types(), "buff", &NodeType::name),
                          .target = std::make_shared<const Selector>(Selector{Anchor::self}),
                          .attack = any_number,
                          .health = any_number,
                          .buff = BuffId::sandbox});
}

/// Compiles every card of the inventory, and returns those with a fault.
Ids compile_cards(const Inventory& inventory, PoolCompilation& compilation) {
    Pool& pool = compilation.pool;
    add_sandbox_buff(pool);
    for (const auto& [id, at] : inventory.tribes) {
        JsonReading quiet{at.json()};  // its faults were noted when it was found
        pool.tribes.push_back({id, read_noun(JsonAt(quiet))});
    }
    for (const auto& [id, text] : inventory.cards)
        pool.cards.push_back({.id = id, .type = text.type});

    Ids faulty;
    std::size_t index = 0;
    for (const auto& [id, text] : inventory.cards) {
        const std::size_t before = text.at.reading().problems_found;
        const auto card = static_cast<CardId>(++index);
        if (std::max({index, pool.abilities.size(), pool.buffs.size()}) < UINT16_MAX - 1000) {
            Compiler(compilation, card).read_card(text.at);
        } else {
            text.at.complain(error_of("error.pack.too_many_in_all"));
        }
        if (text.at.reading().problems_found > before) faulty.insert(id);
    }
    return faulty;
}

/// The mana paid for a secret must not say which one it is. The first found sets the price, so an
/// added pack cannot put the game's own secrets in the wrong.
void check_prices_of_secrets(const Inventory& inventory, const Pool& pool, Ids& faulty) {
    std::multimap<std::size_t, const Definition*> secrets;
    for (const Definition& card : pool.cards) {
        if (card.type == CardType::secret && !faulty.contains(card.id))
            secrets.emplace(inventory.cards.at(card.id).order, &card);
    }
    std::map<Faction, const Definition*> firsts;
    for (const auto& [order, card] : secrets) {
        const Definition& first = *firsts.try_emplace(card->faction, card).first->second;
        if (first.cost == card->cost) continue;
        inventory.cards.at(card->id).at.complain(
            error_of("error.card.secret_cost", {{"card", first.id}, {"cost", first.cost}}));
        faulty.insert(card->id);
    }
}

/// Adds the cards that name a faulty one, and those that name them in turn.
void add_dependants(const PoolCompilation& compilation, Ids& faulty) {
    const Pool& pool = compilation.pool;
    for (std::vector<std::string> left(faulty.begin(), faulty.end()); !left.empty();) {
        const std::string id = std::move(left.back());
        left.pop_back();
        CardId card{};
        if (!pool.find(id, card)) continue;
        for (auto [next, end] = compilation.mentions.equal_range(card); next != end; ++next) {
            const auto& [by, at] = next->second;
            if (!faulty.insert(pool[by].id).second) continue;
            at.complain(error_of("error.card.needs_faulty", {{"card", id}}));
            left.push_back(pool[by].id);
        }
    }
}

void link_forms(Pool& pool) {
    for (const CardId id : pool.card_ids()) {
        const CardId form = pool[id].form;
        if (form == CardId::none || pool[form].form != CardId::none) continue;
        Definition& back = pool.cards[index_of(form)];
        back.form = back.front = id;
        back.collectible = false;
    }
}

void write_source(const Inventory& inventory, Pool& pool) {
    JsonWriter out;
    out.open_object();
    out.key("cardhall_pool");
    out.integer(pack_version);
    out.key("tribes");
    out.open_object();
    for (const auto& [id, at] : inventory.tribes) {
        out.key(id);
        out.tree(at.json());
    }
    out.close_object();
    out.key("cards");
    out.open_object();
    for (const CardId id : pool.card_ids()) {
        out.key(pool[id].id);
        out.raw(pool[id].source.text);
    }
    out.close_object();
    out.close_object();
    pool.source = std::move(out).finish().text;
    pool.hash = to_hex(digest(pool.source));
}

}  // namespace

PackPlace locate_pack(const Path& path) {
    std::error_code error;
    const Path whole = std::filesystem::weakly_canonical(path, error);
    if (std::filesystem::is_directory(path, error))
        return {whole.filename().string(), path, json_files_in(path)};
    return {whole.stem().string(), path.parent_path(), {path}};
}

Pack read_pack(const Path& path) {
    const auto [id, folder, files] = locate_pack(path);
    Pack pack{.id = id};
    if (files.empty())
        pack.problems.push_back(at_place(path.string(), error_of("error.pack.no_json")));

    std::error_code error;
    std::uintmax_t bytes = 0;
    for (const Path& file : files) {
        const std::uintmax_t size = std::filesystem::file_size(file, error);
        bytes += error ? 0 : size;
    }
    const auto refused = [&](std::string_view key, std::size_t most) {
        return Pack{pack.id, {}, {at_place(path.string(), error_of(key, {{"most", most}}))}};
    };
    if (bytes > max_pack_bytes) return refused("error.pack.most_json", max_pack_bytes / mebibyte);
    std::size_t values = 0;
    std::size_t cards = 0;
    for (const Path& file : files) {
        Result<Json> json = read_json_file(file, max_pack_bytes);
        if (!json) {
            pack.problems.push_back(json.error());
            continue;
        }
        values += values_in(*json);
        cards += cards_in(*json).size();
        if (values > max_json_values) return refused("error.pack.most_values", max_json_values);
        // Only valid cards count towards the limit, so this leaves room for faulty ones.
        if (cards > 2 * max_pack_cards) return refused("error.pack.most_cards", max_pack_cards);
        pack.files.push_back({file.string(), std::move(*json)});
    }
    return pack;
}

std::span<const Json> cards_in(const Json& file) {
    if (file.find("id") != nullptr) return {&file, 1};
    const Json* list = file.kind == Json::Kind::array ? &file : file.find("cards");
    return list != nullptr && list->kind == Json::Kind::array ? list->items
                                                              : std::span<const Json>();
}

std::vector<Path> pack_paths_in(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const Path& path = entry->path();
        std::error_code ignored;
        const bool is_pack = entry->is_directory(ignored) || path.extension() == ".json";
        if (is_pack && !path.filename().string().starts_with('.')) paths.push_back(path);
    }
    std::ranges::sort(paths);
    return paths;
}

CompiledPool compile_pool(std::span<const Pack> packs, const ArtCheck& check_art) {
    CompiledPool compiled;
    Inventory inventory;
    for (const Pack& pack : packs) {
        std::ranges::copy(pack.problems, std::back_inserter(compiled.problems));
        inventory.add(pack);
    }
    for (const auto& [id, text] : inventory.cards) {
        if (check_art) check_art(text.at);
    }
    // Ids are indices, so setting a card aside means compiling the rest again.
    while (true) {
        auto pool = std::make_shared<Pool>();
        PoolCompilation compilation{*pool};
        Ids faulty = compile_cards(inventory, compilation);
        check_prices_of_secrets(inventory, *pool, faulty);
        add_dependants(compilation, faulty);
        inventory.move_problems_to(compiled);
        for (const std::string& id : faulty) inventory.cards.erase(id);
        if (!faulty.empty()) continue;

        link_forms(*pool);
        pool->list_choices();
        summarise_abilities(*pool);
        for (auto& [key, source] : compilation.sources)
            fill_entries(*pool, source.second, *source.first);
        write_source(inventory, *pool);
        compiled.pool = std::move(pool);
        return compiled;
    }
}

}  // namespace cardhall::duel
