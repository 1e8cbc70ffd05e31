// One card: its face beside its form, its picture or its abilities.
#include "engine/games/duel/text/rules_text.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/editor/art_form.hpp"
#include "ui/games/duel/editor/graph_pane.hpp"
#include "ui/games/duel/rating/screens.hpp"
#include "ui/screens/common/editing_screen.hpp"
#include "ui/screens/practice/screens.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/toast.hpp"

namespace cardhall::ui::editor {
namespace {

NAMED_ENUM(EditorTab, card, picture, abilities);

constexpr Size live_face_size{236, 330};

class EditorScreen final : public EditingScreen, public DropTarget {
public:
    EditorScreen(AppContext& app, EditorSetup setup)
        : EditingScreen(app, "editor.unsaved"), context_(app, std::move(setup)) {
        context_.wants_name = !draft_.is_stored();
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (context_.dialogs.is_open() || app_.panel) return;
        if (command == Command::undo) draft_.undo();
        if (command == Command::redo) draft_.redo();
        if (command == Command::save) save();
        if (command == Command::remove && tab_ == EditorTab::abilities) graph_.remove_selected();
        if (command == Command::find && tab_ == EditorTab::abilities) graph_.start_search();
    }

    bool take_file(const duel::DroppedFile& file) override {
        if (file.kind != duel::FileKind::picture || draft_.graph().is_keyword()) return false;
        context_.dialogs.close();
        tab_ = EditorTab::picture;
        art_.use_picture(file.path);
        return true;
    }

    void take_cards() override { draft_.prove_again(); }

    bool tick(Time now) override {
        return toast_.tick(now) || (tab_ == EditorTab::abilities && graph_.is_busy());
    }

    void draw(Time now) override {
        context_.dialogs.draw(now, [&] { draw_page(now); });
        toast_.draw(app_.drawing.canvas, {766, 600});
    }

private:
    [[nodiscard]] std::string of_kind(const std::string& key) const {
        return draft_.graph().is_keyword() ? key + ".keyword" : key;
    }

    void draw_page(Time now) {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        context_.help.clear();
        draw_head(widgets, tool_page().header);
        Rect page = tool_page().body;
        Rect left = cut_left(page, 244, 10);
        draw_face(cut_top(left, live_face_size.height + 6, 8).centre());
        const Rect foot = cut_bottom(page, 46, 8);
        draw_panel(app_.drawing.canvas, left);
        if (tab_ == EditorTab::abilities) {
            graph_.draw_palette(widgets, left.inset(8));
            graph_.draw(widgets, page);
        } else {
            write_text(app_, context_.catalogue().name(of_kind("editor.guide"), tab_),
                       left.inset(14), {14, inks::soft});
            draw_panel(app_.drawing.canvas, page);
            const Rect inside = padded(page, 20, 10, 14);
            tab_ == EditorTab::card ? draw_card_form(context_, widgets, inside)
                                    : art_.draw(widgets, inside, *shown_, now);
        }
        draw_foot(widgets, foot);
        graph_.draw_carried();
    }

    void draw_head(Widgets& widgets, Rect row) {
        if (widgets.button("decks.back", cut_left(row, 100, 8))) back();
        write_line(app_,
                   app_.say(draft_.has_changes() || !draft_.is_stored() ? "editor.not_saved"
                                                                        : "editor.is_saved"),
                   cut_left(row, 136, 10), {13, inks::faint, Align::centre});
        std::vector<std::string> tabs;
        tabs.reserve(enum_count<EditorTab>);
        for (const EditorTab tab : enum_values<EditorTab>)
            tabs.push_back(context_.catalogue().name(of_kind("editor.tab"), tab));
        tab_ = static_cast<EditorTab>(
            widgets.options("editor.tab", cut_left(row, 420, 16), tabs, index_of(tab_)));
        if (widgets.button("editing.undo", cut_left(row, 90, 6),
                           plain_if(draft_.history().can_undo())))
            draft_.undo();
        if (widgets.button("editing.redo", cut_left(row, 90, 6),
                           plain_if(draft_.history().can_redo())))
            draft_.redo();
        if (widgets.button("editing.save", cut_right(row, 130, 8), Emphasis::primary)) save();
        if (widgets.button("editor.try", cut_right(row, 110, 6))) try_it();
        if (!draft_.graph().is_keyword() && widgets.button("rating.rate", cut_right(row, 100)) &&
            is_sound())
            app_.pushed = rating::draft_screen(app_, draft_.proof().pool, draft_.proof().card);
    }

