// What the card editor stands on: the grammar, the graph, proofs, the trial table and the schema.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/cards/art_check.hpp"
#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/design/card_layout.hpp"
#include "engine/games/duel/design/card_preview.hpp"
#include "engine/games/duel/design/new_card.hpp"
#include "engine/games/duel/design/schema.hpp"
#include "engine/games/duel/lessons/trial.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/random_pack.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

class Designs : public testing::Test {
protected:
    using Graph = design::Graph;
    using Sort = design::Sort;

    /// Files that the compiler takes: the core set's, and random ones with every word in them.
    static const std::vector<PackFile>& valid_files() {
        static const std::vector<PackFile> files = [] {
            std::vector<PackFile> all = read_pack(assets_folder() / "packs" / "core").files;
            RandomStream random(RandomKey::from_seed(1, "designs"));
            for (int i = 0; i < 12; ++i)
                all.push_back({fmt::format("random {}", i), *parse_json(random_pack(random))});
            return all;
        }();
        return files;
    }

    static Graph blank(const std::string& id, CardType type) {
        Graph graph = design::blank_card(*built_in_library().pool, type, Translated("New Card"));
        graph.set({graph.card().id, "id"}, cardhall::json_text(id));
        return graph;
    }

    static design::BlockId attach(Graph& graph, const design::Port& port, Sort sort,
                                  std::string_view shape) {
        const design::BlockId block = graph.add(design::shape_called(sort, shape));
        EXPECT_TRUE(graph.can_link(port, block)) << shape;
        graph.link(port, block);
        return block;
    }

    /// A blank card that draws a card if its type needs it to do something.
    static Graph finished(CardType type) {
        Graph graph = blank("new", type);
        if (const design::Slot* abilities = graph.card().slot("abilities")) {
            const design::BlockId ability = abilities->links.at(0).id;
            if (type == CardType::secret)
                graph.set({ability, "on"}, cardhall::json_text("attacked"));
            attach(graph, {ability, "resolve"}, Sort::effect, "draw");
        }
        return graph;
    }

    [[nodiscard]] design::CardPreview preview_of(const Graph& graph) const {
        return design::preview_card(graph, pool, "mine", "mine/cards.json", {});
    }

    static std::string text_of(const design::CardPreview& preview) {
        return rules_text(*preview.pool, catalogue_of(Language::english), preview.card).body;
    }

    static std::string faults_of(const design::CardPreview& preview) {
        std::string text;
        for (const design::CardFault& fault : preview.faults)
            text += fmt::format("{}: {}\n", fault.port.field,
                                in_english(fault.cause.value_or(Error())));
        return text;
    }

    static std::vector<design::BlockId> blocks_of(const Graph& graph) {
        std::vector<design::BlockId> ids;
        for (const design::Block& root : graph.roots())
            design::for_each_block(root, [&](const design::Block& one) { ids.push_back(one.id); });
        return ids;
    }

    /// The part of JSON Schema that `pack_schema` uses.
    static bool conforms(const Json& value, const Json& rule, const Json& schema) {
        const auto keeps = [&](const Json& word) {
            const auto fits = [&](const Json& other) { return conforms(value, other, schema); };
            if (word.key == "$ref")
                return fits(*schema.find("definitions")->find(word.text.substr(14)));
            if (word.key == "anyOf") return std::ranges::any_of(word.items, fits);
            if (word.key == "const") return on_one_line(word) == on_one_line(value);
            if (word.key == "enum")
                return std::ranges::count(word.items, value.text, &Json::text) > 0;
            if (word.key == "minimum") return value.number >= word.number;
            if (word.key == "maximum") return value.number <= word.number;
            if (word.key == "type") {
                return word.text == std::array{"null",   "boolean", "integer", "number",
                                               "string", "array",   "object"}
                                        .at(static_cast<std::size_t>(value.kind));
            }
            if (word.key == "required") {
                return std::ranges::all_of(word.items,
                                           [&](const Json& key) { return value.find(key.text); });
            }
            if (word.key != "items" && word.key != "additionalProperties") return true;
            return std::ranges::all_of(value.items, [&](const Json& item) {
                const Json* known = rule.find("properties");
                const Json* own = known != nullptr ? known->find(item.key) : nullptr;
                return conforms(item, own != nullptr ? *own : word, schema);
            });
        };
        return rule.kind == Json::Kind::object && std::ranges::all_of(rule.items, keeps);
    }

    const Pool& pool = *built_in_library().pool;
};

