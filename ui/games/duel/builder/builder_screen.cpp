// The collection beside the deck that is being built.
#include <fmt/format.h>

#include "engine/games/duel/decks/share_code.hpp"
#include "engine/text/languages.hpp"
#include "ui/games/duel/builder/deck_pane.hpp"
#include "ui/games/duel/builder/dialogs.hpp"
#include "ui/games/duel/collection/deck_picker.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/print/print_screen.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/screens/common/editing_screen.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/toast.hpp"

namespace cardhall::ui::builder {
namespace {

class BuilderScreen final : public EditingScreen, public DropTarget {
public:
    BuilderScreen(AppContext& app, duel::DeckFile file, DeckTerms terms)
        : EditingScreen(app, "builder.unsaved"),
          draft_(app, std::move(file), std::move(terms)),
          collection_(app, dialogs_, draft_.terms().library->pool) {
        collection_.filter.only_collectible = true;
        if (draft_.file().deck.hero == duel::CardId::none && draft_.size() == 0)
            dialogs_.open(hero_dialog(app, draft_));
    }

    /// When the program is ended by a signal. What is unfinished does not replace what could be
    /// played.
    ~BuilderScreen() override {
        if (is_given_up_ || draft_.is_saved() || draft_.size() == 0) return;
        const SaveTerms terms{window_patience};
        const bool is_new = draft_.file().path.empty();
        if (!is_new && is_playable(draft_.pool(), draft_.file()) && draft_.save(terms)) return;
        if (!is_new) draft_.become_copy();
        if (const Saved<> stored = draft_.save(terms); !stored) {
            app_.notice = because("builder.unsaved.cause", stored.error().error);
            app_.panel = Panel::notice;
        }
    }

    void report_on(const duel::DeckList& list) {
        draft_.mark_as_new();
        const auto is_reported = [](const duel::ListLine& line) {
            return line.fate >= duel::LineFate::unknown;
        };
        if (std::ranges::any_of(list.lines, is_reported))
            return dialogs_.open(report_dialog(app_, list));
        toast_.show(app_.drawing.catalogue.count(
            list.is_hero_inferred ? "builder.read.hero_inferred" : "builder.read",
            static_cast<int>(draft_.size())));
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (dialogs_.is_open() || app_.panel) return;
        if (command == Command::undo) draft_.history.undo();
        if (command == Command::redo) draft_.history.redo();
        if (command == Command::find) collection_.start_typing();
        if (command == Command::copy) copy_list();
        if (command == Command::paste) take_text(clipboard_text());
        if (command == Command::save) save();
    }

    bool take_file(const duel::DroppedFile& file) override {
        if (file.kind == duel::FileKind::deck)
            open_list(
                app_, dialogs_, [this]() -> const duel::Pool& { return draft_.pool(); }, file.path,
                [this](const auto& list) { replace_with(list); });
        return file.kind == duel::FileKind::deck;
    }

    bool take_text(const std::string& text) override {
        replace_with(read_deck_list(draft_.pool(), text));
        return true;
    }

    void take_cards() override {
        if (draft_.terms().is_of_room) return;
        // Its dialogs know cards by their numbers in the old pool.
        if (own_cards(app_).library->pool != draft_.terms().library->pool) dialogs_.close();
        draft_.move_to(own_cards(app_).library);
        collection_.take(own_cards(app_).library->pool);
    }

    bool tick(Time now) override {
        const bool has_cards = collection_.tick(now);
        const bool has_news = toast_.tick(now);
        return dialogs_.tick() || has_cards || has_news;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] { draw_page(now); });
        toast_.draw(app_.drawing.canvas, {470, 660});
    }

    bool is_ready() const override { return collection_.is_ready() && dialogs_.is_ready(); }

private:
    void draw_page(Time now) {
        const duel::CardId hero = draft_.file().deck.hero;
        collection_.set_usual_factions(hero == duel::CardId::none
                                           ? duel::Factions()
                                           : duel::Factions(duel::Faction::neutral) |
                                                 duel::Factions(draft_.pool()[hero].faction));
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        const CollectionLayout page = collection_layout();
        if (widgets.button("decks.back", page.back_button)) back();
        if (collection_.draw_search(widgets, page.search) && !collection_.found().empty()) {
            add(collection_.found().front());
            collection_.start_typing();
        }
        collection_.draw_filters(widgets, page.filters);
        std::optional<Collection::Tile> pointed;
        for (const Collection::Tile& tile :
             collection_.draw_cards(widgets, page.cards, WidgetState::Use::carry)) {
            if (tile.touch.is_clicked) add(tile.card);
            if (tile.touch.is_hovered) pointed = tile;
            draw_mark(tile);
        }
        draw_panel(app_.drawing.canvas, page.panel);
        Rect side = page.panel.inset(10);
        const Rect buttons = cut_bottom(side, 116, 4);
        if (const auto line = pane_.draw(widgets, side))
            pointed = {line->card, Rect{page.panel.x, line->rect.y, 1, 1}};
        draw_buttons(widgets, buttons);
        if (!draw_dragged(page.panel) && pointed)
            collection_.draw_enlarged(pointed->card, pointed->rect);
    }

