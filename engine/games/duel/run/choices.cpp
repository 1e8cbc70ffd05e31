#include "engine/games/duel/run/choices.hpp"

#include "engine/games/duel/cards/format.hpp"
#include "engine/games/duel/run/improvement.hpp"
#include "engine/games/duel/run/map.hpp"

namespace cardhall::duel::run {
namespace {

constexpr std::size_t things_offered = 3;
/// How often each rarity is offered, where it may be.
constexpr std::array<std::size_t, enum_count<Rarity>> rarity_weights{8, 5, 2, 1};

/// Two of the hero's faction, and a neutral one.
Task card_offer(const Course& course, const Run& run, Rarity least) {
    const Pool& pool = *course.pool;
    RandomStream random = chance_for(run, "cards " + std::to_string(run.tasks.size()));
    Task task{TaskKind::card};
    for (std::size_t i = 0; i < things_offered; ++i) {
        const Faction faction =
            i + 1 < things_offered ? pool[course.card(run.hero)].faction : Faction::neutral;
        std::vector<CardId> lots;
        for (const CardId id : course.rewards) {
            const Definition& card = pool[id];
            if (card.faction == faction && card.rarity >= least &&
                std::ranges::count(task.offered, card.id) == 0)
                lots.insert(lots.end(), rarity_weights[index_of(card.rarity)], id);
        }
        if (!lots.empty()) task.offered.push_back(pool[random.pick(lots)].id);
    }
    return task;
}

Task treasure_offer(const Course& course, const Run& run) {
    std::vector<Treasure> all = course.treasures;
    chance_for(run, "treasures").shuffle(all);
    Task task{TaskKind::treasure};
    for (const auto& [card, is_offered] : all) {
        const std::string& id = (*course.pool)[card].id;
        if (is_offered && task.offered.size() < things_offered &&
            std::ranges::count(run.treasures, id) == 0)
            task.offered.push_back(id);
    }
    return task;
}

void gain(std::vector<std::string>& held, std::size_t most, const Definition& card) {
    if (held.size() < most) held.push_back(card.id);
}

void gain_health(Run& run, int health) {
    run.health = std::clamp(run.health + health, 1, max_number);
}

void undergo(const Course& course, Run& run, const Consequence& consequence) {
    const Pool& pool = *course.pool;
    gain_health(run, consequence.health);
    for (const CardId card : consequence.cards) gain(run.deck, max_deck, pool[card]);
    if (consequence.treasure != CardId::none &&
        std::ranges::count(run.treasures, pool[consequence.treasure].id) == 0)
        gain(run.treasures, max_treasures, pool[consequence.treasure]);
    if (consequence.offer) run.tasks.push_back(card_offer(course, run, *consequence.offer));
    if (consequence.offers_treasure) run.tasks.push_back(treasure_offer(course, run));
    for (const auto& [kind, times] : {std::pair(TaskKind::remove, consequence.removes),
                                      {TaskKind::improve, consequence.improves},
                                      {TaskKind::copy, consequence.copies}})
        run.tasks.insert(run.tasks.end(), static_cast<std::size_t>(times), Task{kind});
}

void answer(const Course& course, Run& run, const Answer& given) {
    undergo(course, run, given.consequence);
    if (given.gamble.empty()) return;
    run.won_gamble = chance_for(run, "gamble").below(2) == 0;
    undergo(course, run, given.gamble[*run.won_gamble ? 0 : 1]);
}

void add_deck_choices(const Course& course, const Run& run, ChoiceKind kind,
                      std::vector<Choice>& choices) {
    Deck deck;
    for (const std::string& id : run.deck) deck.cards.push_back(course.card(id));
    for (const auto& [card, copies] : counted(*course.pool, deck)) {
        if (kind == ChoiceKind::remove    ? run.deck.size() > smallest_deck
            : kind == ChoiceKind::improve ? improved_form(*course.pool, card) != CardId::none
                                          : run.deck.size() < max_deck)
            choices.push_back({kind, 0, card});
    }
}

/// Passes over the tasks that leave nothing to choose, and on to the next act after a boss.
void settle(const Course& course, Run& run) {
    while (!run.tasks.empty() && run.tasks.front().kind > TaskKind::event &&
           choices_in(course, run).size() == 1)
        run.tasks.erase(run.tasks.begin());
    if (!run.tasks.empty() || run.path.size() < run.maps[run.act].size()) return;
    ++run.act;
    run.path.clear();
}

}  // namespace

Run begin_run(const Course& course, std::size_t hero, std::size_t difficulty, std::uint32_t seed) {
    const StartingHero& start = course.heroes.at(hero);
    Run run{.course = course.id,
            .seed = seed,
            .difficulty = difficulty,
            .hero = (*course.pool)[start.deck.hero].id,
            .health = std::max(1, start.health + course.difficulties.at(difficulty).health),
            .maps = maps_for(course, seed)};
    for (const CardId card : start.deck.cards) run.deck.push_back((*course.pool)[card].id);
    undergo(course, run, course.opening);
    settle(course, run);
    return run;
}

std::vector<Choice> choices_in(const Course& course, const Run& run) {
    std::vector<Choice> choices;
    if (run.fate != Fate::open) return choices;
    if (run.tasks.empty()) {
        for (std::size_t i = 0; i < run.maps[run.act][run.path.size()].size(); ++i) {
            if (run.path.empty() || std::ranges::count(run.stop().next, i) > 0)
                choices.push_back({ChoiceKind::go, i});
        }
        return choices;
    }
    switch (const Task& task = run.tasks.front(); task.kind) {
        case TaskKind::fight: return choices;
        case TaskKind::event:
            for (std::size_t i = 0; i < course.event(run.stop().subject)->answers.size(); ++i)
                choices.push_back({ChoiceKind::answer, i});
            return choices;
        case TaskKind::camp:
            add_deck_choices(course, run, ChoiceKind::improve, choices);
            add_deck_choices(course, run, ChoiceKind::remove, choices);
            choices.push_back({ChoiceKind::rest});
            return choices;
        case TaskKind::card:
        case TaskKind::treasure:
            for (const std::string& id : task.offered)
                choices.push_back({ChoiceKind::take, 0, course.card(id)});
            break;
        case TaskKind::remove: add_deck_choices(course, run, ChoiceKind::remove, choices); break;
        case TaskKind::improve: add_deck_choices(course, run, ChoiceKind::improve, choices); break;
        case TaskKind::copy: add_deck_choices(course, run, ChoiceKind::copy, choices); break;
    }
    choices.push_back({ChoiceKind::skip});
    return choices;
}

void choose(const Course& course, Run& run, const Choice& choice) {
    const Pool& pool = *course.pool;
    const Definition& card = pool[choice.card];
    run.won_gamble.reset();
    if (choice.kind == ChoiceKind::go) {
        run.path.push_back(choice.index);
        const StopKind kind = run.stop().kind;
        run.tasks = {{is_fight(kind)           ? TaskKind::fight
                      : kind == StopKind::camp ? TaskKind::camp
                                               : TaskKind::event}};
        return;
    }
    const bool is_treasure = run.tasks.front().kind == TaskKind::treasure;
    run.tasks.erase(run.tasks.begin());
    switch (choice.kind) {
        case ChoiceKind::answer:
            answer(course, run, course.event(run.stop().subject)->answers[choice.index]);
            break;
        case ChoiceKind::take:
        case ChoiceKind::copy:
            is_treasure ? gain(run.treasures, max_treasures, card) : gain(run.deck, max_deck, card);
            break;
        case ChoiceKind::remove: run.deck.erase(std::ranges::find(run.deck, card.id)); break;
        case ChoiceKind::improve:
            *std::ranges::find(run.deck, card.id) = pool[improved_form(pool, choice.card)].id;
            break;
        case ChoiceKind::rest: gain_health(run, course.health_for_a_rest); break;
        case ChoiceKind::go:
        case ChoiceKind::skip: break;
    }
    settle(course, run);
}

void finish_fight(const Course& course, Run& run, const Outcome& outcome) {
    run.journal.clear();
    run.draws = outcome.winners.size() == 1 ? 0 : run.draws + 1;
    if (run.draws > 0) return;
    run.tasks.clear();
    if (outcome.winners.front() != Seat{0}) {
        run.fate = Fate::lost;
        return;
    }
    ++run.wins;
    if (run.act + 1 == run.maps.size() && run.path.size() == run.maps.back().size()) {
        run.fate = Fate::cleared;
        return;
    }
    // The three ranks offer cards that are at least common, rare and epic.
    const StopKind rank = run.stop().kind;
    undergo(course, run,
            {.health = rank == StopKind::boss ? course.health_for_a_boss : 0,
             .offer = static_cast<Rarity>(index_of(rank)),
             .offers_treasure = rank != StopKind::duel});
    settle(course, run);
}

}  // namespace cardhall::duel::run
