// Every card beside the packs, and the ways into the editor.
#include "engine/core/json_edit.hpp"
#include "engine/games/duel/design/deleted_cards.hpp"
#include "engine/games/duel/design/new_card.hpp"
#include "engine/games/duel/store/library_store.hpp"
#include "ui/games/duel/collection/collection.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/editor/packs_pane.hpp"
#include "ui/games/duel/editor/world_choices.hpp"
#include "ui/games/duel/rating/screens.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::editor {
namespace {

class CardsScreen final : public Screen, public DropTarget {
public:
    explicit CardsScreen(AppContext& app) : app_(app) {}

    using Screen::on;
    void on(Command command, Time) override {
        if (command == Command::find && !dialogs_.is_open()) collection_.start_typing();
    }

    bool take_file(const duel::DroppedFile& file) override {
        if (file.kind == duel::FileKind::deck) return false;
        dialogs_.close();
        if (file.kind == duel::FileKind::picture) {
            pending_ = editor_screen(
                app_, {fresh_card(app_, duel::CardType::creature, Role::plain), own_pack()});
            dynamic_cast<DropTarget&>(*pending_).take_file(file);
        } else {
            packs_.bring_in(file);
        }
        return true;
    }

    void take_cards() override {
        collection_.take(own_cards(app_).library->pool);
        packs_.take_cards();
        has_deleted_ = design::has_deleted_cards(data());
        // A card that was just made should be in sight.
        if (const std::string pack = std::exchange(saved_into_, {});
            !pack.empty() && collection_.filter.pack != pack)
            collection_.filter = {.pack = pack};
    }

    bool back() override {
        if (!dialogs_.close()) app_.wants_to_return = true;
        return true;
    }

    bool tick(Time now) override {
        // Not at once, since this screen may itself be only about to be pushed.
        if (pending_) app_.pushed = std::move(pending_);
        const bool has_cards = collection_.tick(now);
        return toast_.tick(now) || has_cards;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] { draw_page(now); });
        toast_.draw(app_.drawing.canvas, {470, 660});
    }

    bool is_replaceable() const override { return true; }
    bool is_ready() const override { return collection_.is_ready() && !pending_; }

