#pragma once

#include "ui/screens/fittings.hpp"
#include "ui/screens/room/room_cards.hpp"
#include "ui/screens/room_visit.hpp"

namespace cardhall::ui::room {

/// The room as it is seen between matches: what its panes and dialogs share.
struct Lounge {
    explicit Lounge(Hall& shared) : hall(shared), cards(shared), front(shared) {}

    Hall& hall;
    RoomVisit visit;
    RoomCards cards;
    Foreground front;
    std::vector<PersonId> speakers;
    /// The player's table has a match to show, which may be over.
    bool has_match = false;
    bool shows_match = false;
    bool is_awaited = false;

    [[nodiscard]] const RoomView& view() const { return *visit.view; }
    [[nodiscard]] const Catalogue& catalogue() const { return hall.easel.catalogue; }
    void ask(Request request) const { visit.authority->ask(std::move(request)); }

    [[nodiscard]] bool is_host() const { return visit.self().is_host; }
    /// A server's room has none.
    [[nodiscard]] bool has_host() const {
        return std::ranges::any_of(view().people, &Person::is_host);
    }
    /// In a seat, with a match running.
    [[nodiscard]] bool is_playing() const;
    [[nodiscard]] bool is_tournament_running() const;
    [[nodiscard]] bool is_contestant() const;
    /// A request that would change nothing, to alter and send.
    [[nodiscard]] request::ChangeRoom room_as_it_is() const;

    /// Whether the player has what that game needs, and what they would bring to it.
    [[nodiscard]] bool can_enter(const std::string& game) const;
    [[nodiscard]] RawJson entry_for(const std::string& game) const;
    [[nodiscard]] std::string deck_name() const;
};

[[nodiscard]] bool needs_deck(const std::string& game);
[[nodiscard]] float part_received(const PackProgress& progress);
[[nodiscard]] std::string percent_received(const PackProgress& progress);

/// One part of the room's screen.
class Pane {
public:
    Pane() = default;
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
    virtual ~Pane() = default;

    virtual void draw(Sheet& sheet, Rect area) = 0;
};

[[nodiscard]] std::unique_ptr<Pane> people_pane(Lounge& lounge);
[[nodiscard]] std::unique_ptr<Pane> tables_pane(Lounge& lounge);
[[nodiscard]] std::unique_ptr<Pane> tournament_pane(Lounge& lounge);
[[nodiscard]] std::unique_ptr<Pane> cards_pane(Lounge& lounge);
[[nodiscard]] std::unique_ptr<Pane> about_pane(Lounge& lounge);

}  // namespace cardhall::ui::room
