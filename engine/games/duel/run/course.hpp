#pragma once

// What a pack's `runs` define. A course is the data, and a run is one attempt at it. docs/runs.md
// has the format.

#include "engine/bots/bot_level.hpp"
#include "engine/core/art.hpp"
#include "engine/games/duel/model/deck.hpp"

namespace cardhall::duel::run {

/// What lies at one place on the map. The first three are fights.
NAMED_ENUM(StopKind, duel, elite, boss, camp, event);

[[nodiscard]] constexpr bool is_fight(StopKind kind) {
    return kind <= StopKind::boss;
}

inline constexpr std::size_t stops_on_a_floor = 3;
/// No card can be removed from a deck of this size.
inline constexpr std::size_t smallest_deck = 10;

struct StartingHero {
    Deck deck;
    int health = 0;
};

struct Opponent {
    Deck deck;
    Translated about;
    StopKind rank = StopKind::duel;
    std::size_t act = 0;
};

struct Treasure {
    CardId card{};
    bool is_offered = true;  ///< as a reward; or else only an event or a difficulty gives it
};

/// What an answer to an event does.
struct Consequence {
    int health = 0;
    std::vector<CardId> cards;    ///< added to the deck
    std::optional<Rarity> offer;  ///< one of three cards that are at least so rare
    bool offers_treasure = false;
    CardId treasure{};
    /// So many times, the player picks a card of the deck.
    int removes = 0;
    int improves = 0;
    int copies = 0;
};

struct Answer {
    Translated text;
    Consequence consequence;
    /// If there are two, one of them follows too, at even odds: the better first.
    std::vector<Consequence> gamble;
};

struct Encounter {
    std::string id;
    Translated name;
    Translated text;
    Art art;
    std::vector<Answer> answers;
};

struct Act {
    Translated name;
    Backdrop backdrop = Backdrop::forest;
    Light light = Light::moss;
    /// The kinds of stop on each floor before the boss.
    std::vector<std::vector<StopKind>> floors;
};

struct Difficulty {
    Translated name;
    Translated about;
    BotLevel bot = BotLevel::normal;
    int health = 0;        ///< added to the player's
    int enemy_health = 0;  ///< likewise, in percent
    /// By rank, what the opponents have.
    std::array<std::vector<CardId>, index_of(StopKind::boss) + 1> enemy_treasures;
};

struct Course {
    std::string id;  ///< with its pack
    Translated name;
    Translated about;
    /// The cards of the packs that it names, its own, and the improved form of each that it can
    /// offer.
    std::shared_ptr<const Pool> pool;
    std::vector<CardId> rewards;
    int health_for_a_boss = 0;
    int health_for_a_rest = 0;
    Consequence opening;  ///< as the run begins
    std::vector<StartingHero> heroes;
    std::vector<Act> acts;
    std::vector<Difficulty> difficulties;
    std::vector<Opponent> opponents;
    std::vector<Treasure> treasures;
    std::vector<Encounter> events;

    /// These three give `none` or null if there is none.
    [[nodiscard]] CardId card(std::string_view card_id) const {
        CardId found{};
        return pool->find(card_id, found) ? found : CardId::none;
    }
    [[nodiscard]] const Opponent* opponent(std::string_view hero_id) const {
        const auto found = std::ranges::find(opponents, card(hero_id),
                                             [](const Opponent& one) { return one.deck.hero; });
        return found == opponents.end() ? nullptr : &*found;
    }
    [[nodiscard]] const Encounter* event(std::string_view event_id) const {
        const auto found = std::ranges::find(events, event_id, &Encounter::id);
        return found == events.end() ? nullptr : &*found;
    }
};

}  // namespace cardhall::duel::run
