#include "ui/games/duel/shared_screen_parts.hpp"

#include "engine/games/duel/text/names.hpp"
#include "ui/games/duel/builder/screens.hpp"
#include "ui/games/duel/collection/deck_picker.hpp"
#include "ui/games/duel/editor/screens.hpp"
#include "ui/games/duel/lessons/screens.hpp"
#include "ui/games/duel/run/screens.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {
namespace {

class DuelMenuPart final : public MenuPart {
public:
    explicit DuelMenuPart(AppContext& app)
        : app_(app), library_(own_cards(app).library), faces_(*library_->pool, app.drawing) {
        const duel::Pool& pool = *library_->pool;
        for (const duel::DeckFile& file : library_->starters)
            cover_cards_.try_emplace(pool[file.deck.hero].faction, cover_card(pool, file.deck));
    }

    std::vector<MenuButton> buttons() override {
        return {{"menu.decks", [this] { app_.next = builder::deck_list_screen(app_); }},
                {"menu.cards", [this] { app_.next = editor::cards_screen(app_); }},
                {"menu.learn", [this] { app_.next = lessons::lessons_screen(app_); }}};
    }

    std::vector<MenuTile> tiles() override { return {run::menu_tile(app_, act_of_run_)}; }

    void draw_picture(Rect place) override {
        app_.drawing.canvas.fill(place, 9, {rgb(0x27507a), rgb(0x101f36)});
        const auto gaps = static_cast<float>(cover_cards_.size() - 1);
        const float pitch = std::min(40.F, (place.width - 90) / std::max(gaps, 1.F));
        float offset = -gaps / 2;
        for (const auto& [faction, card] : cover_cards_) {
            faces_.draw_face(
                faces_.printed(card), FaceForm::card,
                Pose{place.centre() + Point{offset * pitch, 1.5F * offset * offset - 2},
                     {75, 105},
                     24 * offset / (gaps + 1)});
            ++offset;
        }
    }

    /// The offer of the tutorial blocks nothing, for someone who only wants to join a friend's
    /// room.
    void draw_notice(Widgets& widgets, Rect strip) override {
        const Path tutorial = duel::tutorial_file(app_.assets);
        if (!app_.drawing.settings.offers_tutorial || lessons::is_finished(app_, tutorial)) return;
        draw_frame(app_.drawing, strip);
        Rect rest = padded(strip, 28, 16, 16);
        Rect buttons = with_height(cut_right(rest, 310, 12), 48);
        draw_heading(app_.drawing.canvas, cut_top(rest, 26), app_.say("menu.welcome"), 22,
                     inks::heading, Align::start);
        write_text(app_, app_.say("menu.welcome.text"), rest, {14, inks::soft});
        if (widgets.button("menu.welcome.start", cut_left(buttons, 160, 10), Emphasis::primary))
            lessons::start_lesson(app_, tutorial);
        if (widgets.button("menu.welcome.later", buttons))
            app_.drawing.settings.offers_tutorial = false;
    }

private:
    AppContext& app_;
    std::shared_ptr<const duel::Library> library_;
    DuelFaces faces_;
    std::map<duel::Faction, duel::CardId> cover_cards_;
    std::optional<std::size_t> act_of_run_ = run::act_of_saved_run(app_);
};

class DuelSetupPart final : public SetupPart {
public:
    explicit DuelSetupPart(AppContext& app)
        : app_(app),
          own_(own_cards(app)),
          picker_(app, {*own_.in_format->pool, own_.decks}, app.drawing.settings.deck) {}

    void draw_choices(Widgets& widgets) override { picker_.draw_decks(widgets); }

    void draw_bot_choice(Widgets& widgets, Rect place) override {
        std::string& picked = app_.drawing.settings.bot_deck;
        const std::size_t any = own_.decks.size();
        const std::size_t deck = own_.deck_called(picked).value_or(any);
        widgets.caption("decks.opponent_deck", place);
        const int step = widgets.stepper(
            "decks.opponent_deck", place,
            deck == any ? app_.say("decks.any")
                        : own_.decks[deck].name.in(app_.drawing.catalogue.language()));
        const std::size_t next = stepped(deck, step, any + 1);
        if (step != 0) picked = next == any ? "" : own_.decks[next].id;
    }

    void draw_column(Widgets& widgets, Rect column) override {
        builder::draw_ways_to_build(app_, widgets, picker_.deck(), {own_.in_format});
        if (!own_.library->pool->formats.empty()) draw_format(widgets, cut_top(column, 38, 6));
        const duel::Pool& pool = *own_.in_format->pool;
        if (const std::string about = format_differences(pool, app_.drawing.catalogue, pool.format);
            !about.empty())
            write_text(app_, about, cut_top(column, 34, 4), {13, inks::soft, Align::centre});
        picker_.draw_list(widgets, column);
    }

private:
    void draw_format(Widgets& widgets, Rect place) {
        const duel::Pool& pool = *own_.in_format->pool;
        const int step =
            widgets.stepper("decks.format", place,
                            app_.say("options.duel.format.terms",
                                     {{"name", format_name(app_.drawing.catalogue, pool.format)}}));
        if (step == 0) return;
        std::vector<std::string> ids{""};
        for (const duel::GameFormat& format : pool.formats) {
            if (own_.library->in_format(format.id)) ids.push_back(format.id);
        }
        const auto now =
            static_cast<std::size_t>(std::ranges::find(ids, pool.format.id) - ids.begin());
        own_.pick_format(ids[stepped(now, step, ids.size())]);
    }

    AppContext& app_;
    OwnCards& own_;
    DeckPicker picker_;
};

}  // namespace

std::unique_ptr<MenuPart> duel_menu_part(AppContext& app) {
    return std::make_unique<DuelMenuPart>(app);
}

std::unique_ptr<SetupPart> duel_setup_part(AppContext& app) {
    return std::make_unique<DuelSetupPart>(app);
}

}  // namespace cardhall::ui