TEST_F(Designs, EveryBuiltInCardOpensInTheGraphAndSavesBackByteForByte) {
    std::size_t cards = 0;
    for (const char* pack : {"core", "tinkers"}) {
        const Path folder = assets_folder() / "packs" / pack;
        const ScratchFolder copy;
        design::PackEdit edit;
        for (const Path& file : json_files_in(folder)) {
            const std::string bytes = read_file(file, mebibyte).value();
            // On one line, so that a card that is not written anew shows.
            std::string squashed = bytes;
            const Json json = parse_json(bytes).value();
            for (const Json& card : cards_in(json)) {
                const std::size_t at = squashed.find(design::card_text(card, 4));
                ASSERT_NE(at, std::string::npos)
                    << text_in(card, "id") << "\nrun: cardhall-cli cards tidy assets/packs/"
                    << pack;
                squashed.replace(at, design::card_text(card, 4).size(), on_one_line(card));
                edit.cards.push_back(Graph(card).json());
                ++cards;
            }
            copy.write(file.filename(), squashed);
        }
        ASSERT_TRUE(design::save_to_pack(copy.path(), edit));
        for (const Path& file : json_files_in(folder)) {
            EXPECT_TRUE(is_same_text(read_file(copy.path() / file.filename(), mebibyte).value(),
                                     read_file(file, mebibyte).value()));
        }
    }
    EXPECT_EQ(cards, pool.card_ids().size());
}

TEST_F(Designs, TheGrammarKnowsAllThatTheCompilerTakes) {
    for (const PackFile& file : valid_files()) {
        for (const Json& card : cards_in(file.json)) {
            const Graph graph(card);
            SCOPED_TRACE(on_one_line(card));
            ASSERT_EQ(on_one_line(graph.json()), on_one_line(card));
            design::for_each_block(graph.card(), [&](const design::Block& block) {
                for (const design::Slot& slot : block.slots) {
                    const design::Field* field = block.shape->field(slot.key);
                    if (field == nullptr) {
                        EXPECT_EQ(slot.key, block.shape->marker);
                        continue;
                    }
                    EXPECT_TRUE(design::applies(graph, block, *field)) << slot.key;
                    const bool is_left_as_json = field->takes == design::Field::Takes::part &&
                                                 slot.value && !slot.value->items.empty();
                    EXPECT_FALSE(is_left_as_json) << slot.key;
                }
                for (const design::Field& field : block.shape->fields) {
                    EXPECT_TRUE(!design::is_needed(graph, block, field) || block.slot(field.name))
                        << field.name;
                }
            });
            if (HasFailure()) return;
        }
    }
}

TEST_F(Designs, TheCompilerKnowsEveryFieldAndWordOfTheGrammar) {
    // A card with one block of each shape, wherever one can be linked.
    Graph graph = blank("new", CardType::creature);
    std::map<const design::Shape*, std::pair<Graph, design::BlockId>> homes;
    homes.emplace(graph.card().shape, std::pair(graph, graph.card().id));
    for (std::vector<const design::Shape*> left{graph.card().shape}; !left.empty();) {
        const design::Shape& holder = *left.front();
        left.erase(left.begin());
        for (const design::Field& field : holder.fields) {
            for (const design::Shape& shape : design::shapes()) {
                if (!field.takes_part(shape.sort) || homes.contains(&shape)) continue;
                auto [grown, block] = homes.at(&holder);
                block = attach(grown, {block, std::string(field.name)}, shape.sort, shape.name);
                homes.emplace(&shape, std::pair(grown, block));
                left.push_back(&shape);
            }
        }
    }
    EXPECT_EQ(homes.size(), design::shapes().size() - 1) << "all but a keyword's own";

    const auto faults_with = [&](const design::Shape& shape, std::string_view key,
                                 std::string_view word) {
        auto [changed, block] = homes.at(&shape);
        changed.set({block, std::string(key)}, cardhall::json_text(word));
        return listed(compile_pool(std::array{Pack{"mine", {{"", changed.json()}}}}).problems);
    };
    for (const design::Shape& shape : design::shapes()) {
        if (shape.is_bare || shape.is_root()) continue;
        ASSERT_THAT(faults_with(shape, "bogus", "x"), HasSubstr(R"("bogus"; the nearest)"))
            << shape.name;
        for (const design::Field& field : shape.fields) {
            // A trigger's fields are all known, whichever its moment.
            const auto& [home, block] = homes.at(&shape);
            EXPECT_EQ(
                faults_with(shape, field.name, "x")
                        .find(fmt::format(R"(field "{}"; the)", field.name)) == std::string::npos,
                design::applies(home, *home.find(block), field) || shape.name == "trigger")
                << shape.name << ' ' << field.name;
            for (const std::string_view word : field.words) {
                EXPECT_THAT(faults_with(shape, field.name, word),
                            testing::Not(HasSubstr(fmt::format(R"("{}"; the nearest)", word))))
                    << shape.name << ' ' << field.name;
            }
        }
    }

    std::set<std::string_view> compiled;
    std::set<std::string_view> known;
    for (const CardType type : enum_values<CardType>) {
        for (const std::string_view field : fields_of(type)) compiled.insert(field);
    }
    for (const design::Field& field : design::shapes().front().fields) known.insert(field.name);
    EXPECT_EQ(known, compiled);
}

