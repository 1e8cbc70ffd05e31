// The window among others: hidden, in the background, on another layout, and sending invitations.

#include <gmock/gmock.h>

#include "net/authority/lan_lobby.hpp"
#include "net/protocol/invitation.hpp"
#include "tests/rig/party.hpp"
#include "tests/rig/sdl_events.hpp"
#include "ui/platform/clipboard.hpp"

namespace cardhall::test {
namespace {

struct Desktop : testing::Test {
    static void tell(Rig& rig, SDL_WindowEventID what) {
        rig.send({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
        rig.frame();
    }
    static bool is_calling(const Rig& rig) { return rig.window().presence().is_calling(); }
    /// The player looks at the window, and goes to another.
    static void glance(Rig& rig) {
        tell(rig, SDL_WINDOWEVENT_FOCUS_GAINED);
        tell(rig, SDL_WINDOWEVENT_FOCUS_LOST);
    }
    /// As on a Russian layout.
    static void press(Rig& rig, char32_t letter, SDL_Scancode place, Uint16 modifiers = 0) {
        for (SDL_Event event : {key_down(static_cast<SDL_Keycode>(letter), false, modifiers),
                                key_up(static_cast<SDL_Keycode>(letter))}) {
            event.key.keysym.scancode = place;
            rig.send(event);
        }
        rig.settle();
    }
    Rig::Options hosting() const { return party.for_rig({.mode = ui::Mode::host}); }

    Party party;
};

TEST_F(Desktop, AHiddenWindowDrawsNothingUntilItIsBack) {
    Rig rig(Rig::Options{});
    for (const auto& [away, back] : {std::pair{SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED},
                                     {SDL_WINDOWEVENT_HIDDEN, SDL_WINDOWEVENT_SHOWN}}) {
        tell(rig, away);
        rig.send(mouse_motion(230, 298));
        EXPECT_FALSE(rig.frame());
        tell(rig, back);
        EXPECT_TRUE(rig.frame());
    }
}

TEST_F(Desktop, AWindowInTheBackgroundCallsForItsPlayersName) {
    Rig rig(hosting());
    party.await(rig, "tables.unready");
    Attendee& bo = party.join("Bo");
    const auto calls_for = [&](const std::string& text) {
        bo.ask(request::Say{text});
        const std::size_t heard = bo.chat.size();
        party.await(rig, [&] { return bo.chat.size() > heard; });
        // Someone who comes in later than the line is seen later too.
        const std::string name = "Guest " + std::to_string(heard);
        const std::string row = "person." + std::to_string(index_of(party.join(name).room.you));
        party.await(rig, row);
        return is_calling(rig);
    };
    glance(rig);
    EXPECT_FALSE(calls_for("who has a banana?"));
    EXPECT_TRUE(calls_for("are you there, ana?"));
    tell(rig, SDL_WINDOWEVENT_FOCUS_GAINED);
    EXPECT_FALSE(calls_for("Ana!"));
}

TEST_F(Desktop, AMatchCallsItsPlayerAndKeepsTheScreenOnUntilItEnds) {
    Rig rig(hosting());
    party.await(rig, "tables.unready");
    glance(rig);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    Attendee& bo = party.join("Bo");
    bo.ask(request::QuickSeat{"duel"});
    party.await(rig, [&] { return rig.client().table() != nullptr; });
    EXPECT_TRUE(is_calling(rig));
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    bo.ask(request::Concede{});
    party.await(rig, [] { return SDL_IsScreenSaverEnabled() == SDL_TRUE; });
}

TEST_F(Desktop, KeysWorkByTheirPlaceOnARussianLayout) {
    const auto rig = Rig::at(R"("seats": [{}, {}])");
    const int turn = rig->model().view().flow.turn;
    press(*rig, U'у', SDL_SCANCODE_E);
    EXPECT_GT(rig->model().view().flow.turn, turn);
}

TEST_F(Desktop, AnInvitationIsPastedIntoJoinByButtonOrByKeyOnAnyLayout) {
    const Attendee& bo = party.host({"Bo", "The Den"});
    const std::string text = net::Invitation::to({bo.addresses, bo.room_id}, "")->to_text();
    for (const bool by_key : {false, true}) {
        Rig rig(Rig::Options{});
        ui::copy_to_clipboard("Come and play: " + text);
        rig.click("menu.join");
        party.click(rig, by_key ? "join.address" : "join.paste");
        if (by_key) press(rig, U'м', SDL_SCANCODE_V, KMOD_LCTRL);
        party.click(rig, "join.enter");
        party.await(rig, "room.leave");
        EXPECT_FALSE(rig.shows("invite.open"));
    }
}

TEST_F(Desktop, AHostCopiesAnInvitationThatLeadsToItsRoom) {
    Rig rig(hosting());
    party.click(rig, "invite.open");
    party.click(rig, "invite.outside");
    rig.type("club.example:7");
    party.click(rig, "invite.copy");
    const std::string text = ui::clipboard_text();
    EXPECT_THAT(text, testing::StartsWith("cardhall:club.example:7," + party.address() + '/'));
    Attendee bo;
    bo.authority = net::LanLobby(party.options, party.machine("Bo")).join({"Bo", text});
    EXPECT_TRUE(bo.await(ConnectionState::open));
}

}  // namespace
}  // namespace cardhall::test
