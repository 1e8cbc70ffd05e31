// An act's map, and what lies at the stop that is looked at.

#include "engine/games/duel/run/fight.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "ui/games/duel/art/card_list.hpp"
#include "ui/games/duel/run/parts.hpp"
#include "ui/scene/sketch.hpp"

namespace cardhall::ui::run {
namespace {

struct StopLook {
    std::string_view glyph;
    Light light;
    float side;
};
constexpr std::array<StopLook, enum_count<StopKind>> stop_looks{
    {{"crossed-swords", Light::sea, 66},
     {"horned-helm", Light::fire, 76},
     {"crowned-skull", Light::blood, 124},
     {"campfire", Light::moss, 66},
     {"help", Light::violet, 66}}};
constexpr Colour trail_colour = rgb(0xffe9a8);

class MapPage final : public Page {
public:
    explicit MapPage(RunContext& context)
        : context_(context), app_(context.app), run_(*context.run()), map_(run_.maps[run_.act]) {
        ahead_.resize(map_.size());
        if (is_fighting()) picked_ = {run_.path.size() - 1, run_.path.back()};
        for (const Choice& choice : choices_in(context.course(), run_))
            ahead_[run_.path.size()].insert(choice.index);
        if (is_fighting()) ahead_[picked_->floor].insert(picked_->index);
        for (std::size_t floor = 0; floor + 1 < map_.size(); ++floor) {
            for (const std::size_t stop : ahead_[floor])
                ahead_[floor + 1].insert(map_[floor][stop].next.begin(),
                                         map_[floor][stop].next.end());
        }
        if (!is_fighting() && ahead_[run_.path.size()].size() == 1)
            picked_ = {run_.path.size(), *ahead_[run_.path.size()].begin()};
    }

    void draw(Widgets& widgets, Rect area, Time) override {
        draw_scenery(context_, area, 0.8F);
        const Rect panel = cut_bottom(area, 176).inset(10);
        area_ = padded(area, {.left = 80, .top = 66, .right = 100, .bottom = 62});
        draw_ways();
        std::optional<Place> shown = picked_;
        for (std::size_t floor = 0; floor < map_.size(); ++floor) {
            for (std::size_t i = 0; i < map_[floor].size(); ++i) {
                if (draw_stop(widgets, {floor, i})) shown = {floor, i};
            }
        }
        draw_panel(app_.drawing.canvas, panel);
        Rect rest = panel.inset(14);
        const Rect button = with_height(cut_right(rest, 180, 16), 56);
        shown ? draw_about(*shown, rest) : draw_news(rest);
        const bool may_go = picked_ && is_open(*picked_);
        if (!widgets.button(
                "run.go", app_.say(may_go && is_fight(at(*picked_).kind) ? "run.fight" : "run.go"),
                button, primary_if(may_go), Command::confirm))
            return;
        is_fighting() ? context_.fight() : context_.choose({ChoiceKind::go, picked_->index});
    }

private:
    struct Place {
        std::size_t floor = 0;
        std::size_t index = 0;
        bool operator==(const Place&) const = default;
    };

    [[nodiscard]] const duel::run::Stop& at(Place place) const {
        return map_[place.floor][place.index];
    }
    [[nodiscard]] bool is_fighting() const { return !run_.tasks.empty(); }
    [[nodiscard]] bool was_taken(Place place) const {
        return place.floor < run_.path.size() && run_.path[place.floor] == place.index;
    }
    [[nodiscard]] bool is_ahead(Place place) const {
        return ahead_[place.floor].contains(place.index);
    }
    [[nodiscard]] bool is_open(Place place) const {
        return is_ahead(place) && place.floor + (is_fighting() ? 1 : 0) == run_.path.size();
    }

