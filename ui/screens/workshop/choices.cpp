// What a field of a card, or of one of its nodes, may be set to.
#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/unicode.hpp"
#include "engine/duel/design/new_card.hpp"
#include "engine/duel/design/pack_files.hpp"
#include "engine/duel/design/presets.hpp"
#include "ui/screens/workshop/bench.hpp"

namespace cardhall::ui::workshop {
namespace {

using design::Field;
using design::Graph;

class ValueChoices {
public:
    ValueChoices(Bench& bench, const design::Port& port, const Field& field, Picking& picking)
        : bench_(bench),
          hall_(bench.hall),
          port_(port),
          field_(field),
          picking_(picking),
          value_(bench.draft.graph().find(port.block)->value(port.field)) {}

    void gather() {
        gather_all();
        // The anchors that only some abilities have come after what any card can use.
        std::ranges::stable_partition(picking_.choices, [&](const Choice& one) {
            using enum duel::Anchor;
            const std::optional<duel::Anchor> anchor = enum_named<duel::Anchor>(one.id);
            return field_.sort != design::Sort::cards || !anchor ||
                   EnumSet{self, target, your_hero, enemy_hero}.has(*anchor);
        });
    }

private:
    void gather_all() {
        if (field_.takes == Field::Takes::flag) add_flags();
        if (field_.takes_number()) add_numbers();
        if (field_.takes == Field::Takes::text) add_text();
        if (field_.takes == Field::Takes::card) add_cards();
        if (field_.takes == Field::Takes::tribe) add_tribes();
        if (field_.takes == Field::Takes::word && field_.count != Field::Count::one)
            return add_toggles();
        if (field_.takes == Field::Takes::part) add_loose_blocks();
        for (const std::string_view word : field_.words)
            add(std::string(word), word_label(bench_.catalogue(), field_.name, word),
                json_text(word));
        if (field_.takes != Field::Takes::part) return;
        for (const Piece& piece : pieces(bench_.catalogue(), &field_))
            picking_.choices.push_back({.id = piece.id,
                                        .label = piece.label,
                                        .act = linking(piece.add),
                                        .other_words = piece.id});
    }

    [[nodiscard]] std::function<void()> linking(
        const std::function<design::BlockId(Graph&)>& make) const {
        return [&bench = bench_, port = port_, make] {
            bench.draft.edit([&](Graph& graph) {
                bench.select(make(graph));
                const design::Slot* old = graph.find(port.block)->slot(port.field);
                const bool is_single =
                    graph.find(port.block)->shape->field(port.field)->count == Field::Count::one;
                if (is_single && old != nullptr && !old->links.empty())
                    graph.remove(old->links.front().id);
                graph.link(port, bench.selected);
            });
        };
    }

    /// What gives the field a plain value. Among the terms of a sum, that is a node too.
    [[nodiscard]] std::function<void(const Json&)> setter() const {
        const bool is_term =
            field_.takes == Field::Takes::part && field_.count != Field::Count::one;
        return [&bench = bench_, port = port_, is_term](const Json& value) {
            bench.draft.edit([&](Graph& graph) {
                if (is_term) {
                    const auto term =
                        graph.add(design::shape_called(design::Sort::amount, "number"));
                    graph.set({term, "number"}, value);
                    return graph.link(port, term);
                }
                if (const design::Slot* old = graph.find(port.block)->slot(port.field);
                    old && !old->links.empty())
                    graph.remove(old->links.front().id);
                graph.set(port, value);
            });
        };
    }

    Choice& add(std::string id, std::string label, const Json& value) {
        const bool is_set = value_ != nullptr && value_->kind == value.kind &&
                            value_->text == value.text && value_->number == value.number;
        return picking_.choices.emplace_back(Choice{
            std::move(id), std::move(label), [set = setter(), value] { set(value); }, "", is_set});
    }

    void add_flags() {
        add("yes", hall_.say("control.yes"), json_flag(true));
        add("no", hall_.say("control.no"), json_flag(false));
    }

    void add_numbers() {
        for (const int number : {1, 2, 3, 4, 5, 0, -1, -2}) {
            if (number >= field_.least)
                add(std::to_string(number), std::to_string(number), json_number(number));
        }
        picking_.hint = hall_.say("editor.type_a_number");
        picking_.from_typed = [set = setter()](const std::string& typed) -> std::optional<Choice> {
            const std::optional<int> number = whole_number_in(typed);
            if (!number) return std::nullopt;
            return Choice{"typed", std::to_string(*number), [=] { set(json_number(*number)); }};
        };
    }