    /// How many the deck has, and whether it may have more.
    void draw_mark(const Collection::Tile& tile) {
        const int copies = draft_.copies_of(tile.card);
        const int most = draft_.pool()[tile.card].copies_allowed();
        const bool is_banned = draft_.is_banned(tile.card) || most == 0;
        if (copies == 0 && !is_banned) return;
        Canvas& canvas = app_.drawing.canvas;
        if (is_banned || copies >= most)
            canvas.fill(tile.rect.inset(-1), 9, colours::black.faded(0.45F));
        const Rect plate = Rect::around({tile.rect.centre().x, tile.rect.bottom() - 6},
                                        {is_banned ? 72.F : 48.F, 22});
        canvas.fill(plate, 11,
                    is_banned ? Paint(inks::alarm) : Paint(rgb(0xf0d078), rgb(0xb8862c)));
        write_line(app_, is_banned ? app_.say("packs.banned") : fmt::format("{}/{}", copies, most),
                   plate, {13, rgb(0x1d1505), Align::centre, true});
    }

    /// From the collection to the deck, or out of it. Returns whether a card is in the air.
    bool draw_dragged(Rect deck_panel) {
        const WidgetState::Drag* adding = app_.widget_state.drag_of("tile.");
        const WidgetState::Drag* drag =
            adding != nullptr ? adding : app_.widget_state.drag_of("line.");
        duel::CardId card{};
        if (drag == nullptr || !draft_.pool().find(drag->id.substr(drag->id.find('.') + 1), card))
            return false;
        const bool is_over_deck = deck_panel.contains(drag->at);
        if (!drag->is_dropped) {
            if (adding != nullptr)
                app_.drawing.canvas.stroke(deck_panel, 10, 3,
                                           inks::fine.faded(is_over_deck ? 1 : 0.4F));
            DuelFaces& faces = collection_.faces();
            faces.draw(faces.printed(card), FaceForm::card, Pose{drag->at, {132, 185}});
        } else if (adding != nullptr && is_over_deck) {
            add(card);
        } else if (adding == nullptr && !is_over_deck) {
            draft_.remove(card);
        }
        return true;
    }

    void draw_buttons(Widgets& widgets, Rect area) {
        const duel::Deck& deck = draft_.file().deck;
        const auto third = [](Rect& row) { return cut_left(row, 99, 4); };
        Rect row = cut_top(area, 32, 4);
        if (widgets.button(
                "builder.fill", third(row),
                plain_if(draft_.size() < draft_.full_size() && deck.hero != duel::CardId::none)))
            draft_.complete();
        if (widgets.button("builder.hand", third(row), plain_if(!deck.cards.empty())))
            dialogs_.open(hand_dialog(app_, draft_));
        if (widgets.button("builder.gauntlet", third(row),
                           plain_if(is_playable(draft_.pool(), draft_.file()))))
            dialogs_.open(gauntlet_dialog(app_, draft_));
        row = cut_top(area, 32, 4);
        if (widgets.button("editing.undo", third(row), plain_if(draft_.history.can_undo())))
            draft_.history.undo();
        if (widgets.button("editing.redo", third(row), plain_if(draft_.history.can_redo())))
            draft_.history.redo();
        if (const Rect rect = third(row); widgets.button("builder.share", rect)) open_sharing(rect);
        if (widgets.button("suggest.title", cut_left(area, 150, 4),
                           plain_if(draft_.faults().empty())))
            dialogs_.open(suggestions_dialog(app_, draft_));
        // A deck that has taken in another window's cards stays in sight.
        if (widgets.button("builder.save", area, Emphasis::primary) && save() && !is_merged_)
            app_.wants_to_return = true;
    }

    void open_sharing(Rect beside) {
        const auto choice = [&](const std::string& id, std::function<void()> act,
                                std::string keys = "") {
            return Choice{id, app_.say("builder.share." + id), std::move(act), std::move(keys)};
        };
        const auto copy_code = [this] {
            copy_to_clipboard(write_share_code(draft_.pool(), draft_.file(), language()));
            toast_.show(app_.say("builder.copied.code"));
        };
        dialogs_.open(picker(
            app_, {.heading = app_.say("builder.share"),
                   .choices = {choice(
                                   "list", [this] { copy_list(); }, "Ctrl+C"),
                               choice("code", copy_code), choice("file", [this] { export_list(); }),
                               choice("print", [this] { open_printing(); }),
                               choice(
                                   "paste", [this] { take_text(clipboard_text()); }, "Ctrl+V")},
                   .beside = beside,
                   .width = 360}));
    }

