// The deck that the player brings to a room's table.

#include "ui/games/duel/builder/screens.hpp"
#include "ui/games/duel/room/dialogs.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::room {
namespace {

class DeckDialog final : public Dialog {
public:
    DeckDialog(AppContext& app, const RoomLibraryLoader& loader, RawJson options, std::string key,
               std::function<void()> on_pick)
        : loader_(loader),
          app_(app),
          options_(std::move(options)),
          key_(std::move(key)),
          on_pick_(std::move(on_pick)) {
        follow_library();
    }

    bool draw(Time now) override {
        const ListPageLayout page = list_page();
        follow_library();
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        write_page_title(app_, "room.pick_deck", page.main.header);
        picker_->draw_decks(widgets);
        write_line(app_, app_.say("room.pick_deck.text"),
                   padded(page.main.footer, {.left = back_button().width + 24}),
                   {14, inks::soft, Align::centre});
        const bool goes_back = widgets.button("decks.back", back_button());
        const bool is_picked =
            widgets.button(key_, page.main_button, primary_if(loader_.has_decks(options_)));
        builder::draw_ways_to_build(app_, widgets, picker_->deck(),
                                    {loaded_->library, loaded_->choice.banned, true});
        picker_->draw_list(widgets, page.list);
        if (!is_picked) return !goes_back;
        app_.drawing.settings.deck = picked_;
        on_pick_();
        return false;
    }

private:
    /// The builder picks the deck that it saves.
    void follow_library() {
        if (loaded_ == loader_.loaded(options_) || (loaded_ && !loader_.has_decks(options_)))
            return;
        picker_.reset();
        loaded_ = loader_.loaded(options_);
        picked_ = loaded_->deck(app_.drawing.settings.deck).id;
        DeckChoices choices = loaded_->choices();
        for (const std::string& id : loaded_->mended)
            choices.warnings[id] = app_.say("decks.mended");
        picker_.emplace(app_, std::move(choices), picked_);
    }

    const RoomLibraryLoader& loader_;
    AppContext& app_;
    RawJson options_;
    std::string key_;
    std::function<void()> on_pick_;
    std::shared_ptr<const RoomLibrary> loaded_;
    std::string picked_;
    std::optional<DeckPicker> picker_;
};

}  // namespace

std::unique_ptr<Dialog> duel_deck_dialog(RoomContext& context, const RoomLibraryLoader& loader,
                                         RawJson options, std::string key,
                                         std::function<void()> on_pick) {
    return std::make_unique<DeckDialog>(context.app, loader, std::move(options), std::move(key),
                                        std::move(on_pick));
}

}  // namespace cardhall::ui::room
