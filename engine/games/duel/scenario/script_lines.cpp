// Moves put into a scenario's words. Each wording is tried on the reader, the plainest first.

#include <fmt/format.h>

#include "engine/games/duel/rules/interpreter.hpp"
#include "engine/games/duel/scenario/position.hpp"
#include "engine/games/duel/scenario/script.hpp"

namespace cardhall::duel {

bool Script::means(std::string_view words, const Action& action) const {
    const Result<Action> read = read_action(state_.flow.to_act, words);
    return read && *read == action && words.find(" is refused: ") == std::string_view::npos;
}

std::string Script::phrase_for(Handle handle, Zones zones, std::optional<Seat> side) const {
    const Link* link = state_.find_link(handle);
    const CardRef card = link != nullptr ? link->source : ref_to(state_[handle]);
    const std::size_t seat = index_of(card.controller);
    if (link == nullptr && capacity_of(card.zone) == 1)
        return fmt::format("{} {}", name_of(card.zone), seat);
    std::string name =
        link != nullptr && link->kind == LinkKind::attack ? "attack" : written_name(pool_, card.id);
    const auto meant_by = [&](const std::string& phrase) {
        return find(phrase, zones, side).value_or(std::vector<Handle>());
    };
    const std::vector<Handle> namesakes = meant_by(name);
    if (namesakes.size() == 1) return name;
    if (std::string owned = fmt::format("{}'s {}", seat, name); meant_by(owned).size() == 1)
        return owned;
    return fmt::format("{}#{}", name, std::ranges::find(namesakes, handle) - namesakes.begin() + 1);
}

std::string Script::card_move_words(const Action& action, bool by_name) const {
    const Seat seat = state_.flow.to_act;
    const auto phrase = [&](Handle handle, Zones zones, std::optional<Seat> side) -> std::string {
        if (handle == Handle::none) return "nothing";
        return by_name ? phrase_for(handle, zones, side) : fmt::format("@{}", index_of(handle));
    };
    const bool plays = action.kind == ActionKind::play;
    const bool is_in_hand = action.buried == CardId::none && state_[action.card].zone == Zone::hand;
    std::string words =
        fmt::format("{} {}", name_of(action.kind),
                    action.buried != CardId::none
                        ? written_name(pool_, action.buried) + " from graveyard"
                        : phrase(action.card, is_in_hand ? Zones{Zone::hand} : usable_zones, seat));
    if (is_in_hand && !plays) words += " from hand";
    const auto side = action.kind == ActionKind::attack ? std::optional(other(seat)) : std::nullopt;
    for (std::size_t i = 0; i < action.targets.size(); ++i)
        words += (i == 0 ? " at " : " and ") + phrase(action.targets[i], targetable, side);
    if (plays && home_of(pool_[state_[action.card].id].type) == Zone::battlefield &&
        action.index != state_[seat].count(Zone::battlefield))
        words += fmt::format(" in place {}", action.index + 1);
    if (action.x > 0) words += fmt::format(" with x={}", action.x);
    if (action.pays_optional) words += " with extra";
    for (const Handle card : action.payments())
        words +=
            (card == action.payment ? " paying " : " and ") + phrase(card, payable_zones, seat);
    return words;
}

std::string Script::choice_words(const Action& action) const {
    const bool picks = action.kind == ActionKind::choose;
    if (state_.effect.choice->kind == ChoiceKind::may) return picks ? "yes" : "no";
    if (!picks) return "done";
    if (const Selection options = choice_cards(pool_, state_); action.index < options.size()) {
        std::string words = "choose " + written_name(pool_, options[action.index].id);
        if (means(words, action)) return words;
    }
    return fmt::format("choose {}", action.index + 1);
}

std::string Script::line_for(const Action& action) const {
    const Seat seat = state_.flow.to_act;
    std::string words(name_of(action.kind));
    switch (action.kind) {
        case ActionKind::pass: break;
        case ActionKind::end_turn: words = "end"; break;
        case ActionKind::mulligan:
            for (const Handle card : action.targets)
                words += fmt::format(" {}", state_.place_of(state_[card]) + 1);
            break;
        case ActionKind::choose:
        case ActionKind::done: words = choice_words(action); break;
        case ActionKind::play:
        case ActionKind::attack:
        case ActionKind::use:
            words = card_move_words(action, true);
            if (!means(words, action)) words = card_move_words(action, false);
            break;
    }
    return fmt::format("{} {}", index_of(seat), words);
}

}  // namespace cardhall::duel
