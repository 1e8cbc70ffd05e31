#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/games/duel/model/expression.hpp"

namespace cardhall::duel {

struct Benefit;
struct NodeType;
struct NodeUse;
class Run;

NAMED_ENUM(Duration, lasting, this_turn, until_your_next_turn, through_your_next_turn);
NAMED_ENUM(BuffMode, stack, refresh, replace);
NAMED_ENUM(ManaKind, this_turn, maximum, refill);
/// Where a node puts a card that it makes or finds.
NAMED_ENUM(Destination, hand, battlefield, deck);

/// How a spell that an effect casts gets its targets.
NAMED_ENUM(Aiming, same, chosen, random);

/// Buffs with one tag are the same buff, for `BuffMode`.
enum class TagId : std::uint32_t { none };
enum class Register : std::uint8_t {};

struct Branch {
    NodeId effect{};
    int weight = 1;
};

/// Cards to draw from at random: those of the pool that pass a filter, each with its weight.
struct CardSource {
    struct Share {
        Part<Selector> filter;
        int weight = 1;
    };
    struct Entry {
        CardId card{};
        int weight_up_to_here = 0;
    };
    std::vector<Share> shares;
    std::vector<Entry> entries;  ///< filled once the whole pool is known
};

/// One compiled step of an effect. Its type says which of these fields it uses.
struct Node {
    const NodeType* type = nullptr;
    CardId owner{};

    Part<Selector> target;  ///< picked, and asked for if need be, before the node runs
    Part<Selector> cards;
    Part<Amount> amount;
    Part<Amount> count;
    Part<Amount> attack;
    Part<Amount> health;
    Part<Amount> cost;
    Part<Condition> condition;
    Part<CardSource> from;
    CardId card{};
    Who who = Who::you;
    Destination to = Destination::hand;
    Phase phase = Phase::start;
    ManaKind mana = ManaKind::this_turn;
    Register remembered{};
    CounterId counter{};
    Aiming aim = Aiming::same;
    bool keeps_buffs = false;

    BuffId buff{};
    Keywords keywords;
    CardRules rules;
    AbilityId ability{};
    Duration duration = Duration::lasting;
    BuffMode mode = BuffMode::stack;
    TagId tag{};
    Zones lasts_in{Zone::battlefield};
    // Of a discount, which works as an aura.
    Reads reads;
    ValueSet looks_at;

    int looks = 0;  ///< the most terms and cards that its expressions look at

    std::vector<NodeId> body;  ///< run in order, inside this node's frame
    NodeId then{};
    NodeId otherwise{};
    std::vector<Branch> branches;
    /// Its buff sits on a hero, and changes the cost of the next of `cards`.
    bool is_discount = false;
};

/// A field of a node as packs write it. The kind of member says how it is read and worded.
struct Param {
    using Member =
        std::variant<Part<Selector> Node::*, Part<Amount> Node::*, Part<Condition> Node::*,
                     Part<CardSource> Node::*, CardId Node::*, Who Node::*, Destination Node::*,
                     Phase Node::*, ManaKind Node::*, Register Node::*, Keywords Node::*,
                     AbilityId Node::*, Duration Node::*, BuffMode Node::*, TagId Node::*,
                     Zones Node::*, std::vector<NodeId> Node::*, NodeId Node::*,
                     std::vector<Branch> Node::*, CardRules Node::*, CounterId Node::*,
                     Aiming Node::*, bool Node::*>;
    enum class Need : std::uint8_t { optional, required, alternative };

    std::string_view name;
    Member member;
    /// Of the parameters that are alternatives, at least one must be given.
    Need need = Need::optional;
    Zones zones;      ///< for a selector: where it may look; the first guess if it names no zone
    CardTypes types;  ///< for a card or a source of cards: what they may be
    bool may_be_negative = false;
};

/// One way to word a node. Its sentence is in each language's `nodes.json`, under `sentence_key`.
/// The placeholders there are parameter names, or words that `NodeWriter::placeholder` knows.
struct Phrase {
    /// A command starts with a verb that tells you what to do, and so can follow "you may".
    enum class Mood : std::uint8_t { command, statement };

    /// Conditions that must all hold: a parameter's name (it is given), `name=value`, or a word
    /// that `PhrasePicker::fits` knows, such as `one` (the count is 1).
    std::string_view when;
    Mood mood = Mood::command;
};

NAMED_ENUM(NodeTrait,
           control,     // runs other nodes
           loop,        // gives meaning to "each"
           adds_buff,   // its attack, health and cost are added to a card's
           sets_buff,   // they replace a card's
           keeps_note,  // its buff changes no value, but holds counters or a bearer
           asks_price,  // one player is asked to pay its amount and health
           delays,      // its ability waits in the game rather than on a card
           harmful);    // a player would aim it at the enemy

/// Everything about one kind of node. The loader, the interpreter, the rules text, the bots
/// and the reference page all read this entry, so a new node is one new entry and its sentences.
struct NodeType {
    std::string_view name;
    std::string_view about;
    EnumSet<NodeTrait> traits;
    std::vector<Param> params;
    std::vector<Phrase> phrases;  ///< the first that fits is used
    /// What it is worth to a bot: one of nodes/benefits.hpp. As a reference, it cannot be left out.
    std::optional<Benefit> (&benefit)(const NodeUse& use);
    void (*run)(Run& run);
};

/// `text.node.draw`, or for the phrase "who=opponent", `text.node.draw.if_who_opponent`.
[[nodiscard]] std::string sentence_key(const NodeType& type, const Phrase& phrase);

[[nodiscard]] std::span<const NodeType> node_types();
/// The type of the node that a plain list of nodes compiles to.
[[nodiscard]] const NodeType& sequence_type();
/// The type of an ability's `spent` buff. No pack can write it.
[[nodiscard]] const NodeType& spent_note_type();

}  // namespace cardhall::duel
