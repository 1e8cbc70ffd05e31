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

/// Opens the graveyard and picks a card to use.
void pick_buried(Rig& rig, Hand& hand, duel::CardId card) {
    hand.click(Spot::graveyard_of(rig.model().me, Spot::Kind::ability));
    rig.settle();
    const auto is_it = [&](const ui::Actor& actor) {
        return actor.spot.kind == Spot::Kind::option && actor.card.id == card;
    };
    while (std::ranges::none_of(rig.scene().actors, is_it))
        hand.click(Spot::on(Control::next_page));
    hand.click(Spot(std::ranges::find_if(rig.scene().actors, is_it)->spot));
}

/// Where to click for the next step of a move that has been begun.
ui::Point next_stop(Rig& rig, const ui::MoveDraft& draft, const duel::Action& move) {
    using Need = ui::MoveDraft::Need;
    switch (draft.need()) {
        case Need::optional_cost: return rig.where(Spot::number(move.pays_optional ? 1 : 0));
        case Need::x: return rig.where(Spot::number(move.x));
        case Need::target: return rig.where(Spot::on(move.targets[draft.targets().size()]));
        case Need::payment:
            for (const duel::Handle card : move.payments()) {
                if (card != move.card && std::ranges::count(draft.paid(), card) == 0)
                    return rig.where(Spot::on(card));
            }
            throw std::logic_error("the table asks for a card too many");
        default:
            return ui::layout::in_row(
                       duel::Zone::battlefield, ui::layout::Edge::near, move.index,
                       rig.model().view().board[rig.model().me].battlefield.size() + 1)
                .centre;
    }
}

void begin_card_move(Rig& rig, Hand& hand, const duel::Action& move,
                     const std::function<bool()>& wants_to_drag) {
    if (move.buried != duel::CardId::none) return pick_buried(rig, hand, move.buried);
    const ui::TableModel& model = rig.model();
    const duel::CardView card = *model.view().board.find(move.card);
    const bool has_button = move.kind == ActionKind::use && card.zone != duel::Zone::power;
    const ui::Point start =
        rig.where(has_button ? Spot{Spot::Kind::ability, move.card} : Spot::on(move.card));
    const bool takes_a_place = move.kind == ActionKind::play &&
                               home_of(model.pool[card.id].type) == duel::Zone::battlefield;
    const ui::MoveDraft draft =
        ui::MoveDraft::begin(model.actions(), move.kind, move.card, takes_a_place).value();
    const bool can_drag =
        hand.can_drag() && draft.need() != ui::MoveDraft::Need::nothing && draft.numbers().empty();
    can_drag&& wants_to_drag() ? hand.drag(start, next_stop(rig, draft, move)) : hand.click(start);
}

void make_card_move(Rig& rig, Hand& hand, const duel::Action& move,
                    const std::function<bool()>& wants_to_drag) {
    constexpr int most_steps = 8;
    begin_card_move(rig, hand, move, wants_to_drag);
    for (int step = 0; step < most_steps && rig.model().draft; ++step) {
        rig.frame(ui::tween_time);
        rig.frame(ui::tween_time);
        hand.click(next_stop(rig, *rig.model().draft, move));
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
