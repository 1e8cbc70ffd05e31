// Every card beside the packs, and the ways into the editor.
#include "engine/core/json_edit.hpp"
#include "engine/duel/design/deleted_cards.hpp"
#include "engine/duel/design/new_card.hpp"
#include "ui/screens/collection.hpp"
#include "ui/screens/workshop/packs_pane.hpp"

namespace cardhall::ui::workshop {
namespace {

class CardsScreen final : public Screen {
public:
    explicit CardsScreen(Hall& hall) : hall_(hall) {}

    using Screen::on;
    void on(Command command, Time) override {
        if (command == Command::find && !front_.is_open()) collection_.start_typing();
    }

    bool take_file(const DroppedFile& file) override {
        if (file.kind == FileKind::deck) return false;
        front_.close();
        if (file.kind == FileKind::picture) {
            pending_ = editor_screen(
                hall_, {fresh_card(hall_, duel::CardType::creature, Role::plain), own_pack()});
            pending_->take_file(file);
        } else {
            packs_.bring_in(file);
        }
        return true;
    }

    void take_cards() override {
        collection_.take(hall_.library->pool);
        packs_.take_cards();
        has_deleted_ = design::has_deleted_cards(data());
        // A card that was just made should be in sight.
        if (const std::string pack = std::exchange(saved_into_, {});
            !pack.empty() && collection_.filter.pack != pack)
            collection_.filter = {.pack = pack};
    }

    bool back() override {
        if (!front_.close()) hall_.wants_to_return = true;
        return true;
    }

    bool tick(Time now) override {
        // Not at once, since this screen may itself be only about to be visited.
        if (pending_) hall_.visit = std::move(pending_);
        const bool has_cards = collection_.tick(now);
        return toast_.tick(now) || has_cards;
    }

    void draw(Time now) override {
        front_.draw(now, [&] { draw_page(now); });
        toast_.draw(hall_.easel.canvas, {470, 660});
    }

    bool gives_way() const override { return true; }
    bool is_ready() const override { return collection_.is_ready() && !pending_; }

private:
    [[nodiscard]] const duel::Pool& pool() const { return *hall_.library->pool; }

    [[nodiscard]] Path data() const { return hall_.data_folder().value_or(Path()); }

    [[nodiscard]] bool is_own(std::string_view pack) const {
        const duel::LoadedPack* found = hall_.library->find_pack(pack);
        return found != nullptr && !found->is_built_in;
    }

    /// Where a new card goes.
    [[nodiscard]] std::string own_pack() const {
        return is_own(collection_.filter.pack) ? collection_.filter.pack : std::string(first_pack);
    }

    void draw_page(Time now) {
        draw_backdrop(hall_);
        Sheet sheet(hall_, now);
        Rect left{16, 14, 916, 696};
        Rect head = cut_top(left, 40, 8);
        if (sheet.button("decks.back", cut_left(head, 100, 8))) back();
        collection_.draw_search(sheet, head);
        collection_.draw_filters(sheet, cut_top(left, 34, 12));
        std::optional<Collection::Tile> pointed;
        for (const Collection::Tile& tile : collection_.draw_cards(sheet, left, Desk::Use::press)) {
            if (tile.touch.is_clicked) open_card(tile);
            if (tile.touch.is_hovered) pointed = tile;
        }
        constexpr Rect panel{944, 10, 326, 700};
        draw_panel(hall_.easel.canvas, panel);
        Rect side = panel.inset(12);
        if (const Rect rect = cut_top(side, 54, 8);
            sheet.button("workshop.new", rect, Emphasis::primary))
            open_kinds(rect);
        if (sheet.button("workshop.sheet", cut_top(side, 36, 8))) open_sheet();
        if (has_deleted_) {
            const Rect rect = cut_top(side, 36, 8);
            if (sheet.button("workshop.deleted", rect)) open_deleted(rect);
        }
        cut_top(side, 6);
        packs_.draw(sheet, side);
        if (pointed) collection_.draw_enlarged(pointed->card, pointed->rect);
    }

    void edit(Opening opening) {
        opening.on_saved = [this](const std::string& id) { saved_into_ = duel::pack_of(id); };
        hall_.visit = editor_screen(hall_, std::move(opening));
    }

    void open_kinds(Rect beside) {
        Picking picking{hall_.say("workshop.new"), {}, beside};
        picking.width = beside.width;
        const auto add = [&](std::string_view id, std::string label, duel::CardType type,
                             Role role) {
            picking.choices.push_back({std::string(id), std::move(label), [=, this] {
                                           edit({fresh_card(hall_, type, role), own_pack()});
                                       }});
        };
        for (const duel::CardType type : enum_values<duel::CardType>)
            add(name_of(type), hall_.easel.catalogue.name("type", type), type, Role::plain);
        for (const Role role : {Role::token, Role::second_form})
            add(name_of(role), hall_.easel.catalogue.name("workshop.new", role),
                duel::CardType::creature, role);
        front_.open(picker(hall_, std::move(picking)));
    }

    void open_card(const Collection::Tile& tile) {
        // By value, since the pool may change while the list is open.
        const duel::Definition card = pool()[tile.card];
        const std::string pack(duel::pack_of(card.id));
        Picking picking{card.name(hall_.easel.catalogue.language()), {}, tile.rect};
        picking.width = 250;
        if (is_own(pack))
            picking.choices.push_back(
                {"edit", hall_.say("workshop.edit"), [=, this] { edit_stored(card); }});
        picking.choices.push_back(
            {"copy", hall_.say("workshop.copy"), [=, this] { edit_copy(card); }});
        if (is_own(pack))
            picking.choices.push_back(
                {"delete", hall_.say("workshop.delete"), [=, this] { ask_to_delete(card); }});
        front_.open(picker(hall_, std::move(picking)));
    }

