#pragma once

#include <memory>

#include "engine/duel/study/wording.hpp"
#include "engine/match/recording.hpp"
#include "engine/study/study.hpp"

namespace cardhall::duel {

[[nodiscard]] std::unique_ptr<Study> make_study(const Pool& pool, const Recording& recording,
                                                Viewer viewer, const Voice& voice);

// `state` is null where it is not known.
[[nodiscard]] Still still_of(const Wording& words, const View& view, const State* state);
[[nodiscard]] CardSheet sheet_of(const Wording& words, const CardRow& row, const View& view,
                                 const State* state);

/// Why a card that the viewer knows cannot be played, used or sent to attack, for each that it
/// might.
[[nodiscard]] std::vector<std::pair<ActionKind, std::optional<Refusal>>> prospects_of(
    const Pool& pool, const CardView& card, const View& view, const State* state);

}  // namespace cardhall::duel
