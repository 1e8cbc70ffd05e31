#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/game.hpp"
#include "engine/match/recording.hpp"

namespace cardhall {

template <class View>
[[nodiscard]] int turn_shown(const View& view) {
    if constexpr (requires { view.turn; }) {
        return view.turn;
    } else if constexpr (requires { view.progress; }) {
        return view.progress.turn;
    } else {
        return view.board.turn;
    }
}

/// A game whose view can follow its events, as far as they tell.
template <class G>
concept HasFollowing =
    requires(typename G::View& view, const typename G::Event& event) { G::follow(view, event); };

/// The reader knows nothing of the journal around a value, so its own "line 1" would mislead.
[[nodiscard]] inline Error at_move(std::size_t step, const Error& error) {
    return error_of("error.at_move", {{"move", step}, {"cause", error.without_line()}});
}

template <HasFollowing G>
[[nodiscard]] Result<typename G::View> followed_view(const typename G::Rules& rules,
                                                     const Recording& recording, Viewer viewer,
                                                     std::size_t step) {
    std::size_t from = step;
    while (from > 0 && recording.view_of(from, viewer) == nullptr) --from;
    const RawJson* recorded = recording.view_of(from, viewer);
    if (recorded == nullptr) return fail(error_of("error.journal.cut_off"));
    Result<typename G::View> view = from_json<typename G::View>(*recorded, rules);
    if (!view) return fail(at_move(from, view.error()));
    view->viewer = viewer;
    while (++from <= step) {
        const auto events =
            all_from_json<typename G::Event>(recording.steps()[from].events.to(viewer), rules);
        if (!events) return fail(at_move(from, events.error()));
        for (const auto& event : *events) G::follow(*view, event);
    }
    return view;
}

}  // namespace cardhall
