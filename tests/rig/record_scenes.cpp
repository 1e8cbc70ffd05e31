#include "tests/rig/record_scenes.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "engine/core/system.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/match/replay.hpp"
#include "tests/rig/full_board.hpp"
#include "tests/rig/hands.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/games.hpp"
#include "tests/support/recorded.hpp"

namespace cardhall::test {
namespace {

using SceneSnap = std::function<void(Rig&, std::string_view)>;

void come_to_rest(Rig& rig) {
    rig.move({0, 0});
    rig.settle();
    rig.frame(ui::Time(3000));
}

void stage_aiming(const Rig::Options& options, const SceneSnap& snap) {
    const auto rig = crowded_board(options);
    const auto aim = [&](const ui::Spot& from, ui::Point to, std::string_view name) {
        rig->press(rig->where(from));
        rig->move(to);
        rig->frame(ui::Time(1000));
        rig->frame(ui::Time(1000));
        snap(*rig, name);
        rig->key(SDLK_ESCAPE);
        rig->release({0, 0});
        come_to_rest(*rig);
    };
    come_to_rest(*rig);
    aim(ui::Spot::on(ui::Control::attack_with_all),
        rig->where(rig->hero(Seat{1})) + ui::Point{-34, 22}, "lethal");
    aim(rig->card("White Squall"), {300, 470}, "sweep");
    aim(rig->card("Reef Duelist"), rig->where(rig->card("Powder Porter")) + ui::Point{0, 40},
        "trade");
    rig->move(rig->where(rig->card("Hailstone")));
    snap(*rig, "hand_zoom");
}

void stage_history(const Rig::Options& options, const SceneSnap& snap) {
    const auto rig = crowded_board(options);
    play_a_busy_turn(*rig);
    come_to_rest(*rig);
    snap(*rig, "history");
    rig->click(ui::Spot::on(ui::Control::track_far));
    rig->move(rig->scene().log.at(2).rect.centre());
    rig->frame(ui::Time(1000));
    snap(*rig, "history_tile");
}

/// Three weeks of evenings, played by bots in the player's name.
void fill_journals(Rig& rig) {
    const duel::Library& library = built_in_library();
    const SharedRuleset rules = rig.client().app().games.ruleset({"duel"}).value();
    const Path folder = rig.data().path() / "journals";
    RandomStream random(RandomKey::from_seed(5, "evenings"));
    std::time_t date = 1'796'841'000;
    for (int played = 0; played < 44; ++played) {
        const BotLevel level = played < 12       ? BotLevel::easy
                               : played % 4 == 0 ? BotLevel::hard
                                                 : BotLevel::normal;
        const auto entry = [&](std::size_t among) {
            return duel::entry_for(*library.pool,
                                   library.starters[random.below(among) * 3 % 8].deck);
        };
        std::optional<Match> match = Match::start(*rules, {.players = {{"Ana"}, {"Bot", level}},
                                                           .entries = {entry(6), entry(8)},
                                                           .key = random.next_key(),
                                                           .is_practice = true,
                                                           .journal_folder = folder})
                                         .value();
        if (played % 7 == 3) match->note_hint();
        match->set_time(Millis(300'000 + 1000 * random.below(500)));
        match->concede(random.below(5) < 3 ? Seat{1} : Seat{0});
        const Path path = *match->journal_path();
        match.reset();
        date += random.below(5) < 2 ? 86'400 : 900;
        std::filesystem::rename(path, folder / fmt::format("{:%Y-%m-%d-%H%M%S}-duel-{}.jsonl",
                                                           local_time(date), played));
    }
}

void stage_record(const Rig::Options& options, const SceneSnap& snap) {
    Rig rig(options);
    fill_journals(rig);
    const auto snap_when_ready = [&](std::string_view name) {
        rig.move({0, 0});
        rig.await_screen();
        snap(rig, name);
    };
    rig.click("menu.record");
    snap_when_ready("record");
    rig.click_through({"decks.back", "menu.replays"});
    rig.await_screen();
    rig.click_through({"replays.tick.1", "replays.tick.2"});
    snap_when_ready("replays");
    rig.click_through({"decks.back", "menu.decks", "shelf.edit", "collection.help"});
    snap_when_ready("search_help");
    rig.click_through(
        {"control.close", "decks.back", "decks.back", "keys.title", "keys.change", "key_use.hold"});
    snap_when_ready("key_map");
    rig.key(SDLK_ESCAPE);
    rig.key(SDLK_ESCAPE);
    rig.click("menu.practice");
    snap_when_ready("deck_marks");
    Hand(rig, Device::gamepad).click("decks.search");
    snap(rig, "screen_keyboard");
    rig.click("decks.start.practice");
    rig.settle();
    rig.click_through({"match.menu", "match.concede", "match.concede_anyway"});
    come_to_rest(rig);
    while (!rig.client().app().record.is_current()) rig.frame();
    come_to_rest(rig);
    snap(rig, "result");
    rig.click("result.their_deck");
    come_to_rest(rig);
    snap(rig, "their_deck");
}

void stage_review(Rig::Options options, const SceneSnap& snap) {
    options.budget = {};
    Rig rig(options);
    const SharedRuleset rules = rig.client().app().games.ruleset({"duel"}).value();
    const Match played = bots_match(*rules, {BotLevel::normal, BotLevel::hard}, 3);
    const Path journal = *branch(played.recording(), played.recording().steps().size(), *rules,
                                 {.players = {{"Ana"}, {"Bot", BotLevel::hard}},
                                  .journal_folder = rig.data().path() / "journals"})
                              ->journal_path();
    rig.send(file_dropped(journal.string()));
    rig.click_through({"review.title"});
    rig.move({0, 0});
    rig.await_screen();
    snap(rig, "review");
    rig.click("review.turning.1");
    come_to_rest(rig);
    snap(rig, "review_line");
    rig.click_through({"review.try_again", "retry.answer"});
    come_to_rest(rig);
    snap(rig, "review_retry");
    rig.click_through({"retry.leave", "decks.back", "menu.decks", "shelf.edit", "suggest.title"});
    rig.move({0, 0});
    rig.await_screen();
    snap(rig, "suggestions");
}

}  // namespace

void stage_record_scenes(const Rig::Options& options, const SceneSnap& snap) {
    stage_aiming(options, snap);
    stage_history(options, snap);
    stage_record(options, snap);
    stage_review(options, snap);
}

}  // namespace cardhall::test