TEST_F(Designs, NoEditLosesABlockOrLeavesACardThatCannotBeShown) {
    RandomStream random(RandomKey::from_seed(1, "edits"));
    for (int round = 0; round < 40; ++round) {
        Graph graph(*parse_json(pool[random.pick(pool.card_ids())].source.text));
        for (int step = 0; step < 30; ++step) {
            const std::vector<design::BlockId> before = blocks_of(graph);
            const design::BlockId block = random.pick(before);
            std::size_t under = 0;
            design::for_each_block(*graph.find(block), [&](const auto&) { ++under; });
            if (block == graph.card().id) under = 0;
            std::vector<design::Port> ports;
            for (const design::BlockId holder : before) {
                for (const design::Field& field : graph.find(holder)->shape->fields) {
                    const design::Port port{holder, std::string(field.name)};
                    if (graph.can_link(port, block)) ports.push_back(port);
                }
            }
            std::size_t expected = before.size();
            if (const std::size_t edit = random.below(10); edit < 2) {
                const design::BlockId added = graph.add(random.pick(design::shapes().subspan(1)));
                design::for_each_block(*graph.find(added), [&](const auto&) { ++expected; });
            } else if (edit < 6 && !ports.empty()) {
                const design::Port port = random.pick(ports);
                graph.link(port, block);
                ASSERT_EQ(graph.holder_of(block), port);
            } else if (edit == 6) {
                graph.unlink(block);
                ASSERT_FALSE(graph.holder_of(block));
            } else if (edit == 7) {
                graph.duplicate(block);
                expected += under;
            } else if (edit == 8) {
                graph.remove(block);
                expected -= under;
            } else {
                graph.reorder(block, random.below(3));
            }
            const std::vector<design::BlockId> after = blocks_of(graph);
            ASSERT_EQ(after.size(), expected);
            ASSERT_EQ(std::set(after.begin(), after.end()).size(), expected);
            const std::string saved = design::card_text(graph.json(), 0);
            ASSERT_EQ(design::card_text(Graph(parse_json(saved).value()).json(), 0), saved);
            const design::CardPreview preview =
                design::preview_card(graph, pool, "core", "cards.json", {});
            ASSERT_NE(preview.card, CardId::none) << saved;
            static_cast<void>(text_of(preview));
            for (const design::CardFault& fault : preview.faults)
                ASSERT_TRUE(graph.find(fault.port.block));
        }
    }
}

TEST_F(Designs, ABuiltInCardHasNoFaultAndItsOwnText) {
    for (const CardId card : pool.card_ids()) {
        const design::CardPreview preview =
            design::preview_card(Graph(*parse_json(pool[card].source.text)), pool,
                                 std::string(pack_of(pool[card].id)), "a.json", {});
        EXPECT_EQ(faults_of(preview), "") << pool[card].id;
        EXPECT_EQ(text_of(preview), text_of({built_in_library().pool, card}));
    }
}

TEST_F(Designs, AFaultIsOnItsBlockAndTheRestOfTheCardIsWorded) {
    Graph graph = finished(CardType::spell);
    const design::Port resolve{graph.card().slot("abilities")->links[0].id, "resolve"};
    const design::BlockId summon = attach(graph, resolve, Sort::effect, "summon");
    graph.set({summon, "card"}, cardhall::json_text("core/sprowt"));
    design::CardPreview preview = preview_of(graph);
    ASSERT_EQ(faults_of(preview), "card: unknown card \"core/sprowt\"\n");
    EXPECT_EQ(preview.faults[0].port.block, summon);
    EXPECT_EQ(text_of(preview), "Draw a card.");

    graph.set({summon, "card"}, cardhall::json_text("core/sprout"));
    EXPECT_THAT(text_of(preview_of(graph)), HasSubstr("Sprout"));
    const design::BlockId damage = attach(graph, resolve, Sort::effect, "damage");
    preview = preview_of(graph);
    ASSERT_EQ(faults_of(preview), "target: \n");
    EXPECT_EQ(preview.faults[0].port.block, damage);
}

