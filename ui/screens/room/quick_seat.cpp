#include "ui/screens/room/quick_seat.hpp"
#include "ui/screens/common/game_options.hpp"
#include "ui/screens/room/dialogs.hpp"

namespace cardhall::ui::room {

bool QuickSeating::tick() {
    const bool is_engaged = context_.is_playing() ||
                            (context_.is_tournament_running() && context_.is_contestant()) ||
                            (has_asked_ && context_.session.self().table);
    if (is_engaged) start_.reset();
    if (!start_) return false;
    const TablePlan plan = this->plan();
    if (!context_.can_enter(plan)) return false;
    if (context_.needs_deck(plan.game) &&
        !context_.cards->takes_chosen_deck(plan.options, [this] { page_.show(Tab::cards); })) {
        has_asked_ = true;
        return false;
    }

    start_.reset();
    if (has_asked_) context_.dialogs.close();
    if (context_.is_host()) context_.ask(request::OpenTable{plan});
    context_.ask(request::QuickSeat{plan.game, context_.entry_for(plan)});
    return true;
}

TablePlan QuickSeating::plan() const {
    const std::string game = start_->game.value_or(std::string(app_.games.first().id));
    if (context_.is_host()) {
        const Settings picks = picks_in(context_, app_.drawing.settings);
        return {game, picks.options_of(game), seats_for(app_.game_or_first(game), picks)};
    }
    for (const TableView& table : context_.view().tables) {
        if ((!start_->game || table.plan.game == game) && !table.pairing &&
            table.stage != TableStage::playing &&
            std::ranges::any_of(table.players, &Player::is_vacant))
            return table.plan;
    }
    return {game, {"{}"}};
}

}  // namespace cardhall::ui::room
