#include "tests/rig/editor_scenes.hpp"

#include "tests/rig/sdl_events.hpp"

namespace cardhall::test {
namespace {

void snap_unhovered(Rig& rig, const Snap& snap, std::string_view name) {
    rig.move({0, 0});
    rig.frame(ui::Time(10'000));
    snap(rig, name);
}

bool has_wisp_in(const Rig& rig, duel::Zone zone) {
    const auto is_wisp = [&](const duel::CardView& card) {
        return rig.model().pool[card.id].id == wisp_id;
    };
    return std::ranges::any_of(rig.model().view().board[Seat{0}].row(zone), is_wisp);
}

constexpr ui::Point own_side{700, 400};

}  // namespace

void make_the_wisp(Rig& rig, const Snap& snap) {
    rig.click_through({"menu.cards", "workshop.new", "pick.creature", "form.name.en"});
    rig.type("Vengeful Wisp");
    rig.click("form.name.zh-CN");
    rig.type("复仇幽光");
    rig.click_through({"form.cost.less", "form.attack.less", "form.health.less"});
    snap_unhovered(rig, snap, "editor_form");

    rig.click_through({"editor.tab.1", "art.search"});
    rig.type("spark");
    rig.click_through({"glyph.spark-spirit", "backdrop.forest", "light.ghost"});
    snap_unhovered(rig, snap, "editor_picture");

    rig.click_through({"editor.tab.2", "piece.when_it_dies", "piece.effect.damage"});
    snap_unhovered(rig, snap, "editor_needs");
    rig.click_through({"piece.random_enemy_creature", "node.damage.amount", "pick.2"});
    for (const char* wanted : {"kills", "draw"}) {
        rig.click("palette.search");
        rig.type(wanted);
        rig.key(SDLK_RETURN);
    }
    snap_unhovered(rig, snap, "editor_graph");
}

void try_the_wisp(Rig& rig, const Snap& snap) {
    rig.click("editor.try");
    rig.settle();
    rig.drag(rig.where(rig.card("Vengeful Wisp")), own_side);
    rig.settle();
    const auto& own = rig.model().view().board[Seat{0}].battlefield;
    const auto wisp = std::ranges::find(
        own, wisp_id, [&](const auto& card) { return rig.model().pool[card.id].id; });
    if (wisp == own.end()) throw std::logic_error("the card was not played");
    rig.drag(rig.where(rig.card("Test Doom")), rig.where(ui::Spot::on(wisp->handle)));
    rig.settle();
    snap_unhovered(rig, snap, "editor_trial");
}

void put_the_wisp_in_a_deck(Rig& rig, const Snap& snap) {
    const std::string tile = "tile." + std::string(wisp_id);
    rig.click_through({"trial.edit", "editing.save", "decks.back"});
    rig.await_screen();
    snap_unhovered(rig, snap, "cards");
    rig.click_through({"decks.back", "menu.decks", "shelf.new"});
    snap_unhovered(rig, snap, "builder_hero");
    const duel::Pool& pool = *ui::own_cards(rig.client().app()).library->pool;
    rig.click_through({"hero." + pool[pool.heroes.front()].id, "collection.search"});
    rig.type("wisp");
    rig.click_through({tile});
    rig.drag(rig.where(tile), rig.where("builder.hero"));
    rig.click_through({"collection.clear", "builder.fill"});
    snap_unhovered(rig, snap, "builder");
    rig.click_through({"builder.save", "decks.back"});
}

Attendee& play_the_wisp(Rig& rig, Party& party, const Snap& snap) {
    const auto click = [&](std::initializer_list<std::string> landmarks) {
        for (const std::string& landmark : landmarks) party.click(rig, landmark);
    };
    const auto offers = [&](ui::Control control) {
        return rig.client().table() != nullptr && rig.table().awaits_player() &&
               std::ranges::count(rig.scene().buttons, ui::Spot::on(control), &ui::Button::spot) >
                   0;
    };
    click({"menu.host", "host.open", "tables.open", "plan.open.confirm", "tables.ready"});
    Attendee& guest = party.join("Bo");
    party.await(rig, [&] {
        return !guest.room.view->tables.empty() && !guest.packs.empty() &&
               guest.packs.back().is_over;
    });
    party.seat(guest, guest.room.view->tables.front().id);
    guest.ask(request::Ready{});
    const auto play_until = [&](const std::function<bool()>& done,
                                std::source_location where = std::source_location::current()) {
        const auto step = [&] {
            guest.move();
            rig.frame(ui::Time(200));
            return done();
        };
        party.await(rig, step, where);
    };
    // A room's deal cannot be fixed. About one opening hand in five has the card.
    for (play_until([&] { return offers(ui::Control::keep); });
         !has_wisp_in(rig, duel::Zone::hand);) {
        click({"match.menu", "match.concede", "match.concede_anyway", "result.rematch"});
        guest.authority->ask_rematch();
        play_until([&] { return offers(ui::Control::keep); });
    }
    rig.click(ui::Spot::on(ui::Control::keep));
    play_until([&] {
        if (offers(ui::Control::pass)) rig.click(ui::Spot::on(ui::Control::pass));
        return offers(ui::Control::end_turn);
    });
    rig.settle();
    rig.drag(rig.where(rig.card("Vengeful Wisp")), own_side);
    play_until([&] { return rig.table().awaits_player() && !has_wisp_in(rig, duel::Zone::chain); });
    rig.settle();
    snap_unhovered(rig, snap, "editor_match");
    return guest;
}

void stage_editor_scenes(const Rig::Options& options, const Snap& snap) {
    Party party;
    Rig rig(party.for_rig(options));
    make_the_wisp(rig, snap);
    try_the_wisp(rig, snap);
    put_the_wisp_in_a_deck(rig, snap);

    rig.click_through({"menu.decks"});
    snap_unhovered(rig, snap, "decks");
    rig.click_through({"shelf.edit", "builder.hand"});
    snap_unhovered(rig, snap, "builder_hand");
    rig.click_through({"control.close", "builder.gauntlet"});
    rig.await_screen();
    snap_unhovered(rig, snap, "builder_gauntlet");
    rig.click_through({"control.close"});
    rig.send(file_dropped(
        rig.data()
            .write("list.txt",
                   "Mice\n\n2x Alley Mouse\n2 Lantren Bearer\n// soon\nWyrm of Nowhere x1\n")
            .string()));
    snap_unhovered(rig, snap, "builder_report");
    rig.click_through({"control.close", "decks.back"});
    snap_unhovered(rig, snap, "builder_unsaved");
    rig.click_through({"editing.discard", "decks.back", "menu.cards"});
    rig.send(file_dropped(rig.data()
                              .write("toads.csv",
                                     "Name;Type;Cost;Attack;Health;Glyph\nToad;creature;1;1;2;"
                                     "frog\nBig Toad;creature;4;4;5;frog\n")
                              .string()));
    snap_unhovered(rig, snap, "cards_import");
    rig.click("workshop.import.confirm");
    rig.await_screen();
    rig.click_through({"workshop.sheet", "sheet.cost.more"});
    snap_unhovered(rig, snap, "cards_sheet");
    const Path toads = rig.data().path() / "packs" / "toads" / "cards.json";
    std::string dearer = read_file(toads, mebibyte).value();
    dearer.insert(dearer.find(R"(, "attack")"), "0");
    rig.data().write(toads, dearer);
    rig.click_through({"editing.save"});
    snap_unhovered(rig, snap, "cards_conflict");
    rig.click_through({"conflict.mine", "decks.back", "decks.back"});
    play_the_wisp(rig, party, snap);
}

}  // namespace cardhall::test