    [[nodiscard]] Language language() const { return app_.drawing.catalogue.language(); }

    void copy_list() {
        copy_to_clipboard(write_deck_list(draft_.pool(), draft_.file(), language()));
        toast_.show(app_.say("builder.copied.list"));
    }

    void export_list() {
        export_file(app_, dialogs_, slug_of(draft_.file().name.in(language()), "deck") + ".txt",
                    write_deck_list(draft_.pool(), draft_.file(), language()));
    }

    void open_printing() {
        print::open_screen(app_, dialogs_,
                           print::run_of_deck(draft_.terms().library->pool, draft_.file()));
    }

    void add(duel::CardId card) {
        if (const std::optional<std::string> refusal = draft_.add(card)) toast_.show(*refusal);
        pane_.reveal(card);
    }

    /// It can be undone.
    void replace_with(const Result<duel::DeckList>& list) {
        if (!list) return dialogs_.show_error("shelf.unread", list.error());
        dialogs_.close();
        draft_.edit([&](duel::DeckFile& file) {
            const bool keeps_hero =
                list->file.deck.hero == duel::CardId::none && list->file.missing_hero.empty();
            if (file.path.empty() && !list->file.name.in(language()).empty())
                file.name = free_deck_name(list->file.name.in(language()), app_);
            file.deck = {keeps_hero ? file.deck.hero : list->file.deck.hero, list->file.deck.cards};
            if (!list->file.format.empty()) file.format = list->file.format;
            file.missing = list->file.missing;
            file.missing_hero = list->file.missing_hero;
        });
        report_on(*list);
    }

    bool save() override {
        const auto attempt = [this](const SaveTerms& terms) {
            const duel::DeckFile sent = draft_.file();
            return draft_.save(terms).map([&] {
                is_merged_ = counted(draft_.pool(), sent.deck) !=
                                 counted(draft_.pool(), draft_.file().deck) ||
                             sent.deck.hero != draft_.file().deck.hero;
                toast_.show(app_.say(is_merged_ ? "conflict.merged" : "builder.saved"));
            });
        };
        const auto words = [this](const Conflict& conflict) {
            return deck_words(app_, draft_.pool(), draft_.file(), conflict);
        };
        const auto keep_both = [this] {
            draft_.become_copy();
            save();
        };
        return save_or_ask(app_, dialogs_,
                           {.attempt = attempt, .words = words, .keep_both = keep_both});
    }

    DialogHost& dialogs() override { return dialogs_; }
    bool has_unsaved_work() const override {
        return !draft_.is_saved() && (draft_.size() > 0 || !draft_.file().path.empty());
    }

    DeckDraft draft_;
    DialogHost dialogs_{app_};
    Collection collection_;
    DeckPane pane_{app_, draft_, collection_, dialogs_};
    Toast toast_;
    bool is_merged_ = false;  ///< by the last save
};

}  // namespace

std::unique_ptr<Screen> builder_screen(AppContext& app, const duel::DeckFile& file,
                                       DeckTerms terms) {
    const std::vector<duel::DeckFile>& saved = terms.library->saved;
    // As it is stored, and not as a room has mended it.
    const auto stored = std::ranges::find(saved, file.path, &duel::DeckFile::path);
    duel::DeckFile edited = stored != saved.end() ? *stored : copy_of(file, app);
    return std::make_unique<BuilderScreen>(app, std::move(edited), std::move(terms));
}

std::unique_ptr<Screen> builder_screen(AppContext& app, const duel::DeckList& list) {
    duel::DeckFile file = list.file;
    if (file.name.empty()) file.name = Translated(app.say("builder.untitled"));
    auto screen =
        std::make_unique<BuilderScreen>(app, copy_of(file, app), DeckTerms{own_cards(app).library});
    screen->report_on(list);
    return screen;
}

void draw_ways_to_build(AppContext& app, Widgets& widgets, const duel::DeckFile& picked,
                        const DeckTerms& terms) {
    Rect row = list_page().list_buttons;
    if (widgets.button(
            "shelf.edit",
            app.say(picked.id.starts_with(saved_deck_mark) ? "shelf.edit" : "shelf.edit_copy"),
            cut_left(row, 152, 6), Emphasis::plain))
        app.pushed = builder_screen(app, picked, terms);
    if (widgets.button("shelf.new", row))
        app.pushed = builder_screen(app,
                                    {.name = Translated(app.say("builder.untitled")),
                                     .format = terms.library->pool->format.id},
                                    terms);
}

}  // namespace cardhall::ui::builder
