#include "ui/games/duel/editor/labels.hpp"

#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/games/duel/design/field_words.hpp"
#include "engine/games/duel/text/names.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::editor {
namespace {

std::string first_said(const Catalogue& catalogue, std::initializer_list<std::string> keys,
                       std::string_view name) {
    for (const std::string& key : keys) {
        if (catalogue.has(key)) return catalogue.say(key);
    }
    std::string plain(name);
    std::ranges::replace(plain, '_', ' ');
    if (!plain.empty() && plain.front() >= 'a' && plain.front() <= 'z') plain.front() -= 'a' - 'A';
    return plain;
}

std::string card_label(const AppContext& app, const CardDraft& draft, const std::string& id) {
    if (id == draft.card().word("id") && !draft.graph().is_keyword())
        return app.say("design.word.self");
    const duel::Pool& pool = *own_cards(app).library->pool;
    duel::CardId card{};
    const bool is_known =
        pool.find(id.find('/') != std::string::npos ? id : draft.pack() + '/' + id, card);
    return is_known ? pool[card].name(app.drawing.catalogue.language()) : id;
}

/// A keyword that takes a number is offered with the small ones, and with those that are in use.
void add_keyword(std::vector<Defined>& all, const CardDraft& draft, const Catalogue& catalogue,
                 duel::Keyword keyword, bool needs_number) {
    const duel::Pool& pool = *draft.proof().pool;
    std::string written(pool[keyword].family());
    if (written.starts_with(draft.pack() + '/')) written.erase(0, draft.pack().size() + 1);
    const std::string label = family_name(pool, catalogue, keyword);
    if (!pool[keyword].number || !needs_number) return all.push_back({written, label});
    std::set<int> numbers{1, 2, 3, 4, 5};
    for (const duel::Keyword used : pool.family_of(keyword))
        numbers.insert(pool[used].number.value_or(1));
    for (const int number : numbers)
        all.push_back({fmt::format("{} {}", written, number), fmt::format("{} {}", label, number)});
}

}  // namespace

std::string shape_label(const Catalogue& catalogue, const design::Shape& shape) {
    return first_said(
        catalogue, {fmt::format("design.node.{}.{}", name_of(shape.sort), shape.name)}, shape.name);
}

std::string shape_help(const Catalogue& catalogue, const design::Shape& shape) {
    const std::string key = fmt::format("design.help.{}.{}", name_of(shape.sort), shape.name);
    if (catalogue.has(key)) return catalogue.say(key);
    return shape.about.empty() ? catalogue.name("design.help", shape.sort)
                               : std::string(shape.about);
}

std::string field_label(const Catalogue& catalogue, const design::Shape& shape,
                        std::string_view field) {
    return first_said(catalogue,
                      {fmt::format("design.field.{}.{}", shape.name, field),
                       fmt::format("design.field.{}", field)},
                      field);
}

std::string word_label(const Catalogue& catalogue, std::string_view field, std::string_view word) {
    return first_said(catalogue, {design::word_key(catalogue, field, word)}, word);
}

std::string usual_label(const Catalogue& catalogue, const design::Shape& shape,
                        std::string_view field) {
    const design::Field* known = shape.field(field);
    const bool is_usual = known != nullptr && known->need == design::Field::Need::usual;
    return first_said(catalogue, {fmt::format("design.usual.{}", is_usual ? field : "")}, "–");
}