    /// The last face that was ready stays until the next one is.
    void draw_face(Point centre) {
        const design::CardPreview& proof = draft_.proof();
        if (pool_ != proof.pool) {
            faces_.emplace(*proof.pool, app_.drawing, painter_);
            pool_ = proof.pool;
        }
        const Pose pose{centre, live_face_size};
        FaceSpec wanted = faces_->spec(proof.card);
        for (const duel::Keyword keyword :
             draft_.graph().is_keyword() ? draft_.printed().keywords : duel::Keywords())
            wanted.rules.push_back(
                {'\n' + keyword_reminder(*proof.pool, context_.catalogue(), keyword)});
        faces_->painter.draw(wanted, FaceForm::card, pose);
        if (!shown_ || faces_->painter.is_ready(wanted, FaceForm::card, live_face_size)) {
            shown_ = wanted;
        } else {
            faces_->painter.draw(*shown_, FaceForm::card, pose);
        }
        faces_->draw_gems(faces_->printed(proof.card), FaceForm::card, pose);
        rules_.clear();
        for (const Span& span : wanted.rules) rules_ += span.text;
        for (std::size_t at = 0; (at = rules_.find('\n', at)) != std::string::npos;)
            rules_.replace(at, 1, " · ");
    }

    /// Help for what is pointed at, or else a flaw, or else the rules text.
    void draw_foot(Widgets& widgets, Rect area) {
        const std::vector<design::CardFault>& flaws = draft_.proof().faults;
        std::string text = rules_;
        Colour colour = colours::ivory;
        std::string_view glyph = "check-mark";
        if (!context_.help.empty()) {
            text = context_.help;
            colour = inks::soft;
            glyph = "info";
        } else if (!flaws.empty()) {
            text = flaw_text(context_.catalogue(), draft_.graph(), *context_.named_flaw());
            if (flaws.size() > 1)
                text += ' ' + context_.catalogue().count("builder.more_faults",
                                                         static_cast<int>(flaws.size()) - 1);
            colour = inks::wary;
            glyph = "hazard-sign";
        } else if (draft_.graph().roots().size() > 1) {
            text = app_.say("editor.has_loose");
            colour = inks::wary;
            glyph = "info";
        } else if (text.empty()) {
            text = app_.say("editor.sound");
        }
        if (!flaws.empty() && widgets.area("editor.flaw", area).is_clicked)
            go_to(*context_.named_flaw());
        draw_panel(app_.drawing.canvas, area);
        Rect rest = area.inset(4);
        app_.drawing.canvas.glyph(glyph, cut_left(rest, 36, 4).centre(), 20,
                                  glyph == "check-mark" ? inks::fine : colour);
        app_.drawing.canvas.text(text, rest,
                                 {.size = 15,
                                  .colour = colour,
                                  .align = Align::start,
                                  .min_size = 11,
                                  .line_height = 1.2F});
    }

    void go_to(const design::CardFault& flaw) {
        const design::Field* field = draft_.card().shape->field(flaw.port.field);
        const bool is_on_form = flaw.port.block == draft_.card().id && field != nullptr &&
                                field->takes != design::Field::Takes::part;
        tab_ = !is_on_form                                     ? EditorTab::abilities
               : field->name == "art" || field->name == "icon" ? EditorTab::picture
                                                               : EditorTab::card;
        context_.select(flaw.port.block);
    }

    /// If not, it shows the first flaw.
    bool is_sound() {
        const std::vector<design::CardFault>& flaws = draft_.proof().faults;
        if (flaws.empty()) return true;
        go_to(flaws.front());
        toast_.show(
            app_.say("editor.mend_first",
                     {{"flaw", flaw_text(context_.catalogue(), draft_.graph(), flaws.front())}}));
        return false;
    }

    bool save() override {
        if (!is_sound()) return false;
        const auto tell = [this](bool is_merged) {
            toast_.show(app_.say(is_merged                           ? "conflict.merged"
                                 : draft_.graph().roots().size() > 1 ? "editor.saved.without_loose"
                                                                     : "editor.saved",
                                 {{"pack", draft_.pack()}}));
        };
        const auto keep_both = [this] {
            draft_.become_copy();
            save();
        };
        return save_or_ask(
            app_, context_.dialogs,
            {.attempt = [=, this](const SaveTerms& terms) { return draft_.save(terms).map(tell); },
             .words = card_words(app_, draft_.pack()),
             .keep_both = keep_both});
    }

    void try_it() {
        if (!is_sound()) return;
        auto table = draft_.trial().and_then(
            [&](const OpenedScenario& start) { return trial_screen(app_, start); });
        if (!table) return context_.dialogs.show_error("editor.not_tried", table.error());
        app_.pushed = std::move(*table);
    }

    DialogHost& dialogs() override { return context_.dialogs; }
    bool has_unsaved_work() const override { return draft_.has_changes(); }

    EditorContext context_;
    CardDraft& draft_ = context_.draft;
    EditorTab tab_ = EditorTab::card;
    ArtForm art_{context_};
    GraphPane graph_{context_};
    std::shared_ptr<const duel::Pool> pool_;
    CardPainter painter_{app_.drawing.canvas, app_.drawing.painter};
    std::optional<DuelFaces> faces_;
    std::optional<FaceSpec> shown_;
    std::string rules_;
    Toast toast_;
};

}  // namespace

std::unique_ptr<Screen> editor_screen(AppContext& app, EditorSetup setup) {
    return std::make_unique<EditorScreen>(app, std::move(setup));
}

}  // namespace cardhall::ui::editor
