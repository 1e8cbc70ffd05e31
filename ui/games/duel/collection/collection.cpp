#include "ui/games/duel/collection/collection.hpp"
#include "engine/games/duel/decks/card_query.hpp"
#include "engine/games/duel/text/names.hpp"
#include "ui/games/duel/art/card_list.hpp"
#include "ui/games/duel/art/notes.hpp"
#include "ui/games/duel/collection/search_help.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {
namespace {

constexpr Size tile_size{132, 185};
constexpr Time enlarging_wait{450};
constexpr Size tile_pitch{146, 199};

}  // namespace

CollectionLayout collection_layout() {
    PageLayout page = tool_page();
    const Rect panel = page.cut_column(326, 12).content();
    const Rect back = cut_left(page.header, 100, 8);
    const Rect filters = cut_top(page.body, 34, 12);
    return {back, page.header, filters, page.body, panel};
}

Collection::Collection(AppContext& app, DialogHost& dialogs, std::shared_ptr<const duel::Pool> pool)
    : app_(app), dialogs_(dialogs) {
    take(std::move(pool));
}

void Collection::take(std::shared_ptr<const duel::Pool> pool) {
    if (pool == pool_) return;
    stop_.request_stop();
    stop_ = std::stop_source();
    // These go by their numbers in the old pool.
    if (pool_ && pool_->world != pool->world) {
        filter.factions = usual_factions_;
        filter.keywords = {};
    }
    pool_ = std::move(pool);
    faces_.emplace(*pool_, app_.drawing);
    packs_.clear();
    for (const duel::CardId id : pool_->card_ids()) packs_.emplace(duel::pack_of((*pool_)[id].id));
    search_.reset();
    found_.reset();
    indexing_ = std::async(std::launch::async, [cards = pool_, stop = stop_.get_token()] {
        return duel::CardSearch(cards, stop);
    });
}

