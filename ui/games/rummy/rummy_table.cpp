#include "ui/games/rummy/rummy_table.hpp"

#include "engine/games/rummy/rules/melds.hpp"

namespace cardhall::ui::cards {
namespace {

using rummy::Move;

constexpr Pose stock_pose{{306, 222}, {80, 112}, 0, 1, 1};
constexpr Pose discards_pose{{306, 388}, {80, 112}};
constexpr Rect meld_room{382, 158, 862, 316};
constexpr Size meld_gap{22, 14};
/// Of a card's width, which leaves its index in sight.
constexpr float meld_step = 0.36F;

/// Rows of rectangles for melds of these lengths; nothing if they do not fit with cards of `size`.
std::optional<std::vector<Rect>> flowed(const std::vector<std::size_t>& lengths, Size size) {
    std::vector<Rect> rects;
    Point corner{meld_room.x, meld_room.y};
    for (const std::size_t length : lengths) {
        const float width = size.width * (1 + meld_step * (static_cast<float>(length) - 1));
        if (corner.x + width > meld_room.right())
            corner = {meld_room.x, corner.y + size.height + meld_gap.height};
        if (corner.y + size.height > meld_room.bottom()) return std::nullopt;
        rects.push_back({corner.x, corner.y, width, size.height});
        corner.x += width + meld_gap.width;
    }
    return rects;
}

}  // namespace

std::string rules_in_brief(const Catalogue& catalogue, const rummy::Options& options) {
    return catalogue.say("cards.rummy.rules",
                         {{"ace", catalogue.say(options.ace_high ? "cards.rummy.rules.ace_high"
                                                                 : "cards.rummy.rules.ace_low")},
                          {"target", std::to_string(options.target)}});
}

void RummyTable::show(const rummy::Event& event, Time now) {
    using enum rummy::EventKind;
    const bool is_from_stock = event.kind == dealt || event.kind == turned_up || event.kind == drew;
    if (is_from_stock) bring_from(stock_pose);
    if (event.kind == restocked || event.kind == took) bring_from(discards_pose);
    if (plays(event.seat) && (event.kind == drew || event.kind == took)) marked_ = event.cards;
    if (event.kind == discarded) marked_ = {};
    if (is_from_stock || event.kind == took || event.kind == restocked)
        drawing_.speaker.play(Sound::deal, now);
    if (event.kind == melded || event.kind == laid_off || event.kind == discarded)
        drawing_.speaker.play(Sound::play, now);
}

Time RummyTable::time_for(const rummy::Event& event) const {
    using enum rummy::EventKind;
    if (event.kind == melded || event.kind == laid_off || event.kind == took) return Time(620);
    if (event.kind == drew || event.kind == discarded || event.kind == restocked) return Time(400);
    return event.kind == dealt || event.kind == turned_up || event.kind == revealed ? tween_time
                                                                                    : Time(0);
}

std::vector<Card> RummyTable::sorted(CardSet cards, Sorting sorting) const {
    std::vector<Card> order;
    if (sorting == Sorting::melds) {
        for (const CardSet meld : rummy::best_melds(cards, view().options)) {
            std::ranges::copy(rummy::in_order(meld), std::back_inserter(order));
            cards -= meld;
        }
    }
    const auto ace_low = [](Card card) {
        return (static_cast<int>(card.rank()) + 1) % 13 * 4 + static_cast<int>(card.suit());
    };
    std::ranges::copy(sorted_by(cards, sorting, ace_low), std::back_inserter(order));
    return order;
}

rummy::Action RummyTable::move_for(const Place& place, CardSet cards) const {
    switch (place.kind) {
        case Place::Kind::stock: return {Move::draw};
        case Place::Kind::discards:
            // A card that is raised ahead of time must not stand in the way of drawing.
            return board().has_drawn ? rummy::Action{Move::discard, cards}
                                     : rummy::Action{Move::take};
        case Place::Kind::meld:
            return {Move::lay_off, cards, static_cast<std::uint8_t>(place.meld)};
        case Place::Kind::middle: return {Move::meld, cards};
        default: break;
    }
    if (!board().has_drawn) return {Move::draw};
    // Hardly anyone means to throw away a card that fits a meld.
    const auto lay_off = std::ranges::find_if(actions(), [&](const rummy::Action& action) {
        return action.kind == Move::lay_off && action.cards == cards;
    });
    if (lay_off != actions().end() && !allows({Move::meld, cards})) return *lay_off;
    return {cards.size() > 1 ? Move::meld : Move::discard, cards};
}

Place RummyTable::place_for(const rummy::Action& action) const {
    switch (action.kind) {
        case Move::draw: return {Place::Kind::stock};
        case Move::meld: return {Place::Kind::middle};
        case Move::lay_off: return {.kind = Place::Kind::meld, .meld = action.meld};
        case Move::take:
        case Move::discard: break;
    }
    return {Place::Kind::discards};
}

void RummyTable::attempt(const Place& place, CardSet cards, Time now) {
    // Cards that are dropped on a pile are not a wish to draw from it.
    const bool is_a_pile = place.kind == Place::Kind::stock || place.kind == Place::Kind::discards;
    if (is_a_pile && is_dragging() && !board().has_drawn) return play({Move::discard, cards}, now);
    play(move_for(place, cards), now);
}

void RummyTable::arrange_piles(CardScene& scene) const {
    const auto add_zone = [&](Place::Kind kind, const Pose& pose, std::string label,
                              bool is_empty) {
        const bool is_lit =
            allows(move_for({kind}, offered())) && (board().has_drawn || !is_dragging());
        scene.zones.push_back({{kind},
                               Rect::around(pose.centre, pose.size),
                               is_lit,
                               std::move(label),
                               is_empty ? " " : ""});
    };
    add_zone(Place::Kind::stock, stock_pose,
             say("cards.rummy.stock", {{"count", std::to_string(board().stock)}}),
             board().stock == 0);
    add_zone(Place::Kind::discards, discards_pose, say("cards.rummy.discards"),
             board().discards.empty());
    for (std::size_t layer = 0; layer < (board().stock + 9U) / 10; ++layer) {
        Pose pose = stock_pose;
        pose.centre = pose.centre - Point{1, 1} * static_cast<float>(layer);
        scene.actors.push_back({back_for(max_seats, layer), {}, pose});
    }
    // Those under the top one are there too, so that taking it uncovers the next.
    const std::span<const Card> pile = board().discards;
    for (const Card card : pile.last(std::min<std::size_t>(pile.size(), 3)))
        scene.lay(card, discards_pose);
}

void RummyTable::arrange_melds(CardScene& scene) const {
    std::vector<std::size_t> lengths;
    for (const rummy::Meld& meld : board().melds) lengths.push_back(meld.cards.size());
    lengths.push_back(3);  // the place for a new one
    for (const float width : {100.F, 80.F, 65.F, 45.F}) {
        const Size size{width, width * 7 / 5};
        const std::optional<std::vector<Rect>> rects = flowed(lengths, size);
        if (!rects) continue;
        for (std::size_t i = 0; i < board().melds.size(); ++i) {
            const Place place{.kind = Place::Kind::meld, .meld = i};
            scene.zones.push_back({place, rects->at(i), allows(move_for(place, offered()))});
            Pose pose{{rects->at(i).x + width / 2, rects->at(i).centre().y}, size};
            for (const Card card : rummy::in_order(board().melds[i].cards)) {
                scene.lay(card, pose);
                pose.centre.x += width * meld_step;
            }
        }
        if (!plays(me_)) return;
        scene.zones.push_back({{Place::Kind::middle},
                               rects->back(),
                               allows({Move::meld, offered()}),
                               "",
                               say("cards.rummy.new_meld")});
        return;
    }
}

std::string RummyTable::prompt() const {
    if (!takes_moves()) return {};
    if (!board().has_drawn) return say("cards.rummy.prompt.draw");
    const CardSet cards = offered();
    const rummy::Action move = move_for({Place::Kind::play}, cards);
    if (allows(move)) return drawing_.catalogue.name("cards.rummy.prompt", move.kind);
    if (cards.empty() || cards.size() == 2) return say("cards.rummy.prompt.raise");
    return drawing_.catalogue.say(
        why_not(view(), move).value_or(Message{"cards.rummy.prompt.raise"}));
}

void RummyTable::arrange_game(CardScene& scene) const {
    arrange_piles(scene);
    arrange_melds(scene);
    const rummy::Action main = move_for({Place::Kind::play}, held_.raised);
    scene.buttons.push_back({Place::Kind::play, main_button,
                             circle().active == me_
                                 ? drawing_.catalogue.name("cards.rummy.move", main.kind)
                                 : say("table.their_turn"),
                             allows(main) ? Emphasis::primary : Emphasis::inert});
    scene.buttons.push_back({Place::Kind::take_back, side_button(0), say("cards.take_back"),
                             takes_moves() && can_undo_ ? Emphasis::plain : Emphasis::inert});
    scene.prompt = prompt();
    scene.standing =
        say("cards.rummy.standing", {{"deal", std::to_string(circle().deal)},
                                     {"target", std::to_string(view().options.target)}});
}

}  // namespace cardhall::ui::cards
