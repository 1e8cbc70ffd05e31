// The room's cards, to search and to ban.

#include "engine/core/unicode.hpp"
#include "engine/games/duel/text/names.hpp"
#include "ui/games/duel/room/dialogs.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::room {
namespace {

class BansDialog final : public Dialog {
public:
    BansDialog(RoomContext& context, std::shared_ptr<const duel::Pool> cards)
        : context_(context),
          app_(context.app),
          pool_(std::move(cards)),
          faces_(*pool_, app_.drawing),
          may_change_(context.is_host() && !context.is_tournament_running()),
          banned_(context.view().settings.banned.begin(), context.view().settings.banned.end()),
          shows_only_banned_(!may_change_) {
        const duel::Pool& pool = *pool_;
        for (const duel::CardId id : pool.card_ids()) {
            if (!pool[id].collectible && pool[id].type != duel::CardType::hero) continue;
            std::string words = fold_name(pool[id].id);
            for (const std::string& name : pool[id].noun.name.texts())
                words += ' ' + fold_name(name);
            cards_.push_back({id, std::move(words)});
        }
        std::ranges::stable_sort(cards_, {}, [&](const Entry& one) {
            return std::pair(pool[one.id].cost, pool[one.id].faction);
        });
        apply_search();
    }

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({1028, 672});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("packs.bans"));
        Rect list = dialog.content();
        Rect side = cut_right(list, zoomed_card_size.width, 30);
        draw_search(widgets, cut_top(list, 40, 12));
        if (shown_.empty()) write_empty(app_, "magnifying-glass", "packs.none_found", list);
        for (const auto& [index, rect] :
             widgets.rows("packs.list", list, 35, shown_.size(), offset_))
            draw_card(widgets, shown_[index], rect);

        const Rect face = cut_top(side, zoomed_card_size.height, 8);
        if (pointed_)
            faces_.draw(faces_.printed(*pointed_), FaceForm::card,
                        Pose{face.centre(), zoomed_card_size});
        write_line(
            app_,
            app_.drawing.catalogue.count("packs.banned_count", static_cast<int>(banned_.size())),
            cut_top(side, 28), {15, inks::soft, Align::centre});
        const Rect last = cut_bottom(side, dialog.buttons.height, 10);
        if (!may_change_) return !widgets.button("control.close", last, Emphasis::primary);
        const bool is_cancelled = widgets.button("room.cancel", cut_bottom(side, 42));
        if (!widgets.button("control.done", last, Emphasis::primary)) return !is_cancelled;
        request::ChangeRoom change = context_.room_as_it_is();
        change.cards.banned.assign(banned_.begin(), banned_.end());
        context_.ask(change);
        return false;
    }

private:
    struct Entry {
        duel::CardId id{};
        std::string words;  ///< that a search can find it by
    };

    void apply_search() {
        const std::string wanted = fold_name(search_);
        shown_.clear();
        for (const Entry& one : cards_) {
            if (one.words.find(wanted) != std::string::npos &&
                (!shows_only_banned_ || banned_.contains((*pool_)[one.id].id)))
                shown_.push_back(one.id);
        }
        offset_ = 0;
        if (!shown_.empty()) pointed_ = shown_.front();
    }

    void draw_search(Widgets& widgets, Rect line) {
        const std::pair before{search_, shows_only_banned_};
        const Rect choice = cut_right(line, 260, 12);
        widgets.field("packs.search", line, search_, max_name_length, false,
                      {app_.say("packs.search")});
        shows_only_banned_ = widgets.options("packs.sieve", choice,
                                             {app_.say("packs.all"), app_.say("packs.only_banned")},
                                             shows_only_banned_ ? 1 : 0) == 1;
        if (before != std::pair{search_, shows_only_banned_}) apply_search();
    }

    void draw_card(Widgets& widgets, duel::CardId id, Rect rect) {
        const Catalogue& catalogue = app_.drawing.catalogue;
        const duel::Definition& card = (*pool_)[id];
        const Widgets::Touch touch =
            widgets.area("packs.card." + card.id, rect,
                         may_change_ ? WidgetState::Use::press : WidgetState::Use::look);
        if (touch.is_hovered) pointed_ = id;
        if (touch.is_clicked && banned_.erase(card.id) == 0) banned_.insert(card.id);
        const bool is_banned = banned_.contains(card.id);
        Rect row = draw_row(app_, rect, touch.is_hovered);
        const Point gem = cut_left(row, 24, 10).centre();
        if (card.type == duel::CardType::hero) {
            app_.drawing.canvas.glyph("person", gem, 22, colours::gold);
        } else {
            faces_.painter.draw_gem({GemKind::cost, card.cost}, Box(gem, {26, 26}));
        }
        const Rect mark = cut_right(row, 90);
        if (is_banned || (touch.is_hovered && may_change_))
            write_line(app_, app_.say(is_banned ? "packs.banned" : "packs.ban"), mark,
                       {14, is_banned ? inks::alarm : inks::soft, Align::end, true});
        std::string kind = faction_name(*pool_, catalogue, card.faction);
        add_to_list(catalogue, kind, catalogue.name("type", card.type), "room.dot");
        write_line(app_, kind, cut_right(row, 150, 8), {13, inks::faint});
        write_line(app_, card.name(catalogue.language()), row,
                   {15, is_banned ? inks::alarm : colours::ivory});
    }

    RoomContext& context_;
    AppContext& app_;
    std::shared_ptr<const duel::Pool> pool_;
    DuelFaces faces_;
    bool may_change_;
    std::set<std::string> banned_;
    bool shows_only_banned_;
    std::vector<Entry> cards_;
    std::vector<duel::CardId> shown_;
    std::optional<duel::CardId> pointed_;
    std::string search_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> duel_bans_dialog(RoomContext& context,
                                         std::shared_ptr<const duel::Pool> pool) {
    return std::make_unique<BansDialog>(context, std::move(pool));
}

}  // namespace cardhall::ui::room
