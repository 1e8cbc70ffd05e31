// What a field of a card, or of one of its nodes, may be set to.
#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/design/new_card.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "engine/games/duel/design/presets.hpp"
#include "engine/text/languages.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/editor/editor_context.hpp"
#include "ui/games/duel/editor/piece_search.hpp"

namespace cardhall::ui::editor {
namespace {

using design::Field;
using design::Graph;

class ValueChoices {
public:
    ValueChoices(EditorContext& context, const design::Port& port, const Field& field,
                 PickList& pick_list)
        : context_(context),
          app_(context.app),
          port_(port),
          field_(field),
          pick_list_(pick_list),
          value_(context.draft.graph().find(port.block)->value(port.field)) {}

    void gather() {
        gather_all();
        // The anchors that only some abilities have come after what any card can use.
        std::ranges::stable_partition(pick_list_.choices, [&](const Choice& one) {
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
        if (field_.takes_defined()) return add_defined();
        if (field_.takes == Field::Takes::part) add_loose_blocks();
        add_words();
        if (field_.takes != Field::Takes::part) return;
        for (const Piece& piece : pieces(context_.catalogue(), &field_))
            pick_list_.choices.push_back({.id = piece.id,
                                          .label = piece.label,
                                          .act = linking(piece.add),
                                          .other_words = piece.id + names_of(piece)});
    }

    [[nodiscard]] std::function<void()> linking(
        const std::function<design::BlockId(Graph&)>& make) const {
        return [&context = context_, port = port_, make] {
            context.draft.edit([&](Graph& graph) {
                context.select(make(graph));
                const design::Slot* old = graph.find(port.block)->slot(port.field);
                const bool is_single =
                    graph.find(port.block)->shape->field(port.field)->count == Field::Count::one;
                if (is_single && old != nullptr && !old->links.empty())
                    graph.remove(old->links.front().id);
                link_and_aim(graph, port, context.selected);
            });
        };
    }

    /// What gives the field a plain value. Among the terms of a sum, that is a node too.
    [[nodiscard]] std::function<void(const Json&)> setter() const {
        const bool is_term =
            field_.takes == Field::Takes::part && field_.count != Field::Count::one;
        return [&context = context_, port = port_, is_term](const Json& value) {
            context.draft.edit([&](Graph& graph) {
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
        return pick_list_.choices.emplace_back(Choice{
            std::move(id), std::move(label), [set = setter(), value] { set(value); }, "", is_set});
    }

    void add_flags() {
        add("yes", app_.say("control.yes"), json_flag(true));
        add("no", app_.say("control.no"), json_flag(false));
    }

    void add_numbers() {
        for (const int number : {1, 2, 3, 4, 5, 0, -1, -2}) {
            if (number >= field_.least)
                add(std::to_string(number), std::to_string(number), json_number(number));
        }
        pick_list_.hint = app_.say("editor.type_a_number");
        pick_list_.from_typed = [set =
                                     setter()](const std::string& typed) -> std::optional<Choice> {
            const std::optional<int> number = whole_number_in(typed);
            if (!number) return std::nullopt;
            return Choice{"typed", std::to_string(*number), [=] { set(json_number(*number)); }};
        };
    }

    void add_text() {
        std::set<std::string> names;
        for_each_block(context_.draft.card(), [&](const design::Block& block) {
            for (const Field& other : block.shape->fields) {
                if (other.takes == Field::Takes::text && !block.shape->is_root())
                    names.insert(block.word(other.name));
            }
        });
        names.erase("");
        for (const std::string& name : names) add("name." + name, name, json_text(name));
        pick_list_.hint = app_.say("editor.type_a_name");
        pick_list_.from_typed = [set = setter()](const std::string& typed) {
            return Choice{"typed", typed, [=] { set(json_text(clean_line(typed, 64))); }};
        };
    }

    [[nodiscard]] std::function<void(const std::string&)> word_setter() const {
        if (field_.count == Field::Count::one || field_.takes == Field::Takes::part)
            return [set = setter()](const std::string& word) { set(json_text(word)); };
        return [&context = context_, port = port_](const std::string& word) {
            context.draft.edit([&](Graph& graph) { toggle_word(graph, port, word); });
        };
    }

    void add_word(const std::string& word, std::string label) {
        const bool toggles =
            field_.count != Field::Count::one && field_.takes != Field::Takes::part;
        pick_list_.choices.push_back({word, std::move(label),
                                      [set = word_setter(), word] { set(word); }, "",
                                      has_word(value_, word), toggles});
    }

    void add_words() {
        for (const std::string_view word : field_.words) {
            if (word != duel::keyword_number || context_.draft.graph().is_keyword())
                add_word(std::string(word), word_label(context_.catalogue(), field_.name, word));
        }
    }

    void add_cards() {
        const Catalogue& catalogue = context_.catalogue();
        const auto suits = [&](duel::CardType type) {
            return field_.types.empty() || field_.types.has(type);
        };
        const CardDraft& draft = context_.draft;
        const duel::CardType type =
            field_.types.empty() ? duel::CardType::creature : *field_.types.begin();
        const Role role = field_.name == "form"           ? Role::second_form
                          : type == duel::CardType::power ? Role::plain
                                                          : Role::token;
        const auto as_named = [pack = draft.pack() + '/'](const std::string& id) {
            return json_text(id.starts_with(pack) ? id.substr(pack.size()) : id);
        };
        pick_list_.choices.push_back(
            {"new", app_.say("editor.make_one"),
             [&app = app_, pack = draft.pack(), type, role, set = setter(), as_named] {
                 app.pushed = editor_screen(
                     app, {.graph = fresh_card(app, type, role),
                           .pack = pack,
                           .on_saved = [=](const std::string& id) { set(as_named(id)); }});
             }});
        if (suits(draft.graph().type()) && field_.name != "form" && !draft.graph().is_keyword())
            add("self", app_.say("design.word.self"), json_text(draft.card().word("id")));
        const duel::Pool& pool = *own_cards(app_).library->pool;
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
            for (const std::string& name : card.noun.name.texts()) choice.other_words += name;
        }
        pick_list_.width = 340;
    }

    void add_defined() {
        // The form has a switch for each of the built-in keywords.
        if (field_.takes != Field::Takes::keyword || port_.block != context_.draft.card().id)
            add_words();
        for (Defined& one : defined_for(field_, context_.draft, context_.catalogue()))
            add_word(one.written, std::move(one.label));
        if (field_.takes == Field::Takes::faction) return add_new_faction();
        if (field_.takes == Field::Takes::keyword) return add_new_keyword();
        const duel::WorldPart part =
            field_.takes == Field::Takes::tribe ? duel::WorldPart::tribe : duel::WorldPart::counter;
        pick_list_.hint = app_.say(fmt::format("editor.type_a_{}", name_of(part)));
        pick_list_.from_typed = [&context = context_, set = word_setter(),
                                 part](const std::string& typed) -> std::optional<Choice> {
            const std::string name = clean_line(typed, 40);
            if (fold_name(name).empty()) return std::nullopt;
            return Choice{
                "typed",
                context.app.say(fmt::format("editor.new_{}", name_of(part)), {{"name", name}}),
                [=, &context] { set(context.draft.define(part, name)); }};
        };
    }

    void add_new_faction() {
        pick_list_.choices.push_back(
            {"new", app_.say("world.new.faction"),
             [&app = app_, pack = context_.draft.pack(), set = word_setter()] {
                 app.pushed = world_screen(app, {.entry = {duel::WorldPart::faction, json_object()},
                                                 .pack = pack,
                                                 .on_saved = set});
             }});
    }

    void add_new_keyword() {
        pick_list_.choices.push_back(
            {"new", app_.say("world.new.keyword"), [&app = app_, pack = context_.draft.pack()] {
                 app.pushed = editor_screen(app, {.graph = fresh_keyword(), .pack = pack});
             }});
    }

    /// So that a link can be made with no dragging.
    void add_loose_blocks() {
        const Graph& graph = context_.draft.graph();
        for (const design::Block& loose : std::span(graph.roots()).subspan(1)) {
            if (graph.can_link(port_, loose.id))
                pick_list_.choices.push_back({"loose." + std::to_string(index_of(loose.id)),
                                              shape_label(context_.catalogue(), *loose.shape),
                                              linking([id = loose.id](Graph&) { return id; }),
                                              app_.say("editor.loose")});
        }
    }

    EditorContext& context_;
    AppContext& app_;
    const design::Port& port_;
    const Field& field_;
    PickList& pick_list_;
    const Json* value_;
};

}  // namespace

void toggle_word(Graph& graph, const design::Port& port, std::string_view word) {
    const design::Block& block = *graph.find(port.block);
    Json list = toggled(block.value(port.field), word);
    const std::vector<std::string_view>& known = block.shape->field(port.field)->words;
    std::ranges::stable_sort(list.items, {}, [&](const Json& one) {
        return std::ranges::find(known, one.text) - known.begin();
    });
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
                       [&preset](Graph& graph) { return graph.add(preset.sort, preset.json); },
                       &shape, &preset.json});
    }
    for (const design::Shape& shape : design::shapes()) {
        if (shape.is_root()) continue;
        if (field != nullptr && (!field->takes_part(shape.sort) || shape.is_bare)) continue;
        all.push_back({fmt::format("{}.{}", name_of(shape.sort), shape.name),
                       shape_label(catalogue, shape), shape_help(catalogue, shape), shape.sort,
                       [&shape](Graph& graph) { return graph.add(shape); }, &shape});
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

void choose_value(EditorContext& context, const design::Port& port, Rect beside) {
    const design::Block& block = *context.draft.graph().find(port.block);
    PickList pick_list{field_label(context.catalogue(), *block.shape, port.field), {}, beside};
    const design::Slot* slot = block.slot(port.field);
    if (const Field* field = block.shape->field(port.field))
        ValueChoices(context, port, *field, pick_list).gather();
    if (slot != nullptr) {
        const Choice clear{
            "clear", context.app.say(slot->value ? "editor.clear" : "editor.unlink"),
            [&context, port] {
                context.draft.edit([&](Graph& graph) { graph.set(port, std::nullopt); });
            }};
        pick_list.choices.insert(
            pick_list.choices.size() > 12 ? pick_list.choices.begin() : pick_list.choices.end(),
            clear);
    }
    context.dialogs.open(picker(context.app, std::move(pick_list)));
}

void give_role(Graph& graph, Role role) {
    const design::BlockId card = graph.card().id;
    graph.set({card, "token"}, role == Role::token ? std::optional(json_flag(true)) : std::nullopt);
    graph.set({card, "collectible"},
              role == Role::second_form ? std::optional(json_flag(false)) : std::nullopt);
}

Translated stand_in_name() {
    Translated name;
    for (const ListedLanguage& one : languages())
        name.set(one.language, catalogue_of(one.language).say("editor.untitled"));
    return name;
}

Graph fresh_card(const AppContext& app, duel::CardType type, Role role) {
    Graph graph = design::blank_card(*own_cards(app).library->pool, type, stand_in_name());
    give_role(graph, role);
    return graph;
}

Graph fresh_keyword() {
    Json keyword = json_object();
    set_member(keyword, "name", json_of(stand_in_name()));
    return Graph(keyword, design::Sort::keyword);
}

PickList pack_choices(AppContext& app, const std::string& present, Rect beside,
                      const std::function<void(const std::string&)>& take) {
    PickList pick_list{app.say("collection.pack"), {}, beside};
    std::set<std::string> packs{present};
    for (const duel::LoadedPack& pack : own_cards(app).library->packs) {
        if (!pack.is_built_in) packs.insert(pack.id);
    }
    for (const std::string& id : packs)
        pick_list.choices.push_back({"pack." + id, id, [=] { take(id); }, "", id == present});
    pick_list.hint = app.say("editor.type_a_pack");
    pick_list.from_typed = [&app, take](const std::string& typed) {
        const std::string id = design::pack_id_for(typed);
        return Choice{"typed", app.say("editor.new_pack", {{"name", id}}), [=] { take(id); }};
    };
    return pick_list;
}

}  // namespace cardhall::ui::editor
