#pragma once

// The ways into a room, and the room itself.

#include "engine/room/lobby.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui::room {

/// What the command line asks for: a seat, taken without a click as soon as the room is entered.
struct QuickStart {
    /// For a guest, none means whatever an open table plays.
    std::optional<std::string> game;
    std::string password;
};

/// Where the program starts if `mode` is not practice. A room that a crash ended is offered first,
/// and with no mode a held seat is returned to.
[[nodiscard]] std::unique_ptr<Screen> first_screen(AppContext& app, std::optional<Mode> mode,
                                                   const QuickStart& start);

[[nodiscard]] std::unique_ptr<Screen> host_screen(AppContext& app);
[[nodiscard]] std::unique_ptr<Screen> join_screen(AppContext& app);

/// With the player's name and their room's, which are never empty.
[[nodiscard]] HostPlan host_plan(const AppContext& app, std::string password = {});

/// Waits to be let in, and asks for a password or says why not.
[[nodiscard]] std::unique_ptr<Screen> connecting_screen(AppContext& app,
                                                        std::variant<HostPlan, JoinPlan> plan,
                                                        std::optional<QuickStart> start = {});
[[nodiscard]] std::unique_ptr<Screen> returning_screen(AppContext& app, const HeldSeat& seat);
[[nodiscard]] std::unique_ptr<Screen> resuming_screen(AppContext& app, const SavedRoom& saved);
/// What a saved room has unfinished, in a few words.
[[nodiscard]] std::string contents_of(const Catalogue& catalogue, const SavedRoom& saved);

/// `heard` is all that the authority has told so far, and holds a `RoomSeen`.
[[nodiscard]] std::unique_ptr<Screen> room_screen(AppContext& app,
                                                  std::unique_ptr<RoomAuthority> authority,
                                                  std::vector<RoomNotice> heard,
                                                  std::optional<QuickStart> start);

}  // namespace cardhall::ui::room
