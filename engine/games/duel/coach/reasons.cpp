#include "engine/games/duel/coach/reasons.hpp"

#include <cmath>

namespace cardhall::duel {
namespace {

/// The catalogue words each as `reason.duel.NAME`.
NAMED_ENUM(Why, wins_now, may_win, leaves_lethal, risks_lethal, keeps_mana, removes, stops,
           keeps_alive, saves, develops, plays, damage, health, cards, mulligan_keeps,
           mulligan_drops);

/// A difference is named only if it shows in this share more of the rollouts.
constexpr double telling_share = 0.3;

class Reasons {
public:
    Reasons(const Pool& pool, const View& view, const Outlook& better, const Outlook& other)
        : pool_(pool), view_(view), better_(better), other_(other) {}

    Message weightiest(const Action& move) {
        const SideView& own = view_.board[view_.flow.to_act];
        const SideView& enemy = view_.board[other(view_.flow.to_act)];
        if (view_.flow.stage == Stage::mulligan) {
            for (const CardView& card : own.hand) weigh_opening_card(card);
            return best_;
        }
        weigh_outcome();
        for (const CardView& card : own.hand) weigh_held_card(card);
        for (const Zone zone : {Zone::battlefield, Zone::weapon, Zone::chain}) {
            for (const CardView& card : own.row(zone)) {
                if (zone != Zone::weapon)
                    weigh_card(Why::keeps_alive, card, -gain(card, CardFate::absent),
                               worth_of(card));
            }
            for (const CardView& card : enemy.row(zone)) {
                // A reader expects to hear of the move's own target, before what later moves do.
                const double stress = move.targets.contains(card.handle) ? 2.4 : 1.2;
                weigh_card(zone == Zone::chain ? Why::stops : Why::removes, card,
                           gain(card, CardFate::gone), stress * worth_of(card));
            }
        }
        // Damage and health go by how much they matter at the present totals.
        const auto point_of = [](const SideView& side) {
            return 12.0 / std::max(8, side.hero[0].health + side.resources.armor);
        };
        weigh_amount(Why::damage, -gain(Upshot::enemy_life), point_of(enemy));
        weigh_amount(Why::health, gain(Upshot::own_life), point_of(own));
        weigh_amount(Why::cards, gain(Upshot::own_cards), 2);
        return best_;
    }

private:
    [[nodiscard]] double gain(Upshot upshot) const { return better_[upshot] - other_[upshot]; }
    [[nodiscard]] double gain(const CardView& card, CardFate fate) const {
        // Either of two copies in the hand would do.
        double sum = 0;
        for (const CardView& one : view_.board[card.controller].row(card.zone)) {
            if (one.handle == card.handle || (card.zone == Zone::hand && one.id == card.id))
                sum += better_.share(one.handle, fate) - other_.share(one.handle, fate);
        }
        return std::clamp(sum, -1.0, 1.0);
    }
    /// In points of attack and health, as all the weights here are.
    [[nodiscard]] double worth_of(const CardView& card) const {
        return std::max(card.attack + card.health, 2 * pool_[card.id].cost + 1);
    }

    bool weigh(Why why, double weight) {
        if (weight <= weight_) return false;
        weight_ = weight;
        best_ = {"reason.duel." + std::string(name_of(why))};
        return true;
    }
    bool weigh_card(Why why, const CardView& card, double share, double worth) {
        if (card.id == CardId::none || share < telling_share || !weigh(why, share * worth))
            return false;
        best_.values["card"] = pool_.name_of(card.id);
        return true;
    }
    void weigh_amount(Why why, double amount, double worth_of_one) {
        if (amount >= 0.75 && weigh(why, amount * worth_of_one))
            best_.values["count"] = std::to_string(std::lround(amount));
    }

    void weigh_outcome() {
        constexpr double worth_of_the_game = 100;
        constexpr double nearly_always = 0.9;
        if (const double wins = gain(Upshot::wins_now); wins > telling_share / 2)
            weigh(better_[Upshot::wins_now] > nearly_always ? Why::wins_now : Why::may_win,
                  2 * worth_of_the_game * wins);
        if (const double deaths = -gain(Upshot::loses); deaths > telling_share / 2)
            weigh(other_[Upshot::loses] > nearly_always ? Why::leaves_lethal : Why::risks_lethal,
                  worth_of_the_game * deaths);
    }

    /// In mana, of the cards that go from the hand to stay in play.
    [[nodiscard]] double extra_development() const {
        double mana = 0;
        for (const CardView& card : view_.board[view_.flow.to_act].hand) {
            if (home_of(pool_[card.id].type) != Zone::graveyard)
                mana += card.cost * (better_.share(card.handle, CardFate::gone) -
                                     other_.share(card.handle, CardFate::gone));
        }
        return mana;
    }

    void weigh_held_card(const CardView& card) {
        const double worth = worth_of(card);
        const double spent = gain(card, CardFate::gone);
        if (view_.flow.active == view_.flow.to_act && gain(Upshot::mana_kept) > 0.5 &&
            other_[Upshot::mana_kept] < card.cost &&
            weigh_card(Why::keeps_mana, card, gain(card, CardFate::answers), 2 * worth + 4))
            best_.values["count"] = std::to_string(card.cost);
        const bool stays = home_of(pool_[card.id].type) != Zone::graveyard;
        // Playing a card is what most moves do, so it tells less than what the card achieves.
        const bool is_extra = stays && extra_development() > 0.5;
        weigh_card(is_extra ? Why::develops : Why::plays, card, spent, is_extra ? 0.7 * worth : 1);
        if (gain(card, CardFate::absent) < 0) weigh_card(Why::saves, card, -spent, 0.7 * worth);
    }

    void weigh_opening_card(const CardView& card) {
        const double dropped = gain(card, CardFate::gone);
        weigh_card(Why::mulligan_drops, card, dropped, 1 + card.cost);
        weigh_card(Why::mulligan_keeps, card, -dropped, 6.0 / (1 + card.cost));
    }

    const Pool& pool_;
    const View& view_;
    const Outlook& better_;
    const Outlook& other_;
    Message best_;
    double weight_ = 0;
};

}  // namespace

Message reason_between(const Pool& pool, const View& view, const Action& move,
                       const Outlook& better, const Outlook& other) {
    if (better.empty() || other.empty()) return {};
    return Reasons(pool, view, better, other).weightiest(move);
}

std::string reason_text(const Pool& pool, Message reason, const Catalogue& catalogue) {
    if (const auto card = reason.values.find("card"); card != reason.values.end()) {
        CardId id{};
        if (pool.find(card->second, id)) card->second = pool[id].name(catalogue.language());
    }
    if (const auto count = reason.values.find("count"); count != reason.values.end())
        reason.key = catalogue.key_for_count(reason.key, std::stoi(count->second));
    return catalogue.say(reason);
}

}  // namespace cardhall::duel