    /// A little off the grid, so that it looks like a road.
    [[nodiscard]] Point centre_of(Place place) const {
        const auto part = [](std::size_t index, std::size_t count) {
            return count > 1 ? static_cast<float>(index) / static_cast<float>(count - 1) : 0.5F;
        };
        const auto stray = [&](int way) {
            return chance(run_.seed + static_cast<std::uint32_t>(run_.act),
                          static_cast<int>(8 * place.floor + place.index), way) -
                   0.5F;
        };
        return {
            area_.x + area_.width * part(place.floor, map_.size()) + 36 * stray(0),
            area_.y + area_.height * part(place.index, map_[place.floor].size()) + 30 * stray(1)};
    }

    void draw_way(Place from, Place to) const {
        Canvas& canvas = app_.drawing.canvas;
        const bool is_trodden = was_taken(from) && (was_taken(to) || is_open(to));
        const Colour colour =
            is_trodden ? trail_colour : colours::ivory.faded(is_ahead(from) ? 0.8F : 0.25F);
        const Point start = centre_of(from);
        const Point end = centre_of(to);
        const int dots = nearest_int(length(end - start) / 13);
        for (int dot = 2; dot < dots - 1; ++dot) {
            const float part = static_cast<float>(dot) / static_cast<float>(dots);
            const Point point{mix(start.x, end.x, part),
                              mix(start.y, end.y, mix(part, smooth_step(0, 1, part), 0.6F))};
            canvas.fill_circle(point, is_trodden ? 5.5F : 4,
                               colours::black.faded(0.45F * colour.alpha));
            canvas.fill_circle(point, is_trodden ? 4 : 2.5F, colour);
        }
    }

    void draw_ways() const {
        for (std::size_t floor = 0; floor < map_.size(); ++floor) {
            for (std::size_t i = 0; i < map_[floor].size(); ++i) {
                for (const std::size_t next : map_[floor][i].next)
                    draw_way({floor, i}, {floor + 1, next});
            }
        }
    }

    /// Returns whether it is pointed at.
    bool draw_stop(Widgets& widgets, Place place) {
        Canvas& canvas = app_.drawing.canvas;
        const duel::run::Stop& stop = at(place);
        const StopLook& look = stop_looks[index_of(stop.kind)];
        const Rect rect = Rect::around(centre_of(place), {look.side, look.side});
        const Widgets::Touch touch = widgets.area(
            "run.stop." + std::to_string(place.floor) + '.' + std::to_string(place.index), rect,
            is_open(place) ? WidgetState::Use::press : WidgetState::Use::look);
        if (touch.is_clicked) picked_ = place;
        if (is_open(place))
            canvas.glow(rect, look.side / 2, picked_ == place ? 24 : 14,
                        picked_ == place ? rgb(0xffd878) : rgb(0x8cf0a0));
        const Look shade{
            .tint = is_ahead(place) || was_taken(place) ? colours::white : rgb(0x909090),
            .grey = !is_ahead(place) && !was_taken(place)};
        const std::string_view glyph =
            is_fight(stop.kind) ? context_.pool()[context_.course().card(stop.subject)].art.glyph
                                : look.glyph;
        paint_emblem(app_.drawing, glyph.empty() ? look.glyph : glyph, look.light, rect, shade);
        canvas.text(app_.drawing.catalogue.name("run.stop", stop.kind),
                    with_width(strip_below(rect, 20, 2), 110),
                    {.font = Font::menu_bold,
                     .size = 14,
                     .colour = shade.grey ? colours::muted : colours::ivory,
                     .wrap = false,
                     .outline = 2});
        if (was_taken(place) && place.floor + 1 == run_.path.size())
            context_.faces().draw_face(context_.faces().printed(context_.course().card(run_.hero)),
                                       FaceForm::portrait,
                                       Pose{{rect.x + 2, rect.y + 2}, {42, 42}});
        return touch.is_hovered;
    }

    void draw_news(Rect area) {
        const std::string luck =
            run_.won_gamble
                ? app_.say(*run_.won_gamble ? "run.gamble.won" : "run.gamble.lost") + '\n'
                : "";
        app_.drawing.canvas.text(luck + app_.say("run.choose_way"), area,
                                 {.size = 20, .colour = trail_colour});
    }