std::vector<Defined> defined_for(const design::Field& field, const CardDraft& draft,
                                 const Catalogue& catalogue) {
    using Takes = design::Field::Takes;
    const duel::Pool& pool = *draft.proof().pool;
    const Language language = catalogue.language();
    std::vector<Defined> all;
    if (field.takes == Takes::tribe) {
        for (const duel::Tribe& one : std::span(pool.tribes).subspan(1))
            all.push_back({one.id, one.noun.name.in(language)});
    }
    if (field.takes == Takes::counter) {
        for (const duel::Counter& one : std::span(pool.counters).subspan(1))
            all.push_back({one.id, one.name.in(language)});
    }
    if (field.takes == Takes::faction) {
        for (const duel::FactionDefinition& one : std::span(pool.factions).subspan(1))
            all.push_back({one.id, one.name.in(language)});
    }
    if (field.takes == Takes::keyword) {
        for (const duel::Keyword keyword : pool.keyword_families()) {
            if (!duel::built_in_keywords.has(keyword))
                add_keyword(all, draft, catalogue, keyword,
                            field.count != design::Field::Count::one);
        }
    }
    return all;
}

std::string value_label(const AppContext& app, const CardDraft& draft, const design::Field* field,
                        const Json& value) {
    using Takes = design::Field::Takes;
    const Catalogue& catalogue = app.drawing.catalogue;
    if (value.kind == Json::Kind::boolean)
        return app.say(value.number != 0 ? "control.yes" : "control.no");
    if (field != nullptr && value.kind == Json::Kind::array) {
        std::string list;
        for (const Json& item : value.items)
            add_to_list(catalogue, list, value_label(app, draft, field, item));
        return list;
    }
    if (field == nullptr || value.kind != Json::Kind::string) return on_one_line(value);
    if (field->takes == Takes::text) return value.text;
    if (field->takes == Takes::card) return card_label(app, draft, value.text);
    if (std::ranges::count(field->words, value.text) > 0 || !field->takes_defined())
        return word_label(catalogue, field->name, value.text);
    for (Defined& one : defined_for(*field, draft, catalogue)) {
        if (one.written == value.text) return std::move(one.label);
    }
    return value.text;
}

std::string flaw_text(const Catalogue& catalogue, const design::Graph& graph,
                      const design::CardFault& flaw) {
    const design::Shape& shape = *graph.find(flaw.port.block)->shape;
    const bool is_of_card = shape.is_root();
    const std::string field = field_label(catalogue, shape, flaw.port.field);
    const std::string node = shape_label(catalogue, shape);
    if (!flaw.cause) return catalogue.say("editor.gap", {{"node", node}, {"field", field}});
    return catalogue.say("editor.flaw", {{"node", is_of_card && !field.empty() ? field : node},
                                         {"cause", catalogue.say(*flaw.cause)}});
}

std::function<ConflictWords(const Conflict&)> card_words(const AppContext& app,
                                                         const std::string& pack) {
    return [&app, pack](const Conflict& conflict) {
        const Catalogue& catalogue = app.drawing.catalogue;
        const duel::Pool& pool = *own_cards(app).library->pool;
        std::string label = conflict.subject;
        if (duel::CardId card{}; pool.find(pack + '/' + label, card))
            label = pool[card].name(catalogue.language());
        if (conflict.place.empty())
            return ConflictWords{translated_in(*conflict.mine, "name").in(catalogue.language())};
        const design::Shape& shape = design::shapes().front();
        const bool is_art = conflict.place.front() == "art";
        const std::string& name = is_art ? conflict.place.back() : conflict.place.front();
        add_to_list(catalogue, label, field_label(catalogue, shape, name), "room.dot");
        const design::Field* field = shape.field(name);
        const bool is_word = field != nullptr && field->takes == design::Field::Takes::word;
        return conflict_words(app, conflict, label, [&](const std::string& text) {
            return is_word || (is_art && name != "image") ? word_label(catalogue, name, text)
                                                          : text;
        });
    };
}

Colour colour_of(design::Sort sort) {
    using enum design::Sort;
    switch (sort) {
        case keyword:
        case card: return rgb(0xc9a24f);
        case ability:
        case activation:
        case price: return rgb(0xd9764a);
        case effect:
        case option: return rgb(0x5a92e8);
        case cards:
        case pool: return rgb(0x4cb070);
        case amount:
        case range: return rgb(0x3cb4b8);
        case condition: break;
    }
    return rgb(0xa878e0);
}

}  // namespace cardhall::ui::editor
