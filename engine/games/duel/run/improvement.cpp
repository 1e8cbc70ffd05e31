#include "engine/games/duel/run/improvement.hpp"

#include "engine/core/json_edit.hpp"

namespace cardhall::duel::run {
namespace {

/// A card that costs so much gains twice as much.
constexpr int dear_card = 4;

}  // namespace

std::optional<Json> improved_json(const Definition& card, Json json) {
    const int gain = card.cost >= dear_card ? 2 : 1;
    const auto set = [&](std::string_view key, int value) {
        set_member(json, key, json_number(std::min(value, max_number)));
    };
    // The two forms of a creature name each other, and a faction's secrets all have one price.
    if (!card.collectible || card.form != CardId::none || card.type == CardType::secret)
        return std::nullopt;
    if (card.type == CardType::creature || card.type == CardType::weapon) {
        set("attack", card.attack + gain);
        if (card.type == CardType::creature) set("health", card.health + gain);
    } else if (card.cost > (card.type == CardType::instant ? 1 : 0)) {
        set("cost", card.cost - gain);
    } else {
        return std::nullopt;
    }
    Translated name;
    for (const Language language : card.noun.name.languages())
        name.set(language, card.name(language) + std::string(improved_mark));
    set_member(json, "id", json_text(text_in(json, "id") + std::string(improved_mark)));
    set_member(json, "name", json_of(name));
    set_member(json, "collectible", json_flag(false));
    return json;
}

CardId improved_form(const Pool& pool, CardId card) {
    CardId better{};
    return pool.find(pool[card].id + std::string(improved_mark), better) &&
                   !pool[better].collectible
               ? better
               : CardId::none;
}

CardId plain_form(const Pool& pool, CardId card) {
    const std::string_view id = pool[card].id;
    CardId plain{};
    const bool is_improved = !pool[card].collectible && id.ends_with(improved_mark) &&
                             pool.find(id.substr(0, id.size() - improved_mark.size()), plain);
    return is_improved ? plain : card;
}

}  // namespace cardhall::duel::run