    void add_text() {
        std::set<std::string> names;
        for_each_block(bench_.draft.card(), [&](const design::Block& block) {
            for (const Field& other : block.shape->fields) {
                if (other.takes == Field::Takes::text && block.shape->sort != design::Sort::card)
                    names.insert(block.word(other.name));
            }
        });
        names.erase("");
        for (const std::string& name : names) add("name." + name, name, json_text(name));
        picking_.hint = hall_.say("editor.type_a_name");
        picking_.from_typed = [set = setter()](const std::string& typed) {
            return Choice{"typed", typed, [=] { set(json_text(clean_line(typed, 64))); }};
        };
    }

    void add_toggles() {
        for (const std::string_view word : field_.words) {
            const auto toggle = [&bench = bench_, port = port_, word] {
                bench.draft.edit([&](Graph& graph) { toggle_word(graph, port, word); });
            };
            picking_.choices.push_back({std::string(word),
                                        word_label(bench_.catalogue(), field_.name, word), toggle,
                                        "", has_word(value_, word), true});
        }
    }

    void add_cards() {
        const Catalogue& catalogue = bench_.catalogue();
        const auto suits = [&](duel::CardType type) {
            return field_.types.empty() || field_.types.has(type);
        };
        const CardDraft& draft = bench_.draft;
        const duel::CardType type =
            field_.types.empty() ? duel::CardType::creature : *field_.types.begin();
        const Role role = field_.name == "form"           ? Role::second_form
                          : type == duel::CardType::power ? Role::plain
                                                          : Role::token;
        const auto as_named = [pack = draft.pack() + '/'](const std::string& id) {
            return json_text(id.starts_with(pack) ? id.substr(pack.size()) : id);
        };
        picking_.choices.push_back(
            {"new", hall_.say("editor.make_one"),
             [&hall = hall_, pack = draft.pack(), type, role, set = setter(), as_named] {
                 hall.visit = editor_screen(
                     hall, {.graph = fresh_card(hall, type, role),
                            .pack = pack,
                            .on_saved = [=](const std::string& id) { set(as_named(id)); }});
             }});
        if (suits(draft.graph().type()) && field_.name != "form")
            add("self", hall_.say("design.word.self"), json_text(draft.card().word("id")));
        const duel::Pool& pool = *hall_.library->pool;
        std::vector<duel::CardId> cards = pool.card_ids();
        std::ranges::stable_sort(cards, {}, [&](duel::CardId id) {
            return std::pair(duel::pack_of(pool[id].id) != draft.pack(), pool[id].collectible);
        });
        for (const duel::CardId id : cards) {
            const duel::Definition& card = pool[id];
            if (!suits(card.type) || card.id == draft.printed().id) continue;
            Choice& choice = add(card.id, card.name(catalogue.language()), as_named(card.id));
            choice.note = card.type == duel::CardType::creature
                              ? fmt::format("({}) {}/{}", card.cost, card.attack, card.health)
                              : catalogue.name("type", card.type);
            choice.other_words = card.name(Language::english) + card.name(Language::chinese);
        }
        picking_.width = 340;
    }

    void add_tribes() {
        for (const duel::Tribe& tribe : std::span(bench_.draft.proof().pool->tribes).subspan(1))
            add(tribe.id, tribe.noun.name.in(bench_.catalogue().language()), json_text(tribe.id));
        picking_.hint = hall_.say("editor.type_a_tribe");
        picking_.from_typed = [&bench = bench_,
                               set = setter()](const std::string& typed) -> std::optional<Choice> {
            const std::string name = clean_line(typed, 40);
            if (fold_name(name).empty()) return std::nullopt;
            return Choice{"typed", bench.hall.say("editor.new_tribe", {{"name", name}}),
                          [=, &bench] { set(json_text(bench.draft.add_tribe(name))); }};
        };
    }

    /// So that a link can be made with no dragging.
    void add_loose_blocks() {
        const Graph& graph = bench_.draft.graph();
        for (const design::Block& loose : std::span(graph.roots()).subspan(1)) {
            if (graph.can_link(port_, loose.id))
                picking_.choices.push_back({"loose." + std::to_string(index_of(loose.id)),
                                            shape_label(bench_.catalogue(), *loose.shape),
                                            linking([id = loose.id](Graph&) { return id; }),
                                            hall_.say("editor.loose")});
        }
    }

