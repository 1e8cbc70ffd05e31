#include "engine/duel/effects/card_source.hpp"
#include "engine/duel/rules/instances.hpp"
#include "engine/duel/rules/stats.hpp"
#include "engine/duel/view/view.hpp"

namespace cardhall::duel {
namespace {

/// Invents one seat's unseen cards, within the number of copies that its deck could still hold.
class Inventor {
public:
    Inventor(const Pool& pool, const View& view, Seat seat, RandomStream& random)
        : pool_(pool), random_(random), faction_(pool[view.board[seat].hero.at(0).id].faction) {
        for (const SideView& side : view.board.sides) {
            for (const Zone zone : instance_zones) {
                for (const CardView& card : side.row(zone)) {
                    if (card.owner == seat) seen_.push_back(card.id);
                }
            }
        }
        for (const Zone zone : {Zone::graveyard, Zone::exile}) {
            const std::vector<CardId>& pile = view.board[seat].pile(zone);
            seen_.insert(seen_.end(), pile.begin(), pile.end());
        }
        for (const SeenCard& card : view.decks[index_of(seat)].seen) seen_.push_back(card.id);
        for (const CardView& card : view.board[seat].secrets) secrets_.push_back(card.id);
    }

    CardId any_card() {
        const std::vector<CardId>& choices = pool_.deck_choices[index_of(faction_)];
        if (choices.empty()) return random_.pick(pool_.card_ids());
        // Created cards can pass the limit on copies, so it is a preference and not a promise.
        CardId card = random_.pick(choices);
        for (int tries = 0;
             tries < 8 && std::ranges::count(seen_, card) >= pool_[card].copies_allowed();
             ++tries) {
            card = random_.pick(choices);
        }
        seen_.push_back(card);
        return card;
    }

    /// One that this seat is not known to have in play; its own faction's, while any is left.
    CardId secret() {
        std::vector<CardId> choices = unused_secrets(pool_.secret_choices[index_of(faction_)]);
        if (choices.empty()) choices = unused_secrets(pool_.card_ids());
        // A second copy can be on the chain, on its way to the graveyard.
        const CardId card = choices.empty() ? secrets_.back() : random_.pick(choices);
        secrets_.push_back(card);
        seen_.push_back(card);
        return card;
    }

private:
    [[nodiscard]] std::vector<CardId> unused_secrets(std::vector<CardId> cards) const {
        std::erase_if(cards, [&](CardId card) {
            return pool_[card].type != CardType::secret || std::ranges::count(secrets_, card) > 0;
        });
        return cards;
    }

    const Pool& pool_;
    RandomStream& random_;
    Faction faction_;
    std::vector<CardId> seen_;
    std::vector<CardId> secrets_;
};

void add_instance(const Pool& pool, State& state, const CardView& seen, Inventor& inventor) {
    Card card{.handle = seen.handle,
              .id = seen.id,
              .zone = seen.zone,
              .owner = seen.owner,
              .controller = seen.controller,
              .known = seen.known,
              .marks = seen.marks,
              .attacks = seen.attacks,
              .damage = static_cast<Number>(seen.max_health - seen.health),
              .arrival = seen.arrival,
              .now = {seen.cost, seen.attack, seen.max_health, seen.keywords}};
    if (card.id == CardId::none) {
        card.id = seen.zone == Zone::hand ? inventor.any_card() : inventor.secret();
    }
    for (const Buff& buff : seen.buffs) state.buffs.push_back(buff);
    state[card.controller].row(card.zone).push_back(card.handle);
    index_abilities(pool, state, store(state, card));
}

void add_deck(Side& side, const DeckView& view, std::size_t size, Inventor& inventor,
              RandomStream& random) {
    Pile& deck = side.pile(Zone::deck);
    for (std::size_t i = 0; i < size; ++i) {
        deck.push_back(CardId::none);
        side.deck_known.push_back({});
    }
    std::vector<CardId> unplaced = view.contents;
    for (const SeenCard& card : view.seen) {
        deck[size - 1 - card.depth] = card.id;
        side.deck_known[size - 1 - card.depth] = card.known;
        const auto placed = std::ranges::find(unplaced, card.id);
        if (placed != unplaced.end()) unplaced.erase(placed);
    }
    random.shuffle(unplaced);
    for (CardId& card : deck) {
        if (card != CardId::none) continue;
        card = unplaced.empty() ? inventor.any_card() : unplaced.back();
        if (!unplaced.empty()) unplaced.pop_back();
    }
}

}  // namespace

State sample(const Pool& pool, const View& view, RandomStream& random) {
    State state{.random = RandomStream(random.next_key()), .flow = view.flow};
    for (const Seat seat : both_seats) {
        const SideView& seen = view.board[seat];
        Inventor inventor(pool, view, seat, random);
        state[seat].resources = seen.resources;
        for (const Zone zone : instance_zones) {
            for (const CardView& card : seen.row(zone)) add_instance(pool, state, card, inventor);
        }
        for (const Zone zone : {Zone::graveyard, Zone::exile}) {
            for (const CardId card : seen.pile(zone)) state[seat].pile(zone).push_back(card);
        }
        add_deck(state[seat], view.decks[index_of(seat)], seen.deck, inventor, random);
    }
    auto departed = view.departed.begin();
    for (Link link : view.board.chain) {
        if (!state.find(link.source.handle) && departed != view.departed.end())
            link.source = *departed++;
        state.chain.push_back(link);
    }
    refresh(pool, state);  // only now, since an aura can count links
    for (Link& link : state.chain) {
        const Card* card = state.find(link.source.handle);
        if (card != nullptr && link.kind == LinkKind::card) link.source = ref_to(*card);
    }
    for (const Trigger& trigger : view.waiting) state.waiting.push_back(trigger);
    state.last_event = static_cast<std::uint8_t>(max_waiting);
    for (const Delayed& delayed : view.delayed) state.delayed.push_back(delayed);
    state.deferred = view.deferred;
    state.effect = view.effect;
    Effect& effect = state.effect;
    if (effect.choice && effect.choice->kind == ChoiceKind::offer && effect.offered.empty()) {
        effect.offered = draw_different(*pool[effect.frames.back().node].from, 1, random);
    }
    return state;
}

}  // namespace cardhall::duel
