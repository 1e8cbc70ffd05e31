#include "engine/games/standard/words.hpp"
#include "ui/games/standard/card_table.hpp"
#include "ui/games/standard/playing_card.hpp"

namespace cardhall::ui::cards {
namespace {

constexpr std::size_t deals_on_the_sheet = 6;
constexpr Colour quiet_ink = rgb(0xc9d1e2);

}  // namespace

void CardTable::paint_actor(const Actor& actor) const {
    const Stance stance(actor.pose, actor.rest);
    if (!actor.card || !actor.pose.face_up()) return drawing_.painter.draw_back(stance);
    if (actor.is_marked || actor.is_hinted) {
        drawing_.painter.draw(ornaments::card_halo(actor.is_hinted ? hint_colour : rgb(0xffd860)),
                              stance.placing());
    }
    const Ornament face =
        playing_card(drawing_.canvas.fonts(), *actor.card, drawing_.settings.four_colours);
    if (!drawing_.painter.draw(face, stance.placing(),
                               {colours::white.lit(actor.is_waiting ? 0.8F : 1), actor.is_waiting}))
        drawing_.canvas.fill({actor.pose.centre, actor.pose.box().size}, 0, colours::ivory);
}

void CardTable::paint_zone(const Zone& zone) const {
    Canvas& canvas = drawing_.canvas;
    if (zone.is_lit) {
        const Colour colour = offered().empty() ? colours::good : rgb(0xff9a3c);
        canvas.glow(zone.rect.inset(-1), 8, 14, colour.faded(zone.mark.empty() ? 1 : 0.13F));
        canvas.stroke(zone.rect.inset(-3), 9, 2.5F, colour);
    } else if (!zone.mark.empty()) {
        canvas.stroke(zone.rect, 8, 1.5F, colours::ivory.faded(0.28F));
    }
    canvas.text(zone.mark, zone.rect.inset(6),
                {.size = zone.rect.width > 300 ? 22.F : 15.F,
                 .colour = colours::ivory.faded(zone.is_lit ? 1 : 0.75F),
                 .min_size = 10});
    const float width = std::max(zone.rect.width, 104.F);
    canvas.text(zone.label,
                Rect::around({zone.rect.centre().x, zone.rect.bottom() + 19}, {width, 24}),
                {.font = Font::menu_bold,
                 .size = width > 200 ? 18.F : 14.F,
                 .wrap = false,
                 .min_size = 10,
                 .shadow = true});
}

void CardTable::paint_plate(Seat seat) const {
    Canvas& canvas = drawing_.canvas;
    const standard::Holding& holding = circle().seats[index_of(seat)];
    const Rect plate = plate_of(seat);
    const bool is_active = circle().active == seat && !is_over_;
    if (is_active) canvas.glow(plate, 10, 12, rgb(0xffd878, seat == me_ ? 0 : 0.8F));
    if (seat != me_) draw_panel(canvas, plate, 1);
    if (is_active) canvas.stroke(plate, 10, 2.5F, rgb(0xffe08c));

    const std::optional<Missing> absence = absence_of(roster_, seat);
    std::string detail = drawing_.catalogue.count("cards.held", holding.count);
    if (std::ranges::count(scene_.have_passed, seat) > 0)
        detail = say("cards.passed", {{"held", detail}});
    if (holding.has_conceded) detail = say("cards.conceded");
    if (absence) detail = drawing_.catalogue.name("seats.absence", *absence);
    const bool is_news = holding.has_conceded || absence || holding.count <= 2 ||
                         std::ranges::count(scene_.have_passed, seat) > 0;
    const float top = plate.y + (seat == me_ ? 11.F : 4.F);
    canvas.text(wording_.name(seat), {plate.x + 12, top, plate.width - 70, 22},
                {.font = Font::menu_bold,
                 .size = 16,
                 .align = Align::start,
                 .wrap = false,
                 .min_size = 11});
    canvas.text(detail, {plate.x + 12, top + (seat == me_ ? 23.F : 20.F), plate.width - 70, 17},
                {.size = 12.5F,
                 .colour = is_news ? rgb(0xffb060) : quiet_ink,
                 .align = Align::start,
                 .wrap = false,
                 .min_size = 9});
    canvas.text(std::to_string(holding.score), {plate.right() - 60, top + 2, 48, 34},
                {.font = Font::menu_bold,
                 .size = 23,
                 .colour = colours::gold,
                 .align = Align::end,
                 .wrap = false,
                 .min_size = 12});
}

Rect CardTable::dialog_frame() const {
    constexpr Point centre{640, 348};
    if (dialog_ == Dialog::rules) return Rect::around(centre, {900, 600});
    const auto deals = static_cast<float>(std::min(circle().sheet.size(), deals_on_the_sheet));
    return Rect::around(centre,
                        {std::min(1060.F, 300 + 190 * static_cast<float>(circle().seats.size())),
                         304 + 31 * deals + (dialog_ == Dialog::end_of_deal ? 84.F : 0.F)});
}

void CardTable::paint_scores() const {
    const Rect frame = dialog_frame();
    Canvas& canvas = drawing_.canvas;
    const standard::Circle& game = circle();
    const float column =
        std::min(220.F, (frame.width - 200) /
                            static_cast<float>(std::max<std::size_t>(game.seats.size(), 1)));
    const float width = 120 + column * static_cast<float>(game.seats.size());
    Rect row{frame.centre().x - width / 2, frame.y + 122, width, 0};
    bool is_striped = false;
    const auto paint_row = [&](const std::string& label, float height, TextStyle style,
                               const auto& cell) {
        row = {row.x, row.bottom(), row.width, height};
        if (std::exchange(is_striped, !is_striped))
            canvas.fill(row, 6, colours::black.faded(0.25F));
        canvas.text(label, {row.x + 12, row.y, 104, row.height},
                    {.size = 15, .colour = quiet_ink, .align = Align::start, .min_size = 10});
        style.min_size = 10;
        for (std::size_t i = 0; i < game.seats.size(); ++i)
            canvas.text(
                cell(i),
                {row.x + 124 + column * static_cast<float>(i), row.y, column - 8, row.height},
                style);
    };
    const TextStyle strong{
        .font = Font::menu_bold, .size = 19, .colour = colours::gold, .wrap = false};
    paint_row("", 36, strong, [&](std::size_t seat) { return wording_.name(seat_at(seat)); });
    for (std::size_t deal = game.sheet.size() - std::min(game.sheet.size(), deals_on_the_sheet);
         deal < game.sheet.size(); ++deal) {
        paint_row(say("cards.deal", {{"number", std::to_string(deal + 1)}}), 31, {.size = 17},
                  [&](std::size_t seat) {
                      return game.sheet[deal].winner == seat_at(seat)
                                 ? '+' + std::to_string(game.sheet[deal].points)
                                 : "·";
                  });
    }
    paint_row(say("cards.total"), 40, strong,
              [&](std::size_t seat) { return std::to_string(game.seats[seat].score); });
    if (dialog_ != Dialog::end_of_deal) return;
    paint_row(say("cards.left"), 84, {.size = 15}, [&](std::size_t seat) {
        return standard::labels_of(sorted(game.seats[seat].shown, Sorting::rank));
    });
}

std::optional<Command> CardTable::command_of(const Button& button) const {
    if (dialog_.has_value() != (button.layer == Layer::dialog)) return std::nullopt;
    if (button.kind == Place::Kind::sort) return Command::sort_hand;
    return is_bright(button.emphasis) ? std::optional(Command::confirm) : std::nullopt;
}

void CardTable::paint_layer(Layer layer) const {
    for (const Actor& actor : scene_.actors) {
        if (actor.layer == layer) paint_actor(actor);
    }
    const std::optional<Place> hovered = pointer_ ? hits_.target_at(*pointer_) : std::nullopt;
    for (const Button& button : scene_.buttons) {
        if (button.layer == layer)
            draw_button(drawing_, button.rect, button.label, button.emphasis,
                        hovered == Place{button.kind}, command_of(button));
    }
}

void CardTable::paint_prompt() const {
    Canvas& canvas = drawing_.canvas;
    const Rect line{prompt_tray.x + 14, prompt_tray.y, prompt_tray.width - 28, prompt_tray.height};
    if (scene_.is_prompt_a_hint) draw_tray(canvas, prompt_tray, hint_colour);
    canvas.text(scene_.standing, line, {.size = 13, .colour = quiet_ink, .align = Align::end});
    canvas.text(
        scene_.raised_make.empty()
            ? scene_.prompt
            : say("cards.raised_make", {{"shape", scene_.raised_make}, {"prompt", scene_.prompt}}),
        {line.x, line.y, line.width - 150, line.height},
        {.font = takes_moves() ? Font::menu_bold : Font::menu,
         .size = 15,
         .colour = scene_.is_prompt_a_hint ? hint_ink
                   : takes_moves()         ? rgb(0xffe9a8)
                                           : quiet_ink,
         .align = Align::start,
         .wrap = false,
         .min_size = 10});
}

void CardTable::draw(Time now) {
    Canvas& canvas = drawing_.canvas;
    rearrange(now);
    drawing_.painter.draw(card_table_mat());
    for (const PlacedLine& placed : scene_.log)
        canvas.text(log_[placed.index].text, placed.rect, log_style(log_[placed.index], me_));
    for (std::size_t seat = 0; seat < circle().seats.size(); ++seat) paint_plate(seat_at(seat));
    for (const Zone& zone : scene_.zones) paint_zone(zone);
    if (!scene_.is_prompt_a_hint) paint_prompt();
    for (const Layer layer : {Layer::cards, Layer::dragged, Layer::controls}) paint_layer(layer);
    if (const std::optional<HintMarker>& hint_marker = scene_.hint_marker) {
        draw_ring(canvas, hint_marker->ring, hint_colour);
        if (hint_marker->arrow)
            canvas.arrow(hint_marker->arrow->first, hint_marker->arrow->second, hint_colour);
    }
    // Over the arrow, which could hide a word of it.
    if (scene_.is_prompt_a_hint) paint_prompt();
    captions_.draw(now);
    if (!dialog_) return;

    const Rect frame = dialog_frame();
    draw_veil(canvas, 0.5F);
    draw_frame(drawing_, frame);
    const Rect inside = frame.inset(44);
    draw_heading(canvas, {inside.x, frame.y + 22, inside.width, 54},
                 say(dialog_ == Dialog::rules ? "cards.rules" : "cards.scores"), 36);
    if (dialog_ == Dialog::rules) {
        canvas.text(rules(), {inside.x, inside.y + 36, inside.width, frame.height - 172},
                    {.size = 17, .align = Align::start, .min_size = 11, .line_height = 1.35F});
    } else {
        canvas.text(
            dialog_ == Dialog::end_of_deal && !log_.empty() ? log_.back().text : scene_.standing,
            {inside.x, frame.y + 76, inside.width, 36},
            {.size = 18, .colour = rgb(0xffe9a8), .min_size = 11});
        paint_scores();
    }
    paint_layer(Layer::dialog);
}

void CardTable::draw_emblem(Seat, const Box& box, bool has_lost) {
    const Size size = Size{box.size.height * 5 / 7, box.size.height} * 0.86F;
    for (const standard::Suit suit : enum_values<standard::Suit>) {
        const float offset = from_middle(index_of(suit), enum_count<standard::Suit>);
        drawing_.painter.draw(
            playing_card(drawing_.canvas.fonts(),
                         {has_lost ? standard::Rank::three : standard::Rank::ace, suit},
                         drawing_.settings.four_colours),
            Box(box.centre + Point{offset * 46, 12 + offset * offset * 5}, size, offset * 12),
            {.grey = has_lost});
    }
}

}  // namespace cardhall::ui::cards
