// The collection beside the deck that is being built.
#include <fmt/format.h>

#include "engine/duel/decks/share_code.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/screens/deck_picker.hpp"
#include "ui/screens/decks/deck_pane.hpp"
#include "ui/screens/decks/dialogs.hpp"
#include "ui/screens/editing_screen.hpp"
#include "ui/screens/toast.hpp"

namespace cardhall::ui::decks {
namespace {

constexpr Rect deck_panel{944, 10, 326, 700};

class BuilderScreen final : public EditingScreen {
public:
    BuilderScreen(Hall& hall, duel::DeckFile file, Terms terms)
        : EditingScreen(hall, "builder.unsaved"),
          draft_(hall, std::move(file), std::move(terms)),
          collection_(hall, front_, draft_.terms().library->pool) {
        collection_.filter.only_collectible = true;
        if (draft_.file().deck.hero == duel::CardId::none && draft_.size() == 0)
            front_.open(hero_dialog(hall, draft_));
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
            hall_.notice = {"builder.unsaved.cause", {{"cause", stored.error().error.text}}};
            hall_.panel = Panel::notice;
        }
    }

    void report_on(const duel::DeckList& list) {
        draft_.mark_as_new();
        const auto is_reported = [](const duel::ListLine& line) {
            return line.fate >= duel::LineFate::unknown;
        };
        if (std::ranges::any_of(list.lines, is_reported))
            return front_.open(report_dialog(hall_, list));
        toast_.show(hall_.easel.catalogue.count(
            list.is_hero_inferred ? "builder.read.hero_inferred" : "builder.read",
            static_cast<int>(draft_.size())));
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (front_.is_open() || hall_.panel) return;
        if (command == Command::undo) draft_.history.undo();
        if (command == Command::redo) draft_.history.redo();
        if (command == Command::find) collection_.start_typing();
        if (command == Command::copy) copy_list();
        if (command == Command::paste) take_text(clipboard_text());
        if (command == Command::save) save();
    }

    bool take_file(const DroppedFile& file) override {
        if (file.kind == FileKind::deck)
            open_list(
                hall_, front_, [this]() -> const duel::Pool& { return draft_.pool(); }, file.path,
                [this](const auto& list) { replace_with(list); });
        return file.kind == FileKind::deck;
    }

    bool take_text(const std::string& text) override {
        replace_with(read_deck_list(draft_.pool(), text));
        return true;
    }

    void take_cards() override {
        if (draft_.terms().is_of_room) return;
        // Its dialogs know cards by their numbers in the old pool.
        if (hall_.library->pool != draft_.terms().library->pool) front_.close();
        draft_.move_to(hall_.library);
        collection_.take(hall_.library->pool);
    }

    bool tick(Time now) override {
        const bool has_cards = collection_.tick(now);
        const bool has_news = toast_.tick(now);
        return front_.tick() || has_cards || has_news;
    }

    void draw(Time now) override {
        front_.draw(now, [&] { draw_page(now); });
        toast_.draw(hall_.easel.canvas, {470, 660});
    }

    bool is_ready() const override { return collection_.is_ready() && front_.is_ready(); }

private:
    void draw_page(Time now) {
        const duel::CardId hero = draft_.file().deck.hero;
        collection_.set_usual_factions(
            hero == duel::CardId::none
                ? EnumSet<duel::Faction>()
                : EnumSet{duel::Faction::neutral, draft_.pool()[hero].faction});
        draw_backdrop(hall_);
        Sheet sheet(hall_, now);
        Rect left{16, 14, 916, 696};
        Rect head = cut_top(left, 40, 8);
        if (sheet.button("decks.back", cut_left(head, 100, 8))) back();
        if (collection_.draw_search(sheet, head) && !collection_.found().empty()) {
            add(collection_.found().front());
            collection_.start_typing();
        }
        collection_.draw_filters(sheet, cut_top(left, 34, 12));
        std::optional<Collection::Tile> pointed;
        for (const Collection::Tile& tile : collection_.draw_cards(sheet, left, Desk::Use::carry)) {
            if (tile.touch.is_clicked) add(tile.card);
            if (tile.touch.is_hovered) pointed = tile;
            draw_mark(tile);
        }
        draw_panel(hall_.easel.canvas, deck_panel);
        Rect side = deck_panel.inset(10);
        const Rect buttons = cut_bottom(side, 120, 4);
        if (const auto line = pane_.draw(sheet, side))
            pointed = {line->card, {deck_panel.x, line->rect.y, 1, 1}};
        draw_buttons(sheet, buttons);
        if (!draw_dragged() && pointed) collection_.draw_enlarged(pointed->card, pointed->rect);
    }

