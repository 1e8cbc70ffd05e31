#pragma once

#include "engine/games/duel/draft/ruleset.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/table/game_table.hpp"

namespace cardhall::ui::draft {

using duel::CardId;
using duel::draft::Stage;

/// All that the draft's table shows.
struct Model {
    const DrawContext& drawing;
    std::shared_ptr<const duel::draft::Supply> supply;
    std::optional<Seat> player;  ///< none where no move can be made
    DuelFaces faces{*supply->pool, drawing};
    duel::draft::View view;
    Roster roster;
    bool is_asked = false;                ///< the player may move now
    std::optional<std::size_t> selected;  ///< in the booster
    duel::Deck deck;                      ///< as the player is building it
    std::size_t first_hero = 0;           ///< of those in sight
    std::optional<double> rating_done;    ///< while the cards are being rated
    std::string hint;
    CardId hinted{};
    std::optional<Message> refusal;

    [[nodiscard]] const duel::Pool& pool() const { return *supply->pool; }
    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const {
        return drawing.catalogue.say(key, values);
    }
    [[nodiscard]] std::string name_of(Seat seat) const {
        return index_of(seat) < roster.players.size() ? roster.players[index_of(seat)].name : "";
    }
    /// The seat whose cards are shown; null for a spectator.
    [[nodiscard]] const duel::draft::SeatView* own() const {
        const std::optional<Seat> seat = view.viewer.seat;
        return seat && index_of(*seat) < view.seats.size() ? &view.seats[index_of(*seat)] : nullptr;
    }
    /// The one that that seat has handed in, or else the one in the making.
    [[nodiscard]] const duel::Deck& shown_deck() const {
        return own() != nullptr && own()->deck.hero != CardId::none ? own()->deck : deck;
    }
    [[nodiscard]] std::optional<Message> deck_problem() const;
};

}  // namespace cardhall::ui::draft