    /// As its file has it now, which is not as it plays if its pack is held back.
    [[nodiscard]] Json stored_json(const duel::Definition& card) const {
        if (const duel::LoadedPack* pack = hall_.library->find_pack(duel::pack_of(card.id))) {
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
        Opening opening{design::Graph(stored_json(card)), is_own(from) ? from : own_pack(), false,
                        card.art.image};
        design::Graph& graph = opening.graph;
        if (opening.pack != from) keep_references(graph, from);
        name_as_copy(graph, hall_);
        edit(std::move(opening));
    }

    /// If so, it says which.
    bool is_named_by_another(const duel::Definition& card, const duel::Pool& cards) {
        const Language language = hall_.easel.catalogue.language();
        for (const duel::Definition& other : cards.cards) {
            if (other.id == card.id || !names(other, card.id)) continue;
            front_.ask({hall_.say("editing.not_done"),
                        hall_.say("workshop.delete.needed",
                                  {{"card", card.name(language)}, {"other", other.name(language)}}),
                        {{"control.close", {}, Emphasis::primary}},
                        inks::wary});
            return true;
        }
        return false;
    }

    void ask_to_delete(const duel::Definition& card) {
        if (is_named_by_another(card, pool())) return;
        const Catalogue& catalogue = hall_.easel.catalogue;
        constexpr std::size_t most_named = 12;
        const std::vector<Translated> decks = design::decks_using(*hall_.library, card.id);
        std::string listed;
        for (const Translated& deck : std::span(decks).first(std::min(decks.size(), most_named)))
            add_to_list(catalogue, listed,
                        hall_.say("conflict.quoted", {{"text", deck.in(catalogue.language())}}));
        if (decks.size() > most_named)
            listed += ' ' + catalogue.count("builder.more_faults",
                                            static_cast<int>(decks.size() - most_named));
        const std::string text =
            hall_.say("workshop.deleting.text", {{"card", card.name(catalogue.language())}}) +
            "\n\n" +
            (decks.empty() ? hall_.say("workshop.deleting.no_decks")
                           : catalogue.count("workshop.deleting.decks",
                                             static_cast<int>(decks.size()), {{"decks", listed}}));
        front_.ask({hall_.say("workshop.deleting"),
                    text,
                    {{"workshop.delete", [=, this] { remove(card); }},
                     {"room.cancel", {}, Emphasis::primary}},
                    inks::wary});
    }

    void remove(const duel::Definition& card) {
        const auto attempt = [=, this](const SaveTerms& terms) {
            // A card that names it may have come while the question was open.
            hall_.reload();
            const std::shared_ptr<const duel::Library> library = hall_.shelf.own();
            const duel::LoadedPack* pack = library->find_pack(duel::pack_of(card.id));
            if (pack == nullptr || is_named_by_another(card, *library->pool)) return Saved<>();
            return design::delete_card(*pack, card.id.substr(pack->id.size() + 1), data(), terms)
                .map(hall_.reload);
        };
        save_or_ask(hall_, front_, {attempt, "editing.not_done"});
    }

    void open_deleted(Rect beside) {
        Picking picking{hall_.say("workshop.restore"), {}, beside};
        picking.width = 380;
        for (const design::DeletedCard& card : design::deleted_cards(data())) {
            picking.choices.push_back({card.pack + '/' + card.file.stem().string(),
                                       card.name.in(hall_.easel.catalogue.language()),
                                       [=, this] { restore(card); }, card.pack});
        }
        front_.open(picker(hall_, std::move(picking)));
    }

    void restore(const design::DeletedCard& card) {
        const auto attempt = [=, this](const SaveTerms& terms) {
            return restore_card(card, *hall_.library, hall_.assets, data(), terms).map([&] {
                hall_.reload();
                has_deleted_ = design::has_deleted_cards(data());
                saved_into_ = card.pack;
                toast_.show(hall_.say("workshop.restored",
                                      {{"card", card.name.in(hall_.easel.catalogue.language())},
                                       {"pack", card.pack}}));
            });
        };
        save_or_ask(hall_, front_, {attempt, "editing.not_done"});
    }

    [[nodiscard]] static bool names(const duel::Definition& card, const std::string& id) {
        if (card.source.text.find(id.substr(id.find('/') + 1) + '"') == std::string::npos)
            return false;
        design::Graph graph(parse_json(card.source.text).value_or(json_object()));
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
        if (cards.empty()) return toast_.show(hall_.say("workshop.sheet.empty"));
        hall_.visit = sheet_screen(hall_, cards);
    }

    Hall& hall_;
    Foreground front_{hall_};
    Toast toast_;
    Collection collection_{hall_, front_, hall_.library->pool};
    PacksPane packs_{hall_, front_, toast_, collection_.filter.pack};
    std::unique_ptr<Screen> pending_;
    std::string saved_into_;
    bool has_deleted_ = design::has_deleted_cards(data());
};

}  // namespace

std::unique_ptr<Screen> cards_screen(Hall& hall) {
    return std::make_unique<CardsScreen>(hall);
}

}  // namespace cardhall::ui::workshop
