#include "ui/games/duel/builder/dialogs.hpp"

#include <fmt/format.h>

#include "engine/games/duel/ruleset/gauntlet.hpp"
#include "engine/games/duel/text/names.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/screens/common/picker.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::builder {
namespace {

class HeroDialog final : public Dialog {
public:
    HeroDialog(AppContext& app, DeckDraft& draft)
        : app_(app),
          draft_(draft),
          faces_(draft.pool(), app.drawing),
          heroes_(draft.pool().heroes) {
        std::ranges::stable_sort(heroes_, {},
                                 [&](duel::CardId hero) { return draft.pool()[hero].faction; });
    }

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({1140, 700});
        constexpr Size face{160, 224};
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("builder.pick_hero"));

        for (const auto& [index, cell] :
             widgets.cells("builder.heroes", dialog.body, {206, 258}, heroes_.size(), offset_)) {
            const duel::CardId hero = heroes_[index];
            const Rect rect = Rect::around(cell.centre() - Point{0, 10}, face);
            write_line(
                app_,
                faction_name(draft_.pool(), app_.drawing.catalogue, draft_.pool()[hero].faction),
                strip_below(rect, 22, 4), {15, colours::gold, Align::centre, true});
            const Widgets::Touch touch = widgets.area("hero." + draft_.pool()[hero].id, rect);
            if (touch.is_hovered || hero == draft_.file().deck.hero)
                app_.drawing.canvas.glow(rect, 14, 12, rgb(0xffd878, touch.is_hovered ? 1 : 0.5F));
            faces_.draw(faces_.printed(hero), FaceForm::card, Pose{rect.centre(), face});
            if (!touch.is_clicked) continue;
            draft_.edit([&](duel::DeckFile& file) {
                file.deck.hero = hero;
                file.missing_hero.clear();
            });
            return false;
        }
        Rect foot = padded(dialog.buttons, 10);
        const bool is_cancelled = widgets.button("room.cancel", cut_right(foot, 200, 20));
        write_line(app_, app_.say("builder.pick_hero.text"), foot, {16, inks::soft});
        return !is_cancelled;
    }

private:
    AppContext& app_;
    DeckDraft& draft_;
    DuelFaces faces_;
    std::vector<duel::CardId> heroes_;
    float offset_ = 0;
};

class HandDialog final : public Dialog {
public:
    HandDialog(AppContext& app, const DeckDraft& draft)
        : app_(app), faces_(draft.pool(), app.drawing), cards_(draft.file().deck.cards) {
        deal();
    }

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({1200, 440});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("builder.hand"));
        const Size size = drawn_ > 6 ? Size{132, 185} : Size{170, 238};
        const float pitch =
            std::min(size.width + 14, dialog.body.width / static_cast<float>(drawn_));
        for (std::size_t i = 0; i < drawn_; ++i) {
            const float from_middle = static_cast<float>(i) - static_cast<float>(drawn_ - 1) / 2;
            faces_.draw(faces_.printed(cards_[i]), FaceForm::card,
                        Pose{dialog.body.centre() + Point{from_middle * pitch, 0}, size});
        }
        if (widgets.button("builder.hand.again", dialog.button(0, 3))) deal();
        if (widgets.button("builder.hand.draw", dialog.button(1, 3),
                           plain_if(drawn_ < std::min(cards_.size(), duel::max_hand))))
            ++drawn_;
        return !widgets.button("control.close", dialog.button(2, 3), Emphasis::primary);
    }

private:
    void deal() {
        random_.shuffle(cards_);
        drawn_ = std::min<std::size_t>(cards_.size(), 4);
    }

    AppContext& app_;
    DuelFaces faces_;
    std::vector<duel::CardId> cards_;
    RandomStream random_{RandomKey::fresh()};
    std::size_t drawn_ = 0;
};

class GauntletDialog final : public Dialog {
public:
    GauntletDialog(AppContext& app, const DeckDraft& draft)
        : app_(app), library_(draft.library()), gauntlet_(library_, draft.file().deck) {}

