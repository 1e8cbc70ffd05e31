#include "tests/rig/inspector_scenes.hpp"

#include "engine/games/rummy/module.hpp"
#include "tests/rig/card_games.hpp"
#include "tests/rig/inspecting.hpp"
#include "tests/rig/staged_table.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {
namespace {

void snap_at_rest(Rig& rig, const Snap& snap, std::string_view name) {
    rig.move({0, 0});
    rig.frame(ui::Time(3000));
    rig.settle();
    snap(rig, name);
}

void stage_three_faults(const Rig::Options& options, const Snap& snap) {
    Practice practice(faulty_cards(), options);
    Rig& rig = *practice.rig;
    Inspecting tool(rig);
    tool.toggle();
    practice.play("Spring Flood");
    tool.click("log.line", "+1/+1");
    snap_at_rest(rig, snap, "inspector");
    rig.key(SDLK_F8);
    rig.settle();

    practice.play("Marsh Lullaby");
    tool.hover(rig.where(rig.card("Reed Heron")));
    snap_at_rest(rig, snap, "inspector_buffed");
    practice.play("Reed Heron");
    snap_at_rest(rig, snap, "inspector_check");
    tool.click("value.who", rig.client().app().say("study.value.attack"));
    snap_at_rest(rig, snap, "inspector_who");
    tool.click("tab.changes");
    snap_at_rest(rig, snap, "inspector_changes");
    tool.click("tab.sandbox");
    tool.click("sandbox.sees_all");
    snap_at_rest(rig, snap, "inspector_sandbox");
    tool.toggle();
    rig.click("match.menu");
    snap(rig, "practice_menu");
}

void stage_a_hint(Rig::Options options, const Snap& snap) {
    options.budget = {};
    Practice practice = Practice::from(R"({"turn": 9, "seats": [
        {"health": 17, "mana": 5, "hand": ["Road Slinger", "Post Rider", "Barrow Giant"],
         "battlefield": ["Quarry Ox", "Toll Keeper"]},
        {"health": 24, "max_mana": 4, "hand": ["Brace", "Post Rider", "Siege Tortoise"],
         "battlefield": ["Alley Mouse", "Cliff Kestrel", "Quarry Ox"]}]})",
                                       options);
    Rig& rig = *practice.rig;
    rig.key(SDLK_h);
    practice.await([&] { return rig.model().hint && rig.model().hint->move; });
    snap_at_rest(rig, snap, "hint");
    Inspecting tool(rig);
    tool.toggle();
    tool.click("tab.candidates");
    practice.await([&] { return !tool.read("candidate").empty(); });
    snap_at_rest(rig, snap, "inspector_candidates");
}

void stage_a_shuffle(const Rig::Options& options, const Snap& snap) {
    const auto rig = seated_at(rummy::make_ruleset({}), 2, options);
    Inspecting tool(*rig);
    tool.toggle();
    tool.click("tab.shuffles");
    tool.click("sandbox.sees_all");
    for (int i = 0; i < 3; ++i) tool.click("shuffles.on");
    tool.hover(rig->where(ui::cards::Place::of(rig->cards().held().order().back())));
    snap_at_rest(*rig, snap, "inspector_shuffle");
}

void stage_a_vote(const Rig::Options& options, const Snap& snap) {
    constexpr Seat bo{1};
    Rig rig(options);
    StagedTable& room = come_to_table(rig, {GameId::rummy, 3});
    room.play(6, bo);
    const Update update = room.standing(bo);
    room.table.submit(bo, {update.decision, update.actions.front()});
    room.table.undo(bo, room.standing(bo).decision);
    rig.settle();
    snap_at_rest(rig, snap, "undo_vote");
    rig.click("undo.refuse");
    rig.key(SDLK_z, KMOD_CTRL);
    Inspecting tool(rig);
    tool.toggle();
    tool.click("tab.figures");
    rig.frame(ui::Time(4000));
    snap_at_rest(rig, snap, "inspector_room");
}

}  // namespace

void stage_inspector_scenes(const Rig::Options& options, const Snap& snap) {
    stage_three_faults(options, snap);
    stage_a_hint(options, snap);
    stage_a_shuffle(options, snap);
    stage_a_vote(options, snap);
}

}  // namespace cardhall::test