    void draw_about(Place place, Rect area) {
        const duel::run::Stop& stop = at(place);
        const Catalogue& catalogue = app_.drawing.catalogue;
        const Rect picture = cut_left(area, area.height, 18);
        const bool is_last = run_.act + 1 == run_.maps.size() && place.floor + 1 == map_.size();
        const std::string reward =
            run_.draws > 0 && is_open(place) ? app_.say("run.fight.again")
            : is_last                        ? app_.say("run.stop.last.about")
                      : app_.say("run.stop." + std::string(name_of(stop.kind)) + ".about");
        if (!is_fight(stop.kind)) {
            paint_emblem(app_.drawing, stop_looks[index_of(stop.kind)].glyph,
                         stop_looks[index_of(stop.kind)].light, picture.inset(10));
            draw_heading(app_.drawing.canvas, cut_top(area, 56),
                         catalogue.name("run.stop", stop.kind), 26, inks::heading, Align::start);
            return write_text(app_, reward, area, {16, inks::soft});
        }
        const duel::run::Opponent& opponent = *context_.course().opponent(stop.subject);
        const duel::HeroGifts gifts = gifts_of(context_.course(), run_, opponent);
        const CardId hero = opponent.deck.hero;
        DuelFaces& faces = context_.faces();
        faces.draw_face(faces.printed(hero), FaceForm::portrait,
                        Pose{picture.centre(), picture.size()});
        faces.painter.draw_gem({GemKind::health, gifts.health},
                               Box({picture.right() - 14, picture.bottom() - 16}, {44, 44}));
        draw_heading(app_.drawing.canvas, cut_top(area, 28), context_.name_of(hero), 24,
                     inks::heading, Align::start);
        app_.drawing.canvas.text(opponent.about.in(context_.language()), cut_top(area, 22, 2),
                                 {.font = Font::rules,
                                  .size = 17,
                                  .colour = inks::soft,
                                  .align = Align::start,
                                  .wrap = false,
                                  .min_size = 12});
        write_line(app_, reward, cut_bottom(area, 18), {13, inks::fine});
        app_.drawing.canvas.text(powers_of(hero, gifts), area,
                                 {.size = 14,
                                  .align = Align::start,
                                  .vertical = Align::start,
                                  .min_size = 10,
                                  .bold_colour = inks::heading});
    }

    /// Their power, what they always do, and their treasures.
    [[nodiscard]] Spans powers_of(CardId hero, const duel::HeroGifts& gifts) const {
        const Catalogue& catalogue = app_.drawing.catalogue;
        const duel::Pool& pool = context_.pool();
        const Note power = note_on_card(pool, catalogue, pool[hero].power);
        Spans spans{{app_.say("run.power", {{"name", power.heading},
                                            {"cost", std::to_string(pool[pool[hero].power].cost)}}),
                     true},
                    {power.text}};
        const auto add = [&](const std::string& name, const std::string& text) {
            spans.push_back({'\n' + app_.say("run.gift", {{"name", name}}), true});
            spans.push_back({text});
        };
        if (!pool[hero].abilities.empty())
            add(app_.say("run.always"), rules_text(pool, catalogue, hero).body);
        for (const std::string& treasure : gifts.treasures) {
            const Note note = note_on_card(pool, catalogue, context_.course().card(treasure));
            add(note.heading, note.text);
        }
        return spans;
    }

    RunContext& context_;
    AppContext& app_;
    const Run run_;
    const duel::run::Map& map_;
    std::vector<std::set<std::size_t>> ahead_;  ///< by floor, the stops that can still be reached
    std::optional<Place> picked_;
    Rect area_;
};

}  // namespace

std::unique_ptr<Page> map_page(RunContext& context) {
    return std::make_unique<MapPage>(context);
}

}  // namespace cardhall::ui::run
