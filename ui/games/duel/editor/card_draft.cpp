#include "ui/games/duel/editor/card_draft.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/new_card.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "engine/games/duel/lessons/trial.hpp"
#include "engine/games/duel/packs/pack_switches.hpp"
#include "engine/text/languages.hpp"
#include "ui/games/duel/collection/own_cards.hpp"

namespace cardhall::ui::editor {

bool has_word(const Json* value, std::string_view word) {
    return value != nullptr &&
           (value->text == word || std::ranges::count(value->items, word, &Json::text) > 0);
}

Json toggled(const Json* value, std::string_view word) {
    Json list = json_list();
    if (value != nullptr)
        list.items =
            value->kind == Json::Kind::array ? value->items : std::vector{json_text(value->text)};
    if (std::erase_if(list.items, [&](const Json& one) { return one.text == word; }) == 0)
        list.items.push_back(json_text(word));
    return list;
}

void name_as_copy(design::Graph& graph) {
    Translated name = translated_in(graph.json(), "name");
    const Translated original = name;
    for (const Language language : original.languages()) {
        name.set(language, catalogue_of(language).say("workshop.copy.name",
                                                      {{"name", original.in(language)}}));
    }
    graph.set({graph.card().id, "name"}, json_of(name));
    for (const auto* key : {"plural", "for_second_seat"})
        graph.set({graph.card().id, key}, std::nullopt);
}

CardDraft::CardDraft(AppContext& app, EditorSetup setup)
    : app_(app),
      history_(std::move(setup.graph)),
      pack_(std::move(setup.pack)),
      is_stored_(setup.is_stored),
      on_saved_(std::move(setup.on_saved)) {
    find_place();
    if (is_stored_ && app_.data_folder())
        kept_places_ = design::read_node_places(*app_.data_folder(), whole_id());
    history_.rewrite([&](design::Graph& graph) {
        give_id(graph);
        put_nodes(graph, kept_places_);
    });
    prove_again();
    // A picture that cannot be copied leaves the copy with its glyph.
    if (!setup.picture.empty() && !use_picture(setup.picture)) set_art("image", "");
    history_ = History(graph());
    saved_ = graph().json();
}

void CardDraft::find_place() {
    const Path data = app_.data_folder().value_or(Path());
    pack_path_ = design::user_pack_path(*own_cards(app_).library, data, pack_)
                     .value_or(data / "packs" / pack_);
    file_ = design::file_for_card(pack_path_, is_stored_ ? card().word("id") : "");
    taken_ids_.clear();
    if (is_stored_) return;
    const duel::Pack pack = duel::read_pack(pack_path_);
    if (!graph().is_keyword()) {
        for (const design::StoredCard& one : design::stored_cards(pack))
            taken_ids_.insert(text_in(one.json, "id"));
        return;
    }
    for (const std::string_view built_in : enum_names<duel::Keyword>) taken_ids_.emplace(built_in);
    for (const design::WorldEdit& one : design::stored_world(pack)) {
        if (one.part == duel::WorldPart::keyword) taken_ids_.insert(one.json.key);
    }
}

std::string CardDraft::whole_id() const {
    const std::string id = pack_ + '/' + card().word("id");
    return graph().is_keyword() ? duel::body_id_of(id) : id;
}

void CardDraft::give_id(design::Graph& graph) const {
    if (is_stored_) return;
    change_id(graph, design::free_id(translated_in(graph.json(), "name"), taken_ids_));
}

bool CardDraft::has_changes() const {
    const Json now = graph().json();
    return !is_same_json(&now, &saved_);
}

void CardDraft::keep_places() {
    design::NodePlaces places = places_in(graph());
    if (!is_stored_ || !app_.data_folder() || places == kept_places_ || has_changes()) return;
    // The card is safe whatever comes of this, and the next change tries again.
    if (write_node_places(*app_.data_folder(), whole_id(), places, {window_patience}))
        kept_places_ = std::move(places);
}

void CardDraft::prove_again() {
    proof_ = design::preview_card(graph(), *own_cards(app_).library->pool, pack_, file_, defined_);
}

void CardDraft::edit(const std::function<void(design::Graph&)>& change, const std::string& run) {
    design::Graph next = graph();
    change(next);
    give_id(next);
    history_.change(std::move(next), run);
    prove_again();
    keep_places();
}

void CardDraft::set(std::string_view field, std::optional<Json> value, const std::string& run) {
    edit(
        [&](design::Graph& next) {
            next.set({next.card().id, std::string(field)}, std::move(value));
        },
        run);
}

std::string CardDraft::art(std::string_view field) const {
    if (graph().is_keyword()) return field == "glyph" ? card().word("icon") : "";
    return card().value("art") != nullptr ? text_in(*card().value("art"), field) : "";
}

void CardDraft::set_art(std::string_view field, std::string_view word) {
    if (graph().is_keyword()) return set("icon", json_text(word));
    const Json* old = card().value("art");
    Json art = old != nullptr && old->kind == Json::Kind::object ? *old : json_object();
    word.empty() ? erase_member(art, field) : set_member(art, field, json_text(word));
    if (art.find("glyph") == nullptr && art.find("image") == nullptr)
        set_member(art, "glyph", json_text(design::plain_glyph(graph().type())));
    set("art", std::move(art));
}

std::string CardDraft::define(duel::WorldPart part, const std::string& name) {
    std::set<std::string> taken;
    for (const auto& [key, json] : proof_.pool->world) {
        if (const auto entry = duel::world_entry(key); entry && entry->part == part)
            taken.insert(entry->id);
    }
    Json& json = defined_.emplace_back(design::WorldEdit{part, json_object()}).json;
    set_member(json, "name", json_text(name));
    return json.key = design::free_id(Translated(name), taken);
}

Result<> CardDraft::use_picture(const Path& file) {
    return as_result(design::adopt_picture(file, file_, {window_patience}))
        .map([&](const std::string& name) { set_art("image", name); });
}

Result<> CardDraft::move_to_pack(const std::string& pack) {
    if (const auto path = design::user_pack_path(*own_cards(app_).library,
                                                 app_.data_folder().value_or(Path()), pack);
        !path)
        return fail(path.error());
    const Path picture = printed().art.image;
    const std::string old = std::exchange(pack_, pack);
    find_place();
    history_.rewrite([&](design::Graph& graph) {
        const std::string own = graph.is_keyword() ? "" : graph.card().word("id");
        keep_keywords(graph, old);
        rename_references(graph, [&](const std::string& id) {
            return id == own || id.find('/') != std::string::npos ? id : old + '/' + id;
        });
        give_id(graph);
    });
    prove_again();
    return picture.empty() ? Result<>() : use_picture(picture);
}

void CardDraft::undo() {
    history_.undo();
    prove_again();
    keep_places();
}

void CardDraft::redo() {
    history_.redo();
    prove_again();
    keep_places();
}

design::PackEdit CardDraft::as_edit() const {
    design::PackEdit edit = edit_of(graph());
    for (const design::WorldEdit& one : defined_) {
        bool is_named = false;
        for_each_block(card(), [&](const design::Block& block) {
            is_named |= has_word(block.value(name_of(one.part)), one.json.key);
        });
        if (is_named) edit.world.push_back(one);
    }
    return edit;
}

Saved<std::vector<Json>> CardDraft::store(const SaveTerms& terms) const {
    design::PackEdit edit = as_edit();
    const auto check = [&](const design::PackEdit& merged) {
        const std::vector<JsonFault> faults =
            faults_of_edit(merged, pack_path_, file_, app_.assets, *app_.data_folder());
        return faults.empty() ? Result<>() : fail(faults.front().cause);
    };
    if (!graph().is_keyword()) {
        if (is_stored_) edit.seen = {saved_};
        return save_to_pack(pack_path_, edit, terms, check);
    }
    edit.cards.clear();
    if (is_stored_) erase_member(edit.world.front().seen.emplace(saved_), "id");
    return save_to_pack(pack_path_, edit, terms, check).map([&](const auto&) {
        return std::vector{graph().json()};
    });
}

Saved<bool> CardDraft::save(const SaveTerms& terms) {
    if (!app_.data_folder()) return fail(error_of("error.client.no_data_folder"));
    const Path data = *app_.data_folder();
    // Another card may have taken its id since the editor opened.
    find_place();
    history_.rewrite([&](design::Graph& graph) { give_id(graph); });
    const Json sent = graph().json();
    const Saved<std::vector<Json>> stored = store(terms);
    if (!stored) return tl::unexpected(stored.error());
    if (stored->empty()) return false;

    const std::string id = card().word("id");
    saved_ = stored->front();
    const bool is_merged = !is_same_json(&sent, &saved_);
    // In every state, or an undo would take their changes back with one's own.
    history_.rewrite([&](design::Graph& graph) {
        change_id(graph, id);
        if (!is_merged) return;
        const design::NodePlaces places = places_in(graph);
        take_json(graph, design::with_changes(graph.json(), sent, saved_));
        put_nodes(graph, places);
    });
    is_stored_ = true;
    prove_again();
    // A deleted card may have left places under this id.
    kept_places_ = design::read_node_places(data, whole_id());
    keep_places();
    const duel::LoadedPack* known = own_cards(app_).library->find_pack(pack_);
    const Saved<> switched = known && known->standing == duel::PackStanding::off
                                 ? duel::switch_pack(data, pack_, true, terms)
                                 : Saved<>();
    own_cards(app_).reload();
    if (on_saved_) on_saved_(pack_ + '/' + id);
    return switched.map([&] { return is_merged; });
}

void CardDraft::become_copy() {
    const Path picture = printed().art.image;
    const Path old_folder = file_.parent_path();
    is_stored_ = false;
    find_place();
    history_.rewrite([&](design::Graph& graph) {
        name_as_copy(graph);
        give_id(graph);
    });
    prove_again();
    if (!picture.empty() && file_.parent_path() != old_folder && !use_picture(picture))
        set_art("image", "");
}

Result<OpenedScenario> CardDraft::trial() {
    return duel::open_trial(as_edit(), pack_path_, *own_cards(app_).library->pool, app_.assets,
                            app_.data_folder().value_or(Path()), ++trials_);
}

}  // namespace cardhall::ui::editor
