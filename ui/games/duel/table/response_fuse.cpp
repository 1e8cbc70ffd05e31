#include "ui/games/duel/table/response_fuse.hpp"

#include "engine/games/duel/view/plain_threat.hpp"

namespace cardhall::ui {

bool answers_own_link(const duel::View& view) {
    return !view.board.chain.empty() &&
           view.board.chain.back().source.controller == view.flow.to_act;
}

void ResponseFuse::measure(const duel::Pool& pool, DuelUpdate& update) {
    if (!length_) return;
    for (const duel::Event& event : update.events) {
        if (event.kind == duel::EventKind::turn) attacks_in_a_row_ = 0;
        if (event.kind == duel::EventKind::linked && event.link)
            attacks_in_a_row_ =
                event.link->kind == duel::LinkKind::attack ? attacks_in_a_row_ + 1 : 0;
    }
    const duel::View& view = update.view;
    if (view.flow.stage != duel::Stage::response || answers_own_link(view)) return;
    update.is_lethal = duel::is_plainly_lethal(pool, view);
    if (update.is_lethal) return;
    // The player has seen the run begin, and has had a whole fuse to think about it.
    const bool is_later_attack = attacks_in_a_row_ > 1 && !view.board.chain.empty();
    update.fuse = is_later_attack ? *length_ / 2 : *length_;
}

}  // namespace cardhall::ui