    /// How many the deck has, and whether it may have more.
    void draw_mark(const Collection::Tile& tile) {
        const int copies = draft_.copies_of(tile.card);
        const int most = draft_.pool()[tile.card].copies_allowed();
        const bool is_banned = draft_.is_banned(tile.card);
        if (copies == 0 && !is_banned) return;
        Canvas& canvas = hall_.easel.canvas;
        if (is_banned || copies >= most)
            canvas.fill(tile.rect.inset(-1), 9, colours::black.faded(0.45F));
        const Rect plate = Rect::around({tile.rect.centre().x, tile.rect.bottom() - 6},
                                        {is_banned ? 72.F : 48.F, 22});
        canvas.fill(plate, 11,
                    is_banned ? Paint(inks::alarm) : Paint(rgb(0xf0d078), rgb(0xb8862c)));
        write_line(hall_,
                   is_banned ? hall_.say("packs.banned") : fmt::format("{}/{}", copies, most),
                   plate, {13, rgb(0x1d1505), Align::centre, true});
    }

    /// From the collection to the deck, or out of it. Returns whether a card is in the air.
    bool draw_dragged() {
        const Desk::Drag* adding = hall_.desk.drag_of("tile.");
        const Desk::Drag* drag = adding != nullptr ? adding : hall_.desk.drag_of("line.");
        duel::CardId card{};
        if (drag == nullptr || !draft_.pool().find(drag->id.substr(drag->id.find('.') + 1), card))
            return false;
        const bool is_over_deck = deck_panel.contains(drag->at);
        if (!drag->is_dropped) {
            if (adding != nullptr)
                hall_.easel.canvas.stroke(deck_panel, 10, 3,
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

    void draw_buttons(Sheet& sheet, Rect area) {
        const duel::Deck& deck = draft_.file().deck;
        const auto third = [](Rect& row) { return cut_left(row, 99, 4); };
        Rect row = cut_top(area, 32, 4);
        if (sheet.button(
                "builder.fill", third(row),
                plain_if(draft_.size() < duel::deck_size && deck.hero != duel::CardId::none)))
            draft_.complete();
        if (sheet.button("builder.hand", third(row), plain_if(!deck.cards.empty())))
            front_.open(hand_dialog(hall_, draft_));
        if (sheet.button("builder.gauntlet", third(row),
                         plain_if(is_playable(draft_.pool(), draft_.file()))))
            front_.open(gauntlet_dialog(hall_, draft_));
        row = cut_top(area, 32, 4);
        if (sheet.button("editing.undo", third(row), plain_if(draft_.history.can_undo())))
            draft_.history.undo();
        if (sheet.button("editing.redo", third(row), plain_if(draft_.history.can_redo())))
            draft_.history.redo();
        if (const Rect rect = third(row); sheet.button("builder.share", rect)) open_sharing(rect);
        // A deck that has taken in another window's cards stays in sight.
        if (sheet.button("builder.save", area, Emphasis::primary) && save() && !is_merged_)
            hall_.wants_to_return = true;
    }

    void open_sharing(Rect beside) {
        const auto choice = [&](const std::string& deed, std::function<void()> act,
                                std::string keys = "") {
            return Choice{deed, hall_.say("builder.share." + deed), std::move(act),
                          std::move(keys)};
        };
        const auto copy_code = [this] {
            copy_to_clipboard(write_share_code(draft_.pool(), draft_.file(), language()));
            toast_.show(hall_.say("builder.copied.code"));
        };
        front_.open(picker(
            hall_,
            {.heading = hall_.say("builder.share"),
             .choices = {choice(
                             "list", [this] { copy_list(); }, "Ctrl+C"),
                         choice("code", copy_code), choice("file", [this] { export_list(); }),
                         choice(
                             "paste", [this] { take_text(clipboard_text()); }, "Ctrl+V")},
             .beside = beside,
             .width = 360}));
    }

    [[nodiscard]] Language language() const { return hall_.easel.catalogue.language(); }

    void copy_list() {
        copy_to_clipboard(write_deck_list(draft_.pool(), draft_.file(), language()));
        toast_.show(hall_.say("builder.copied.list"));
    }

    void export_list() {
        export_file(hall_, front_, slug_of(draft_.file().name.in(language()), "deck") + ".txt",
                    write_deck_list(draft_.pool(), draft_.file(), language()));
    }

    void add(duel::CardId card) {
        if (const std::optional<std::string> refusal = draft_.add(card)) toast_.show(*refusal);
        pane_.reveal(card);
    }

    /// It can be undone.
    void replace_with(const Result<duel::DeckList>& list) {
        if (!list) return front_.complain("shelf.unread", list.error());
        front_.close();
        draft_.edit([&](duel::DeckFile& file) {
            const bool keeps_hero =
                list->file.deck.hero == duel::CardId::none && list->file.missing_hero.empty();
            if (file.path.empty() && !list->file.name.in(language()).empty())
                file.name = free_deck_name(list->file.name.in(language()), hall_);
            file.deck = {keeps_hero ? file.deck.hero : list->file.deck.hero, list->file.deck.cards};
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
                toast_.show(hall_.say(is_merged_ ? "conflict.merged" : "builder.saved"));
            });
        };
        const auto words = [this](const Conflict& conflict) {
            return deck_words(hall_, draft_.pool(), draft_.file(), conflict);
        };
        const auto keep_both = [this] {
            draft_.become_copy();
            save();
        };
        return save_or_ask(hall_, front_,
                           {.attempt = attempt, .words = words, .keep_both = keep_both});
    }

    Foreground& front() override { return front_; }
    bool has_unsaved_work() const override {
        return !draft_.is_saved() && (draft_.size() > 0 || !draft_.file().path.empty());
    }

    DeckDraft draft_;
    Foreground front_{hall_};
    Collection collection_;
    DeckPane pane_{hall_, draft_, collection_, front_};
    Toast toast_;
    bool is_merged_ = false;  ///< by the last save
};

}  // namespace

std::unique_ptr<Screen> builder_screen(Hall& hall, const duel::DeckFile& file, Terms terms) {
    const std::vector<duel::DeckFile>& saved = terms.library->saved;
    // As it is stored, and not as a room has mended it.
    const auto stored = std::ranges::find(saved, file.path, &duel::DeckFile::path);
    duel::DeckFile edited = stored != saved.end() ? *stored : copy_of(file, hall);
    return std::make_unique<BuilderScreen>(hall, std::move(edited), std::move(terms));
}

std::unique_ptr<Screen> builder_screen(Hall& hall, const duel::DeckList& list) {
    duel::DeckFile file = list.file;
    if (file.name.in(Language::english).empty()) file.name = {{hall.say("builder.untitled")}};
    auto screen = std::make_unique<BuilderScreen>(hall, copy_of(file, hall), Terms{hall.library});
    screen->report_on(list);
    return screen;
}

void draw_ways_to_build(Hall& hall, Sheet& sheet, const duel::DeckFile& picked,
                        const Terms& terms) {
    Rect row{930, 560, 310, 38};
    if (sheet.button(
            "shelf.edit",
            hall.say(picked.id.starts_with(saved_deck_mark) ? "shelf.edit" : "shelf.edit_copy"),
            cut_left(row, 152, 6), Emphasis::plain))
        hall.visit = builder_screen(hall, picked, terms);
    if (sheet.button("shelf.new", row))
        hall.visit = builder_screen(hall, {.name = {{hall.say("builder.untitled")}}}, terms);
}

}  // namespace cardhall::ui::decks
