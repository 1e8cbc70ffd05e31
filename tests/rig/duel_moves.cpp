#include "tests/rig/duel_moves.hpp"

namespace cardhall::test {
namespace {

using duel::ActionKind;
using ui::Control;
using ui::Spot;

void make_choice(Rig& rig, Hand& hand, std::size_t index) {
    if (rig.model().chooses_on_table())
        return hand.click(Spot::on(rig.model().view().options[index].handle));
    for (std::size_t page = rig.model().page; page < index / ui::layout::dialog_page; ++page)
        hand.click(Spot::on(Control::next_page));
    hand.click(Spot::option(index));
}

void make_card_move(Rig& rig, Hand& hand, const duel::Action& move,
                    const std::function<bool()>& wants_to_drag) {
    const ui::TableModel& model = rig.model();
    const duel::CardView card = *model.view().board.find(move.card);
    const bool has_button = move.kind == ActionKind::use && card.zone == duel::Zone::battlefield;
    const ui::Point start =
        rig.where(has_button ? Spot{Spot::Kind::ability, move.card} : Spot::on(move.card));

    std::vector<std::function<ui::Point()>> stops;
    const bool takes_a_place = home_of(model.pool[card.id].type) == duel::Zone::battlefield;
    if (move.kind == ActionKind::play && (takes_a_place || move.targets.empty())) {
        const std::size_t places = model.view().board[model.me].battlefield.size() + 1;
        stops.emplace_back([=] {
            return ui::layout::in_row(duel::Zone::battlefield, ui::layout::Edge::near, move.index,
                                      places)
                .centre;
        });
    }
    std::vector<duel::Handle> picks(move.targets.begin(), move.targets.end());
    if (move.payment != move.card) picks.push_back(move.payment);
    for (const duel::Handle pick : picks) {
        if (pick != duel::Handle::none)
            stops.emplace_back([&rig, pick] { return rig.where(Spot::on(pick)); });
    }

    const bool drags = hand.can_drag() && !stops.empty() && wants_to_drag();
    drags ? hand.drag(start, stops.front()()) : hand.click(start);
    for (std::size_t i = drags ? 1 : 0; i < stops.size() && model.draft; ++i) {
        rig.frame(ui::tween_time);
        rig.frame(ui::tween_time);
        hand.click(stops[i]());
    }
}

}  // namespace

void make_duel_move(Rig& rig, Hand& hand, const duel::Action& move,
                    const std::function<bool()>& wants_to_drag) {
    // Any sooner, a click on the main button is taken for the second of a double click.
    constexpr ui::Time half_a_second{500};
    switch (move.kind) {
        case ActionKind::pass:
            if (rig.model().is_fuse_lit()) hand.click(Spot::on(Control::wait));
            rig.frame(half_a_second);
            hand.click(Spot::on(Control::pass));
            break;
        case ActionKind::done: hand.click(Spot::on(Control::done)); break;
        case ActionKind::choose: make_choice(rig, hand, move.index); break;
        case ActionKind::end_turn:
            if (rig.model().allows(ActionKind::attack) || rig.model().is_turn_untouched()) {
                hand.click(Spot::on(Control::end_turn));
                rig.frame(half_a_second);
            }
            hand.click(Spot::on(Control::end_turn));
            break;
        default: make_card_move(rig, hand, move, wants_to_drag);
    }
}

void follow_lesson(Rig& rig, Hand& hand, const std::function<void()>& at_each_step) {
    for (int steps = 0; !rig.shows("lesson.all"); ++steps) {
        if (steps > 400) throw std::logic_error("the lesson does not end");
        rig.settle();
        if (rig.shows("lesson.next")) {
            at_each_step();
            hand.click("lesson.next");
        } else if (rig.model().takes_moves() && rig.model().hint) {
            at_each_step();
            make_duel_move(rig, hand, duel::Action(*rig.model().hint->move), [] { return true; });
        }
    }
}

}  // namespace cardhall::test
