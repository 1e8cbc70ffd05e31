#pragma once

#include "engine/core/index_set.hpp"
#include "engine/games/duel/model/terms.hpp"

namespace cardhall::duel {

/// Where an instance is stored. No rule, order or view depends on it.
enum class Slot : std::uint8_t { none };
using SlotSet = IndexSet<Slot>;

NAMED_ENUM(Mark,
           frozen,         //
           stays_frozen,   // frozen too late in its turn to miss an attack, so it misses the next
           silenced,       //
           destroyed,      // dies at the next count of deaths
           just_arrived,   // came under its controller this turn
           used,           // its ability or power, this turn
           shield_spent,   //
           stealth_spent,  //
           exhausted);

/// A card's numbers after buffs and auras.
struct Stats {
    Number cost = 0;
    Number attack = 0;
    Number max_health = 0;
    CardRules rules;
    Keywords keywords;

    bool operator==(const Stats&) const = default;
};

/// An instance: a card in a hand, in play or on the chain. Its marks are in the state's masks.
struct Card {
    Handle handle{};
    CardId id{};
    Zone zone = Zone::nowhere;
    Seat owner{};
    Seat controller{};
    Known known;
    Slot slot{};  ///< its bit in the masks; `none` on the chain
    CardType type = CardType::spell;
    std::uint8_t attacks = 0;  ///< declared this turn
    Number damage = 0;
    std::uint16_t arrival = 0;  ///< rises with each card that comes into play
    /// From the definition, buffs and auras. Only `State::set_stats` changes it.
    Stats now;

    [[nodiscard]] int health() const { return now.max_health - damage; }
    [[nodiscard]] bool has(Keyword keyword) const { return now.keywords.has(keyword); }
    [[nodiscard]] bool has(CardRule rule) const { return now.rules.has(rule); }
    /// A hero, or a creature on the battlefield.
    [[nodiscard]] bool is_character() const {
        return in_play.has(zone) && CardTypes{CardType::hero, CardType::creature}.has(type);
    }
};

/// Points at a card in any zone, or at a link, and keeps its last values for when it is gone. A
/// card in a pile has no handle: it is the topmost with this id in its owner's pile.
struct CardRef {
    Handle handle{};
    CardId id{};
    Zone zone = Zone::nowhere;
    Seat owner{};
    Seat controller{};
    Known known;
    Number attack = 0;
    Number health = 0;

    /// False for the empty reference.
    explicit operator bool() const { return handle != Handle::none || id != CardId::none; }

    bool operator==(const CardRef&) const = default;
    static void fields(auto&& field) {
        field("handle", &CardRef::handle);
        field("id", &CardRef::id);
        field("attack", &CardRef::attack);
        field("health", &CardRef::health);
        field("zone", &CardRef::zone);
        field("owner", &CardRef::owner);
        field("controller", &CardRef::controller);
        field("known", &CardRef::known);
    }
};

[[nodiscard]] inline CardRef ref_to(const Card& card) {
    return {card.handle,     card.id,    card.zone,       card.owner,
            card.controller, card.known, card.now.attack, static_cast<Number>(card.health())};
}

/// The node that gave it has its source, tag, mode, zones, keywords and ability.
struct Buff {
    Handle card{};
    BuffId node{};
    Number attack = 0;
    Number health = 0;
    Number cost = 0;
    std::uint8_t last_turn = 0;  ///< it ends with this turn; 0 is never
    std::uint8_t copies = 1;
    Number counters = 0;  ///< of the kind that its node names
    Handle bearer{};      ///< the creature to which the card is attached

    bool operator==(const Buff&) const = default;
    static void fields(auto&& field) {
        field("card", &Buff::card);
        field("node", &Buff::node);
        field("attack", &Buff::attack);
        field("health", &Buff::health);
        field("cost", &Buff::cost);
        field("last_turn", &Buff::last_turn);
        field("copies", &Buff::copies);
        field("counters", &Buff::counters);
        field("bearer", &Buff::bearer);
    }
};

}  // namespace cardhall::duel