    Bench& bench_;
    Hall& hall_;
    const design::Port& port_;
    const Field& field_;
    Picking& picking_;
    const Json* value_;
};

}  // namespace

bool has_word(const Json* value, std::string_view word) {
    return value != nullptr &&
           (value->text == word || std::ranges::count(value->items, word, &Json::text) > 0);
}

void toggle_word(Graph& graph, const design::Port& port, std::string_view word) {
    const design::Block& block = *graph.find(port.block);
    Json list = json_list();
    for (const std::string_view one : block.shape->field(port.field)->words) {
        if (has_word(block.value(port.field), one) != (one == word))
            list.items.push_back(json_text(one));
    }
    // As the core set writes them.
    if (list.items.size() == 1 && port.field != "keywords")
        return graph.set(port, list.items.front());
    graph.set(port, list.items.empty() ? std::nullopt : std::optional(list));
}

std::vector<Piece> pieces(const Catalogue& catalogue, const Field* field) {
    std::vector<Piece> all;
    for (const design::Preset& preset : design::presets()) {
        if (field != nullptr && !preset.suits(*field)) continue;
        const design::Shape& shape =
            *design::shape_of({.takes = Field::Takes::part, .sort = preset.sort}, preset.json);
        all.push_back({std::string(preset.name),
                       catalogue.say(fmt::format("design.preset.{}", preset.name)),
                       shape_help(catalogue, shape), preset.sort,
                       [&preset](Graph& graph) { return graph.add(preset.sort, preset.json); }});
    }
    for (const design::Shape& shape : design::shapes().subspan(1)) {
        if (field != nullptr && (!field->takes_part(shape.sort) || shape.is_bare)) continue;
        all.push_back({fmt::format("{}.{}", name_of(shape.sort), shape.name),
                       shape_label(catalogue, shape), shape_help(catalogue, shape), shape.sort,
                       [&shape](Graph& graph) { return graph.add(shape); }});
    }
    // What a beginner wants comes before what runs other nodes.
    std::ranges::stable_sort(all, {}, [](const Piece& piece) {
        const auto runs_others = [&](const duel::NodeType& type) {
            return type.traits.has(duel::NodeTrait::control) &&
                   piece.id == fmt::format("effect.{}", type.name);
        };
        const bool is_control =
            piece.id == "if_that_kills" || std::ranges::any_of(duel::node_types(), runs_others);
        return std::tuple(piece.sort == design::Sort::activation, piece.sort,
                          piece.id != "ability.play", is_control);
    });
    return all;
}

void choose_value(Bench& bench, const design::Port& port, Rect beside) {
    const design::Block& block = *bench.draft.graph().find(port.block);
    Picking picking{field_label(bench.catalogue(), *block.shape, port.field), {}, beside};
    const design::Slot* slot = block.slot(port.field);
    if (const Field* field = block.shape->field(port.field))
        ValueChoices(bench, port, *field, picking).gather();
    if (slot != nullptr) {
        const Choice clear{
            "clear", bench.hall.say(slot->value ? "editor.clear" : "editor.unlink"),
            [&bench, port] {
                bench.draft.edit([&](Graph& graph) { graph.set(port, std::nullopt); });
            }};
        picking.choices.insert(
            picking.choices.size() > 12 ? picking.choices.begin() : picking.choices.end(), clear);
    }
    bench.front.open(picker(bench.hall, std::move(picking)));
}

void give_role(Graph& graph, Role role) {
    const design::BlockId card = graph.card().id;
    graph.set({card, "token"}, role == Role::token ? std::optional(json_flag(true)) : std::nullopt);
    graph.set({card, "collectible"},
              role == Role::second_form ? std::optional(json_flag(false)) : std::nullopt);
}

Translated stand_in_name(const Hall& hall) {
    Translated name;
    for (const Catalogue& catalogue : hall.catalogues)
        name.texts.at(index_of(catalogue.language())) = catalogue.say("editor.untitled");
    return name;
}

Graph fresh_card(const Hall& hall, duel::CardType type, Role role) {
    Graph graph = design::blank_card(*hall.library->pool, type, stand_in_name(hall));
    give_role(graph, role);
    return graph;
}

Picking pack_choices(Hall& hall, const std::string& present, Rect beside,
                     const std::function<void(const std::string&)>& take) {
    Picking picking{hall.say("collection.pack"), {}, beside};
    std::set<std::string> packs{present};
    for (const duel::LoadedPack& pack : hall.library->packs) {
        if (!pack.is_built_in) packs.insert(pack.id);
    }
    for (const std::string& id : packs)
        picking.choices.push_back({"pack." + id, id, [=] { take(id); }, "", id == present});
    picking.hint = hall.say("editor.type_a_pack");
    picking.from_typed = [&hall, take](const std::string& typed) {
        const std::string id = design::pack_id_for(typed);
        return Choice{"typed", hall.say("editor.new_pack", {{"name", id}}), [=] { take(id); }};
    };
    return picking;
}

}  // namespace cardhall::ui::workshop
