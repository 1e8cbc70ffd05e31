#include "tests/rig/full_board.hpp"

namespace cardhall::test {

std::unique_ptr<Rig> full_board(Rig::Options options) {
    return Rig::at(R"("turn": 15, "seats": [
        {"hero": "core/ysolde", "health": 8, "armor": 2, "mana": 7, "max_mana": 9,
         "hand": ["Rime Touch", "Hailstone", "Drown Out", "Second Thoughts", "White Squall", "Brace",
                  "Lost at Sea", "Pack-Ice Walrus", "Saelith, Voice of the Ebb", "Hailwing"],
         "battlefield": ["Glacier Crab", "Shoal Singer", "Reef Duelist", "Bronze Sentry",
                         {"card": "Ledger Eel", "damage": 2}, "Fencing Tutor",
                         {"card": "Ferry Pilot", "marks": "just_arrived"}],
         "weapon": ["Antler Spear"], "graveyard": ["Toll Keeper", "Icicle Carver"],
         "deck": [{"card": "Quarry Ox", "count": 9}, "Duck Under", "Crosscurrent", "Waterlog", "Post Rider"]},
        {"hero": "core/brannoch", "health": 21, "max_mana": 9,
         "hand": ["Rain of Slag", "Drown Out", {"card": "Kiln Cricket", "count": 8}],
         "battlefield": [{"card": "Slag Hound", "marks": "frozen"}, "Velvet Spider", "Nest-Warden Wyrm",
                         "Ashkarra, the Sky Kiln", {"card": "Gilt-Scaled Miser", "damage": 3},
                         "Powder Porter", "Gaping Flytrap"],
         "secrets": ["Reading of the Will"], "graveyard": ["Spit Sparks"], "exile": ["Forge Hand"],
         "deck": [{"card": "Quarry Ox", "count": 22}]}])",
                   std::move(options));
}

void open_a_chain(Rig& rig) {
    using ui::Control;
    const auto they_play = [&](std::size_t index, duel::Handle target) {
        duel::Action play{duel::ActionKind::play,
                          rig.staged->view(Seat{1}).board[Seat{1}].hand.at(index).handle};
        if (target != duel::Handle::none) play.targets.push_back(target);
        rig.staged->act(play);
        rig.settle();
    };
    rig.click(ui::Spot::on(Control::end_turn));
    rig.settle();
    rig.click(ui::Spot::on(Control::end_turn));
    rig.settle();
    rig.staged->other_seat_passes = false;
    they_play(0, duel::Handle::none);
    const ui::Spot counter = rig.card("Drown Out");
    rig.drag(rig.where(counter), rig.where(rig.card("Rain of Slag")));
    rig.settle();
    they_play(0, counter.card);
}

}  // namespace cardhall::test
