// A hint lights what the player would touch to make its move, and draws the way between them.

#include "ui/games/duel/table/arrange.hpp"

namespace cardhall::ui {
namespace {

Spot hinted_option(const TableModel& model, std::size_t index) {
    const std::vector<duel::CardRef>& options = model.view().options;
    return model.chooses_on_table() && index < options.size() ? Spot::on(options[index].handle)
                                                              : Spot::option(index);
}

std::vector<Spot> spots_of_hint(const TableModel& model, const duel::Action& move) {
    using duel::ActionKind;
    std::vector<Spot> spots;
    for (const duel::Handle target : move.targets) spots.push_back(Spot::on(target));
    switch (move.kind) {
        case ActionKind::pass: return {Spot::on(Control::pass)};
        case ActionKind::end_turn: return {Spot::on(Control::end_turn)};
        case ActionKind::done: return {Spot::on(Control::done)};
        case ActionKind::choose: return {hinted_option(model, move.index)};
        case ActionKind::mulligan:
            if (std::ranges::is_permutation(model.set_aside, move.targets))
                spots.push_back(Spot::on(Control::keep));
            return spots;
        case ActionKind::use:
            spots.push_back(move.buried == duel::CardId::none
                                ? Spot{Spot::Kind::ability, move.card}
                                : Spot::graveyard_of(model.me, Spot::Kind::ability));
            break;
        case ActionKind::play:
        case ActionKind::attack: break;
    }
    spots.push_back(model.source_of(move));
    for (const duel::Handle card : move.payments()) spots.push_back(Spot::on(card));
    const bool asks_x = model.draft && model.draft->need() == MoveDraft::Need::x;
    spots.push_back(Spot::number(asks_x ? move.x : static_cast<std::size_t>(move.pays_optional)));
    return spots;
}

Point start_of_arrow(const Actor& source) {
    const float raised = source.form == FaceForm::card ? source.pose.size.height * 0.4F : 0;
    return source.pose.centre - Point{0, raised};
}

/// From the card to its `place`, if it takes one, and from there to each target.
void add_hint_arrows(const TableModel& model, const duel::Action& move,
                     std::optional<std::size_t> place, TableScene& scene) {
    const Actor* source = scene.find(model.source_of(move));
    if (source == nullptr) return;
    Point from = start_of_arrow(*source);
    if (place) {
        const std::size_t places = model.view().board[model.me].battlefield.size() + 1;
        const Pose gap =
            layout::in_row(duel::Zone::battlefield, layout::Edge::near, *place, places);
        scene.hinted_place = gap.box();
        scene.arrows.push_back({std::exchange(from, gap.centre), gap.centre, hint_colour});
    } else if (move.kind == duel::ActionKind::play && move.targets.empty()) {
        // Beside the phase bar, where it cannot seem to aim at a creature.
        const Rect bar = layout::phase_bar;
        const float x = from.x < bar.centre().x ? bar.x - 70 : bar.right() + 70;
        scene.arrows.push_back({from, {x, bar.centre().y}, hint_colour});
    }
    for (const duel::Handle target : move.targets) {
        if (const Actor* actor = scene.find(Spot::on(target)))
            scene.arrows.push_back({from, actor->pose.centre, hint_colour});
    }
}

/// A card that is merely played gets its number and no arrow, or there would be too many.
void add_sequel(const TableModel& model, TableScene& scene) {
    std::vector<duel::Action> line{*model.hint->move};
    std::ranges::copy(model.hint->sequel, std::back_inserter(line));
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Actor* source = scene.find(model.source_of(line[i]));
        if (line[i].card == duel::Handle::none || source == nullptr) continue;
        const auto earlier =
            std::ranges::count(std::span(line).first(i), line[i].card, &duel::Action::card);
        scene.hinted_steps.emplace_back(
            i + 1, start_of_arrow(*source) + Point{26 * static_cast<float>(earlier), 0});
        if (i > 0 && !line[i].targets.empty()) add_hint_arrows(model, line[i], std::nullopt, scene);
    }
}

}  // namespace

void arrange_hint(const TableModel& model, TableScene& scene) {
    if (!model.hint || model.open_pile) return;
    if (model.player ? !model.takes_moves() : !model.playback.idle()) return;
    // What the table asks in the middle of a move, or before it ends the turn, comes first.
    if (!model.draft && model.warned_of_ending != model.playback.settled().decision) {
        scene.prompt = model.hint->text;
        scene.is_prompt_a_hint = true;
    }
    const std::optional<duel::Action>& move = model.hint->move;
    if (!move || (model.draft && model.draft->card() != move->card)) return;
    const std::vector<Spot> spots = spots_of_hint(model, *move);
    const auto is_hinted = [&](const Spot& spot) { return std::ranges::count(spots, spot) > 0; };
    for (Actor& actor : scene.actors) {
        actor.is_hinted = is_hinted(actor.spot);
        if (!actor.is_hinted) continue;
        actor.is_dimmed = false;
        actor.covered = 0;
    }
    // In front of their neighbours, which would hide most of their glow.
    std::ranges::stable_partition(scene.actors, [](const Actor& actor) {
        return !actor.is_hinted || actor.card.zone != duel::Zone::hand;
    });
    for (Button& button : scene.buttons) button.is_hinted = is_hinted(button.spot);
    if (model.draft || scene.dialog) return;
    add_hint_arrows(model, *move, model.hinted_place(), scene);
    if (!model.hint->sequel.empty()) add_sequel(model, scene);
}

}  // namespace cardhall::ui
