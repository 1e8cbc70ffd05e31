#include "tests/extension/pips_ui.hpp"

#include "engine/core/fields.hpp"
#include "ui/scene/buttons_and_panels.hpp"

namespace cardhall::test {
namespace {

ui::Rect move_button(std::size_t index) {
    return {250 + 112 * static_cast<float>(index), 560, 104, 52};
}

ui::Scenery pips_scenery() {
    return {"pips", ui::rgb(0x1d4030), [](ui::Sketch&) {}};
}

}  // namespace

Result<> PipsTable::take(const Update& update, ui::Time) {
    const Result<Pips::View> view = from_json<Pips::View>(update.view);
    if (!view) return fail(view.error());
    const auto moves = all_from_json<Pips::Action>(update.actions);
    if (!moves) return fail(moves.error());
    update_ = update;
    view_ = *view;
    moves_ = *moves;
    has_moved_ = !setup_.player();
    return {};
}

void PipsTable::on(const ui::Gesture& gesture, ui::Time) {
    if (gesture.kind != ui::Gesture::Kind::click || !awaits_player()) return;
    for (std::size_t i = 0; i < moves_.size(); ++i) {
        if (!move_button(i).contains(gesture.at)) continue;
        has_moved_ = true;
        setup_.authority.submit({update_.decision, update_.actions[i]});
    }
}

std::vector<ui::FocusStop> PipsTable::focus_stops() const {
    std::vector<ui::FocusStop> stops;
    for (std::size_t i = 0; i < moves_.size() && awaits_player(); ++i)
        stops.push_back({"move." + std::to_string(i), move_button(i), move_button(i).centre()});
    return stops;
}

void PipsTable::draw(ui::Time) {
    const Catalogue& catalogue = setup_.drawing.catalogue;
    ui::Canvas& canvas = setup_.drawing.canvas;
    canvas.fill(ui::table_area, 0, pips_scenery().stand_in);
    for (std::size_t i = 0; i < roster_.players.size(); ++i) {
        const ui::Rect plate = plate_of(seat_at(i));
        ui::draw_panel(canvas, plate);
        canvas.text(catalogue.count("pips.score", view_.sides.at(i).score,
                                    {{"name", roster_.players[i].name}}),
                    plate, {.size = 20});
    }
    for (std::size_t i = 0; i < moves_.size() && awaits_player(); ++i) {
        const std::string label = catalogue.name(
            "pips.move", moves_[i].verb, {{"rank", std::to_string(Pips::rank(moves_[i].card))}});
        const bool is_hinted = hint_ && hint_->move == update_.actions[i];
        ui::draw_button(setup_.drawing, move_button(i), label,
                        is_hinted ? ui::Emphasis::primary : ui::Emphasis::plain, false);
    }
}

ui::Margins PipsTable::margins() const {
    return {.log = {14, 14, 208, 600}, .moves = {250, 560, 1000, 52}, .alarm = {740, 440}};
}

ui::Rect PipsTable::plate_of(Seat seat) const {
    return {260 + 330 * static_cast<float>(index_of(seat)), 220, 310, 70};
}

void PipsTable::draw_emblem(Seat, const ui::Box& box, bool has_lost) {
    setup_.drawing.canvas.glyph(pips_ui().glyph, box.centre, box.size.width,
                                has_lost ? ui::colours::muted : ui::colours::gold);
}

std::vector<ui::TallyLine> PipsTable::tally() const {
    ui::TallyLine scores{setup_.drawing.catalogue.say("pips.tally")};
    for (const Pips::SideView& side : view_.sides) scores.by_seat.push_back(side.score);
    return {scores};
}

ui::GameUi pips_ui() {
    return {.id = Pips::id,
            .glyph = "dice-six-faces-three",
            .scenery = pips_scenery,
            .make_table = [](const Ruleset&, const ui::TableSetup& setup)
                -> std::unique_ptr<ui::GameTable> { return std::make_unique<PipsTable>(setup); },
            .rules_in_brief =
                [](const Catalogue& catalogue, const RawJson& options) {
                    return catalogue.count("pips.in_brief",
                                           from_json<Pips::Options>(options).value().turns);
                }};
}

}  // namespace cardhall::test