private:
    [[nodiscard]] const duel::Pool& pool() const { return *own_cards(app_).library->pool; }

    [[nodiscard]] Path data() const { return app_.data_folder().value_or(Path()); }

    [[nodiscard]] bool is_own(std::string_view pack) const {
        const duel::LoadedPack* found = own_cards(app_).library->find_pack(pack);
        return found != nullptr && !found->is_built_in;
    }

    /// Where a new card goes.
    [[nodiscard]] std::string own_pack() const {
        return is_own(collection_.filter.pack) ? collection_.filter.pack : std::string(first_pack);
    }

    void draw_page(Time now) {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        const CollectionLayout page = collection_layout();
        if (widgets.button("decks.back", page.back_button)) back();
        collection_.draw_search(widgets, page.search);
        collection_.draw_filters(widgets, page.filters);
        std::optional<Collection::Tile> pointed;
        for (const Collection::Tile& tile :
             collection_.draw_cards(widgets, page.cards, WidgetState::Use::press)) {
            if (tile.touch.is_clicked) open_card(tile);
            if (tile.touch.is_hovered) pointed = tile;
        }
        draw_panel(app_.drawing.canvas, page.panel);
        Rect side = page.panel.inset(12);
        if (const Rect rect = cut_top(side, 54, 8);
            widgets.button("workshop.new", rect, Emphasis::primary))
            open_kinds(rect);
        if (const Rect rect = cut_top(side, 36, 8); widgets.button("world.open", rect))
            dialogs_.open(picker(app_, world_choices(app_, own_pack(), rect)));
        if (widgets.button("workshop.sheet", cut_top(side, 36, 8))) open_sheet();
        if (const Rect rect = cut_top(side, 36, 8); widgets.button("rating.a_pack", rect))
            open_packs_to_rate(rect);
        if (has_deleted_) {
            const Rect rect = cut_top(side, 36, 8);
            if (widgets.button("workshop.deleted", rect)) open_deleted(rect);
        }
        cut_top(side, 6);
        packs_.draw(widgets, side);
        if (pointed) collection_.draw_enlarged(pointed->card, pointed->rect);
    }

    void edit(EditorSetup setup) {
        setup.on_saved = [this](const std::string& id) { saved_into_ = duel::pack_of(id); };
        app_.pushed = editor_screen(app_, std::move(setup));
    }

    void open_kinds(Rect beside) {
        PickList pick_list{app_.say("workshop.new"), {}, beside};
        pick_list.width = beside.width;
        const auto add = [&](std::string_view id, std::string label, duel::CardType type,
                             Role role) {
            pick_list.choices.push_back({std::string(id), std::move(label), [=, this] {
                                             edit({fresh_card(app_, type, role), own_pack()});
                                         }});
        };
        for (const duel::CardType type : enum_values<duel::CardType>)
            add(name_of(type), app_.drawing.catalogue.name("type", type), type, Role::plain);
        for (const Role role : {Role::token, Role::second_form})
            add(name_of(role), app_.drawing.catalogue.name("workshop.new", role),
                duel::CardType::creature, role);
        dialogs_.open(picker(app_, std::move(pick_list)));
    }

    void open_packs_to_rate(Rect beside) {
        PickList pick_list{app_.say("rating.a_pack"), {}, beside};
        pick_list.width = beside.width;
        const std::shared_ptr<const duel::Library> library = own_cards(app_).library;
        for (const duel::LoadedPack& pack : library->packs) {
            if (pack.standing == duel::PackStanding::off) continue;
            pick_list.choices.push_back({pack.id, pack.id, [this, library, id = pack.id] {
                                             app_.pushed = rating::chart_screen(app_, library, id);
                                         }});
        }
        dialogs_.open(picker(app_, std::move(pick_list)));
    }

    void open_card(const Collection::Tile& tile) {
        // By value, since the pool may change while the list is open.
        const duel::Definition card = pool()[tile.card];
        const std::string pack(duel::pack_of(card.id));
        PickList pick_list{card.name(app_.drawing.catalogue.language()), {}, tile.rect};
        pick_list.width = 250;
        if (is_own(pack))
            pick_list.choices.push_back(
                {"edit", app_.say("workshop.edit"), [=, this] { edit_stored(card); }});
        pick_list.choices.push_back(
            {"copy", app_.say("workshop.copy"), [=, this] { edit_copy(card); }});
        pick_list.choices.push_back({"rate", app_.say("rating.rate"),
                                     [this, library = own_cards(app_).library, id = tile.card] {
                                         app_.pushed = rating::card_screen(app_, library, id);
                                     }});
        if (is_own(pack))
            pick_list.choices.push_back(
                {"delete", app_.say("workshop.delete"), [=, this] { ask_to_delete(card); }});
        dialogs_.open(picker(app_, std::move(pick_list)));
    }

    /// As its file has it now, which is not as it plays if its pack is held back.
    [[nodiscard]] Json stored_json(const duel::Definition& card) const {
        if (const duel::LoadedPack* pack =
                own_cards(app_).library->find_pack(duel::pack_of(card.id))) {
            for (design::StoredCard& stored : design::stored_cards(duel::read_pack(pack->path))) {
                if (pack->id + '/' + text_in(stored.json, "id") == card.id)
                    return std::move(stored.json);
            }
        }
        return parse_json(card.source.text).value_or(json_object());
    }

    void edit_stored(const duel::Definition& card) {
        edit({design::Graph(stored_json(card)), std::string(duel::pack_of(card.id)), true});
    }

    void edit_copy(const duel::Definition& card) {
        const std::string from(duel::pack_of(card.id));
        EditorSetup setup{design::Graph(stored_json(card)), is_own(from) ? from : own_pack(), false,
                          card.art.image};
        design::Graph& graph = setup.graph;
        if (setup.pack != from) keep_references(graph, from);
        name_as_copy(graph);
        edit(std::move(setup));
    }

    /// If so, it says which.
    bool is_named_by_another(const duel::Definition& card, const duel::Pool& cards) {
        const Language language = app_.drawing.catalogue.language();
        for (const duel::Definition& other : cards.cards) {
            if (other.id == card.id || !names(other, card.id)) continue;
            dialogs_.ask({app_.say("editing.not_done"),
                          app_.say("workshop.delete.needed", {{"card", card.name(language)},
                                                              {"other", other.name(language)}}),
                          {{"control.close", {}, Emphasis::primary}},
                          inks::wary});
            return true;
        }
        return false;
    }

    void ask_to_delete(const duel::Definition& card) {
        if (is_named_by_another(card, pool())) return;
        const Catalogue& catalogue = app_.drawing.catalogue;
        constexpr std::size_t most_named = 12;
        const std::vector<Translated> decks =
            design::decks_using(*own_cards(app_).library, card.id);
        std::string listed;
        for (const Translated& deck : std::span(decks).first(std::min(decks.size(), most_named)))
            add_to_list(catalogue, listed,
                        app_.say("conflict.quoted", {{"text", deck.in(catalogue.language())}}));
        if (decks.size() > most_named)
            listed += ' ' + catalogue.count("builder.more_faults",
                                            static_cast<int>(decks.size() - most_named));
        const std::string text =
            app_.say("workshop.deleting.text", {{"card", card.name(catalogue.language())}}) +
            "\n\n" +
            (decks.empty() ? app_.say("workshop.deleting.no_decks")
                           : catalogue.count("workshop.deleting.decks",
                                             static_cast<int>(decks.size()), {{"decks", listed}}));
        dialogs_.ask({app_.say("workshop.deleting"),
                      text,
                      {{"workshop.delete", [=, this] { remove(card); }},
                       {"room.cancel", {}, Emphasis::primary}},
                      inks::wary});
    }

    void remove(const duel::Definition& card) {
        const auto attempt = [=, this](const SaveTerms& terms) {
            // A card that names it may have come while the question was open.
            own_cards(app_).reload();
            const std::shared_ptr<const duel::Library> library = duel::store_of(app_.games).own();
            const duel::LoadedPack* pack = library->find_pack(duel::pack_of(card.id));
            if (pack == nullptr || is_named_by_another(card, *library->pool)) return Saved<>();
            return design::delete_card(*pack, card.id.substr(pack->id.size() + 1), data(), terms)
                .map([&] { own_cards(app_).reload(); });
        };
        save_or_ask(app_, dialogs_, {attempt, "editing.not_done"});
    }

    void open_deleted(Rect beside) {
        PickList pick_list{app_.say("workshop.restore"), {}, beside};
        pick_list.width = 380;
        for (const design::DeletedCard& card : design::deleted_cards(data())) {
            pick_list.choices.push_back({card.pack + '/' + card.file.stem().string(),
                                         card.name.in(app_.drawing.catalogue.language()),
                                         [=, this] { restore(card); }, card.pack});
        }
        dialogs_.open(picker(app_, std::move(pick_list)));
    }

    void restore(const design::DeletedCard& card) {
        const auto attempt = [=, this](const SaveTerms& terms) {
            return restore_card(card, *own_cards(app_).library, app_.assets, data(), terms)
                .map([&] {
                    own_cards(app_).reload();
                    has_deleted_ = design::has_deleted_cards(data());
                    saved_into_ = card.pack;
                    toast_.show(app_.say("workshop.restored",
                                         {{"card", card.name.in(app_.drawing.catalogue.language())},
                                          {"pack", card.pack}}));
                });
        };
        save_or_ask(app_, dialogs_, {attempt, "editing.not_done"});
    }

    [[nodiscard]] static bool names(const duel::Definition& card, const std::string& id) {
        if (card.source.text.find(id.substr(id.find('/') + 1) + '"') == std::string::npos)
            return false;
        design::Graph graph(parse_json(card.source.text).value_or(json_object()),
                            card.stands_for ? design::Sort::keyword : design::Sort::card);
        keep_references(graph, duel::pack_of(card.id));
        bool is_named = false;
        for_each_block(graph.card(), [&](const design::Block& block) {
            for (const design::Field& field : block.shape->fields)
                is_named |=
                    field.takes == design::Field::Takes::card && block.word(field.name) == id;
        });
        return is_named;
    }

    void open_sheet() {
        std::vector<duel::CardId> cards = collection_.found();
        std::erase_if(cards,
                      [&](duel::CardId card) { return !is_own(duel::pack_of(pool()[card].id)); });
        if (cards.empty()) return toast_.show(app_.say("workshop.sheet.empty"));
        app_.pushed = card_sheet_screen(app_, cards);
    }

    AppContext& app_;
    DialogHost dialogs_{app_};
    Toast toast_;
    Collection collection_{app_, dialogs_, own_cards(app_).library->pool};
    PacksPane packs_{app_, dialogs_, toast_, collection_.filter.pack};
    std::unique_ptr<Screen> pending_;
    std::string saved_into_;
    bool has_deleted_ = design::has_deleted_cards(data());
};

}  // namespace

std::unique_ptr<Screen> cards_screen(AppContext& app) {
    return std::make_unique<CardsScreen>(app);
}

}  // namespace cardhall::ui::editor
