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

std::unique_ptr<Rig> crowded_board(Rig::Options options) {
    return Rig::at(R"("turn": 15, "seats": [
        {"hero": "core/ysolde", "health": 27, "mana": 7, "max_mana": 9,
         "hand": ["Hailstone", "White Squall", "Pack-Ice Walrus", "Hailwing", "Icicle Carver"],
         "battlefield": ["Glacier Crab", "Shoal Singer", "Reef Duelist", "Bronze Sentry",
                         {"card": "Ledger Eel", "damage": 2}, "Fencing Tutor", "Ferry Pilot"],
         "deck": [{"card": "Rime Touch", "count": 2}, {"card": "Drown Out", "count": 2}, "Duck Under",
                  {"card": "Crosscurrent", "count": 2}, "Waterlog", "Post Rider", "Toll Keeper", "Brace",
                  "Second Thoughts", {"card": "Lost at Sea", "count": 2}, "Antler Spear",
                  "Saelith, Voice of the Ebb", "Alley Mouse", "Quarry Ox"]},
        {"hero": "core/ysolde", "health": 12, "max_mana": 9,
         "hand": ["Rain of Slag", "Spit Sparks", {"card": "Kiln Cricket", "count": 3}],
         "battlefield": ["Slag Hound", "Velvet Spider", "Nest-Warden Wyrm", "Alley Mouse", "Quarry Ox",
                         "Powder Porter", "Forge Hand"],
         "graveyard": ["Spit Sparks", "Kiln Cricket"], "deck": [{"card": "Quarry Ox", "count": 17}]}])",
                   std::move(options));
}

void play_a_busy_turn(Rig& rig) {
    for (int press = 0; press < 2; ++press) {
        rig.click(ui::Spot::on(ui::Control::end_turn));
        rig.settle();
    }
    const auto they_do = [&](duel::ActionKind kind, std::string_view card, duel::Handle target) {
        const duel::View view = rig.staged->view(Seat{1});
        const std::vector<duel::CardView>& row = view.board[Seat{1}].row(
            kind == duel::ActionKind::play ? duel::Zone::hand : duel::Zone::battlefield);
        const auto found =
            std::ranges::find(row, rig.model().pool.called(card).at(0), &duel::CardView::id);
        duel::Action move{kind, row.at(static_cast<std::size_t>(found - row.begin())).handle};
        if (target != duel::Handle::none) move.targets.push_back(target);
        rig.staged->act(move);
        rig.settle();
    };
    const auto mine = [&](std::string_view name) { return rig.card(name).card; };
    using enum duel::ActionKind;
    they_do(attack, "Slag Hound", mine("Bronze Sentry"));
    they_do(attack, "Velvet Spider", mine("Glacier Crab"));
    they_do(attack, "Quarry Ox", mine("Bronze Sentry"));
    they_do(play, "Rain of Slag", duel::Handle::none);
    they_do(attack, "Nest-Warden Wyrm", rig.hero(Seat{0}).card);
    they_do(play, "Kiln Cricket", duel::Handle::none);
}

}  // namespace cardhall::test