bool Collection::tick(Time now) {
    // A card that is enlarged at once would hide the next one that the pointer is on its way to.
    if (const auto at = app_.widget_state.pointer();
        !at || !pointer_ || is_a_drag(*pointer_, *at)) {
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

void Collection::set_usual_factions(duel::Factions factions) {
    if (std::exchange(usual_factions_, factions) != factions) filter.factions = factions;
}

const std::vector<duel::CardId>& Collection::found() {
    if (searched_ != filter) {
        searched_ = filter;
        problem_ = duel::read_query(filter.words).problem;
        found_.reset();
        offset_ = 0;
    }
    if (!found_)
        found_ = search_ && !problem_ ? search_->find(filter) : std::vector<duel::CardId>();
    return *found_;
}

bool Collection::draw_search(Widgets& widgets, Rect area) {
    const Rect count = cut_right(area, 96, 8);
    if (widgets.button("collection.help", "?", cut_right(area, 40, 6), Emphasis::plain))
        dialogs_.open(
            search_help(app_, [this](const std::string& example) { filter.words = example; }));
    const bool is_entered = widgets.field("collection.search", area, filter.words, 80,
                                          std::exchange(wants_keyboard_, false),
                                          {app_.say("collection.search"), false, true});
    if (is_ready())
        write_line(
            app_,
            app_.drawing.catalogue.count("packs.pack.cards", static_cast<int>(found().size())),
            count, {14, inks::soft, Align::centre});
    return is_entered;
}

std::vector<Collection::FilterMenu> Collection::filter_menus() const {
    using duel::CardFilter;
    const Catalogue& catalogue = app_.drawing.catalogue;
    std::vector<FilterMenu> all;
    const auto add = [&](std::string_view id, std::string label, auto member, auto value) {
        all.back().options.emplace_back(
            id, Option{std::move(label), [=](CardFilter& one) { one.*member = value; }});
    };
    const auto begin = [&](const std::string& name, auto member) {
        all.push_back({name});
        add("any", app_.say("collection.any"), member, CardFilter{}.*member);
    };
    begin("faction", &CardFilter::factions);
    if (!usual_factions_.empty()) {
        add("usual", app_.say("collection.usual_factions"), &CardFilter::factions, usual_factions_);
        std::ranges::reverse(all.back().options);
    }
    for (const duel::Faction faction : pool_->faction_ids())
        add((*pool_)[faction].id, faction_name(*pool_, catalogue, faction), &CardFilter::factions,
            duel::Factions{faction});
    begin("cost", &CardFilter::cost);
    for (int cost = 0; cost <= CardFilter::dearest_cost; ++cost) {
        const std::string number = std::to_string(cost);
        add(number,
            app_.say("collection.costing",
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
    begin("keyword", &CardFilter::keywords);
    for (const duel::Keyword keyword : pool_->keyword_families())
        add((*pool_)[keyword].family(), family_name(*pool_, catalogue, keyword),
            &CardFilter::keywords, pool_->family_of(keyword));
    begin("pack", &CardFilter::pack);
    for (const std::string& pack : packs_) add("pack." + pack, pack, &CardFilter::pack, pack);
    return all;
}

bool Collection::holds(const Option& option) const {
    duel::CardFilter changed = filter;
    option.second(changed);
    return changed == filter;
}

void Collection::open(const FilterMenu& menu, Rect beside) {
    PickList pick_list{app_.say("collection." + menu.name), {}, beside};
    pick_list.width = 230;
    for (const auto& [id, option] : menu.options)
        pick_list.choices.push_back(
            {id, option.first, [this, set = option.second] { set(filter); }, "", holds(option)});
    dialogs_.open(picker(app_, std::move(pick_list)));
}

void Collection::draw_filters(Widgets& widgets, Rect area) {
    const std::vector<FilterMenu> all = filter_menus();
    const duel::CardFilter usual{.factions = usual_factions_,
                                 .only_collectible = filter.only_collectible};
    if (widgets.button("collection.clear", cut_right(area, 96, 2), plain_if(filter != usual)))
        filter = usual;
    const float width = std::floor(area.width / static_cast<float>(all.size())) - 6;
    for (const FilterMenu& menu : all) {
        const Rect rect = cut_left(area, width, 6);
        const std::string key = "collection." + menu.name;
        const auto held =
            std::ranges::find_if(menu.options, [&](const auto& one) { return holds(one.second); });
        const bool is_set = held != menu.options.begin() && held != menu.options.end();
        if (widgets.drop_down(key, rect, is_set ? held->second.first : app_.say(key), is_set))
            open(menu, rect);
    }
}

std::vector<Collection::Tile> Collection::draw_cards(Widgets& widgets, Rect area,
                                                     WidgetState::Use use) {
    const std::vector<duel::CardId>& cards = found();
    if (problem_) {
        write_line(app_, app_.drawing.catalogue.say(*problem_), top_strip(area, 40),
                   {17, inks::wary, Align::centre});
        return {};
    }
    if (is_ready() && cards.empty()) write_empty(app_, "magnifying-glass", "collection.none", area);
    if (!is_ready()) {
        // A small pool is ready too soon for a word about it to be read.
        if (pool_->cards.size() > 1000) write_empty(app_, "hourglass", "collection.reading", area);
        return {};
    }
    std::vector<Tile> tiles;
    for (const auto& [index, cell] :
         widgets.cells("collection.cards", area, tile_pitch, cards.size(), offset_)) {
        const duel::CardId card = cards[index];
        const Rect rect = Rect::around(cell.centre(), tile_size);
        const Tile& tile = tiles.emplace_back(
            Tile{card, rect, widgets.area("tile." + (*pool_)[card].id, rect, use)});
        if (tile.touch.is_hovered) app_.drawing.canvas.glow(rect, 9, 10, rgb(0xffd878));
        faces_->draw(faces_->printed(card), FaceForm::card, Pose{rect.centre(), tile_size});
    }
    return tiles;
}

void Collection::draw_enlarged(duel::CardId card, Rect beside) {
    if (!is_pointer_at_rest_) return;
    paint_enlarged(app_.drawing, *pool_, *faces_, card, beside);
}

}  // namespace cardhall::ui
