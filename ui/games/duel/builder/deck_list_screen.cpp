// Every deck, legal or not: to edit, copy, rename and delete.
#include "engine/games/duel/decks/saved_decks.hpp"
#include "ui/games/duel/builder/deck_draft.hpp"
#include "ui/games/duel/builder/dialogs.hpp"
#include "ui/games/duel/collection/deck_picker.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/screens/common/picker.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::builder {
namespace {

class DeckListScreen final : public Screen, public DropTarget {
public:
    explicit DeckListScreen(AppContext& app) : app_(app) { take_cards(); }

    void take_cards() override {
        const duel::Library& library = *own_cards(app_).library;
        const std::vector<duel::DeckFile> before = std::exchange(decks_, library.saved);
        DeckChoices choices{*library.pool};
        for (duel::DeckFile& file : decks_) {
            file.id.insert(0, saved_deck_mark);
            const std::vector<std::string> faults =
                faults_of(file, {own_cards(app_).library}, app_.drawing.catalogue);
            if (!faults.empty()) choices.warnings[file.id] = faults.front();
            if (!before.empty() && std::ranges::count(before, file.id, &duel::DeckFile::id) == 0)
                picked_ = file.id;
        }
        decks_.insert(decks_.end(), library.starters.begin(), library.starters.end());
        choices.decks = decks_;
        picker_.emplace(app_, std::move(choices), picked_);
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (dialogs_.is_open() || app_.panel) return;
        if (command == Command::paste) take_text(clipboard_text());
        if (command == Command::undo && !deleted_.empty()) bring_back();
        if (command == Command::remove && is_own()) throw_away();
    }

    bool take_file(const duel::DroppedFile& file) override {
        if (file.kind == duel::FileKind::deck)
            open_list(
                app_, dialogs_,
                [this]() -> const duel::Pool& { return *own_cards(app_).library->pool; }, file.path,
                [this](const auto& list) { build_from(list); });
        return file.kind == duel::FileKind::deck;
    }

    bool take_text(const std::string& text) override {
        build_from(read_deck_list(*own_cards(app_).library->pool, text));
        return true;
    }

    bool back() override {
        if (!dialogs_.close()) app_.wants_to_return = true;
        return true;
    }

    bool tick(Time) override {
        // Not at once, since this screen may itself be only about to be pushed.
        if (builder_) app_.pushed = std::move(builder_);
        return app_.pushed != nullptr;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] { draw_page(now); });
    }

    bool is_replaceable() const override { return true; }
    bool is_ready() const override { return !builder_; }

private:
    struct Deleted {
        std::string name;
        Path from;
        Path to;
    };

    [[nodiscard]] bool is_own() const { return picker_->deck().id.starts_with(saved_deck_mark); }
    [[nodiscard]] const std::string& name() const {
        return picker_->deck().name.in(app_.drawing.catalogue.language());
    }

    void draw_page(Time now) {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        const ListPageLayout page = list_page();
        Rect header = page.main.header;
        write_page_title(app_, "menu.decks", cut_left(header, 180));
        if (!deleted_.empty()) {
            Rect row = draw_row(app_, padded(left_strip(header, 416), 0, 6, -4), true);
            const bool undoes =
                widgets.button("editing.undo", with_height(cut_right(row, 96, 8), 34));
            write_line(app_, app_.say("shelf.deleted", {{"deck", deleted_.back().name}}), row);
            if (undoes) bring_back();
        }
        picker_->draw_decks(widgets);
        if (widgets.button("decks.back", back_button())) back();
        Rect row = with_height(right_strip(page.main.footer, 646), 42);
        if (widgets.button("shelf.new", cut_left(row, 208, 11)))
            app_.pushed = builder_screen(app_, {.name = Translated(app_.say("builder.untitled"))},
                                         {own_cards(app_).library});
        if (widgets.button("shelf.paste", cut_left(row, 208, 11))) take_text(clipboard_text());
        if (widgets.button("shelf.open", row))
            pick_file(app_, dialogs_,
                      {app_.say("shelf.open"),
                       {"txt", "json", "csv", "tsv", "dec", "dek"},
                       [this](const Path& path) {
                           take_file({path, duel::FileKind::deck});
                       }});
        row = page.list_buttons;
        if (widgets.button("shelf.copy", cut_left(row, 100, 5)))
            keep(own_cards(app_).library, copy_of(picker_->deck(), app_), std::nullopt);
        if (widgets.button("shelf.rename", cut_left(row, 100, 5), plain_if(is_own())))
            ask_for_name();
        if (widgets.button("shelf.delete", row, plain_if(is_own()))) throw_away();
        if (widgets.button("shelf.edit", app_.say(is_own() ? "shelf.edit" : "shelf.edit_copy"),
                           page.main_button, Emphasis::primary))
            app_.pushed = builder_screen(app_, picker_->deck(), {own_cards(app_).library});
        picker_->draw_list(widgets, page.list);
    }

    void build_from(const Result<duel::DeckList>& list) {
        if (!list) return dialogs_.show_error("shelf.unread", list.error());
        dialogs_.close();
        builder_ = builder_screen(app_, *list);
    }

    /// With the library that numbers its cards, which may have been reloaded since.
    void keep(const std::shared_ptr<const duel::Library>& library, const duel::DeckFile& file,
              const std::optional<duel::DeckFile>& seen) {
        const auto attempt = [=, this](const SaveTerms& terms) {
            duel::DeckFile stored = file;
            return store(stored, seen, *library->pool_for(file), app_, terms);
        };
        const auto words = [=, this](const Conflict& conflict) {
            return deck_words(app_, *library->pool, file, conflict);
        };
        save_or_ask(app_, dialogs_, {.attempt = attempt, .words = words});
    }

    void ask_for_name() {
        const auto rename = [this, library = own_cards(app_).library,
                             seen = picker_->deck()](const std::string& typed) {
            duel::DeckFile file = seen;
            file.name = Translated(typed);
            keep(library, file, seen);
        };
        dialogs_.open(name_dialog(app_, app_.say("shelf.rename"), "shelf.rename", name(),
                                  duel::max_deck_name_length, rename));
    }

    /// It is only moved out of sight.
    void throw_away() {
        const Path path = picker_->deck().path;
        move(path, *app_.data_folder() / "deleted" / path.filename(),
             [this, path, deck = name()](const Path& to) {
                 deleted_.push_back({deck, path, to});
             });
    }

    void bring_back() {
        move(deleted_.back().to, deleted_.back().from,
             [this](const Path&) { deleted_.pop_back(); });
    }

    void move(const Path& from, const Path& wanted, const std::function<void(const Path&)>& then) {
        const auto attempt = [=, this](const SaveTerms& terms) {
            const Saved<Path> moved = move_to_unused_name(from, wanted, terms);
            own_cards(app_).reload();
            return moved.map(then);
        };
        save_or_ask(app_, dialogs_, {attempt, "editing.not_done"});
    }

    AppContext& app_;
    DialogHost dialogs_{app_};
    std::vector<duel::DeckFile> decks_;  ///< the saved ones, and then the starters
    std::string picked_;
    std::optional<DeckPicker> picker_;
    std::vector<Deleted> deleted_;
    std::unique_ptr<Screen> builder_;
};

}  // namespace

std::unique_ptr<Screen> deck_list_screen(AppContext& app) {
    return std::make_unique<DeckListScreen>(app);
}

}  // namespace cardhall::ui::builder
