#include "ui/screens/result_panel.hpp"

#include "ui/scene/animator.hpp"
#include "ui/screens/widgets.hpp"

namespace cardhall::ui {
namespace {

constexpr Time result_entrance{360};
constexpr Point emblem_centre{640, 138};

struct VerdictLook {
    std::string_view key;
    Sound sound;
    Colour rays;
    Colour cloth;
};

constexpr std::array<VerdictLook, 3> verdict_looks{{
    {"result.victory", Sound::victory, rgb(0xffc040), rgb(0x1c4488)},
    {"result.defeat", Sound::defeat, rgb(0x70141c), rgb(0x5c1a1c)},
    {"result.draw", Sound::tie, rgb(0x6878a0), rgb(0x3a4256)},
}};

}  // namespace

ResultPanel::ResultPanel(Hall& hall, const Outcome& outcome, Seat seat, Time now)
    : hall_(hall),
      seat_(seat),
      verdict_(outcome.winners.empty()                         ? Verdict::draw
               : std::ranges::count(outcome.winners, seat) > 0 ? Verdict::victory
                                                               : Verdict::defeat),
      opened_(now) {
    hall.easel.speaker.play(verdict_looks.at(index_of(verdict_)).sound, now);
    if (verdict_ != Verdict::victory || hall.easel.settings.reduced_motion) return;
    for (int shower = 0; shower < 9; ++shower) {
        const float across = (shower % 2 == 0 ? 1.F : -1.F) * mix(150, 440, chance(1, shower));
        particles_.burst(shower % 3 == 0 ? Flourish::radiance : Flourish::sparks,
                         emblem_centre + Point{across, 150 * chance(2, shower) - 30},
                         now + Time(170) * shower, 120);
    }
}

bool ResultPanel::busy(Time now) const {
    // A little longer, so that the last frame drawn has nothing half finished in it.
    const Time earlier = now - tween_time;
    return earlier < opened_ + result_entrance || particles_.busy(earlier);
}

void ResultPanel::draw_verdict(GameTable& table, Time now) {
    const Easel& easel = hall_.easel;
    const VerdictLook& look = verdict_looks.at(index_of(verdict_));
    const float part =
        easel.settings.reduced_motion
            ? 1
            : ease_out(std::chrono::duration<float>(now - opened_) / result_entrance);
    const Look fade{colours::white.faded(part)};
    const Box band{{640, 262}, {900, 88}};
    draw_veil(easel.canvas, 0.9F);
    easel.painter.draw(ornaments::sunburst(look.rays),
                       Box(emblem_centre + Point{0, 30}, {640, 640}), fade);
    table.draw_emblem(seat_, {emblem_centre - Point{0, 50 * (1 - part)}, {180, 180}},
                      verdict_ == Verdict::defeat);
    easel.painter.draw(ornaments::ribbon(band.size, look.cloth), band, fade);
    draw_heading(easel.canvas, Rect::around(band.centre, {560, 76}), hall_.say(look.key), 60,
                 rgb(0xfff4d6, part));
    particles_.draw(easel.canvas, now);
}

void ResultPanel::draw_tally(const GameTable& table, const Roster& roster) {
    Canvas& canvas = hall_.easel.canvas;
    const std::size_t seats = roster.players.size();
    const float column = seats > 4 ? 140 : 170;
    const std::vector<TallyLine> lines = table.tally();
    const Rect frame = Rect::around({640, 428}, {250 + column * static_cast<float>(seats), 204});
    draw_frame(hall_.easel, frame);
    Rect row{frame.x + 34, frame.y + 22, 190, 160 / static_cast<float>(lines.size() + 1)};
    // The player's own seat comes first.
    const auto draw_cells = [&](const auto& text_of, Colour colour) {
        for (std::size_t i = 0; i < seats; ++i) {
            canvas.text(
                text_of((index_of(seat_) + i) % seats),
                {row.right() + column * static_cast<float>(i), row.y, column - 10, row.height},
                {.font = Font::menu_bold,
                 .size = 17,
                 .colour = colour,
                 .wrap = false,
                 .min_size = 10});
        }
        row.y += row.height;
    };
    draw_cells([&](std::size_t seat) { return roster.players[seat].name; }, colours::gold);
    for (const TallyLine& line : lines) {
        canvas.text(line.label, row,
                    {.size = 16, .colour = rgb(0xc9d1e2), .align = Align::start, .min_size = 11});
        draw_cells(
            [&](std::size_t seat) {
                return seat < line.by_seat.size() ? std::to_string(line.by_seat[seat]) : "";
            },
            colours::ivory);
    }
}

ResultPanel::Wish ResultPanel::draw(GameTable& table, const Roster& roster,
                                    const std::optional<Message>& parting, Time now) {
    draw_verdict(table, now);
    draw_tally(table, roster);
    std::string news = table.ending();
    const auto gone = std::ranges::count(roster.players, Presence::left, &Player::presence);
    bool can_ask = !parting && std::ssize(roster.players) - gone >= 2;
    for (std::size_t i = 0; i < roster.players.size(); ++i) {
        const Player& player = roster.players[i];
        const bool is_own = seat_at(i) == seat_;
        if (player.presence == Presence::left) {
            news = hall_.say("result.left", {{"player", player.name}});
        } else if (player.is_ready && can_ask) {
            news = hall_.say(is_own ? "result.asked" : "result.eager", {{"player", player.name}});
        }
        can_ask = can_ask && !(is_own && player.is_ready);
    }
    hall_.easel.canvas.text(parting ? hall_.easel.catalogue.say(*parting) : news,
                            {240, 536, 800, 44},
                            {.size = 17, .colour = rgb(0xffe9a8), .min_size = 11});

    Sheet sheet(hall_, now);
    Wish wish = Wish::none;
    if (sheet.button("result.rematch", {410, 584, 220, 54},
                     can_ask ? Emphasis::primary : Emphasis::inert))
        wish = Wish::rematch;
    if (sheet.button("result.leave", {650, 584, 220, 54})) wish = Wish::leave;
    if (sheet.button("control.peek", {536, 654, 208, 36})) wish = Wish::view_table;
    return wish;
}

}  // namespace cardhall::ui
