// The room's cards, to search and to ban.

#include "engine/core/unicode.hpp"
#include "ui/screens/room/dialogs.hpp"

namespace cardhall::ui::room {
namespace {

class BansDialog final : public Dialog {
public:
    explicit BansDialog(Lounge& lounge)
        : lounge_(lounge),
          hall_(lounge.hall),
          pool_(lounge.cards.stock()->pool),
          faces_(*pool_, hall_.easel),
          may_change_(lounge.is_host() && !lounge.is_tournament_running()),
          banned_(lounge.view().settings.banned.begin(), lounge.view().settings.banned.end()),
          shows_only_banned_(!may_change_) {
        const duel::Pool& pool = *pool_;
        for (const duel::CardId id : pool.card_ids()) {
            if (!pool[id].collectible && pool[id].type != duel::CardType::hero) continue;
            std::string words = fold_name(pool[id].id);
            for (const Language one : enum_values<Language>)
                words += ' ' + fold_name(pool[id].name(one));
            cards_.push_back({id, std::move(words)});
        }
        std::ranges::stable_sort(cards_, {}, [&](const Entry& one) {
            return std::pair(pool[one.id].cost, pool[one.id].faction);
        });
        sift();
    }

    bool draw(Time now) override {
        constexpr Rect frame{130, 24, 1020, 672};
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say("packs.bans"));
        Rect list{frame.x + 40, frame.y + 92, frame.width - 80, frame.height - 122};
        Rect side = cut_right(list, zoomed_card_size.width, 30);
        draw_sieve(sheet, cut_top(list, 40, 12));
        if (shown_.empty()) write_empty(hall_, "magnifying-glass", "packs.none_found", list);
        for (const auto& [index, rect] : sheet.rows("packs.list", list, 35, shown_.size(), offset_))
            draw_card(sheet, shown_[index], rect);

        const Rect face = cut_top(side, zoomed_card_size.height, 8);
        if (pointed_)
            faces_.draw(faces_.printed(*pointed_), FaceForm::card,
                        Pose{face.centre(), zoomed_card_size});
        write_line(
            hall_,
            hall_.easel.catalogue.count("packs.banned_count", static_cast<int>(banned_.size())),
            cut_top(side, 28), {15, inks::soft, Align::centre});
        const Rect last = cut_bottom(side, 54, 10);
        if (!may_change_) return !sheet.button("control.close", last, Emphasis::primary);
        const bool is_cancelled = sheet.button("room.cancel", cut_bottom(side, 42));
        if (!sheet.button("control.done", last, Emphasis::primary)) return !is_cancelled;
        request::ChangeRoom change = lounge_.room_as_it_is();
        change.cards.banned.assign(banned_.begin(), banned_.end());
        lounge_.ask(change);
        return false;
    }

private:
    struct Entry {
        duel::CardId id{};
        std::string words;  ///< that a search can find it by
    };

    void sift() {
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

    void draw_sieve(Sheet& sheet, Rect line) {
        const std::pair before{search_, shows_only_banned_};
        const Rect choice = cut_right(line, 260, 12);
        sheet.field("packs.search", line, search_, max_name_length, false,
                    {hall_.say("packs.search")});
        shows_only_banned_ = sheet.options("packs.sieve", choice,
                                           {hall_.say("packs.all"), hall_.say("packs.only_banned")},
                                           shows_only_banned_ ? 1 : 0) == 1;
        if (before != std::pair{search_, shows_only_banned_}) sift();
    }

    void draw_card(Sheet& sheet, duel::CardId id, Rect rect) {
        const Catalogue& catalogue = hall_.easel.catalogue;
        const duel::Definition& card = (*pool_)[id];
        const Sheet::Touch touch = sheet.area("packs.card." + card.id, rect,
                                              may_change_ ? Desk::Use::press : Desk::Use::look);
        if (touch.is_hovered) pointed_ = id;
        if (touch.is_clicked && banned_.erase(card.id) == 0) banned_.insert(card.id);
        const bool is_banned = banned_.contains(card.id);
        Rect row = draw_row(hall_, rect, touch.is_hovered);
        const Point gem = cut_left(row, 24, 10).centre();
        if (card.type == duel::CardType::hero) {
            hall_.easel.canvas.glyph("person", gem, 22, colours::gold);
        } else {
            faces_.painter.draw_gem({GemKind::cost, card.cost}, Box(gem, {26, 26}));
        }
        const Rect mark = cut_right(row, 90);
        if (is_banned || (touch.is_hovered && may_change_))
            write_line(hall_, hall_.say(is_banned ? "packs.banned" : "packs.ban"), mark,
                       {14, is_banned ? inks::alarm : inks::soft, Align::end, true});
        std::string kind = catalogue.name("faction", card.faction);
        add_to_list(catalogue, kind, catalogue.name("type", card.type), "room.dot");
        write_line(hall_, kind, cut_right(row, 150, 8), {13, inks::faint});
        write_line(hall_, card.name(catalogue.language()), row,
                   {15, is_banned ? inks::alarm : colours::ivory});
    }

    Lounge& lounge_;
    Hall& hall_;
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

std::unique_ptr<Dialog> bans_dialog(Lounge& lounge) {
    return std::make_unique<BansDialog>(lounge);
}

}  // namespace cardhall::ui::room
