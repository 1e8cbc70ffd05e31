#include "ui/screens/decks/dialogs.hpp"

#include <fmt/format.h>

#include "engine/duel/decks/gauntlet.hpp"
#include "ui/screens/picker.hpp"
#include "ui/tables/duel/faces.hpp"

namespace cardhall::ui::decks {
namespace {

class HeroDialog final : public Dialog {
public:
    HeroDialog(Hall& hall, DeckDraft& draft)
        : hall_(hall), draft_(draft), faces_(draft.pool(), hall.easel) {}

    bool draw(Time now) override {
        constexpr Rect frame{110, 96, 1060, 528};
        constexpr Size face{210, 294};
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say("builder.pick_hero"));
        const std::vector<duel::CardId>& heroes = draft_.pool().heroes;
        for (const auto& [index, cell] :
             sheet.cells("builder.heroes", {frame.x + 40, frame.y + 84, 980, 340}, {240, 340},
                         heroes.size(), offset_)) {
            const duel::CardId hero = heroes[index];
            const Rect rect = Rect::around(cell.centre() - Point{0, 14}, face);
            write_line(hall_, hall_.easel.catalogue.name("faction", draft_.pool()[hero].faction),
                       {rect.x, rect.bottom() + 8, rect.width, 24},
                       {17, colours::gold, Align::centre, true});
            const Sheet::Touch touch = sheet.area("hero." + draft_.pool()[hero].id, rect);
            if (touch.is_hovered || hero == draft_.file().deck.hero)
                hall_.easel.canvas.glow(rect, 14, 12, rgb(0xffd878, touch.is_hovered ? 1 : 0.5F));
            faces_.draw(faces_.printed(hero), FaceForm::card, Pose{rect.centre(), face});
            if (!touch.is_clicked) continue;
            draft_.edit([&](duel::DeckFile& file) {
                file.deck.hero = hero;
                file.missing_hero.clear();
            });
            return false;
        }
        Rect foot{frame.x + 54, frame.bottom() - 86, frame.width - 108, 52};
        const bool is_cancelled = sheet.button("room.cancel", cut_right(foot, 200, 20));
        write_line(hall_, hall_.say("builder.pick_hero.text"), foot, {16, inks::soft});
        return !is_cancelled;
    }

private:
    Hall& hall_;
    DeckDraft& draft_;
    DuelFaces faces_;
    float offset_ = 0;
};

class HandDialog final : public Dialog {
public:
    HandDialog(Hall& hall, const DeckDraft& draft)
        : hall_(hall), faces_(draft.pool(), hall.easel), cards_(draft.file().deck.cards) {
        deal();
    }

    bool draw(Time now) override {
        constexpr Rect frame{40, 140, 1200, 440};
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say("builder.hand"));
        const Size size = drawn_ > 6 ? Size{132, 185} : Size{170, 238};
        const float pitch = std::min(size.width + 14, 1110 / static_cast<float>(drawn_));
        for (std::size_t i = 0; i < drawn_; ++i) {
            const float from_middle = static_cast<float>(i) - static_cast<float>(drawn_ - 1) / 2;
            faces_.draw(faces_.printed(cards_[i]), FaceForm::card,
                        Pose{{640 + from_middle * pitch, frame.y + 210}, size});
        }
        Rect foot{frame.x + 250, frame.bottom() - 86, 700, 52};
        if (sheet.button("builder.hand.again", cut_left(foot, 224, 14))) deal();
        if (sheet.button("builder.hand.draw", cut_left(foot, 224, 14),
                         plain_if(drawn_ < std::min(cards_.size(), duel::max_hand))))
            ++drawn_;
        return !sheet.button("control.close", foot, Emphasis::primary);
    }

private:
    void deal() {
        random_.shuffle(cards_);
        drawn_ = std::min<std::size_t>(cards_.size(), 4);
    }

    Hall& hall_;
    DuelFaces faces_;
    std::vector<duel::CardId> cards_;
    RandomStream random_{RandomKey::fresh()};
    std::size_t drawn_ = 0;
};

class GauntletDialog final : public Dialog {
public:
    GauntletDialog(Hall& hall, const DeckDraft& draft)
        : hall_(hall), library_(draft.terms().library), gauntlet_(library_, draft.file().deck) {}

    bool tick() override {
        if (standing_.is_over) return false;
        standing_ = gauntlet_.standing();
        return true;
    }

