// One card: its face beside its form, its picture or its abilities.
#include "ui/screens/editing_screen.hpp"
#include "ui/screens/toast.hpp"
#include "ui/screens/workshop/art_form.hpp"
#include "ui/screens/workshop/graph_pane.hpp"
#include "ui/tables/duel/faces.hpp"

namespace cardhall::ui::workshop {
namespace {

NAMED_ENUM(EditorTab, card, picture, abilities);

constexpr Size live_face_size{236, 330};

class EditorScreen final : public EditingScreen {
public:
    EditorScreen(Hall& hall, Opening opening)
        : EditingScreen(hall, "editor.unsaved"), bench_(hall, std::move(opening)) {
        bench_.wants_name = !draft_.is_stored();
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (bench_.front.is_open() || hall_.panel) return;
        if (command == Command::undo) draft_.undo();
        if (command == Command::redo) draft_.redo();
        if (command == Command::save) save();
        if (command == Command::remove && tab_ == EditorTab::abilities) graph_.remove_selected();
    }

    bool take_file(const DroppedFile& file) override {
        if (file.kind != FileKind::picture) return false;
        bench_.front.close();
        tab_ = EditorTab::picture;
        art_.use_picture(file.path);
        return true;
    }

    void take_cards() override { draft_.prove_again(); }

    bool tick(Time now) override { return toast_.tick(now); }

    void draw(Time now) override {
        bench_.front.draw(now, [&] { draw_page(now); });
        toast_.draw(hall_.easel.canvas, {766, 600});
    }

private:
    void draw_page(Time now) {
        draw_backdrop(hall_);
        Sheet sheet(hall_, now);
        bench_.help.clear();
        Rect page{12, 12, 1256, 698};
        draw_head(sheet, cut_top(page, 40, 10));
        Rect left = cut_left(page, 244, 10);
        draw_face(cut_top(left, live_face_size.height + 6, 8).centre());
        const Rect foot = cut_bottom(page, 46, 8);
        draw_panel(hall_.easel.canvas, left);
        if (tab_ == EditorTab::abilities) {
            graph_.draw_palette(sheet, left.inset(8));
            graph_.draw(sheet, page);
        } else {
            write_text(hall_, bench_.catalogue().name("editor.guide", tab_), left.inset(14),
                       {14, inks::soft});
            draw_panel(hall_.easel.canvas, page);
            const Rect inside{page.x + 20, page.y + 10, page.width - 40, page.height - 24};
            tab_ == EditorTab::card ? draw_card_form(bench_, sheet, inside)
                                    : art_.draw(sheet, inside, *shown_, now);
        }
        draw_foot(sheet, foot);
        graph_.draw_carried();
    }

    void draw_head(Sheet& sheet, Rect row) {
        if (sheet.button("decks.back", cut_left(row, 100, 8))) back();
        write_line(hall_,
                   hall_.say(draft_.has_changes() || !draft_.is_stored() ? "editor.not_saved"
                                                                         : "editor.is_saved"),
                   cut_left(row, 136, 10), {13, inks::faint, Align::centre});
        sheet.pick_among("editor.tab", cut_left(row, 420, 16), tab_);
        if (sheet.button("editing.undo", cut_left(row, 90, 6),
                         plain_if(draft_.history().can_undo())))
            draft_.undo();
        if (sheet.button("editing.redo", cut_left(row, 90, 6),
                         plain_if(draft_.history().can_redo())))
            draft_.redo();
        if (sheet.button("editing.save", cut_right(row, 150, 8), Emphasis::primary)) save();
        if (sheet.button("editor.try", cut_right(row, 150))) try_it();
    }

    /// The last face that was ready stays until the next one is.
    void draw_face(Point centre) {
        const design::Proof& proof = draft_.proof();
        if (pool_ != proof.pool) {
            faces_.emplace(*proof.pool, hall_.easel, painter_);
            pool_ = proof.pool;
        }
        const Pose pose{centre, live_face_size};
        const FaceSpec& wanted = faces_->spec(proof.card);
        faces_->painter.draw(wanted, FaceForm::card, pose);
        if (!shown_ || faces_->painter.is_ready(wanted, FaceForm::card, live_face_size)) {
            shown_ = wanted;
        } else {
            faces_->painter.draw(*shown_, FaceForm::card, pose);
        }
        faces_->draw_gems(faces_->printed(proof.card), FaceForm::card, pose);
        rules_.clear();
        for (const Span& span : wanted.rules) rules_ += span.text;
        std::ranges::replace(rules_, '\n', ' ');
    }

