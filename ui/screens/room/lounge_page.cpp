#include "ui/screens/room/lounge_page.hpp"

namespace cardhall::ui::room {
namespace {

/// The tab about the room lists them all.
constexpr std::size_t most_addresses_in_title = 5;

}  // namespace

LoungePage::LoungePage(Lounge& lounge)
    : lounge_(lounge),
      hall_(lounge.hall),
      panes_{tables_pane(lounge), tournament_pane(lounge), cards_pane(lounge), about_pane(lounge)},
      people_(people_pane(lounge)),
      chat_(lounge.hall, lounge.visit) {}

bool LoungePage::draw(Time now) {
    draw_backdrop(hall_);
    Sheet sheet(hall_, now);
    Rect middle{16, 10, 1248, 704};
    Rect head = cut_top(middle, 52, 8);
    draw_foot(cut_bottom(middle, 26, 6));
    const Rect people = cut_left(middle, 240, 12);
    const Rect chat = cut_right(middle, 308, 12);
    draw_tabs(sheet, cut_top(middle, 40, 10));
    panes_.at(index_of(tab_))->draw(sheet, middle);
    chat_.draw(sheet, chat);

    Rect buttons = with_height(cut_right(head, chat.width, 12), 40);
    draw_title(head);
    if (sheet.button("settings.title", cut_left(buttons, 130, 8))) hall_.panel = Panel::settings;
    const bool leaves = sheet.button(lounge_.is_host() ? "room.close" : "room.leave", buttons);
    people_->draw(sheet, people);
    return leaves;
}

void LoungePage::draw_title(Rect area) {
    const RoomSettings& settings = lounge_.view().settings;
    const std::vector<std::string>& addresses = lounge_.visit.addresses;
    if (!addresses.empty()) {
        std::string list;
        for (const std::string& one :
             std::span(addresses).first(std::min(addresses.size(), most_addresses_in_title)))
            add_to_list(lounge_.catalogue(), list, one, "room.dot");
        if (addresses.size() > most_addresses_in_title)
            add_to_list(lounge_.catalogue(), list, hall_.say("room.more_addresses"), "room.dot");
        hall_.easel.canvas.text({{hall_.say("room.addresses")}, {list, true}},
                                cut_right(area, 440, 12),
                                {.size = 14,
                                 .colour = inks::soft,
                                 .align = Align::end,
                                 .min_size = 11,
                                 .shadow = true,
                                 .bold_colour = colours::ivory});
    }
    if (settings.has_password)
        hall_.easel.canvas.glyph("padlock", cut_left(area, 28, 6).centre(), 26, colours::gold);
    draw_heading(hall_.easel.canvas, area, settings.name, 32, inks::heading, Align::start);
}

bool LoungePage::wants_attention(Tab tab) const {
    const RoomView& view = lounge_.view();
    switch (tab) {
        case Tab::tables: return lounge_.is_playing();
        case Tab::tournament:
            return view.tournament && view.tournament->stage == TournamentStage::enrolling &&
                   !lounge_.is_contestant();
        case Tab::cards:
            return lounge_.is_host() &&
                   !std::ranges::all_of(view.settings.offers, &PackOffer::is_accepted);
        case Tab::about: break;
    }
    return false;
}

void LoungePage::draw_tabs(Sheet& sheet, Rect area) {
    sheet.pick_among("room.tab", area, tab_);
    const float width = area.width / enum_count<Tab>;
    for (const Tab tab : enum_values<Tab>) {
        const Rect cell = cut_left(area, width);
        if (tab != tab_ && wants_attention(tab))
            hall_.easel.canvas.fill_circle({cell.right() - 22, cell.centre().y}, 6,
                                           {rgb(0xff8a64), rgb(0xe03a24)});
    }
}

void LoungePage::draw_foot(Rect area) {
    const auto& arriving = lounge_.visit.arriving;
    const auto pack =
        std::ranges::find_if(arriving, [](const auto& entry) { return !entry.second.is_over; });
    if (pack != arriving.end()) {
        draw_progress(hall_, cut_right(area, 308, 12), part_received(pack->second),
                      hall_.say("room.receiving", {{"percent", percent_received(pack->second)}}));
    }
    hall_.easel.canvas.glyph("scroll-unfurled", cut_left(area, 24, 6).centre(), 18, colours::gold);
    write_line(hall_, hall_.say("room.journal"), area, {13, inks::soft});
}

}  // namespace cardhall::ui::room
