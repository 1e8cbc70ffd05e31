#include "ui/games/duel/print/print_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "engine/text/languages.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/print/print_job.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::print {
namespace {

class PrintScreen final : public Screen {
public:
    PrintScreen(AppContext& app, PrintRun run, std::string warning)
        : app_(app),
          order_{.run = std::move(run), .language = app.drawing.catalogue.language()},
          warning_(std::move(warning)) {}

    bool back() override {
        if (dialogs_.close()) return true;
        if (job_) cancel();
        if (!job_) app_.wants_to_return = true;
        return true;
    }

    bool tick(Time) override {
        if (!job_) return false;
        if (!job_->wait_for(std::chrono::milliseconds(0))) {
            const int percent = nearest_int(100 * job_->progress());
            return std::exchange(percent_, percent) != percent;
        }
        const Result<Printed> printed = job_->take_result();
        job_.reset();
        if (printed) tell_of(*printed);
        if (!printed && !is_cancelled_) dialogs_.show_error("print.failed", printed.error());
        return true;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] {
            draw_covered(app_, job_.has_value(), [&] { draw_page(now); });
            if (job_) draw_job(now);
        });
    }

    bool is_ready() const override { return !job_; }

private:
    void draw_page(Time now) {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        PageLayout page = menu_page();
        const PageLayout side = page.cut_column(480, 40);
        write_page_title(app_, "print.title", page.header);
        if (widgets.button("print.start", right_strip(side.footer, 280), Emphasis::primary))
            start();
        draw_panel(app_.drawing.canvas, page.body);
        draw_form(widgets, page.body.inset(28));
        Rect preview = side.content();
        const std::size_t pages = pages_for(order_.run.cards.size());
        const std::string label = app_.say(
            "print.page", {{"page", std::to_string(page_ + 1)}, {"pages", std::to_string(pages)}});
        if (const int step =
                widgets.stepper("print.page", with_width(cut_bottom(preview, 38, 10), 280), label))
            page_ = stepped(page_, step, pages);
        draw_preview(preview);
        if (widgets.button("decks.back", back_button())) app_.wants_to_return = true;
    }

    void draw_form(Widgets& widgets, Rect area) {
        const Catalogue& catalogue = app_.drawing.catalogue;
        const bool is_pdf = order_.destination.format == Format::pdf;
        const std::size_t cards = order_.run.cards.size();
        write_line(app_, order_.run.title.in(catalogue.language()), cut_top(area, 36),
                   {26, inks::heading, Align::start, true});
        std::string facts = catalogue.count("packs.pack.cards", static_cast<int>(cards));
        if (is_pdf)
            add_to_list(catalogue, facts,
                        catalogue.count("print.pages", static_cast<int>(pages_for(cards))),
                        "room.dot");
        write_line(app_, facts, cut_top(area, 26, 20), {16, inks::soft});

        Form form(widgets, cut_top(area, 44, 2 * (44 + 12) + 20), 170, 12);
        widgets.pick_among("print.format", form.row("print.format"), order_.destination.format);
        std::vector<std::string> names;
        for (const ListedLanguage& listed : languages()) names.push_back(listed.name);
        const auto picked =
            static_cast<std::size_t>(&listing_of(order_.language) - languages().data());
        order_.language = languages()[widgets.options("print.language", form.row("print.language"),
                                                      names, picked)]
                              .language;
        if (is_pdf) widgets.pick_among("print.paper", form.row("print.paper"), order_.paper);

        if (!warning_.empty())
            write_text(app_, app_.say(warning_), cut_bottom(area, 44), {15, inks::wary});
        write_text(app_, catalogue.name("print.about", order_.destination.format), area,
                   {16, inks::soft});
    }

    /// Which cards go on the page, with the faces that the table gives them.
    void draw_preview(Rect area) {
        Canvas& canvas = app_.drawing.canvas;
        const Size paper = size_of(order_.paper);
        const float scale = area.height / size_of(Paper::a4).height;
        const Rect sheet = Rect::around(area.centre(), paper * scale);
        if (order_.destination.format == Format::pdf) canvas.fill(sheet, 2, rgb(0xf4f1ea));
        const std::vector<duel::CardId>& cards = order_.run.cards;
        const std::size_t first = page_ * cards_per_page;
        for (std::size_t place = 0; place < std::min(cards_per_page, cards.size() - first);
             ++place) {
            const Rect on_paper = card_on(order_.paper, place);
            const Rect cell = Rect::around(Point{sheet.x, sheet.y} + on_paper.centre() * scale,
                                           on_paper.size() * scale);
            canvas.fill(cell.inset(-1), 0, frame_edge);
            // Any narrower, and a face would leave its rules out.
            faces_.draw(faces_.printed(cards[first + place]), FaceForm::card,
                        Pose{cell.centre(), cell.size() * 0.96F});
        }
    }

    void draw_job(Time now) {
        const DialogLayout dialog = centred_dialog({560, 260});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("print.working"));
        draw_progress(app_, with_height(dialog.body, 30), static_cast<float>(percent_) / 100,
                      fmt::format("{}%", percent_));
        if (widgets.button("room.cancel", dialog.button())) cancel();
    }

    void start() {
        const bool is_pdf = order_.destination.format == Format::pdf;
        order_.destination.path =
            app_.data_folder().value_or(Path()) / "exports" /
            (slug_of(order_.run.title.in(order_.language), "cards") + (is_pdf ? ".pdf" : ""));
        order_.destination.if_taken = IfTaken::add_number;
        percent_ = 0;
        is_cancelled_ = false;
        job_.emplace(order_, app_.drawing.canvas.fonts(), app_.drawing.canvas.glyphs());
    }

    void cancel() {
        is_cancelled_ = true;
        job_->cancel();
    }

    void tell_of(const Printed& printed) {
        const std::string path = printed.path.string();
        dialogs_.ask({app_.drawing.catalogue.name("print.done", order_.destination.format),
                      path,
                      {{"editing.copy_path", [path] { copy_to_clipboard(path); }},
                       {"control.close", {}, Emphasis::primary}}});
    }

    AppContext& app_;
    PrintOrder order_;
    std::string warning_;
    DuelFaces faces_{*order_.run.pool, app_.drawing};
    DialogHost dialogs_{app_};
    std::size_t page_ = 0;
    std::optional<PrintJob> job_;
    int percent_ = 0;
    bool is_cancelled_ = false;
};

}  // namespace

void open_screen(AppContext& app, DialogHost& dialogs, Result<PrintRun> run,
                 const std::string& warning) {
    if (!run) return dialogs.show_error("print.failed", run.error());
    app.pushed = std::make_unique<PrintScreen>(app, std::move(*run), warning);
}

}  // namespace cardhall::ui::print
