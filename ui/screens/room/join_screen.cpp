// The rooms on the network, a held seat, and a field for an address.

#include "engine/core/unicode.hpp"
#include "ui/screens/fittings.hpp"
#include "ui/screens/room/screens.hpp"

namespace cardhall::ui::room {
namespace {

class JoinScreen final : public Screen {
public:
    explicit JoinScreen(Hall& hall) : hall_(hall) {}

    bool back() override {
        hall_.next = menu_screen(hall_);
        return true;
    }

    bool tick(Time) override {
        // Not before, since the screen that came first may have the seat's file locked.
        if (!finder_) {
            finder_ = hall_.lobby.find_rooms();
            held_ = hall_.lobby.held_seat();
        }
        const std::vector<FoundRoom> before = std::exchange(rooms_, finder_->rooms());
        std::ranges::stable_partition(
            rooms_, [](const FoundRoom& one) { return one.gap == VersionGap::none; });
        return before != rooms_;
    }

    void draw(Time now) override {
        draw_backdrop(hall_);
        Sheet sheet(hall_, now);
        draw_rooms(sheet, {40, 40, 800, 560});
        draw_typed_way(sheet, {860, 40, 380, 560});
        if (sheet.button("decks.back", {40, 630, 140, 54})) back();
    }

    bool gives_way() const override { return true; }

private:
    void join(const std::string& address) {
        hall_.next = door_screen(hall_, JoinPlan{own_name(hall_), address});
    }

    void draw_rooms(Sheet& sheet, Rect frame) {
        draw_frame(hall_.easel, frame);
        draw_heading(hall_.easel.canvas, {frame.x, frame.y + 24, frame.width, 50},
                     hall_.say("join.title"), 34);
        Rect list{frame.x + 30, frame.y + 90, frame.width - 60, frame.height - 116};
        if (held_) draw_held_seat(sheet, cut_top(list, 74));
        if (rooms_.empty()) return write_empty(hall_, "radar-sweep", "join.searching", list);
        for (const auto& [index, rect] : sheet.rows("join.rooms", list, 74, rooms_.size(), offset_))
            draw_room(sheet, rooms_[index], rect, !held_ && index == 0);
    }

    void draw_held_seat(Sheet& sheet, Rect rect) {
        Rect row = draw_row(hall_, rect, true);
        hall_.easel.canvas.glyph("wooden-chair", cut_left(row, 44, 10).centre(), 38, colours::gold);
        if (sheet.button("join.return", with_height(cut_right(row, 170, 12), 44),
                         Emphasis::primary))
            hall_.next = returning_screen(hall_, *held_);
        row = with_height(row, 48);
        write_line(hall_, hall_.say("join.held", {{"room", held_->room_name}}), cut_top(row, 27),
                   {18, colours::ivory, Align::start, true});
        write_line(hall_, held_->address, row, {13, inks::soft});
    }

    void draw_room(Sheet& sheet, const FoundRoom& found, Rect rect, bool is_bright) {
        Canvas& canvas = hall_.easel.canvas;
        const bool fits = found.gap == VersionGap::none;
        // A full room is still tried: it may hold this player's seat, or that of someone long gone.
        const Sheet::Touch touch =
            sheet.area("join.room." + found.address, {rect.x, rect.y, rect.width, rect.height - 4},
                       !fits       ? Desk::Use::look
                       : is_bright ? Desk::Use::bright
                                   : Desk::Use::press);
        if (touch.is_clicked) join(found.address);
        Rect row = draw_row(hall_, rect, fits && touch.is_hovered);
        canvas.glyph(found.has_password ? "padlock" : "wooden-door", cut_left(row, 44, 10).centre(),
                     36, fits ? colours::gold : colours::muted);
        draw_button(hall_.easel, with_height(cut_right(row, 104, 14), 44), hall_.say("join.enter"),
                    !fits       ? Emphasis::inert
                    : is_bright ? Emphasis::primary
                                : Emphasis::plain,
                    touch.is_hovered);
        write_line(
            hall_,
            hall_.say("join.ping",
                      {{"ms", std::to_string(std::max<Millis::rep>(1, found.ping.count()))}}),
            cut_right(row, 62, 10),
            {14, found.ping < Millis(80) ? inks::fine : inks::wary, Align::end});
        write_line(hall_, std::to_string(found.people) + " / " + std::to_string(found.capacity),
                   cut_right(row, 70, 4),
                   {15, found.people < found.capacity ? colours::ivory : inks::wary});
        canvas.glyph("person", cut_right(row, 20, 8).centre(), 20, inks::faint);

        row = with_height(row, 48);
        write_line(hall_, found.name, cut_top(row, 27),
                   {19, fits ? colours::ivory : inks::faint, Align::start, true});
        std::string note = fits ? found.address : hall_.easel.catalogue.name("join.gap", found.gap);
        if (fits && found.has_password)
            add_to_list(hall_.easel.catalogue, note, hall_.say("join.locked"), "room.dot");
        write_line(hall_, note, row, {13, fits ? inks::faint : inks::wary});
    }

    void draw_typed_way(Sheet& sheet, Rect frame) {
        Settings& settings = hall_.easel.settings;
        draw_frame(hall_.easel, frame);
        Rect rest = frame.inset(36);
        cut_top(rest, 26);
        const Rect name = cut_top(rest, 42, 34);
        sheet.caption("decks.name", name);
        sheet.field("decks.name", name, settings.name, max_name_length, false,
                    {hall_.say("seat.unnamed")});
        hall_.easel.canvas.fill(cut_top(rest, 1, 22), 0, colours::gold.faded(0.35F));
        draw_heading(hall_.easel.canvas, cut_top(rest, 36, 8), hall_.say("join.by_address"), 24,
                     inks::heading, Align::start);
        write_text(hall_, hall_.say("join.by_address.text"), cut_top(rest, 104, 30),
                   {15, inks::soft});
        const Rect field = cut_top(rest, 42);
        sheet.caption("join.address", field);
        const bool is_entered =
            sheet.field("join.address", field, settings.address, max_address_length, false,
                        {hall_.say("join.address.hint")});
        const std::string address = clean_line(settings.address, max_address_length);
        const bool is_only_way = !held_ && rooms_.empty();
        const bool is_pressed =
            sheet.button("join.enter", cut_bottom(rest, 56),
                         is_only_way ? primary_if(!address.empty()) : plain_if(!address.empty()));
        if ((is_entered || is_pressed) && !address.empty()) join(address);
    }

    Hall& hall_;
    std::unique_ptr<RoomFinder> finder_;
    std::vector<FoundRoom> rooms_;
    std::optional<HeldSeat> held_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Screen> join_screen(Hall& hall) {
    return std::make_unique<JoinScreen>(hall);
}

}  // namespace cardhall::ui::room