TEST_F(Designs, ABlankCardOfEachTypeLacksOnlyItsEffect) {
    const ArtCheck check_art = load_art_check(assets_folder()).value();
    for (const CardType type : enum_values<CardType>) {
        SCOPED_TRACE(name_of(type));
        Graph graph = finished(type);
        EXPECT_EQ(faults_of(preview_of(graph)), "");
        const Json json = graph.json();
        JsonReading reading{json};
        check_art(JsonAt(reading), false);
        EXPECT_EQ(listed(reading.problems), "");
        for (const design::CardFault& fault : preview_of(blank("new", type)).faults)
            EXPECT_THAT(fault.port.field, testing::AnyOf("resolve", "on"))
                << in_english(fault.cause.value_or(Error()));

        graph = blank("new", type);
        graph.set({graph.card().id, "abilities"}, std::nullopt);
        design::change_type(graph, pool, CardType::weapon);
        EXPECT_EQ(faults_of(preview_of(graph)), "");
    }
}

TEST_F(Designs, ACopyKeepsTheCardsThatItNamesAndGetsAFreeId) {
    Graph graph(*parse_json(pool[pool.called("core/sow").at(0)].source.text));
    EXPECT_THAT(faults_of(preview_of(graph)), HasSubstr(R"(unknown card "sprout")"));
    design::keep_references(graph, "core");
    EXPECT_EQ(faults_of(preview_of(graph)), "");
    EXPECT_EQ(design::free_id(Translated("Fée's Café!"), {"fees_cafe", "fees_cafe_2"}),
              "fees_cafe_3");
    EXPECT_EQ(design::free_id(Translated("???"), {}), "card");
}

TEST_F(Designs, TheTrialTableHasAnUnsavedCardOfAnyType) {
    const ScratchFolder data;
    for (const CardType type : enum_values<CardType>) {
        const Result<OpenedScenario> trial =
            open_trial({{finished(type).json()}}, data.path() / "packs" / "mine", pool,
                       assets_folder(), data.path());
        ASSERT_TRUE(trial) << in_english(trial.error());
        EXPECT_EQ(trial->to_act, Seat{0});
        EXPECT_THAT(trial->recording.header().position.text, HasSubstr("mine/new"))
            << name_of(type);
    }
    EXPECT_TRUE(std::filesystem::is_empty(data.path()));
    const Result<OpenedScenario> faulty =
        open_trial({{blank("new", CardType::spell).json()}}, data.path() / "packs" / "mine", pool,
                   assets_folder(), data.path());
    EXPECT_FALSE(faulty);
}

TEST_F(Designs, TheTrialTablesOwnCardsHaveRealArt) {
    const Json trial = read_json_file(assets_folder() / "trial.json", mebibyte).value();
    const CompiledPool checked = compile_pool(std::array{Pack{"t", {{"", *trial.find("cards")}}}},
                                              load_art_check(assets_folder()).value());
    EXPECT_EQ(listed(checked.problems), "");
    EXPECT_EQ(checked.pool->card_ids().size(), trial.find("cards")->items.size());
}

TEST_F(Designs, TheSchemaTakesValidFilesAndRefusesTypos) {
    const Json schema = parse_json(design::pack_schema()).value();
    for (const PackFile& file : valid_files()) {
        for (const Json& card : cards_in(file.json))
            ASSERT_TRUE(conforms(card, schema, schema)) << on_one_line(card);
        EXPECT_TRUE(conforms(file.json, schema, schema)) << file.name;
    }
    const auto takes = [&](std::string_view effect) {
        return conforms(*parse_json(fmt::format(R"({{"id": "a", "name": "A", "type": "spell",
            "cost": 1, "abilities": [{{"on": "played", "resolve": {}}}]}})",
                                                effect)),
                        schema, schema);
    };
    EXPECT_TRUE(takes(R"({"do": "damage", "target": "enemy_hero", "amount": 2})"));
    EXPECT_FALSE(takes(R"({"do": "damge", "target": "enemy_hero", "amount": 2})"));
    EXPECT_FALSE(takes(R"({"do": "damage", "target": "enemy", "amount": 2})"));
    EXPECT_FALSE(takes(R"({"do": "damage", "target": "enemy_hero", "amount": -2})"));
    EXPECT_FALSE(takes(R"({"do": "damage", "amount": 2})"));
    EXPECT_FALSE(takes(R"({"do": "draw", "cuont": 2})"));
}

}  // namespace cardhall::test
