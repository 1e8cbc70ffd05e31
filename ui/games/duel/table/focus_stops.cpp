// Where the keyboard and the gamepad can go on the table.

#include "ui/games/duel/table/arrange.hpp"
#include "ui/games/duel/table/duel_table.hpp"

namespace cardhall::ui {
namespace {

std::string stop_id(const Spot& spot) {
    return cache_key(spot.kind, spot.card, spot.control, spot.index, spot.zone, spot.seat);
}

/// While a card is held, only the places where it can be put down.
std::vector<FocusStop> stops_for_draft(const TableModel& model, const HitScene<Spot>& hits) {
    std::vector<FocusStop> stops;
    const MoveDraft::Need need = model.draft->need();
    if (need == MoveDraft::Need::place) {
        const std::size_t places = model.view().board[model.me].battlefield.size() + 1;
        for (std::size_t i = 0; i < places; ++i) {
            const Point at =
                layout::in_row(duel::Zone::battlefield, layout::Edge::near, i, places).centre;
            stops.push_back({cache_key("place", i),
                             {at, hand_card_size},
                             at,
                             i + 1 == places ? Standing::first : Standing::live});
        }
    } else if (need == MoveDraft::Need::table || need == MoveDraft::Need::nothing) {
        const Point at = layout::cloth.centre();
        stops.push_back({"table", {at, hand_card_size}, at});
    }
    for (const auto& shape : hits.shapes()) {
        if (shape.role != Role::drop_target) continue;
        stops.push_back(
            {stop_id(shape.id), shape.box, hits.point_on(shape).value_or(shape.box.centre)});
    }
    return stops;
}

Standing standing_of(const TableModel& model, const TableScene& scene, const Spot& spot) {
    if (const auto button = std::ranges::find(scene.buttons, spot, &Button::spot);
        button != scene.buttons.end()) {
        if (button->emphasis == Emphasis::inert || spot == Spot::on(Control::stops) ||
            spot == Spot::on(Control::pass_for_turn) || spot == Spot::on(Control::pass_until_end) ||
            button->is_tab)
            return Standing::idle;
        const bool is_the_answer = is_bright(button->emphasis) || button->is_sentence;
        const bool asks_for_a_card = model.choice() && !button->is_sentence && !model.open_pile;
        return scene.dialog && is_the_answer && !asks_for_a_card ? Standing::first : Standing::live;
    }
    const Actor* actor = scene.find(spot);
    if (actor == nullptr) return Standing::idle;
    if (actor->highlight == Highlight::none)
        return model.picks_mulligan() ? Standing::live : Standing::idle;
    // A card that was put back gets the focus back.
    const bool is_first =
        model.last_lifted ? spot == model.last_lifted : actor->card.zone == duel::Zone::hand;
    return spot.kind == Spot::Kind::option || is_first ? Standing::first : Standing::live;
}

}  // namespace

std::vector<FocusStop> DuelTable::focus_stops() const {
    // The focus goes by where cards will rest, or it would lose each one that crosses the table.
    TableScene settled = scene_;
    for (Actor& actor : settled.actors) {
        actor.pose = actor.stance().rest;
        if (actor.layer == Layer::dragged) actor.layer = Layer::cards;
    }
    HitScene<Spot> hits;
    find_hits(settled, hits);
    if (model_.draft) return stops_for_draft(model_, hits);
    std::vector<FocusStop> stops;
    for (const auto& shape : hits.shapes()) {
        if (shape.role != Role::target && shape.role != Role::drop_target) continue;
        const std::optional<Point> at = hits.point_on(shape);
        if (!at) continue;
        // The main button keeps the focus whatever it says, until there is a turn to play.
        const bool is_main = shape.box.centre == layout::main_button.centre();
        stops.push_back({is_main ? cache_key("main", model_.allows(duel::ActionKind::end_turn))
                                 : stop_id(shape.id),
                         shape.box, *at, standing_of(model_, scene_, shape.id)});
    }
    return stops;
}

}  // namespace cardhall::ui
