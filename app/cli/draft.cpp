// `draft`.

#include <fmt/format.h>

#include <thread>

#include "app/cli/commands.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/games/duel/decks/deck_list.hpp"
#include "engine/games/duel/draft/bot_draft.hpp"
#include "engine/games/duel/draft/cube.hpp"
#include "engine/games/duel/draft/ruleset.hpp"
#include "engine/module/options.hpp"

namespace cardhall::app {
namespace {

struct DraftedDeck {
    BotLevel bot = BotLevel::normal;
    duel::CardId hero{};
    std::vector<duel::CardId> cards;
    std::vector<duel::CardId> pool;

    static void fields(auto&& field) {
        field("bot", &DraftedDeck::bot);
        field("hero", &DraftedDeck::hero);
        field("cards", &DraftedDeck::cards);
        field("pool", &DraftedDeck::pool);
    }
};

Result<SharedRuleset> ruleset_with_cube(const Session& session) {
    if (!session.arguments.cube) return session.ruleset;
    return duel::draft::open_cube(*session.library.pool, *session.arguments.cube)
        .and_then([&](const std::string& cube) {
            return session.games.ruleset(
                {std::string(session.game.id), with_option(session.game, session.ruleset->options(),
                                                           "cube", to_raw(json_text(cube)))});
        });
}

}  // namespace

void await_preparation(const Ruleset& ruleset, const Catalogue& catalogue) {
    constexpr Millis look_again{20};
    constexpr int steps_shown = 10;
    int shown = 0;
    while (const std::optional<double> done = ruleset.preparation()) {
        if (const auto step = static_cast<int>(*done * steps_shown);
            std::exchange(shown, step) < step)
            print_error(catalogue.say("draft.rating",
                                      {{"percent", std::to_string(100 * step / steps_shown)}}));
        std::this_thread::sleep_for(look_again);
    }
}

Exit run_draft(const Session& session) {
    const Arguments& arguments = session.arguments;
    if (!session.game.seats.has(arguments.bots.size()))
        return session.report(
            at_place("--bots", fmt::format("a draft has {} seats", session.seat_range())),
            Exit::usage);
    const Result<SharedRuleset> ruleset = ruleset_with_cube(session);
    if (!ruleset) return session.report(ruleset.error());
    await_preparation(**ruleset, session.catalogue);
    const auto supply = duel::draft::supply_of(**ruleset);
    const duel::draft::View end =
        bot_draft(*supply, duel::draft::ratings_of(**ruleset)->ratings(), arguments.bots,
                  arguments.seed.value_or(RandomStream(RandomKey::fresh()).next()));
    std::vector<DraftedDeck> decks;
    for (const duel::draft::SeatView& seat : end.seats) {
        const BotLevel bot = arguments.bots[decks.size()];
        decks.push_back({bot, seat.deck.hero, seat.deck.cards, seat.pool});
        if (arguments.json) continue;
        const Translated name(
            fmt::format("{} {}", session.catalogue.name("bot", bot), decks.size()));
        print_line(write_deck_list(*supply->pool, {.name = name, .deck = seat.deck},
                                   session.catalogue.language()));
    }
    if (arguments.json) print_line(R"({"decks":)" + to_json(decks, *supply).text + '}');
    return Exit::success;
}

}  // namespace cardhall::app
