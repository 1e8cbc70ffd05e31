#include "engine/games/duel/bot/blindfold.hpp"

#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

/// How many of its next cards a move can be expected to show a seat.
constexpr std::size_t cards_in_reach = 3;

}  // namespace

State blindfolded(const Pool& pool, State state, QuickRandom& random) {
    RandomKey key;
    for (std::uint8_t& byte : std::span(key.bytes).first(3))
        byte = static_cast<std::uint8_t>(random.below(256));
    state.random = RandomStream(key);
    if (state.effect.running()) return state;
    const Seat seat = state.flow.to_act;
    Pile& deck = state[seat].pile(Zone::deck);
    const auto is_known = [&](std::size_t place) {
        return knows(Viewer::at(seat), state[seat].deck_known[place]);
    };
    for (std::size_t left = deck.size(); left > 1 && left + cards_in_reach > deck.size(); --left) {
        const std::size_t another = random.below(left);
        if (!is_known(left - 1) && !is_known(another)) std::swap(deck[left - 1], deck[another]);
    }
    const std::vector<CardId>& secrets =
        pool.secret_choices[index_of(pool[state.hero(other(seat)).id].faction)];
    for (const Slot slot : state[other(seat)].row(Zone::secrets)) {
        Card& secret = state[slot];
        if (secrets.empty() || secret.known == everyone) continue;
        secret.id = secrets[random.below(secrets.size())];
        index_abilities(pool, state, secret);
    }
    return state;
}

}  // namespace cardhall::duel