    bool draw(Time now) override {
        constexpr Rect frame{320, 70, 640, 580};
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say("builder.gauntlet"));
        Rect rest{frame.x + 44, frame.y + 84, frame.width - 88, frame.height - 118};
        const bool is_closed =
            sheet.button("control.close", cut_bottom(rest, 52, 12).inset(0), Emphasis::primary);
        const duel::Gauntlet::Score total = standing_.total();
        const int games =
            duel::Gauntlet::games_against_each * static_cast<int>(library_->starters.size());
        const Rect head = cut_top(rest, 44, 10);
        if (standing_.failure) {
            write_text(hall_, standing_.failure->text, head, {14, inks::alarm});
        } else if (standing_.is_over) {
            const double rate = share_of(total);
            const double margin = 1.96 * std::sqrt(rate * (1 - rate) / std::max(games, 1));
            write_line(hall_,
                       hall_.say("builder.gauntlet.rate",
                                 {{"rate", percent(rate)}, {"margin", percent(margin)}}),
                       head, {24, colours::ivory, Align::centre, true});
        } else {
            draw_progress(
                hall_, with_height(head, 28),
                static_cast<float>(total.games) / static_cast<float>(games),
                hall_.say("builder.gauntlet.progress",
                          {{"done", std::to_string(total.games)}, {"all", std::to_string(games)}}));
        }
        write_text(hall_,
                   hall_.say("builder.gauntlet.text",
                             {{"games", std::to_string(duel::Gauntlet::games_against_each)}}),
                   cut_bottom(rest, 40, 4), {13, inks::faint, Align::centre});
        for (auto [index, row] :
             sheet.rows("builder.gauntlet.rows", rest, 36, standing_.against.size(), offset_)) {
            const duel::Gauntlet::Score score = standing_.against[index];
            write_line(hall_, library_->starters[index].name.in(hall_.easel.catalogue.language()),
                       cut_left(row, 200, 10));
            draw_progress(hall_, with_height(row, 26), static_cast<float>(share_of(score)),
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

    Hall& hall_;
    std::shared_ptr<const duel::Library> library_;
    duel::Gauntlet gauntlet_;
    duel::Gauntlet::Standing standing_;
    float offset_ = 0;
};

class ReportDialog final : public Dialog {
public:
    ReportDialog(Hall& hall, const duel::DeckList& list) : hall_(hall), lines_(list.lines) {
        std::ranges::stable_partition(lines_, is_reported);
    }

    bool draw(Time now) override {
        constexpr Rect frame{160, 50, 960, 620};
        const auto reported = static_cast<int>(std::ranges::count_if(lines_, is_reported));
        Sheet sheet = open_dialog(
            hall_, now, frame, hall_.easel.catalogue.count("builder.report", reported), inks::wary);
        Rect rest{frame.x + 44, frame.y + 90, frame.width - 88, frame.height - 124};
        Rect foot = cut_bottom(rest, 52, 12);
        const bool is_closed =
            sheet.button("control.close", cut_right(foot, 220, 20), Emphasis::primary);
        write_text(hall_, hall_.say("builder.report.text"), foot.inset(4), {14, inks::soft});
        for (const auto& [index, rect] :
             sheet.rows("builder.report.lines", rest, 30, lines_.size(), offset_)) {
            const duel::ListLine& line = lines_[index];
            Rect row = draw_row(hall_, rect);
            write_line(hall_, std::to_string(line.number), cut_left(row, 36, 12),
                       {13, inks::faint, Align::end});
            write_line(hall_, line.text, cut_left(row, 330, 12), {14});
            std::string fate = hall_.easel.catalogue.name("builder.line", line.fate);
            const bool is_ambiguous = line.fate == duel::LineFate::ambiguous;
            if (is_fault(line.fate) && !line.nearest.empty())
                add_to_list(hall_.easel.catalogue, fate,
                            is_ambiguous
                                ? line.nearest
                                : hall_.say("builder.line.nearest", {{"name", line.nearest}}),
                            "room.dot");
            write_line(hall_, fate, row, {14, is_reported(line) ? inks::wary : inks::faint});
        }
        return !is_closed;
    }

private:
    [[nodiscard]] static bool is_reported(const duel::ListLine& line) {
        return line.fate >= duel::LineFate::unknown;
    }

    Hall& hall_;
    std::vector<duel::ListLine> lines_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> hero_dialog(Hall& hall, DeckDraft& draft) {
    return std::make_unique<HeroDialog>(hall, draft);
}

std::unique_ptr<Dialog> hand_dialog(Hall& hall, const DeckDraft& draft) {
    return std::make_unique<HandDialog>(hall, draft);
}

std::unique_ptr<Dialog> gauntlet_dialog(Hall& hall, const DeckDraft& draft) {
    return std::make_unique<GauntletDialog>(hall, draft);
}

std::unique_ptr<Dialog> report_dialog(Hall& hall, const duel::DeckList& list) {
    return std::make_unique<ReportDialog>(hall, list);
}

void open_list(Hall& hall, Foreground& front, const std::function<const duel::Pool&()>& pool,
               const Path& file, const std::function<void(const Result<duel::DeckList>&)>& take) {
    const Result<duel::DeckList> list = open_deck_list(pool(), file);
    if (!list || list->encoding.is_sure) return take(list);
    front.open(encoding_picker(hall, list->encoding, [=](const std::string& encoding) {
        take(open_deck_list(pool(), file, encoding));
    }));
}

}  // namespace cardhall::ui::decks
