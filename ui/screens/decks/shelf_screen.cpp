// Every deck, legal or not: to edit, copy, rename and delete.
#include "engine/duel/decks/saved_decks.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/screens/deck_picker.hpp"
#include "ui/screens/decks/deck_draft.hpp"
#include "ui/screens/decks/dialogs.hpp"
#include "ui/screens/picker.hpp"

namespace cardhall::ui::decks {
namespace {

class ShelfScreen final : public Screen {
public:
    explicit ShelfScreen(Hall& hall) : hall_(hall) { take_cards(); }

    void take_cards() override {
        const duel::Library& library = *hall_.library;
        const std::vector<duel::DeckFile> before = std::exchange(decks_, library.saved);
        DeckRack rack{*library.pool};
        for (duel::DeckFile& file : decks_) {
            file.id.insert(0, saved_deck_mark);
            const std::vector<std::string> faults =
                faults_of(file, {hall_.library}, hall_.easel.catalogue);
            if (!faults.empty()) rack.warnings[file.id] = faults.front();
            if (!before.empty() && std::ranges::count(before, file.id, &duel::DeckFile::id) == 0)
                picked_ = file.id;
        }
        decks_.insert(decks_.end(), library.starters.begin(), library.starters.end());
        rack.decks = decks_;
        picker_.emplace(hall_, std::move(rack), picked_);
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (front_.is_open() || hall_.panel) return;
        if (command == Command::paste) take_text(clipboard_text());
        if (command == Command::undo && !deleted_.empty()) bring_back();
        if (command == Command::remove && is_own()) throw_away();
    }

    bool take_file(const DroppedFile& file) override {
        if (file.kind == FileKind::deck)
            open_list(
                hall_, front_, [this]() -> const duel::Pool& { return *hall_.library->pool; },
                file.path, [this](const auto& list) { build_from(list); });
        return file.kind == FileKind::deck;
    }

    bool take_text(const std::string& text) override {
        build_from(read_deck_list(*hall_.library->pool, text));
        return true;
    }

    bool back() override {
        if (!front_.close()) hall_.wants_to_return = true;
        return true;
    }

    bool tick(Time) override {
        // Not at once, since this screen may itself be only about to be visited.
        if (builder_) hall_.visit = std::move(builder_);
        return hall_.visit != nullptr;
    }

    void draw(Time now) override {
        front_.draw(now, [&] { draw_page(now); });
    }

    bool gives_way() const override { return true; }
    bool is_ready() const override { return !builder_; }

private:
    struct Deleted {
        std::string name;
        Path from;
        Path to;
    };

    [[nodiscard]] bool is_own() const { return picker_->deck().id.starts_with(saved_deck_mark); }
    [[nodiscard]] const std::string& name() const {
        return picker_->deck().name.in(hall_.easel.catalogue.language());
    }

    void draw_page(Time now) {
        draw_backdrop(hall_);
        Sheet sheet(hall_, now);
        draw_heading(hall_.easel.canvas, {42, 28, 180, 50}, hall_.say("menu.decks"), 34,
                     inks::heading, Align::start);
        if (!deleted_.empty()) {
            Rect row = draw_row(hall_, {220, 34, 416, 48}, true);
            const bool undoes =
                sheet.button("editing.undo", with_height(cut_right(row, 96, 8), 34));
            write_line(hall_, hall_.say("shelf.deleted", {{"deck", deleted_.back().name}}), row);
            if (undoes) bring_back();
        }
        picker_->draw_decks(sheet);
        if (sheet.button("decks.back", {40, 630, 140, 54})) back();
        Rect row{260, 636, 646, 42};
        if (sheet.button("shelf.new", cut_left(row, 208, 11)))
            hall_.visit =
                builder_screen(hall_, {.name = {{hall_.say("builder.untitled")}}}, {hall_.library});
        if (sheet.button("shelf.paste", cut_left(row, 208, 11))) take_text(clipboard_text());
        if (sheet.button("shelf.open", row))
            pick_file(hall_, front_,
                      {hall_.say("shelf.open"),
                       {"txt", "json", "csv", "tsv", "dec", "dek"},
                       [this](const Path& path) {
                           take_file({path, FileKind::deck});
                       }});
        row = {930, 560, 310, 38};
        if (sheet.button("shelf.copy", cut_left(row, 100, 5)))
            keep(hall_.library, copy_of(picker_->deck(), hall_), std::nullopt);
        if (sheet.button("shelf.rename", cut_left(row, 100, 5), plain_if(is_own()))) ask_for_name();
        if (sheet.button("shelf.delete", row, plain_if(is_own()))) throw_away();
        if (sheet.button("shelf.edit", hall_.say(is_own() ? "shelf.edit" : "shelf.edit_copy"),
                         {930, 630, 310, 54}, Emphasis::primary))
            hall_.visit = builder_screen(hall_, picker_->deck(), {hall_.library});
        picker_->draw_list(sheet, {930, 28, 310, 526});
    }

    void build_from(const Result<duel::DeckList>& list) {
        if (!list) return front_.complain("shelf.unread", list.error());
        front_.close();
        builder_ = builder_screen(hall_, *list);
    }

    /// With the library that numbers its cards, which the hall may have replaced since.
    void keep(const std::shared_ptr<const duel::Library>& library, const duel::DeckFile& file,
              const std::optional<duel::DeckFile>& seen) {
        const auto attempt = [=, this](const SaveTerms& terms) {
            duel::DeckFile stored = file;
            return store(stored, seen, *library->pool, hall_, terms);
        };
        const auto words = [=, this](const Conflict& conflict) {
            return deck_words(hall_, *library->pool, file, conflict);
        };
        save_or_ask(hall_, front_, {.attempt = attempt, .words = words});
    }

    void ask_for_name() {
        const auto rename = [this, library = hall_.library,
                             seen = picker_->deck()](const std::string& typed) {
            duel::DeckFile file = seen;
            file.name = {{typed}};
            keep(library, file, seen);
        };
        front_.open(name_dialog(hall_, hall_.say("shelf.rename"), "shelf.rename", name(),
                                duel::max_deck_name_length, rename));
    }

    /// It is only moved out of sight.
    void throw_away() {
        const Path path = picker_->deck().path;
        move(path, *hall_.data_folder() / "deleted" / path.filename(),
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
            hall_.reload();
            return moved.map(then);
        };
        save_or_ask(hall_, front_, {attempt, "editing.not_done"});
    }

    Hall& hall_;
    Foreground front_{hall_};
    std::vector<duel::DeckFile> decks_;  ///< the saved ones, and then the starters
    std::string picked_;
    std::optional<DeckPicker> picker_;
    std::vector<Deleted> deleted_;
    std::unique_ptr<Screen> builder_;
};

}  // namespace

std::unique_ptr<Screen> shelf_screen(Hall& hall) {
    return std::make_unique<ShelfScreen>(hall);
}

}  // namespace cardhall::ui::decks