    bool tick() override {
        if (standing_.is_over) return false;
        standing_ = gauntlet_.standing();
        return true;
    }

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({640, 580});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("builder.gauntlet"));
        Rect rest = dialog.body;
        const bool is_closed = widgets.button("control.close", dialog.buttons, Emphasis::primary);
        const duel::Gauntlet::Score total = standing_.total();
        const int games =
            duel::Gauntlet::games_against_each * static_cast<int>(library_->starters.size());
        const Rect head = cut_top(rest, 44, 10);
        if (standing_.failure) {
            write_text(app_, app_.explain(*standing_.failure), head, {14, inks::alarm});
        } else if (standing_.is_over) {
            const double rate = share_of(total);
            const double margin = 1.96 * std::sqrt(rate * (1 - rate) / std::max(games, 1));
            write_line(app_,
                       app_.say("builder.gauntlet.rate",
                                {{"rate", percent(rate)}, {"margin", percent(margin)}}),
                       head, {24, colours::ivory, Align::centre, true});
        } else {
            draw_progress(
                app_, with_height(head, 28),
                static_cast<float>(total.games) / static_cast<float>(games),
                app_.say("builder.gauntlet.progress",
                         {{"done", std::to_string(total.games)}, {"all", std::to_string(games)}}));
        }
        write_text(app_,
                   app_.say("builder.gauntlet.text",
                            {{"games", std::to_string(duel::Gauntlet::games_against_each)}}),
                   cut_bottom(rest, 40, 4), {13, inks::faint, Align::centre});
        for (auto [index, row] :
             widgets.rows("builder.gauntlet.rows", rest, 36, standing_.against.size(), offset_)) {
            const duel::Gauntlet::Score score = standing_.against[index];
            write_line(app_, library_->starters[index].name.in(app_.drawing.catalogue.language()),
                       cut_left(row, 200, 10));
            draw_progress(app_, with_height(row, 26), static_cast<float>(share_of(score)),
                          score.games > 0 ? percent(share_of(score)) : "");
        }
        return !is_closed;
    }

    [[nodiscard]] bool is_ready() const override { return standing_.is_over; }

private:
    [[nodiscard]] static double share_of(duel::Gauntlet::Score score) {
        return static_cast<double>(score.wins) / std::max(score.games, 1);
    }
    [[nodiscard]] static std::string percent(double share) {
        return fmt::format("{:.0f}%", 100 * share);
    }

    AppContext& app_;
    std::shared_ptr<const duel::Library> library_;
    duel::Gauntlet gauntlet_;
    duel::Gauntlet::Standing standing_;
    float offset_ = 0;
};

class ReportDialog final : public Dialog {
public:
    ReportDialog(AppContext& app, const duel::DeckList& list) : app_(app), lines_(list.lines) {
        std::ranges::stable_partition(lines_, is_reported);
    }

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({960, 620});
        const auto reported = static_cast<int>(std::ranges::count_if(lines_, is_reported));
        Widgets widgets =
            open_dialog(app_, now, dialog, app_.drawing.catalogue.count("builder.report", reported),
                        inks::wary);
        Rect foot = dialog.buttons;
        const bool is_closed =
            widgets.button("control.close", cut_right(foot, 220, 20), Emphasis::primary);
        write_text(app_, app_.say("builder.report.text"), foot.inset(4), {14, inks::soft});
        for (const auto& [index, rect] :
             widgets.rows("builder.report.lines", dialog.body, 30, lines_.size(), offset_)) {
            const duel::ListLine& line = lines_[index];
            Rect row = draw_row(app_, rect);
            write_line(app_, std::to_string(line.number), cut_left(row, 36, 12),
                       {13, inks::faint, Align::end});
            write_line(app_, line.text, cut_left(row, 330, 12), {14});
            std::string fate = app_.drawing.catalogue.name("builder.line", line.fate);
            const bool is_ambiguous = line.fate == duel::LineFate::ambiguous;
            if (is_fault(line.fate) && !line.nearest.empty())
                add_to_list(app_.drawing.catalogue, fate,
                            is_ambiguous
                                ? line.nearest
                                : app_.say("builder.line.nearest", {{"name", line.nearest}}),
                            "room.dot");
            write_line(app_, fate, row, {14, is_reported(line) ? inks::wary : inks::faint});
        }
        return !is_closed;
    }

private:
    [[nodiscard]] static bool is_reported(const duel::ListLine& line) {
        return line.fate >= duel::LineFate::unknown;
    }

    AppContext& app_;
    std::vector<duel::ListLine> lines_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> hero_dialog(AppContext& app, DeckDraft& draft) {
    return std::make_unique<HeroDialog>(app, draft);
}

std::unique_ptr<Dialog> hand_dialog(AppContext& app, const DeckDraft& draft) {
    return std::make_unique<HandDialog>(app, draft);
}

std::unique_ptr<Dialog> gauntlet_dialog(AppContext& app, const DeckDraft& draft) {
    return std::make_unique<GauntletDialog>(app, draft);
}

std::unique_ptr<Dialog> report_dialog(AppContext& app, const duel::DeckList& list) {
    return std::make_unique<ReportDialog>(app, list);
}

void open_list(AppContext& app, DialogHost& dialogs, const std::function<const duel::Pool&()>& pool,
               const Path& file, const std::function<void(const Result<duel::DeckList>&)>& take) {
    const Result<duel::DeckList> list = open_deck_list(pool(), file);
    if (!list || list->encoding.is_sure) return take(list);
    dialogs.open(encoding_picker(app, list->encoding, [=](const std::string& encoding) {
        take(open_deck_list(pool(), file, encoding));
    }));
}

}  // namespace cardhall::ui::builder
