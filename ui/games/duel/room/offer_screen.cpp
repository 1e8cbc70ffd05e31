#include "ui/games/duel/room/offer_screen.hpp"

#include <algorithm>
#include <future>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/games/duel/store/library_store.hpp"
#include "ui/games/duel/collection/collection.hpp"
#include "ui/games/duel/rating/screens.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::room {
namespace {

class OfferScreen final : public Screen {
public:
    OfferScreen(RoomContext& context, PackInfo pack)
        : context_(context), app_(context.app), pack_(std::move(pack)) {
        context_.ask(request::FetchOffer{pack_.hash});
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (command == Command::find && collection_ && !dialogs_.is_open())
            collection_->start_typing();
    }

    bool back() override {
        if (!dialogs_.close()) app_.wants_to_return = true;
        return true;
    }

    bool tick(Time now) override {
        const PackOffer* offer = find_offer();
        const bool is_offered = offer != nullptr;
        bool has_changed = std::exchange(is_offered_, is_offered) != is_offered;
        if (is_offered && offer->is_at_host && !library_ && !reading_.valid()) start_reading();
        if (reading_.valid() && reading_.wait_for(Time(0)) == std::future_status::ready) {
            library_ = reading_.get();
            if (*library_) {
                collection_.emplace(app_, dialogs_, (**library_)->pool);
                collection_->filter.pack = pack_.id;
            }
            has_changed = true;
        }
        return (collection_ && collection_->tick(now)) || has_changed;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] { draw_page(now); });
    }

    bool is_ready() const override {
        return !reading_.valid() && (!collection_ || collection_->is_ready());
    }

private:
    using Loaded = Result<std::shared_ptr<const duel::Library>>;

    [[nodiscard]] const PackOffer* find_offer() const {
        const std::vector<PackOffer>& offers = context_.view().settings.offers;
        const auto found = std::ranges::find(offers, pack_, &PackOffer::pack);
        return found == offers.end() ? nullptr : &*found;
    }

    /// The room's cards as they would be with it, since its own may name theirs.
    void start_reading() {
        std::vector<Hash256> packs;
        for (const PackInfo& pack : context_.view().settings.packs) {
            if (pack.id != pack_.id) packs.push_back(pack.hash);
        }
        packs.push_back(pack_.hash);
        reading_ = std::async(std::launch::async, [&store = duel::store_of(app_.games), packs] {
            return store.library(packs);
        });
    }

    void draw_page(Time now) {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        const CollectionLayout page = collection_layout();
        if (widgets.button("decks.back", page.back_button)) back();
        std::optional<Collection::Tile> pointed;
        if (collection_) {
            collection_->draw_search(widgets, page.search);
            collection_->draw_filters(widgets, page.filters);
            for (const Collection::Tile& tile :
                 collection_->draw_cards(widgets, page.cards, WidgetState::Use::press)) {
                if (tile.touch.is_hovered) pointed = tile;
                if (tile.touch.is_clicked)
                    app_.pushed = rating::card_screen(app_, **library_, tile.card);
            }
        } else if (library_) {
            write_text(app_, app_.explain(library_->error()), page.cards, {17, inks::alarm});
        } else if (is_offered_) {
            write_empty(app_, "hourglass", "offer.fetching", page.cards);
        }
        draw_panel(app_.drawing.canvas, page.panel);
        draw_side(widgets, page.panel.inset(16));
        if (pointed) collection_->draw_enlarged(pointed->card, pointed->rect);
    }

    void draw_side(Widgets& widgets, Rect side) {
        const PackOffer* offer = find_offer();
        const Person* from = offer != nullptr ? context_.view().find(offer->from) : nullptr;
        write_line(app_, pack_.id, cut_top(side, 34), {22, inks::heading, Align::start, true});
        write_text(app_,
                   from != nullptr ? app_.say("packs.pack.offered", {{"name", from->name}})
                                   : app_.say("offer.gone"),
                   cut_top(side, 44, 4), {15, inks::wary});
        if (widgets.button("rating.this_pack", cut_top(side, 42, 14),
                           plain_if(collection_.has_value())))
            app_.pushed = rating::chart_screen(app_, **library_, pack_.id);
        const bool may_accept = offer != nullptr && !context_.is_tournament_running();
        if (widgets.button("packs.decline", cut_bottom(side, 42, 8), plain_if(offer != nullptr)))
            answer(false);
        // Not the bright button, which Enter would press from the search.
        if (widgets.button("packs.accept", cut_bottom(side, 54, 12), plain_if(may_accept)))
            answer(true);
        write_text(app_, notes(), side, {14, inks::soft});
    }

    [[nodiscard]] std::string notes() const {
        std::string text = app_.say("offer.about");
        if (std::ranges::count(context_.view().settings.packs, pack_.id, &PackInfo::id) > 0 &&
            is_offered_)
            text += "\n\n" + app_.say("offer.replaces", {{"pack", pack_.id}});
        if (context_.is_tournament_running()) text += "\n\n" + app_.say("packs.about.locked");
        if (collection_ && (**library_)->problems_of_cards > 0) {
            text += "\n\n" + app_.drawing.catalogue.count(
                                 "offer.faults", static_cast<int>((**library_)->problems_of_cards));
        }
        return text;
    }

    void answer(bool accepts) {
        context_.ask(request::AnswerOffer{pack_.hash, accepts});
        app_.wants_to_return = true;
    }

    RoomContext& context_;  ///< of the screen beneath
    AppContext& app_;
    PackInfo pack_;
    bool is_offered_ = true;
    DialogHost dialogs_{app_};
    std::future<Loaded> reading_;
    std::optional<Loaded> library_;
    std::optional<Collection> collection_;
};

}  // namespace

std::unique_ptr<Screen> duel_offer_screen(RoomContext& context, const PackInfo& pack) {
    return std::make_unique<OfferScreen>(context, pack);
}

}  // namespace cardhall::ui::room
