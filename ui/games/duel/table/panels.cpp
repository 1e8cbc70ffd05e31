// What the player does to the panels and to the order of the hand, none of which is a move.
#include <algorithm>

#include "ui/games/duel/table/duel_table.hpp"

namespace cardhall::ui {

bool DuelTable::operate_panel(Control control) {
    Settings& settings = model_.drawing.settings;
    switch (control) {
        case Control::sort:
            model_.hand_order.keep(model_.hand());
            settings.sorts_hand = !settings.sorts_hand;
            return true;
        case Control::log:
            settings.full_log = !settings.full_log;
            model_.log_scroll = 0;
            return true;
        case Control::track_near:
        case Control::track_far:
            model_.tracked_seat =
                control == Control::track_near ? model_.me : duel::other(model_.me);
            model_.tracker_page = 0;
            return true;
        case Control::track_more: ++model_.tracker_page; return true;
        default: return false;
    }
}

void DuelTable::scroll_log(int lines) {
    if (scene_.dialog) return;
    const std::size_t all = scene_.has_tiles ? model_.history.tiles().size() : model_.log.size();
    model_.log_scroll = scrolled(model_.log_scroll, lines, all - scene_.log.size());
}

void DuelTable::open_log_at(const MoveTile& tile) {
    // Fewer than ever fill the panel, so that there is no gap above the first.
    constexpr std::size_t lines_in_sight = 12;
    const std::size_t lines = model_.log.size();
    const std::size_t last =
        tile.lines.empty() ? lines : std::max(tile.lines.back() + 1, lines_in_sight);
    model_.drawing.settings.full_log = true;
    model_.log_scroll = lines - std::min(last, lines);
}

void DuelTable::place_in_hand(duel::Handle card, std::size_t place) {
    std::vector<const duel::CardView*> hand = model_.hand();
    if (!move_in_hand(hand, card, place)) return;
    model_.hand_order.keep(hand);
    model_.drawing.settings.sorts_hand = false;
}

void DuelTable::shift_hovered_card(int by) {
    if (!model_.hovered || !is_in_own_hand(model_.hovered) || model_.draft || scene_.dialog) return;
    const std::vector<const duel::CardView*> hand = model_.hand();
    const auto place =
        std::ranges::find(hand, model_.hovered->card, &duel::CardView::handle) - hand.begin() + by;
    if (place >= 0) place_in_hand(model_.hovered->card, static_cast<std::size_t>(place));
}

}  // namespace cardhall::ui
