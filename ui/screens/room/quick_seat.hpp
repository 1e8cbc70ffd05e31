#pragma once

#include "ui/screens/room/lounge_page.hpp"
#include "ui/screens/room/screens.hpp"

namespace cardhall::ui::room {

/// Takes the seat that the command line asked for, once the room's cards are known. It seats the
/// player with the deck that they chose and no other, and asks if the room cannot take that one.
class QuickSeating {
public:
    /// The references must outlive this.
    QuickSeating(Lounge& lounge, LoungePage& page, std::optional<QuickStart> start)
        : lounge_(lounge), hall_(lounge.hall), page_(page), start_(std::move(start)) {}

    /// Call each frame. Returns true once, on asking the room for the seat.
    bool tick();

private:
    [[nodiscard]] std::string game() const;
    /// Asks the player if not, once for each cause.
    [[nodiscard]] bool has_deck();
    [[nodiscard]] Question about_pack(const std::string& deck, const std::string& pack);
    [[nodiscard]] Question about_bans(const duel::DeckFile& file);
    [[nodiscard]] Answer other_deck();

    Lounge& lounge_;
    Hall& hall_;
    LoungePage& page_;
    std::optional<QuickStart> start_;  ///< until its seat has been asked for
    /// The pack that was last asked about; empty for the bans.
    std::optional<std::string> asked_about_;
    bool may_mend_ = false;
};

}  // namespace cardhall::ui::room
