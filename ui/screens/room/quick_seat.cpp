#include "ui/screens/room/quick_seat.hpp"
#include "ui/screens/common/game_options.hpp"

namespace cardhall::ui::room {

bool QuickSeating::tick() {
    const bool is_engaged = context_.is_playing() ||
                            (context_.is_tournament_running() && context_.is_contestant()) ||
                            (has_asked_ && context_.session.self().table);
    if (is_engaged) start_.reset();
    if (!start_) return false;
    const std::string id = game();
    if (!context_.can_enter(id)) return false;
    if (context_.needs_deck(id) &&
        !context_.cards->takes_chosen_deck([this] { page_.show(Tab::cards); })) {
        has_asked_ = true;
        return false;
    }

    const Settings& settings = app_.drawing.settings;
    start_.reset();
    if (has_asked_) context_.dialogs.close();
    if (context_.is_host())
        context_.ask(request::OpenTable{
            {id, settings.options_of(id), seats_for(app_.game_or_first(id), settings)}});
    context_.ask(request::QuickSeat{id, context_.entry_for(id)});
    return true;
}

std::string QuickSeating::game() const {
    std::string first(app_.games.first().id);
    if (start_->game || context_.is_host()) return start_->game.value_or(first);
    for (const TableView& table : context_.view().tables) {
        if (!table.pairing && table.stage != TableStage::playing &&
            std::ranges::any_of(table.players, &Player::is_vacant))
            return table.plan.game;
    }
    return first;
}

}  // namespace cardhall::ui::room
