#include "ui/games/duel/draft/arrange.hpp"

#include "engine/games/duel/draft/building.hpp"
#include "engine/games/duel/library/completion.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui::draft {
namespace {

constexpr std::size_t cards_across = 6;

constexpr float bar_pitch = 37;

using CardLines = std::vector<std::pair<CardId, int>>;

void add_bars(const Model& model, SpotKind kind, Rect panel, const CardLines& lines,
              std::vector<Spot>& spots) {
    const auto place_of = [&](const auto& line) {
        return duel::place_on_curve(model.pool()[line.first].cost);
    };
    duel::ManaCurve above{};
    for (const auto& line : lines) {
        const Rect column = layout::column(panel, model.pool()[line.first].cost);
        const float pitch =
            std::min(bar_pitch, std::floor(column.height / static_cast<float>(std::ranges::count(
                                                               lines, place_of(line), place_of))));
        spots.push_back({kind,
                         {column.x, column.y + pitch * static_cast<float>(above[place_of(line)]++),
                          column.width, pitch - 1},
                         line.first,
                         static_cast<std::size_t>(line.second),
                         kind != SpotKind::pick && model.is_asked});
    }
}

/// By faction within each cost, so that the colours stand together.
CardLines lines_of(const Model& model, std::vector<CardId> cards) {
    CardLines lines = counted(model.pool(), {.cards = std::move(cards)});
    std::ranges::stable_sort(lines, std::greater(),
                             [&](const auto& line) { return model.pool()[line.first].faction; });
    return lines;
}

void arrange_picking(const Model& model, std::vector<Spot>& spots) {
    const std::vector<CardId>& booster = model.own()->booster;
    for (std::size_t i = 0; i < booster.size(); ++i)
        spots.push_back({SpotKind::booster, layout::booster_card(i, booster.size()), booster[i], i,
                         model.is_asked});
    add_bars(model, SpotKind::pick, layout::picks, lines_of(model, model.own()->pool), spots);
    if (model.player)
        spots.push_back({SpotKind::take,
                         bottom_strip(layout::moves, 60),
                         {},
                         0,
                         model.is_asked && model.selected});
}

void arrange_building(const Model& model, std::vector<Spot>& spots) {
    std::vector<CardId> heroes = model.supply->heroes;
    std::ranges::stable_sort(heroes, {}, [&](CardId hero) { return model.pool()[hero].faction; });
    Rect row = padded(layout::heroes, {.left = 76, .top = 6, .right = 8, .bottom = 6});
    if (heroes.size() > layout::heroes_on_a_page)
        spots.push_back({SpotKind::more_heroes, with_height(cut_right(row, 66), 36), {}, 0, true});
    for (std::size_t i = 0; i < std::min(heroes.size(), layout::heroes_on_a_page); ++i)
        spots.push_back({SpotKind::hero, cut_left(row, row.height, 10),
                         heroes[(model.first_hero + i) % heroes.size()], 0, model.is_asked});

    const std::vector<CardId>& deck = model.shown_deck().cards;
    std::vector<CardId> spare = model.own()->pool;
    for (const CardId card : deck) {
        if (const auto copy = std::ranges::find(spare, card); copy != spare.end())
            spare.erase(copy);
    }
    const std::vector<CardId>& basics = model.supply->basics;
    std::erase_if(spare, [&](CardId card) { return std::ranges::count(basics, card) > 0; });
    CardLines lines = lines_of(model, spare);
    for (const CardId card : basics) lines.emplace_back(card, 0);
    add_bars(model, SpotKind::deck, layout::deck, lines_of(model, deck), spots);
    add_bars(model, SpotKind::spare, layout::spare, lines, spots);
    if (!model.player) return;
    Rect buttons = layout::moves;
    spots.push_back({SpotKind::done,
                     cut_bottom(buttons, 60, 10),
                     {},
                     0,
                     model.is_asked && !model.deck_problem()});
    spots.push_back(
        {SpotKind::suggest, cut_bottom(buttons, 42), {}, 0, model.is_asked && !model.rating_done});
}

}  // namespace

Rect layout::plate(const Model& model, Seat seat) {
    const std::size_t count = std::max<std::size_t>(model.view.seats.size(), 1);
    const std::size_t middle = index_of(model.view.viewer.seat.value_or(Seat{}));
    const std::size_t place = ((count - 1) / 2 + middle + count - index_of(seat) % count) % count;
    return centred_column({14, 10, 1252, 52}, place, count, 137, 22);
}

Rect layout::booster_card(std::size_t index, std::size_t count) {
    const std::size_t upper = count > cards_across ? (count + 1) / 2 : count;
    const bool is_upper = index < upper;
    const float shift = count == upper ? 0 : (card.height + 5) * (is_upper ? -0.5F : 0.5F);
    const Rect row = Rect::around(cloth.centre() + Point{0, shift}, {cloth.width, card.height});
    return centred_column(row, is_upper ? index : index - upper, is_upper ? upper : count - upper,
                          card.width, 22);
}

Rect layout::column(Rect panel, int cost) {
    return column_of(padded(panel, 7, 30, 6), duel::place_on_curve(cost), duel::ManaCurve().size(),
                     3);
}

std::string Spot::id() const {
    return "draft." + std::string(name_of(kind)) + '.' +
           std::to_string(kind == SpotKind::booster ? number : index_of(card));
}

std::optional<Message> Model::deck_problem() const {
    return why_not_build(*supply, own()->pool, deck, drawing.catalogue.language());
}

std::vector<Spot> arrange(const Model& model) {
    std::vector<Spot> spots;
    if (model.own() != nullptr)
        model.view.stage == Stage::picking ? arrange_picking(model, spots)
                                           : arrange_building(model, spots);
    return spots;
}

bool is_off_colour(const Model& model, CardId card) {
    const duel::Pool& pool = model.pool();
    const duel::Deck& deck = model.shown_deck();
    const auto is_second = [&](CardId one) {
        return pool[one].faction != duel::Faction::neutral &&
               pool[one].faction != pool[deck.hero].faction;
    };
    return is_second(card) && std::ranges::any_of(deck.cards, [&](CardId held) {
               return is_second(held) && pool[held].faction != pool[card].faction;
           });
}

}  // namespace cardhall::ui::draft