    /// Help for what is pointed at, or else the first flaw, or else the rules text.
    void draw_foot(Sheet& sheet, Rect area) {
        const std::vector<design::Flaw>& flaws = draft_.proof().flaws;
        std::string text = rules_;
        Colour colour = colours::ivory;
        std::string_view glyph = "check-mark";
        if (!bench_.help.empty()) {
            text = bench_.help;
            colour = inks::soft;
            glyph = "info";
        } else if (!flaws.empty()) {
            text = flaw_text(bench_.catalogue(), draft_.graph(), flaws.front());
            if (flaws.size() > 1)
                text += ' ' + bench_.catalogue().count("builder.more_faults",
                                                       static_cast<int>(flaws.size()) - 1);
            colour = inks::wary;
            glyph = "hazard-sign";
        } else if (draft_.graph().roots().size() > 1) {
            text = hall_.say("editor.has_loose");
            colour = inks::wary;
            glyph = "info";
        } else if (text.empty()) {
            text = hall_.say("editor.sound");
        }
        if (!flaws.empty() && sheet.area("editor.flaw", area).is_clicked) go_to(flaws.front());
        draw_panel(hall_.easel.canvas, area);
        Rect rest = area.inset(4);
        hall_.easel.canvas.glyph(glyph, cut_left(rest, 36, 4).centre(), 20,
                                 glyph == "check-mark" ? inks::fine : colour);
        hall_.easel.canvas.text(text, rest,
                                {.size = 15,
                                 .colour = colour,
                                 .align = Align::start,
                                 .min_size = 11,
                                 .line_height = 1.2F});
    }

    void go_to(const design::Flaw& flaw) {
        const design::Field* field = draft_.card().shape->field(flaw.port.field);
        const bool is_on_form = flaw.port.block == draft_.card().id && field != nullptr &&
                                field->takes != design::Field::Takes::part;
        tab_ = !is_on_form            ? EditorTab::abilities
               : field->name == "art" ? EditorTab::picture
                                      : EditorTab::card;
        bench_.select(flaw.port.block);
    }

    /// If not, it shows the first flaw.
    bool is_sound() {
        const std::vector<design::Flaw>& flaws = draft_.proof().flaws;
        if (flaws.empty()) return true;
        go_to(flaws.front());
        toast_.show(
            hall_.say("editor.mend_first",
                      {{"flaw", flaw_text(bench_.catalogue(), draft_.graph(), flaws.front())}}));
        return false;
    }

    bool save() override {
        if (!is_sound()) return false;
        const auto tell = [this](bool is_merged) {
            toast_.show(hall_.say(is_merged                           ? "conflict.merged"
                                  : draft_.graph().roots().size() > 1 ? "editor.saved.without_loose"
                                                                      : "editor.saved",
                                  {{"pack", draft_.pack()}}));
        };
        const auto keep_both = [this] {
            draft_.become_copy();
            save();
        };
        return save_or_ask(
            hall_, bench_.front,
            {.attempt = [=, this](const SaveTerms& terms) { return draft_.save(terms).map(tell); },
             .words = card_words(hall_, draft_.pack()),
             .keep_both = keep_both});
    }

    void try_it() {
        if (!is_sound()) return;
        auto table = draft_.trial().and_then(
            [&](const OpenedScenario& start) { return trial_screen(hall_, start); });
        if (!table) return bench_.front.complain("editor.not_tried", table.error());
        hall_.visit = std::move(*table);
    }

    Foreground& front() override { return bench_.front; }
    bool has_unsaved_work() const override { return draft_.has_changes(); }

    Bench bench_;
    CardDraft& draft_ = bench_.draft;
    EditorTab tab_ = EditorTab::card;
    ArtForm art_{bench_};
    GraphPane graph_{bench_};
    std::shared_ptr<const duel::Pool> pool_;
    CardPainter painter_{hall_.easel.canvas, hall_.easel.painter};
    std::optional<DuelFaces> faces_;
    std::optional<FaceSpec> shown_;
    std::string rules_;
    Toast toast_;
};

}  // namespace

std::unique_ptr<Screen> editor_screen(Hall& hall, Opening opening) {
    return std::make_unique<EditorScreen>(hall, std::move(opening));
}

}  // namespace cardhall::ui::workshop
