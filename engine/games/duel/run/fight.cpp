#include "engine/games/duel/run/fight.hpp"

#include <ctime>
#include <ranges>

#include "engine/core/fields.hpp"
#include "engine/games/duel/library/completion.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/games/duel/run/improvement.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel::run {
namespace {

constexpr std::string_view series_kind = "run";

}  // namespace

Deck deck_of(const Course& course, const Run& run) {
    Deck deck{course.card(run.hero)};
    for (const std::string& id : run.deck) deck.cards.push_back(course.card(id));
    return deck;
}

HeroGifts gifts_of(const Course& course, const Run& run, const Opponent& opponent) {
    const Difficulty& difficulty = course.difficulties[run.difficulty];
    const Definition& hero = (*course.pool)[opponent.deck.hero];
    HeroGifts gifts{hero.id,
                    std::max(1, (hero.health * (100 + difficulty.enemy_health) + 50) / 100)};
    for (const CardId treasure : difficulty.enemy_treasures[index_of(opponent.rank)])
        gifts.treasures.push_back((*course.pool)[treasure].id);
    return gifts;
}

SeriesMatch fight_in(const Course& course, const Run& run, std::string player, Language language) {
    const Pool& pool = *course.pool;
    const Opponent& opponent = *course.opponent(run.stop().subject);
    const DuelOptions options{
        .heroes = {{run.hero, run.health, run.treasures}, gifts_of(course, run, opponent)}};
    return {make_ruleset_for(to_json(options), {.pool = course.pool}).value(),
            {{std::move(player), entry_for(pool, deck_of(course, run))},
             {pool[opponent.deck.hero].name(language), entry_for(pool, opponent.deck),
              course.difficulties[run.difficulty].bot, /*is_character=*/true}},
            chance_for(run, "fight " + std::to_string(run.draws)).next()};
}

SeriesResult result_of(const Run& run) {
    return {.id = run.id,
            .kind = std::string(series_kind),
            .date = std::time(nullptr),
            .game = std::string(Duel::id),
            .deck = {run.hero},
            .is_won = run.fate == Fate::cleared,
            .wins = run.wins,
            .losses = run.fate == Fate::cleared ? 0 : 1,
            .reached = static_cast<int>(run.act + 1),
            .out_of = static_cast<int>(run.maps.size()),
            .course = run.course,
            .level = static_cast<int>(run.difficulty + 1),
            .seed = run.seed};
}

std::size_t open_difficulties(const Course& course, std::span<const SeriesResult> results) {
    int cleared = 0;
    for (const SeriesResult& result : results) {
        if (result.kind == series_kind && result.course == course.id && result.is_won)
            cleared = std::max(cleared, result.level);
    }
    return std::min(static_cast<std::size_t>(cleared) + 1, course.difficulties.size());
}

Deck deck_to_keep(const Course& course, const Run& run, const Library& library) {
    const Pool& pool = *library.pool;
    Deck deck;
    if (!pool.find(run.hero, deck.hero)) deck.hero = pool.heroes.front();
    // The last that were gained are the ones to keep.
    for (const std::string& id : std::views::reverse(run.deck)) {
        CardId card{};
        const std::vector<CardId>& allowed = pool.deck_choices[index_of(pool[deck.hero].faction)];
        if (pool.find((*course.pool)[plain_form(*course.pool, course.card(id))].id, card) &&
            std::ranges::count(allowed, card) > 0 && deck.cards.size() < pool.format.deck_size &&
            std::ranges::count(deck.cards, card) < pool[card].copies_allowed())
            deck.cards.push_back(card);
    }
    RandomStream random = chance_for(run, "keeping");
    return completed(library, std::move(deck), {}, random);
}

}  // namespace cardhall::duel::run
