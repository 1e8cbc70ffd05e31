#include "engine/games/duel/run/wording.hpp"

namespace cardhall::duel::run {
namespace {

std::string effects_of(const Pool& pool, const Catalogue& catalogue, const Consequence& does) {
    std::string text;
    const auto add = [&](std::string_view key, int count, CardId card = {}) {
        if (count <= 0) return;
        text += (text.empty() ? "" : catalogue.say("run.does.gap")) +
                catalogue.count("run.does." + std::string(key), count,
                                {{"card", pool[card].name(catalogue.language())}});
    };
    if (does.offer) add("offer." + std::string(name_of(*does.offer)), 1);
    add("offer_treasure", does.offers_treasure ? 1 : 0);
    add("treasure", does.treasure != CardId::none ? 1 : 0, does.treasure);
    add("remove", does.removes);
    add("improve", does.improves);
    add("copy", does.copies);
    add("gain_health", does.health);
    for (const auto& [card, copies] : counted(pool, {.cards = does.cards}))
        add("card", copies, card);
    add("lose_health", -does.health);
    return text;
}

}  // namespace

std::string answer_effects(const Pool& pool, const Catalogue& catalogue, const Answer& answer) {
    const auto or_nothing = [&](const std::string& text) {
        return text.empty() ? catalogue.say("run.does.nothing") : text;
    };
    const std::string sure = effects_of(pool, catalogue, answer.consequence);
    if (answer.gamble.empty()) return or_nothing(sure);
    return sure + (sure.empty() ? "" : catalogue.say("run.does.gap")) +
           catalogue.say("run.does.gamble",
                         {{"good", or_nothing(effects_of(pool, catalogue, answer.gamble[0]))},
                          {"bad", or_nothing(effects_of(pool, catalogue, answer.gamble[1]))}});
}

std::vector<CardId> cards_named_by(const Answer& answer) {
    std::vector<Consequence> all = answer.gamble;
    all.push_back(answer.consequence);
    std::vector<CardId> cards;
    for (const Consequence& one : all) {
        std::ranges::unique_copy(one.cards, std::back_inserter(cards));
        if (one.treasure != CardId::none) cards.push_back(one.treasure);
    }
    return cards;
}

}  // namespace cardhall::duel::run
