#pragma once

#include <memory>

#include "engine/games/duel/inspect/trace_text.hpp"
#include "engine/inspect/match_trace.hpp"
#include "engine/match/recording.hpp"

namespace cardhall::duel {

[[nodiscard]] std::unique_ptr<MatchTrace> make_match_trace(const Pool& pool,
                                                           const Recording& recording,
                                                           Viewer viewer,
                                                           const WordingContext& wording);

// `state` is null where it is not known.
[[nodiscard]] Snapshot snapshot_of(const TraceText& words, const View& view, const State* state);
[[nodiscard]] CardDetails card_details_of(const TraceText& words, const CardRow& row,
                                          const View& view, const State* state);

/// Why a card that the viewer knows cannot be played, used or sent to attack, for each that it
/// might.
[[nodiscard]] std::vector<std::pair<ActionKind, std::optional<Refusal>>> refusals_of(
    const Pool& pool, const CardView& card, const View& view, const State* state);

}  // namespace cardhall::duel
