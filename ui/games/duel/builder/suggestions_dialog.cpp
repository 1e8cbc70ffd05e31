// "Suggest changes": the swaps that would make the deck win more.

#include <fmt/format.h>

#include <atomic>
#include <future>

#include "engine/games/duel/rating/deck_search.hpp"
#include "engine/games/duel/rating/wording.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/builder/dialogs.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::builder {
namespace {

using duel::rating::DeckAdvice;
using duel::rating::Suggestion;

class SuggestionsDialog final : public Dialog {
public:
    SuggestionsDialog(AppContext& app, DeckDraft& draft) : app_(app), draft_(draft) { search(); }
    ~SuggestionsDialog() override { stop_.request_stop(); }
    SuggestionsDialog(const SuggestionsDialog&) = delete;
    SuggestionsDialog& operator=(const SuggestionsDialog&) = delete;

    bool tick() override {
        if (!work_.valid()) return false;
        if (work_.wait_for(Time(0)) != std::future_status::ready)
            return std::exchange(shown_done_, done_) != done_;
        advice_ = work_.get();
        is_made_.assign(advice_->suggestions.size(), false);
        return true;
    }

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({1060, 600});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("suggest.title"));
        Rect rest = dialog.body;
        write_text(app_, app_.say("suggest.text"), cut_bottom(rest, 38, 4),
                   {13, inks::faint, Align::centre});
        if (advice_) {
            draw_advice(widgets, rest);
        } else {
            draw_progress(app_, with_width(with_height(rest, 30), 560), shown_done_,
                          app_.say("suggest.searching"));
        }
        const bool has_more = std::ranges::count(is_made_, false) > 0;
        if (widgets.button("suggest.all", dialog.button(0, 3), primary_if(has_more))) {
            for (std::size_t i = 0; i < is_made_.size(); ++i) make(i, "suggest.all");
        }
        if (widgets.button("suggest.again", dialog.button(1, 3), plain_if(advice_.has_value())))
            search();
        return !widgets.button("control.close", dialog.button(2, 3),
                               has_more ? Emphasis::plain : Emphasis::primary);
    }

    [[nodiscard]] bool is_ready() const override { return advice_.has_value(); }

private:
    void search() {
        advice_.reset();
        is_made_.clear();
        picked_ = 0;
        done_ = shown_done_ = 0;
        const duel::rating::DeckSearch search{
            .deck = draft_.file().deck,
            .rivals = duel::rating::legal_starters(*library_),
            .banned = draft_.terms().banned,
            .seed = searches_++,
            .share = app_.practice.budget.share,
            .threads = std::thread::hardware_concurrency(),
            .stop = stop_.get_token(),
            .on_progress = [this](double done) { done_ = static_cast<float>(done); }};
        work_ = std::async(std::launch::async,
                           [this, search] { return suggest_changes(*library_->pool, search); });
    }

    /// Changes with the same `run` are undone together.
    void make(std::size_t index, const std::string& run = "") {
        if (is_made_[index]) return;
        is_made_[index] = true;
        draft_.edit(
            [&](duel::DeckFile& file) { make_swap(file.deck, advice_->suggestions[index].swap); },
            run);
    }

    void draw_advice(Widgets& widgets, Rect area) {
        write_line(
            app_,
            app_.say("suggest.wins", {{"rate", fmt::format("{:.0f}%", 100 * advice_->deck_wins)}}),
            cut_top(area, 30, 10), {18, colours::ivory, Align::centre, true});
        const std::vector<Suggestion>& suggestions = advice_->suggestions;
        if (suggestions.empty()) return write_empty(app_, "check-mark", "suggest.none", area);
        const Rect cards = cut_right(area, 420, 16);
        for (std::size_t i = 0; i < suggestions.size(); ++i)
            draw_line(widgets, i, cut_top(area, 54));
        const duel::rating::Swap swap = suggestions[picked_].swap;
        constexpr Size face{186, 260};
        faces_.draw(faces_.printed(swap.out), FaceForm::card,
                    Pose{left_strip(cards, face.width).centre(), face});
        faces_.draw(faces_.printed(swap.in), FaceForm::card,
                    Pose{right_strip(cards, face.width).centre(), face});
        write_line(app_, "→", with_width(cards, 44), {30, inks::heading, Align::centre, true});
    }

    void draw_line(Widgets& widgets, std::size_t index, Rect rect) {
        const auto& [swap, gain] = advice_->suggestions[index];
        const std::string id = "suggest." + std::to_string(index);
        Rect row = draw_row(app_, rect, index == picked_);
        const Rect button = with_height(cut_right(row, 96, 8), 34);
        if (widgets.area(id, row, WidgetState::Use::look).is_hovered ||
            app_.widget_state.is_hovered(id + ".make"))
            picked_ = index;
        if (widgets.button(id + ".make",
                           app_.say(is_made_[index] ? "suggest.made" : "suggest.make"), button,
                           plain_if(!is_made_[index])))
            make(index);
        write_line(app_, duel::rating::signed_points(gain.points), cut_left(row, 52, 10),
                   {19, inks::fine, Align::end, true});
        const Language language = app_.drawing.catalogue.language();
        write_line(app_,
                   app_.say("suggest.swap", {{"out", draft_.pool()[swap.out].name(language)},
                                             {"in", draft_.pool()[swap.in].name(language)}}),
                   row, {16});
    }

    AppContext& app_;
    DeckDraft& draft_;
    std::shared_ptr<const duel::Library> library_ = draft_.library();
    DuelFaces faces_{*library_->pool, app_.drawing};
    std::uint64_t searches_ = 0;
    std::optional<DeckAdvice> advice_;
    std::vector<bool> is_made_;  ///< by suggestion
    std::size_t picked_ = 0;
    std::atomic<float> done_ = 0;
    float shown_done_ = 0;
    std::stop_source stop_;
    std::future<DeckAdvice> work_;  ///< last, so that it ends before the rest goes
};

}  // namespace

std::unique_ptr<Dialog> suggestions_dialog(AppContext& app, DeckDraft& draft) {
    return std::make_unique<SuggestionsDialog>(app, draft);
}

}  // namespace cardhall::ui::builder
