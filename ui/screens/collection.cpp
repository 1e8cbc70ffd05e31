#include "ui/screens/collection.hpp"

namespace cardhall::ui {
namespace {

constexpr Size tile_size{132, 185};
constexpr Time enlarging_wait{450};
constexpr Size tile_pitch{146, 199};

}  // namespace

Collection::Collection(Hall& hall, Foreground& front, std::shared_ptr<const duel::Pool> pool)
    : hall_(hall), front_(front) {
    take(std::move(pool));
}

void Collection::take(std::shared_ptr<const duel::Pool> pool) {
    if (pool == pool_) return;
    std::exchange(stop_, {}).request_stop();
    pool_ = std::move(pool);
    faces_.emplace(*pool_, hall_.easel);
    packs_.clear();
    for (const duel::CardId id : pool_->card_ids()) packs_.emplace(duel::pack_of((*pool_)[id].id));
    search_.reset();
    found_.reset();
    indexing_ = std::async(std::launch::async,
                           [cards = pool_, words = hall_.catalogues, stop = stop_.get_token()] {
                               return duel::CardSearch(cards, words, stop);
                           });
}

bool Collection::tick(Time now) {
    // A card that is enlarged at once would hide the next one that the pointer is on its way to.
    if (const auto at = hall_.desk.pointer(); !at || !pointer_ || is_a_drag(*pointer_, *at)) {
        pointer_ = at;
        pointer_moved_at_ = now;
    }
    const bool is_at_rest = now - pointer_moved_at_ > enlarging_wait;
    const bool has_changed = std::exchange(is_pointer_at_rest_, is_at_rest) != is_at_rest;
    if (search_ || indexing_.wait_for(Time(0)) != std::future_status::ready) return has_changed;
    search_ = indexing_.get();
    found_.reset();
    return true;
}

void Collection::set_usual_factions(EnumSet<duel::Faction> factions) {
    if (std::exchange(usual_factions_, factions) != factions) filter.factions = factions;
}

const std::vector<duel::CardId>& Collection::found() {
    if (searched_ != filter) {
        searched_ = filter;
        found_.reset();
        offset_ = 0;
    }
    if (!found_) found_ = search_ ? search_->find(filter) : std::vector<duel::CardId>();
    return *found_;
}

bool Collection::draw_search(Sheet& sheet, Rect area) {
    const Rect count = cut_right(area, 96, 8);
    const bool is_entered =
        sheet.field("collection.search", area, filter.words, 80,
                    std::exchange(wants_keyboard_, false), {hall_.say("collection.search")});
    if (is_ready())
        write_line(
            hall_,
            hall_.easel.catalogue.count("packs.pack.cards", static_cast<int>(found().size())),
            count, {14, inks::soft, Align::centre});
    return is_entered;
}

std::vector<Collection::Sieve> Collection::sieves() const {
    using duel::CardFilter;
    const Catalogue& catalogue = hall_.easel.catalogue;
    std::vector<Sieve> all;
    const auto add = [&](std::string_view id, std::string label, auto member, auto value) {
        all.back().options.emplace_back(
            id, Option{std::move(label), [=](CardFilter& one) { one.*member = value; }});
    };
    const auto begin = [&](const std::string& name, auto member) {
        all.push_back({name});
        add("any", hall_.say("collection.any"), member, CardFilter{}.*member);
    };
    begin("faction", &CardFilter::factions);
    if (!usual_factions_.empty()) {
        add("usual", hall_.say("collection.usual_factions"), &CardFilter::factions,
            usual_factions_);
        std::ranges::reverse(all.back().options);
    }
    for (const auto faction : enum_values<duel::Faction>)
        add(name_of(faction), catalogue.name("faction", faction), &CardFilter::factions,
            EnumSet<duel::Faction>{faction});
    begin("cost", &CardFilter::cost);
    for (int cost = 0; cost <= CardFilter::dearest_cost; ++cost) {
        const std::string number = std::to_string(cost);
        add(number,
            hall_.say("collection.costing",
                      {{"cost", cost < CardFilter::dearest_cost ? number : number + '+'}}),
            &CardFilter::cost, cost);
    }
    begin("type", &CardFilter::type);
    for (const auto type : enum_values<duel::CardType>) {
        if (!filter.only_collectible || type < duel::CardType::hero)
            add(name_of(type), catalogue.name("type", type), &CardFilter::type, type);
    }
    begin("tribe", &CardFilter::tribe);
    for (const duel::Tribe& tribe : std::span(pool_->tribes).subspan(1))
        add(tribe.id, tribe.noun.name.in(catalogue.language()), &CardFilter::tribe, tribe.id);
    begin("keyword", &CardFilter::keyword);
    for (const auto keyword : enum_values<duel::Keyword>)
        add(name_of(keyword), catalogue.name("keyword", keyword), &CardFilter::keyword, keyword);
    begin("pack", &CardFilter::pack);
    for (const std::string& pack : packs_) add("pack." + pack, pack, &CardFilter::pack, pack);
    return all;
}

bool Collection::holds(const Option& option) const {
    duel::CardFilter changed = filter;
    option.second(changed);
    return changed == filter;
}

void Collection::open(const Sieve& sieve, Rect beside) {
    Picking picking{hall_.say("collection." + sieve.name), {}, beside};
    picking.width = 230;
    for (const auto& [id, option] : sieve.options)
        picking.choices.push_back(
            {id, option.first, [this, set = option.second] { set(filter); }, "", holds(option)});
    front_.open(picker(hall_, std::move(picking)));
}

void Collection::draw_filters(Sheet& sheet, Rect area) {
    const std::vector<Sieve> all = sieves();
    const duel::CardFilter usual{.factions = usual_factions_,
                                 .only_collectible = filter.only_collectible};
    if (sheet.button("collection.clear", cut_right(area, 96, 2), plain_if(filter != usual)))
        filter = usual;
    const float width = std::floor(area.width / static_cast<float>(all.size())) - 6;
    for (const Sieve& sieve : all) {
        const Rect rect = cut_left(area, width, 6);
        const std::string key = "collection." + sieve.name;
        const auto held =
            std::ranges::find_if(sieve.options, [&](const auto& one) { return holds(one.second); });
        const bool is_set = held != sieve.options.begin() && held != sieve.options.end();
        if (sheet.drop_down(key, rect, is_set ? held->second.first : hall_.say(key), is_set))
            open(sieve, rect);
    }
}

std::vector<Collection::Tile> Collection::draw_cards(Sheet& sheet, Rect area, Desk::Use use) {
    const std::vector<duel::CardId>& cards = found();
    if (is_ready() && cards.empty())
        write_empty(hall_, "magnifying-glass", "collection.none", area);
    if (!is_ready()) {
        // A small pool is ready too soon for a word about it to be read.
        if (pool_->cards.size() > 1000) write_empty(hall_, "hourglass", "collection.reading", area);
        return {};
    }
    std::vector<Tile> tiles;
    for (const auto& [index, cell] :
         sheet.cells("collection.cards", area, tile_pitch, cards.size(), offset_)) {
        const duel::CardId card = cards[index];
        const Rect rect = Rect::around(cell.centre(), tile_size);
        const Tile& tile = tiles.emplace_back(
            Tile{card, rect, sheet.area("tile." + (*pool_)[card].id, rect, use)});
        if (tile.touch.is_hovered) hall_.easel.canvas.glow(rect, 9, 10, rgb(0xffd878));
        faces_->draw(faces_->printed(card), FaceForm::card, Pose{rect.centre(), tile_size});
    }
    return tiles;
}

void Collection::draw_enlarged(duel::CardId card, Rect beside) {
    if (!is_pointer_at_rest_) return;
    const float reach = 16 + zoomed_card_size.width / 2;
    const Point centre{beside.centre().x < 560 ? beside.right() + reach : beside.x - reach,
                       std::clamp(beside.centre().y, 310.F, 510.F)};
    hall_.easel.canvas.glow({centre, zoomed_card_size}, 16, 22, colours::black.faded(0.8F));
    faces_->draw(faces_->printed(card), FaceForm::card, Pose{centre, zoomed_card_size});
}

}  // namespace cardhall::ui
