#include "ui/games/duel/print/print_run.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "engine/games/duel/text/reminders.hpp"

namespace cardhall::ui::print {
namespace {

/// Adds what the cards make, and what that makes in turn. A card of the deck that is also made
/// gets one more copy.
void add_made_cards(const duel::Pool& pool, std::vector<duel::CardId>& cards) {
    std::set<duel::CardId> made{duel::CardId::none};
    const auto add = [&](duel::CardId card) {
        if (made.insert(card).second) cards.push_back(card);
    };
    // The list grows as it is read.
    for (std::size_t next = 0; next < cards.size();) {
        const duel::CardId card = cards[next++];
        if (pool[card].front == duel::CardId::none) add(pool[card].form);
        for (const duel::Node& node : nodes_of_card(pool, card)) add(node.card);
        if (next == cards.size()) add(pool.second_seat_bonus);
    }
}

}  // namespace

Result<PrintRun> run_of_pack(std::shared_ptr<const duel::Pool> pool, const std::string& pack) {
    std::vector<duel::CardId> cards = pool->card_ids();
    std::erase_if(cards, [&](duel::CardId id) { return duel::pack_of((*pool)[id].id) != pack; });
    if (cards.empty()) return fail(at_place(pack, error_of("error.print.no_cards")));
    std::ranges::stable_sort(cards, {}, [&](duel::CardId id) {
        const duel::Definition& card = (*pool)[id];
        return std::tuple(card.faction, !card.collectible, card.cost);
    });
    return PrintRun{std::move(pool), Translated(pack), std::move(cards)};
}

Result<PrintRun> run_of_deck(std::shared_ptr<const duel::Pool> pool, const duel::DeckFile& file) {
    if (file.lacks_cards()) {
        const std::string& name =
            file.missing.empty() ? file.missing_hero : file.missing.begin()->first;
        return fail(error_of("error.print.lacks_card", {{"card", name}}));
    }
    std::vector<duel::CardId> cards{file.deck.hero, (*pool)[file.deck.hero].power};
    std::erase(cards, duel::CardId::none);
    for (const auto& [card, copies] : counted(*pool, file.deck))
        cards.insert(cards.end(), static_cast<std::size_t>(copies), card);
    if (cards.empty()) return fail(error_of("error.print.no_cards"));
    add_made_cards(*pool, cards);
    return PrintRun{std::move(pool), file.name, std::move(cards)};
}

}  // namespace cardhall::ui::print
