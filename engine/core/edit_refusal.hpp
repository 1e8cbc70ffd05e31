#pragma once

#include "engine/core/edit.hpp"
#include "engine/core/message.hpp"

namespace cardhall {

/// Why the sandbox may not make an edit. The catalogue words each as `edit.refusal.NAME`.
NAMED_ENUM(EditRefusal, no_such_zone, no_such_card, nothing_there, no_such_value, out_of_range,
           zone_full, in_mid_effect, on_the_chain, wrong_zone, needs_hero, twin_secret,
           opening_hand, no_instance, too_many_buffs, held_by_aura, would_die, already_there,
           has_no_order, stays_in_deck, has_conceded, last_card, last_of_stock, not_a_meld,
           not_a_play);

[[nodiscard]] inline Message refuse_edit(EditRefusal refusal,
                                         std::map<std::string, std::string> values = {}) {
    return {"edit.refusal." + std::string(name_of(refusal)), std::move(values)};
}

[[nodiscard]] inline std::optional<Message> why_out_of_range(int number, int least, int most) {
    if (number >= least && number <= most) return std::nullopt;
    return refuse_edit(EditRefusal::out_of_range,
                       {{"least", std::to_string(least)}, {"most", std::to_string(most)}});
}

[[nodiscard]] inline Message refuse_as_full(std::size_t capacity) {
    return refuse_edit(EditRefusal::zone_full, {{"most", std::to_string(capacity)}});
}

}  // namespace cardhall
